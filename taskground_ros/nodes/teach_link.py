"""What a lesson needs of a running LIFT2: its drives, its head camera, and a floating arm."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile
from std_msgs.msg import String

from taskground_ros.agent.tools import Cause
from taskground_ros.lift2.topics import GUIDE, GUIDED
from taskground_ros.motion.interfaces import Failure
from taskground_ros.msg import BodyState, TaskStatus
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, BaseNode
from taskground_ros.nodes.calibration_gate import CalibrationGate
from taskground_ros.nodes.camera import slop_setting
from taskground_ros.nodes.dds_profile import room_for_pictures
from taskground_ros.nodes.joining import joined
from taskground_ros.nodes.ros_camera import RosCamera
from taskground_ros.nodes.ros_drives import RosDrives

_ASK_EVERY_S = 0.05
_WHY = "/diagnostics says why"


@contextmanager
def connected(namespace: str, wait_s: float, is_simulated: bool) -> Iterator["TeachLink"]:
    """However it is left, the base is halted and the arm is held."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    os.environ.update(room_for_pictures())
    own = {"use_sim_time": is_simulated, "startup_s": wait_s}
    # A simulator on a busy machine may stall, where a robot must not.
    own |= {"patience_s": wait_s} if is_simulated else {}
    with joined(namespace) as prefix:
        node = BaseNode(
            "teach",
            namespace=prefix,
            parameter_overrides=[Parameter(name, value=value) for name, value in own.items()],
            start_parameter_services=False,
        )
        try:
            link = TeachLink(node)
            try:
                link.await_robot()
                yield link
            finally:
                link.drives.halt()
                link.guide("")
        finally:
            node.destroy_node()


class TeachLink:
    """Its side nodes spin by themselves."""

    def __init__(self, node: BaseNode) -> None:
        self.drives = RosDrives(node)
        self.head = RosCamera(self.drives, "head", slop_setting(node), QoSProfile(depth=2))
        self._link = link = self.drives.link
        self._gate = CalibrationGate(self.drives)
        self._asked, self._asked_at = "", 0.0
        self._guided: str | None = None
        self._is_in_task = self._is_in_call = False
        self._requests = link.create_publisher(String, GUIDE, 10)
        link.create_subscription(String, GUIDED, self._hear_guided, LATCHED)
        link.create_subscription(TaskStatus, names.STATUS, self._hear_status, LATCHED)
        link.create_subscription(BodyState, names.BODY_STATE, self._hear_body, LATCHED)

    def await_robot(self) -> None:
        link = self._link
        if not link.wait(lambda: self._guided is not None, link.startup_s):
            where = "is real_robot.launch.py running, in this namespace?"
            raise Failure(Cause.UNAVAILABLE, f"there is no LIFT2 adapter; {where}")
        self._gate.check()
        self.drives.pose()
        if self._is_in_task or self._is_in_call or self._guided:
            raise Failure(Cause.UNAVAILABLE, "the robot is busy with a task or another lesson")

    def guide(self, side: str) -> None:
        """Implements `Guide`."""
        is_new, self._asked = side != self._asked, side
        if is_new:
            deadline = time.monotonic() + self._link.patience_s
            while self._guided != side and time.monotonic() < deadline:
                self._ask()
                self._link.wait(lambda: self._guided == side, _ASK_EVERY_S)
        if not side:
            return
        if self._guided != side:
            what = "will not go soft" if is_new else "is held again"
            raise Failure(Cause.HALTED, f"the {side} arm {what}, as after a stop; {_WHY}")
        if time.monotonic() - self._asked_at > _ASK_EVERY_S:
            self._ask()

    def _ask(self) -> None:
        self._asked_at = time.monotonic()
        self._requests.publish(String(data=self._asked))

    def _hear_guided(self, side: String) -> None:
        self._guided = side.data

    def _hear_status(self, status: TaskStatus) -> None:
        self._is_in_task = status.state != TaskStatus.IDLE

    def _hear_body(self, state: BodyState) -> None:
        self._is_in_call = bool(state.call)
