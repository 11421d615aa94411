import json
import threading
from dataclasses import replace

import pytest
from helpers import MATCHER, LiteralReasoner, ScriptedPerson, make_agent

from taskground_ros.agent.agent import Busy
from taskground_ros.agent.mailbox import Mailbox
from taskground_ros.agent.runner import TaskRunner
from taskground_ros.agent.toolbox import Limits
from taskground_ros.agent.tools import Cause, Tool, ToolResult
from taskground_ros.reasoning.embedded.reasoner import EmbeddedReasoner
from taskground_ros.sim.faults import Faults
from taskground_ros.world.goals import Goal
from taskground_ros.world.things import Place, Relation, State

SNACK = "Get me a snack from the dining table"


def holds(agent, *goals):
    return all(Goal.parse(goal).holds(agent.robot.truth) for goal in goals)


def speaking_agent(home, *answers, **options):
    person = ScriptedPerson(*answers)
    return make_agent(home, reasoner=EmbeddedReasoner(MATCHER), person=person, **options), person


def sabotage(agent, tool, result):
    """Make every call of one tool return `result` and do nothing."""
    honest = agent.robot.call
    agent.robot.call = lambda call, context: result if call.tool is tool else honest(call, context)


def test_an_unseen_thing_is_found_and_what_was_opened_is_shut(home):
    agent = make_agent(home, explore=True)
    assert "milk" not in agent.belief.snapshot()
    outcome = agent.run("ON(one:milk, desk)")
    assert (outcome.status, outcome.questions) == ("done", 0)
    assert holds(agent, "ON(milk, desk)")
    assert [t.id for t in agent.robot.truth if t.is_("open") and not home[t.id].is_("open")] == []


def test_a_thing_that_is_nowhere_is_reported_missing(home):
    outcome = make_agent(home, explore=True).run("ON(one:trombone, desk)")
    assert (outcome.status, outcome.message) == ("cannot", "I could not find the trombone.")


def test_a_real_choice_is_put_to_the_person(home):
    agent, person = speaking_agent(home, "the pink one", explore=True)
    assert agent.run(SNACK).status == "done"
    assert person.questions == ["I found a bread and two donuts. Which one?"]
    assert holds(agent, "ON(pink_donut, side_table)", "CLEAN(side_table)")


def test_a_vague_answer_gets_a_narrower_question(home):
    agent, person = speaking_agent(home, "a donut", "chocolate", explore=True)
    agent.run(SNACK)
    assert "bread" not in person.questions[1]
    assert holds(agent, "ON(brown_donut, side_table)")


@pytest.mark.parametrize("request_", ["Put any snack on the desk", "Put a book on the sofa"])
def test_nothing_is_asked_when_any_would_do(home, request_):
    agent, person = speaking_agent(home, explore=True)
    assert (agent.run(request_).status, person.questions) == ("done", [])


@pytest.mark.parametrize(
    ("answers", "status"),
    [
        (["neither, forget it"], "nothing_to_do"),
        ([], "needs_clarification"),
        (["eh?"] * 9, "needs_clarification"),
    ],
)
def test_without_a_choice_nothing_is_moved(home, answers, status):
    agent, person = speaking_agent(home, *answers, explore=True, limits=Limits(max_questions=2))
    assert agent.run(SNACK).status == status
    assert len(person.questions) <= 2
    assert all(agent.robot.truth[thing.id].place == thing.place for thing in home)


def test_an_unanswered_question_times_out(home):
    agent = make_agent(home, person=Mailbox(), limits=Limits(question_timeout_s=0.05))
    assert agent.run("ON(one:pen, sofa)").status == "needs_clarification"


def test_the_answer_to_where_are_you_completes_the_request(home):
    home.remove("resident")
    agent, person = speaking_agent(home, "I'm at the desk")
    assert agent.run("Bring me the newspaper").status == "done"
    assert len(person.questions) == 1
    assert holds(agent, "ON(newspaper, desk)")


def test_my_cup_is_asked_about_once(home):
    agent, person = speaking_agent(home, "the blue one", explore=True)
    agent.run("Put all the cups on the dining table")
    agent.run("Put my cup on the desk")
    agent.run("Put my cup on the sofa")
    assert len(person.questions) == 1
    assert holds(agent, "ON(blue_cup, sofa)")


