"""What the robot is doing, as far as it changes the meaning of speech."""

import math
import time

from geometry_msgs.msg import Twist
from rclpy.qos import qos_profile_sensor_data

from taskground_ros.msg import BodyState, TaskStatus
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, BaseNode

COASTING_S = 1.0
"""How long after its last velocity command the base counts as moving."""


class Activity:
    def __init__(self, node: BaseNode) -> None:
        self.asked_at = math.inf
        """When the question that waits was put, on the monotonic clock."""
        self._status, self._body = TaskStatus(), BodyState()
        self._driven_at = -math.inf
        node.create_subscription(TaskStatus, names.STATUS, self._on_status, LATCHED)
        node.create_subscription(BodyState, names.BODY_STATE, self._on_body, LATCHED)
        node.create_subscription(Twist, "cmd_vel", self._on_twist, qos_profile_sensor_data)

    @property
    def may_be_moving(self) -> bool:
        at_work = self._status.state == TaskStatus.RUNNING or bool(self._body.call)
        is_driven = time.monotonic() < self._driven_at + COASTING_S
        return is_driven or (at_work and not self._body.question)

    def _on_status(self, status: TaskStatus) -> None:
        before, self._status = self._status, status
        if (status.question, status.question_id) != (before.question, before.question_id):
            self.asked_at = time.monotonic() if status.question else math.inf

    def _on_body(self, body: BodyState) -> None:
        self._body = body

    def _on_twist(self, twist: Twist) -> None:
        if twist.linear.x or twist.linear.y or twist.angular.z:
            self._driven_at = time.monotonic()
