"""A `RobotLink` to a body that is simulated in this process."""

import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from taskground_ros.agent.agent import Busy
from taskground_ros.agent.corrections import Correction, correct
from taskground_ros.agent.supervision import BUSY_WITH_A_TASK, QUESTION_GONE, Overview
from taskground_ros.agent.tools import ToolResult
from taskground_ros.perception.frame import Pixels
from taskground_ros.serve.console.haltable import Haltable
from taskground_ros.serve.dispatcher import Dispatcher
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.observation import Observation
from taskground_ros.world.things import Pose

if TYPE_CHECKING:
    from taskground_ros.sim.physics.home import PhysicsHome

SYMBOLIC_CALL_S = 1.0
"""How long a call of the symbolic body takes at a time scale of 1."""
_PICTURE_EVERY_S = 0.3
_WATCHED_FOR_S = 2.0


class SimLink:
    """`time_scale` is the most simulated seconds to a real one. With no `home` it is symbolic."""

    def __init__(
        self,
        dispatcher: Dispatcher,
        home: "PhysicsHome | None",
        time_scale: float,
        is_saved: bool = False,
    ) -> None:
        self.name = "MuJoCo simulation" if home else "Symbolic simulation"
        self.on_look: Callable[[Observation], None] = lambda _: None
        self._dispatcher, self._is_saved = dispatcher, is_saved
        self._physics = _LivePhysics(home, time_scale) if home else None
        pace_s = 0.0 if home else SYMBOLIC_CALL_S / time_scale
        self._body = Haltable(dispatcher.agent.robot, pace_s, self._after_call)
        dispatcher.agent.robot = self._body
        self._is_stopped = False
        self._latch = threading.Lock()

    def overview(self) -> Overview:
        dispatcher, task = self._dispatcher, self._dispatcher.last_task
        # Read first, so that an ended task never comes with the belief from before its end.
        briefing = task.briefing if task else None
        return Overview(
            dispatcher.agent.belief.snapshot(),
            self._physics.pose if self._physics else None,
            briefing,
            task.progress if task else "",
            dispatcher.questions.waiting,
            self._is_stopped,
            left_running=dispatcher.agent.left_running.names
            if dispatcher.agent.left_running
            else (),
        )

    def camera(self) -> Pixels | None:
        return self._physics.picture() if self._physics else None

    def start(self, request: str, needs_approval: bool) -> str:
        with self._latch:
            if self._is_stopped:
                raise TaskGroundError("the robot is stopped; resume it first")
            if not (last := self._dispatcher.last_task) or last.outcome:
                # Only a new task clears this, so a quick resume cannot set a wind-down off.
                self._body.is_halted = False
            return self._dispatcher.start(request, needs_approval).id

    def decide(self, proposal_id: str, approved: bool) -> None:
        self._dispatcher.decide(proposal_id, approved)

    def answer(self, question_id: str, answer: str) -> None:
        if not self._dispatcher.questions.reply_to(question_id, answer):
            raise TaskGroundError(QUESTION_GONE)

    def correct(self, correction: Correction) -> str:
        try:
            with self._dispatcher.agent.claimed():
                correct(self._dispatcher.agent.belief, correction)
        except Busy:
            raise Busy(BUSY_WITH_A_TASK) from None
        if self._is_saved:
            return "It is saved in the belief file."
        return "It lasts until this simulation ends; start it with --belief FILE to keep it."

    def cancel(self) -> None:
        if not (task := self._dispatcher.running):
            raise TaskGroundError("no task is running")
        task.cancel.set()

    def stop(self) -> None:
        with self._latch:
            self._is_stopped = True
            self._body.halt()
            self._dispatcher.stop(patience_s=0)

    def resume(self) -> None:
        self._is_stopped = False

    def _after_call(self, result: ToolResult) -> None:
        if (seen := result.observation) and seen.image:
            self.on_look(seen)
        if self._physics:
            # The simulator now stands still, and this is what a page that opens later will see.
            self._physics.take_picture()


class _LivePhysics:
    """Paces the simulator, and takes the pose and pictures on the thread that steps it."""

    def __init__(self, home: "PhysicsHome", time_scale: float) -> None:
        self._home, self._period_s = home, home.simulator.period / time_scale
        self._due = self._pictured_at = self._wanted_at = 0.0
        self.pose: Pose = home.hardware.base.pose()
        self._picture = home.studio.colour("head")
        home.simulator.watchers.append(self._watch)

    def picture(self) -> Pixels:
        self._wanted_at = time.monotonic()
        return self._picture

    def take_picture(self) -> None:
        self._picture, self._pictured_at = self._home.studio.colour("head"), time.monotonic()

    def _watch(self) -> None:
        self.pose, now = self._home.hardware.base.pose(), time.monotonic()
        if self._pictured_at + _PICTURE_EVERY_S < now < self._wanted_at + _WATCHED_FOR_S:
            self.take_picture()
        self._due = max(self._due + self._period_s, now)
        time.sleep(max(self._due - time.monotonic(), 0))