@pytest.fixture
def scattered_cups(home):
    """The search comes to the speaker's blue cup last."""
    home.move("blue_cup", Place(Relation.ON, "bed"))
    home.move("green_cup", Place(Relation.INSIDE, "kitchen_cabinet"))
    for cup in {thing.id for thing in home.tagged("cup")} - {"blue_cup", "green_cup"}:
        home.remove(cup)
    return home


@pytest.mark.parametrize("denial", ["no", "No, that's not my cup", "mine is the blue cup", "不是"])
def test_the_first_cup_seen_is_not_taken_for_mine(scattered_cups, denial):
    agent, person = speaking_agent(scattered_cups, denial, "yes", explore=True)
    assert agent.run("Put my cup on the desk").status == "done"
    assert agent.run("Put my cup on the sofa").status == "done"
    assert person.questions == [
        "I found a green cup. Is it yours?",
        "I found a blue cup. Is it yours?",
    ]
    assert holds(agent, "ON(blue_cup, sofa)", "INSIDE(green_cup, kitchen_cabinet)")


@pytest.mark.parametrize(
    ("answers", "status"), [([], "needs_clarification"), (["no, forget it"], "nothing_to_do")]
)
def test_an_unclaimed_cup_is_not_moved(scattered_cups, answers, status):
    agent, _ = speaking_agent(scattered_cups, *answers, explore=True)
    assert agent.run("Put my cup on the desk").status == status
    assert all(agent.robot.truth[thing.id].place == thing.place for thing in scattered_cups)


def test_with_nobody_to_ask_the_only_cup_is_mine(scattered_cups):
    scattered_cups.remove("green_cup")
    agent = make_agent(scattered_cups, explore=True)
    assert agent.run("ON(one:my cup, desk)").status == "done"
    assert holds(agent, "ON(blue_cup, desk)")


def test_a_look_that_is_said_needs_no_claim(scattered_cups):
    agent, person = speaking_agent(scattered_cups, explore=True)
    assert (agent.run("Put my blue cup on the desk").status, person.questions) == ("done", [])
    assert holds(agent, "ON(blue_cup, desk)")


def test_no_other_cup_is_moved_when_mine_is_already_there(scattered_cups):
    agent, _ = speaking_agent(scattered_cups, "no", "yes", explore=True)
    agent.run("Put my cup on the desk")
    assert agent.run("Put my cup on the desk").status == "nothing_to_do"
    assert holds(agent, "INSIDE(green_cup, kitchen_cabinet)")


def test_a_thing_that_someone_moved_is_found_again_without_the_model(home):
    truth, reasoner = home.copy(), LiteralReasoner()
    truth.move("newspaper", Place(Relation.ON, "bed"))
    agent = make_agent(truth, known=home, reasoner=reasoner)
    assert agent.run("ON(newspaper, desk)").status == "done"
    assert holds(agent, "ON(newspaper, desk)")
    assert reasoner.reads == 1


def test_a_remembered_state_is_checked_before_it_counts(home):
    agent = make_agent(home, explore=True)
    agent.run("SWITCHED_OFF(television)")
    agent.robot.truth.set_state("television", State.ON, True)
    assert agent.run("SWITCHED_OFF(television)").status == "done"
    assert holds(agent, "SWITCHED_OFF(television)")


def test_a_shut_door_that_was_not_known_is_opened_and_shut_again(home):
    home.set_state("study_door", State.OPEN, False)
    agent = make_agent(home, explore=True)
    assert agent.run("CLOSED(study_window)").status == "done"
    assert holds(agent, "CLOSED(study_window)", "CLOSED(study_door)")


def test_an_unseen_fork_in_the_microwave_stops_it_being_started(home):
    home.move("fork", Place(Relation.INSIDE, "microwave"))
    agent = make_agent(home, explore=True)
    assert agent.run("SWITCHED_ON(microwave)").status == "refused"
    assert holds(agent, "SWITCHED_OFF(microwave)", "CLOSED(microwave)")


