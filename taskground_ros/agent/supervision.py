"""What a front end needs to watch a robot and command it, in this process or over ROS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from taskground_ros.agent.briefing import Briefing
from taskground_ros.agent.corrections import Correction
from taskground_ros.perception.frame import Pixels
from taskground_ros.world.observation import Observation
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Pose

QUESTION_GONE = "that question is no longer waiting"
BUSY_WITH_A_TASK = "a task is running on what I believe now; correct me once it has ended"


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    is_confirmation: bool


@dataclass(frozen=True)
class Overview:
    scene: Scene
    """The belief."""
    pose: Pose | None = None
    """Where the robot believes it is right now, if its body says so between looks."""
    task: Briefing | None = None
    """The running task, or the last one."""
    progress: str = ""
    question: Question | None = None
    is_stopped: bool = False
    is_stopping: bool = False
    """A stop has been sent, and not yet confirmed."""
    trouble: str = ""
    """Why the robot cannot be commanded, or this overview may be out of date."""
    left_running: Sequence[str] = ()


class RobotLink(Protocol):
    """Any thread may call it. What cannot be done raises `TaskGroundError`."""

    name: str
    on_look: Callable[[Observation], None]
    """Is told each look that has a picture."""

    def overview(self) -> Overview: ...

    def camera(self) -> Pixels | None:
        """The head camera's latest picture; the same object until there is a newer one."""

    def start(self, request: str, needs_approval: bool) -> str:
        """Return the task's id."""

    def decide(self, proposal_id: str, approved: bool) -> None: ...

    def answer(self, question_id: str, answer: str) -> None: ...

    def correct(self, correction: Correction) -> str:
        """Return how long the correction will last."""

    def cancel(self) -> None:
        """End the task, after leaving things safe where the robot stands."""

    def stop(self) -> None:
        """Allow no further motion until `resume`. It never blocks and never fails."""

    def resume(self) -> None: ...
