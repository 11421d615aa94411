"""The ways of running a task, by the name that `--policy` takes."""

from collections.abc import Callable
from typing import Protocol

from taskground_ros.agent.loop import PlannerPolicy
from taskground_ros.agent.outcome import Outcome
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.settings import Settings


class Policy(Protocol):
    def run(self, request: str, toolbox: Toolbox) -> Outcome:
        """Run one task to its end. The agent fills in the calls, questions and trace."""


def _tool_policy(_: Planner, settings: Settings) -> Policy:
    from taskground_ros.agent.tool_policy import ToolPolicy
    from taskground_ros.models.chat import ChatClient

    return ToolPolicy(ChatClient(settings.llm), style=settings.llm.style)


POLICIES: dict[str, Callable[[Planner, Settings], Policy]] = {
    "planner": lambda planner, _: PlannerPolicy(planner),
    "tools": _tool_policy,
}
