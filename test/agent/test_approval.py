"""A task that needs approval moves only as far as it has been allowed."""

import queue

import pytest
from helpers import make_agent

from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.runner import TaskRunner
from taskground_ros.agent.toolbox import Limits
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.things import State

WAIT_S = 60


class Supervised:
    def __init__(self, agent, request):
        self.body, self.runner, self._briefings = agent.robot, TaskRunner(agent), queue.Queue()
        self.runner.on_briefing = self._briefings.put
        self.task = self.runner.start(request, needs_approval=True)

    def next(self):
        """The briefing of the next proposal, or of the end."""
        while True:
            briefing = self._briefings.get(timeout=WAIT_S)
            if briefing.proposal or briefing.status != "running":
                return briefing

    def decide(self, briefing, approved):
        self.runner.decide(briefing.proposal.id, approved)
        return self.next()


def test_a_rejected_plan_moves_nothing(home):
    run = Supervised(make_agent(home), "ON(wallet, desk)")
    end = run.decide(run.next(), False)
    assert end.status == "declined" and end.message.startswith("You rejected the plan.")
    assert {step.state for step in end.steps} == {"not done"}
    assert run.task.outcome.calls == []


def test_silence_is_no_approval(home):
    run = Supervised(make_agent(home, limits=Limits(question_timeout_s=0)), "ON(wallet, desk)")
    proposed, end = run.next(), run.next()
    assert end.status == "declined" and end.message.startswith("Nobody approved the plan.")
    with pytest.raises(TaskGroundError, match="no longer waiting"):
        run.runner.decide(proposed.proposal.id, True)
    assert run.body.travelled_m == 0


def test_a_cancel_ends_the_wait(home):
    run = Supervised(make_agent(home), "ON(wallet, desk)")
    run.next()
    run.task.cancel.set()
    assert run.next().status == "cancelled" and run.body.travelled_m == 0


def test_a_plan_that_gains_a_step_is_proposed_again(home):
    known = home.copy()
    known.put(known["side_table"].with_state(State.CLEAN, True))
    run = Supervised(make_agent(home, known=known), "ON(wallet, side_table)")
    first = run.next()
    second = run.decide(first, True)
    assert second.proposal.text.startswith("The plan has changed.")
    assert [goal.text for goal in second.goals if goal.added] == ["clean the small table"]
    with pytest.raises(TaskGroundError, match="no longer waiting"):
        run.runner.decide(first.proposal.id, True)
    assert run.body.truth["side_table"].is_("dirty")
    assert run.decide(second, True).status == "done"


def test_leave_to_search_is_no_leave_to_act(home):
    run = Supervised(make_agent(home, explore=True), "CLEAN(side_table)")
    search = run.next()
    assert search.proposal.text.startswith("I must first") and run.body.travelled_m == 0
    briefing = run.decide(search, True)
    while briefing.proposal.text.startswith("I must first"):
        briefing = run.decide(briefing, True)
    assert run.body.travelled_m > 0 and not run.body.truth.robot.held
    assert run.decide(briefing, False).status == "declined"
    assert run.body.truth["side_table"].is_("dirty")


def test_a_policy_that_shows_no_plan_still_waits(home):
    class Driving:
        def run(self, _, toolbox):
            result = toolbox.call(ToolCall(Tool.NAV_TO, target="desk"))
            return Outcome(Ending.DONE if result.ok else Ending.CANCELLED, "")

    run = Supervised(make_agent(home, policy=Driving()), "go")
    proposed = run.next()
    assert "no list of steps" in proposed.proposal.text
    assert run.decide(proposed, False).status == "declined" and run.body.travelled_m == 0