@pytest.mark.parametrize("seed", range(20))
def test_faults_are_survived_or_told_truthfully(home, seed):
    agent = make_agent(home, faults=Faults(0.3, seed, lasting_jams=0.2))
    outcome = agent.run("CLEAN(blue_cup);INSIDE(blue_cup, kitchen_cabinet)")
    assert holds(agent, *(goal for goal in outcome.done if not goal.startswith("CLOSED")))
    tidy = holds(agent, "SWITCHED_OFF(kitchen_tap)", "CLOSED(kitchen_cabinet)")
    assert tidy or "Someone still needs to" in outcome.message
    assert outcome.success == (tidy and holds(agent, "INSIDE(blue_cup, kitchen_cabinet)"))


def test_a_skill_that_only_claims_success_is_not_believed(home):
    agent = make_agent(home)
    sabotage(agent, Tool.CLOSE, ToolResult())
    outcome = agent.run("SWITCHED_OFF(television);CLOSED(study_window)")
    assert (outcome.status, outcome.done) == ("failed", ["SWITCHED_OFF(television)"])
    assert "Not done: close the window." in outcome.message


def test_a_route_that_stays_blocked_is_gone_round(home):
    agent = make_agent(home)
    honest = agent.robot.call

    def blocked_from_the_start(call, context):
        direct = call.target == "study_window" and agent.robot.truth.robot.at is None
        return ToolResult(Cause.BLOCKED, "blocked") if direct else honest(call, context)

    agent.robot.call = blocked_from_the_start
    assert agent.run("CLOSED(study_window)").status == "done"


def test_a_dead_body_ends_the_task_at_once(home):
    agent = make_agent(home)
    sabotage(agent, Tool.NAV_TO, ToolResult(Cause.UNAVAILABLE, "no server"))
    outcome = agent.run("CLOSED(study_window)")
    assert (outcome.status, len(outcome.calls)) == ("error", 1)


def cancel_at(agent, request, words):
    cancel = threading.Event()
    return agent.run(request, cancel, lambda text: cancel.set() if text.startswith(words) else None)


def test_a_cancel_while_holding_sets_the_thing_down_where_the_robot_stands(home):
    agent = make_agent(home)
    outcome = cancel_at(agent, "ON(newspaper, desk)", "go to the desk")
    assert (outcome.status, outcome.not_done) == ("cancelled", ["ON(newspaper, desk)"])
    assert holds(agent, "ON(newspaper, coffee_table)")
    assert agent.belief.snapshot()["newspaper"].place == agent.robot.truth["newspaper"].place


def test_a_cancel_at_the_sink_shuts_the_tap_and_says_what_is_in_hand(home):
    agent = make_agent(home)
    outcome = cancel_at(agent, "CLEAN(blue_cup)", "wash")
    assert holds(agent, "SWITCHED_OFF(kitchen_tap)", "HOLDING(blue_cup)")
    assert outcome.message.endswith("I am holding the blue cup.")


def test_one_hand_opens_the_door_before_fetching(home):
    home.robot = replace(home.robot, hands={"right": None})
    told = []
    make_agent(home).run("INSIDE(bread, microwave)", feedback=told.append)
    assert told.index("open the microwave") < told.index("pick up the bread")


def test_every_task_writes_a_versioned_trace(home, tmp_path):
    outcome = make_agent(home, traces=tmp_path).run("CLOSED(study_window)")
    events = [json.loads(line) for line in outcome.trace.read_text().splitlines()]
    assert (events[0]["format"], events[0]["version"]) == ("taskground-trace", 1)
    assert [e["call"] for e in events if e["event"] == "call"] == outcome.calls
    assert events[-1]["status"] == "done"


def test_a_second_task_is_refused_while_one_waits_for_its_answer(home):
    asked = threading.Event()
    mailbox = Mailbox(asked.set)
    runner = TaskRunner(make_agent(home, person=mailbox))
    task = runner.start("ON(one:pen, sofa)")
    assert asked.wait(30)
    with pytest.raises(Busy):
        runner.start("CLOSED(study_window)")
    assert mailbox.reply_to(mailbox.waiting.id, "the red one")
    assert task.ended.wait(30)
    assert task.outcome.done == ["ON(red_pen, sofa)"]
