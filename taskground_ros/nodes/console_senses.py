"""The robot's pose and head camera as they are now, for the console to show."""

import math
import time
from contextlib import suppress
from typing import Any

from rclpy.time import Time
from sensor_msgs.msg import Image
from std_msgs.msg import Empty
from tf2_ros import TransformException

from taskground_ros.nodes import names
from taskground_ros.nodes.base import BEAT_S, NEWEST, BaseNode
from taskground_ros.nodes.body_link import BASE_FRAME, MAP_FRAME, BodyLink
from taskground_ros.nodes.body_messages import planar
from taskground_ros.perception.frame import BadFrame, Pixels
from taskground_ros.perception.messages import decode_colour, stamp_of
from taskground_ros.world.things import Pose

_WATCHED_FOR_S = 5.0
_ASK_EVERY_S = 1.0


class Senses:
    """What has been silent for `patience_s` is None, so that nothing old passes for live."""

    def __init__(self, owner: BaseNode, camera_topic: str) -> None:
        self._link = link = BodyLink(owner)
        self._stamp, self._stamp_at = 0.0, -math.inf
        self._topic = camera_topic
        self._subscription: Any = None
        self._trigger = link.create_publisher(Empty, names.camera_trigger("head"), 1)
        self._picture: Pixels | None = None
        self._picture_at = self._wanted_at = -math.inf
        link.every(BEAT_S, self._subscribe_while_wanted)
        link.every(_ASK_EVERY_S, self._ask_for_picture)

    def pose(self) -> Pose | None:
        try:
            found = self._link.transforms.lookup_transform(MAP_FRAME, BASE_FRAME, Time())
        except TransformException:
            return None
        if stamp_of(found) != self._stamp:
            self._stamp, self._stamp_at = stamp_of(found), time.monotonic()
        pose = planar(found.transform.translation, found.transform.rotation)
        is_sound = math.isfinite(pose.x + pose.y + pose.yaw)
        return pose if is_sound and self._is_recent(self._stamp_at) else None

    def picture(self) -> Pixels | None:
        self._wanted_at = time.monotonic()
        return self._picture if self._is_recent(self._picture_at) else None

    def _is_recent(self, moment: float) -> bool:
        return time.monotonic() < moment + self._link.patience_s

    def _subscribe_while_wanted(self) -> None:
        """A camera sends tens of megabytes a second to each subscriber."""
        is_wanted = time.monotonic() < self._wanted_at + _WATCHED_FOR_S
        if is_wanted and not self._subscription:
            subscribe = self._link.create_subscription
            self._subscription = subscribe(Image, self._topic, self._hear, NEWEST)
        elif self._subscription and not is_wanted:
            self._link.destroy_subscription(self._subscription)
            self._subscription = None

    def _ask_for_picture(self) -> None:
        """The MuJoCo bridge renders only on request."""
        if self._subscription and time.monotonic() > self._picture_at + _ASK_EVERY_S / 2:
            self._trigger.publish(Empty())

    def _hear(self, image: Image) -> None:
        # The nodes that need this camera report what is wrong with it.
        with suppress(BadFrame):
            self._picture, self._picture_at = decode_colour(image), time.monotonic()
