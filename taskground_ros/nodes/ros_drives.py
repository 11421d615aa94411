"""`Drives` over the topics that every body offers."""

import math
import threading
import time
from collections.abc import Mapping, Sequence

import geometry_msgs.msg
import numpy as np
from nav_msgs.msg import Odometry
from rclpy.time import Time
from sensor_msgs.msg import JointState

from taskground_ros.agent.tools import Cause
from taskground_ros.motion.interfaces import STILL, Failure, Twist
from taskground_ros.nodes import names
from taskground_ros.nodes.base import NEWEST, BaseNode
from taskground_ros.nodes.body_link import BodyLink
from taskground_ros.nodes.body_messages import planar, twist_to_message
from taskground_ros.nodes.localisation import Localisation, in_map
from taskground_ros.nodes.side_node import SideNode
from taskground_ros.nodes.stop_listener import StopListener
from taskground_ros.perception.frame import Floats
from taskground_ros.perception.messages import stamp_of
from taskground_ros.world.errors import InputError
from taskground_ros.world.things import Pose

BLIND_S = 0.5
"""Nothing is commanded on feedback older than this."""
_SLACK_S = 1e-4


def control_period(node: BaseNode) -> float:
    period_s = node.setting("control_period_s", 0.02, "Seconds between commands to the body")
    if not 0.005 <= period_s <= 0.1:
        raise InputError("control_period_s must be between 0.005 and 0.1")
    return period_s


class RosDrives:
    """Use it from worker threads. A silent body is `UNAVAILABLE`, and a stop is `CANCELLED`."""

    def __init__(self, node: BaseNode) -> None:
        self.period = control_period(node)
        self.link = link = BodyLink(node)
        self._is_simulated = bool(node.get_parameter("use_sim_time").value)
        self._joints: dict[str, float] = {}
        self._efforts: dict[str, float] = {}
        self._odometry = Pose(0, 0)
        self._stamps = dict.fromkeys((names.JOINT_STATES, names.ODOM), 0.0)
        self._heard_at = dict.fromkeys(self._stamps, -math.inf)
        self._due = 0.0
        self._is_driving = False
        self._localisation = Localisation(node, link, self.halt)
        self._sending = threading.Lock()
        self._feedback = fast = SideNode(node, "drives")
        self._twists = link.create_publisher(geometry_msgs.msg.Twist, names.CMD_VEL, 1)
        self._targets = link.create_publisher(JointState, names.JOINT_COMMAND, 10)
        fast.create_subscription(JointState, names.JOINT_STATES, self._hear_joints, NEWEST)
        fast.create_subscription(Odometry, names.ODOM, self._hear_odometry, NEWEST)
        self._stop = StopListener(link, self._hear_stop)

    def seconds(self) -> float:
        """The time now, as the body stamps it."""
        self._need_feedback()
        return min(self._stamps.values()) if self._is_simulated else time.time()

    def origin(self) -> Pose:
        """Where odometry began, in the map."""
        self._need_feedback()
        return self._localisation.origin(self._odometry, self._stamps[names.ODOM])

    def pose(self) -> Pose:
        return in_map(self.origin(), self._odometry)

    def positions(self, joints: Sequence[str]) -> Floats:
        self._need_feedback()
        if missing := [name for name in joints if name not in self._joints]:
            raise Failure(Cause.UNAVAILABLE, f"{names.JOINT_STATES} lacks {', '.join(missing)}")
        return np.array([self._joints[name] for name in joints])

    def efforts(self, joints: Sequence[str]) -> Floats | None:
        self._need_feedback()
        efforts = np.array([self._efforts.get(name, math.nan) for name in joints])
        return efforts if np.isfinite(efforts).all() else None

    def command(self, twist: Twist, targets: Mapping[str, float]) -> None:
        self.link.wait(lambda: self._stop.has_heard, self.link.startup_s)
        stamp = self.seconds()
        now = stamp if self._is_simulated else time.monotonic()
        with self._sending:
            if self._stop.is_set:
                raise Failure(Cause.CANCELLED, self._stop.reason)
            # While only joints move, the base is left to whoever else may be driving it.
            if twist != STILL or self._is_driving or not targets:
                self._is_driving = twist != STILL
                self._twists.publish(twist_to_message(twist))
            if targets:
                message = JointState(name=list(targets), position=[*map(float, targets.values())])
                message.header.stamp = Time(nanoseconds=round(stamp * 1e9)).to_msg()
                self._targets.publish(message)
        is_in_step = abs(now - self._due) < self.period
        self._due = min(self._due if is_in_step else now, now) + self.period
        if self._is_simulated:
            self._await_stamp(self._due - _SLACK_S)
        else:
            time.sleep(max(self._due - time.monotonic(), 0))

    def halt(self) -> None:
        """Stop the base, if these drives are moving it."""
        with self._sending:
            if self._is_driving:
                self._is_driving = False
                self._twists.publish(twist_to_message(STILL))

    def _await_stamp(self, stamp: float) -> None:
        def is_over() -> bool:
            return min(self._stamps.values()) >= stamp or self._stop.is_set

        if not self._feedback.wait(is_over, self.link.patience_s):
            self.halt()
            late = [topic for topic, at in self._stamps.items() if at < stamp]
            raise Failure(Cause.UNAVAILABLE, f"time stands still on {', '.join(late)}")

    def _need_feedback(self) -> None:
        link = self.link
        # A simulator that is slow has not moved either, and `command` waits for its stamps.
        fresh_s = link.patience_s if self._is_simulated else BLIND_S

        def silent() -> list[str]:
            since = time.monotonic() - fresh_s
            return [topic for topic, at in self._heard_at.items() if at < since]

        if not silent():
            return
        self.halt()
        is_new = -math.inf in self._heard_at.values()
        limit_s = link.startup_s if is_new else link.patience_s
        link.wait(lambda: not silent() or link.call.interruption(), limit_s)
        if topics := silent():
            raise Failure(Cause.UNAVAILABLE, f"the body is silent on {', '.join(topics)}")

    def _hear_stop(self, stopped: bool) -> None:
        if stopped:
            self.halt()

    def _hear_joints(self, state: JointState) -> None:
        if len(state.name) == len(state.position) and math.isfinite(sum(state.position)):
            self._joints.update(zip(state.name, state.position, strict=True))
            if len(state.effort) == len(state.name):
                self._efforts.update(zip(state.name, state.effort, strict=True))
            self._note(names.JOINT_STATES, stamp_of(state))

    def _hear_odometry(self, odometry: Odometry) -> None:
        pose = planar(odometry.pose.pose.position, odometry.pose.pose.orientation)
        if math.isfinite(pose.x + pose.y + pose.yaw):
            self._odometry = pose
            self._note(names.ODOM, stamp_of(odometry))

    def _note(self, topic: str, stamp: float) -> None:
        if stamp < self._stamps[topic] - 1:
            # A simulator has started anew, and TF would refuse its stamps as too old.
            self.link.transforms.clear()
        self._stamps[topic], self._heard_at[topic] = stamp, time.monotonic()
