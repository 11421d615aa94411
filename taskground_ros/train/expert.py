"""The closed-loop planner as a teacher. It acts through the tool policy's own turns."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from taskground_ros.agent.actor import Stop
from taskground_ros.agent.loop import PlannerPolicy
from taskground_ros.agent.outcome import Ending
from taskground_ros.agent.tool_policy import Episode
from taskground_ros.agent.tool_prompt import Decision, Finish, Verdict
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Tool, ToolCall, ToolResult
from taskground_ros.models.chat_replies import UnusableReply
from taskground_ros.reasoning.embedded.reasoner import EmbeddedReasoner
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.reading import Reading
from taskground_ros.world.goals import Goal
from taskground_ros.world.observation import Observation
from taskground_ros.world.scene import Scene


@dataclass(frozen=True)
class Demonstration:
    goals: tuple[Goal, ...]
    """As read from the request, before any search."""
    calls: list[ToolCall | Finish]


def demonstrate(request: str, episode: Episode) -> Demonstration:
    """Play an episode from the request and the robot's belief alone."""
    own = episode.toolbox
    toolbox = _Turns(own.robot, own.belief, own.matcher, own.limits, episode=episode)
    toolbox.marks = own.marks
    planner = _planner(own.matcher)
    # It is kept for its caches, and must not keep an earlier task's answer.
    planner.preferences.forget(None)
    outcome = PlannerPolicy(planner).run(request, toolbox)
    if outcome.status is Ending.DONE:
        with suppress(Stop):
            toolbox.take(Finish(Verdict.DONE))
    return Demonstration(planner.goals, toolbox.taken)


class _Reader(Planner):
    goals: tuple[Goal, ...] = ()

    def read(self, request: str, scene: Scene, *, complete: bool = True) -> Reading:
        reading = super().read(request, scene, complete=complete)
        self.goals = reading.goals
        return reading


@cache
def _planner(matcher: Matcher) -> _Reader:
    return _Reader(EmbeddedReasoner(matcher), matcher)


@dataclass(kw_only=True)
class _Turns(Toolbox):
    """Makes each of the planner's calls a turn, but for looks that the policy takes by itself."""

    episode: Episode
    taken: list[ToolCall | Finish] = field(default_factory=list)
    _look_inside: Observation | None = None

    def call(self, call: ToolCall) -> ToolResult:
        look, self._look_inside = self._look_inside, None
        if call.tool is Tool.GAZE_AT or (call.tool is Tool.WALK_AROUND and look):
            return ToolResult(observation=look)
        self.take(call)
        result, *checks = self.episode.acts.results
        if call.tool is Tool.OPEN and checks:
            self._look_inside = checks[-1].observation
        return result

    def take(self, call: ToolCall | Finish) -> None:
        episode = self.episode
        if episode.outcome is None:
            episode.dialogue.prompt()
            try:
                answer = episode.dialogue.write(Decision(call))
            except UnusableReply as error:
                raise Stop(Ending.ERROR, error.cause) from None
            self.taken.append(call)
            episode.answer(answer)
        if episode.outcome:
            raise Stop(Ending.ERROR, "the episode is over")
