"""A body, its belief and a policy, running one task at a time."""

import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from taskground_ros.agent.approval import Approval
from taskground_ros.agent.consent import Consent
from taskground_ros.agent.left_running import LeftRunning
from taskground_ros.agent.loop import PlannerPolicy
from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.policies import POLICIES, Policy
from taskground_ros.agent.toolbox import Limits, Toolbox
from taskground_ros.agent.tools import Clock, Robot
from taskground_ros.agent.trace import Event, Trace
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.reading import checked_request
from taskground_ros.reasoning.settings import Settings
from taskground_ros.world.belief import Belief
from taskground_ros.world.errors import TaskGroundError

BUSY = "the robot is busy with another task; wait for it, or cancel it"


class Busy(TaskGroundError):
    """The robot is already at work."""


class Agent:
    def __init__(
        self,
        robot: Robot,
        belief: Belief,
        planner: Planner,
        *,
        policy: Policy | None = None,
        limits: Limits | None = None,
        traces: Path | None = None,
        clock: Clock = time.time,
        confirms: bool = False,
    ) -> None:
        self.robot = robot
        self.belief = belief
        self.planner = planner
        self.policy = policy or PlannerPolicy(planner)
        self.limits = limits or Limits()
        self.traces = traces
        self.clock = clock
        self.confirms = confirms
        """Whether heat, running water and blades need the person's yes."""
        self.left_running: LeftRunning | None = None
        self._working = threading.Lock()

    @classmethod
    def from_settings(
        cls,
        robot: Robot,
        belief: Belief,
        planner: Planner,
        settings: Settings,
        policy: str = "planner",
    ) -> "Agent":
        limits = Limits(
            max_questions=settings.max_questions,
            question_timeout_s=settings.question_timeout_s,
            skill_timeout_s=settings.skill_timeout_s,
        )
        chosen = POLICIES[policy](planner, settings)
        traces, confirms = settings.traces_folder, bool(settings.confirm)
        return cls(
            robot, belief, planner, policy=chosen, limits=limits, traces=traces, confirms=confirms
        )

    def claim(self) -> None:
        """Take the robot for one job, or raise `Busy`. Any thread may `release` it."""
        if not self._working.acquire(blocking=False):
            raise Busy(BUSY)

    def release(self) -> None:
        self._working.release()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self.claim()
        try:
            yield
        finally:
            self.release()

    def toolbox(self) -> Toolbox:
        """For driving the tools directly, while the robot is claimed."""
        toolbox = Toolbox(self.robot, self.belief, self.planner.matcher, self.limits, self.clock)
        toolbox.consent = Consent() if self.confirms else None
        toolbox.left_running = self.left_running
        return toolbox

    def run(
        self,
        request: str,
        cancel: threading.Event | None = None,
        feedback: Callable[[str], None] = lambda _: None,
    ) -> Outcome:
        """Carry a request out, blocking until it ends. Raises `Busy` or `InputError` first."""
        request = checked_request(request)
        with self.claimed():
            return self.run_claimed(new_task_id(), request, cancel or threading.Event(), feedback)

    def run_claimed(
        self,
        task_id: str,
        request: str,
        cancel: threading.Event,
        feedback: Callable[[str], None],
        approval: Approval | None = None,
        on_event: Callable[[Event], None] = lambda _: None,
    ) -> Outcome:
        toolbox = self.toolbox()
        toolbox.cancel, toolbox.feedback, toolbox.approval = cancel, feedback, approval
        path = self.traces / f"{task_id}.jsonl" if self.traces else None
        try:
            toolbox.trace = Trace(self.clock, path, task=task_id, request=request)
            toolbox.trace.on_event = on_event
            outcome = self.policy.run(request, toolbox)
        except TaskGroundError as error:
            outcome = Outcome(Ending.ERROR, str(error), reasoner=self.planner.reasoner.name)
        if approval and approval.refusal:
            outcome = outcome.put_down_to(Ending.DECLINED, approval.refusal)
        path = toolbox.trace.path if toolbox.trace else None
        outcome = replace(outcome, calls=toolbox.calls, questions=toolbox.questions, trace=path)
        toolbox.note("outcome", **outcome.to_data())
        return outcome


def new_task_id() -> str:
    """Unique, and sorted by time."""
    return f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{uuid.uuid4().hex[:6]}"
