"""Requests across four processes. The tests share them, and so each uses things of its own."""

import time

import pytest
from action_msgs.msg import GoalStatus
from std_msgs.msg import String
from taskground_ros.action import Execute, Skill

from taskground_ros import srv
from taskground_ros.nodes.base import LATCHED
from taskground_ros.nodes.scene_messages import scene_from_message

PACE_S = 0.25


@pytest.fixture(scope="module")
def home_graph(shared_graph):
    shared_graph.start("planner", "literal_planner.py")
    shared_graph.start("skills", seconds_per_call=PACE_S)
    shared_graph.start("scene_graph")
    shared_graph.start("stop")
    shared_graph.said = shared_graph.listen(String, "speech/say")
    microphone = shared_graph.publisher(String, "speech/text")
    shared_graph.speak = lambda text: microphone.publish(String(data=text))
    return shared_graph


@pytest.fixture
def graph(home_graph):
    yield home_graph
    home_graph.trigger("stop")
    home_graph.until(lambda: home_graph.status.state == "idle" and home_graph.body.stopped)
    home_graph.trigger("resume")
    home_graph.until(lambda: not (home_graph.body.stopped or home_graph.status.stopped))
    home_graph.said.clear()


def believed(graph):
    return scene_from_message(graph.graphs[-1])


def until_holding(graph, thing):
    graph.until(lambda: graph.graphs and thing in graph.graphs[-1].robot.held)


def test_a_request_runs_to_its_end_and_shows_in_the_scene_graph(graph):
    outcome = graph.outcome(graph.submit("ON(keys, desk)"))
    assert (outcome.status, outcome.done) == ("done", ["ON(keys, desk)"])
    graph.until(lambda: believed(graph)["keys"].place.host == "desk")
    graph.until(lambda: [said.data for said in graph.said] == [outcome.message])


def test_a_plan_moves_nothing(graph):
    before = graph.scene().robot
    plan = graph.call(srv.Plan, "plan", request="INSIDE(letter, hall_drawer)")
    assert (plan.status, plan.reasoner) == ("planned", "literal")
    assert "open(hall_drawer)" in plan.steps
    assert graph.scene().robot == before


@pytest.mark.parametrize(("text", "cause"), [(" ", "empty"), ("x" * 9000, "limit")])
def test_a_bad_request_is_refused_with_its_cause(graph, text, cause):
    submitted = graph.call(srv.Submit, "request", request=text)
    plan = graph.call(srv.Plan, "plan", request=text)
    assert not submitted.accepted and cause in submitted.message
    assert plan.status == "error" and cause in plan.message


def test_the_action_gives_feedback_and_a_result(graph):
    heard = []
    handle = graph.send_goal(Execute, "execute", heard.append, request="SWITCHED_OFF(hall_light)")
    ended = graph.result(handle)
    assert (ended.status, ended.result.outcome.status) == (GoalStatus.STATUS_SUCCEEDED, "done")
    assert any("hall light" in message.feedback.progress for message in heard)


def test_a_cancel_sets_down_what_is_held_and_drives_no_further(graph):
    handle = graph.send_goal(Execute, "execute", request="ON(wallet, kitchen_counter)")
    until_holding(graph, "wallet")
    graph.on_executor(handle.cancel_goal_async)
    ended = graph.result(handle)
    assert (ended.status, ended.result.outcome.status) == (GoalStatus.STATUS_CANCELED, "cancelled")
    assert graph.scene()["wallet"].place.host == "hall_table"


def test_nothing_else_gets_the_robot_during_a_task(graph):
    task = graph.submit("?")
    graph.until(lambda: graph.status.question)
    submitted = graph.call(srv.Submit, "request", request="OPEN(fridge)")
    executed = graph.result(graph.send_goal(Execute, "execute", request="OPEN(fridge)"))
    assert not submitted.accepted and "busy" in submitted.message
    assert executed.status == GoalStatus.STATUS_ABORTED
    assert "busy" in executed.result.outcome.message
    assert graph.trigger("cancel").success
    assert graph.outcome(task).status == "cancelled"


def test_a_question_is_spoken_and_speech_answers_it(graph):
    graph.speak("?")
    graph.until(lambda: graph.status.state == "asking" and graph.said)
    assert graph.said[0].data == graph.status.question == "What shall I do?"
    graph.speak("CLOSED(fridge)")
    assert graph.outcome(graph.status.task_id).status == "nothing_to_do"


def test_the_answer_service_works_only_during_a_question(graph):
    assert not graph.call(srv.Answer, "answer", answer="yes").accepted
    task = graph.submit("?")
    graph.until(lambda: graph.status.question)
    assert not graph.call(srv.Answer, "answer", answer=" ").accepted
    assert graph.call(srv.Answer, "answer", answer="CLOSED(fridge)").accepted
    assert graph.outcome(task).status == "nothing_to_do"


def test_stop_during_a_question_is_no_answer_and_lasts_until_resume_is_said(graph):
    task = graph.submit("?")
    graph.until(lambda: graph.status.question)
    graph.speak("Stop!")
    assert graph.outcome(task).status == "cancelled"
    graph.speak("OPEN(fridge)")
    graph.until(lambda: any("Say 'resume'" in said.data for said in graph.said))
    graph.speak("resume")
    graph.until(lambda: not graph.status.stopped)
    assert graph.status.task_id == task


def test_a_stop_that_the_body_latched_is_an_error_with_its_cause(graph):
    faults = graph.node.create_publisher(String, "taskground/body/fault", LATCHED)
    faults.publish(String(data="my left arm draws too much current"))
    graph.until(faults.get_subscription_count)
    task = graph.submit("?")
    graph.until(lambda: graph.status.question)
    graph.trigger("stop")
    outcome = graph.outcome(task)
    faults.publish(String())
    assert outcome.status == "error" and "too much current" in outcome.message


def test_a_stop_ends_a_direct_call_and_refuses_all_until_resumed(graph):
    asking = graph.send_goal(Skill, "skills/ask", question="Anyone?")
    graph.until(lambda: graph.body.question)
    graph.trigger("stop")
    assert "stopped" in graph.result(asking).result.message
    direct = graph.result(graph.send_goal(Skill, "skills/nav_to", target="desk")).result
    assert not direct.success and "stopped" in direct.message
    assert "stopped" in graph.call(srv.Submit, "request", request="OPEN(fridge)").message


def test_after_a_stop_nothing_is_set_down_even_if_resume_follows_at_once(graph):
    task = graph.submit("ON(letter, kitchen_counter)")
    until_holding(graph, "letter")
    graph.trigger("stop")
    graph.trigger("resume")
    outcome = graph.outcome(task)
    # On a busy machine the drive may end before the stop is sent. Either end has a surface.
    stopped_at = graph.scene().robot.at
    time.sleep(3 * PACE_S)
    assert outcome.status == "cancelled" and "I am holding" in outcome.message
    assert stopped_at in ("hall_table", "kitchen_counter")
    robot = graph.scene().robot
    assert (robot.held, robot.at) == (["letter"], stopped_at)


def test_any_spoken_stop_halts_a_moving_robot(graph):
    task = graph.submit("OPEN(fridge)")
    graph.speak("oh dear do stop before you hit the cat")
    assert graph.outcome(task).status == "cancelled"
    assert graph.status.stopped
