"""Single colour pictures for calibration. They need no depth, localisation or robot model."""

from collections.abc import Callable

from rclpy.qos import QoSProfile
from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Empty
from tf2_ros import Buffer, TransformException, TransformListener

from taskground_ros.calibration.poses import OPTICAL
from taskground_ros.calibration.robot import Picture, Refused
from taskground_ros.motion.description import LINKS, camera_frame
from taskground_ros.nodes import names
from taskground_ros.nodes.base import NEWEST, BaseNode
from taskground_ros.perception.frame import BadFrame, Floats
from taskground_ros.perception.messages import (
    decode_colour,
    decode_intrinsics,
    decode_transform,
    stamp_of,
)

_TRIES, _TRY_S = 15, 1.0


class CalibrationCameras:
    """A camera is listened to only once it is needed, as pictures would delay the feedback."""

    def __init__(self, node: BaseNode, wait: Callable[[Callable[[], object], float], bool]) -> None:
        self._node, self._wait = node, wait
        self._images: dict[str, Image] = {}
        self._infos: dict[str, CameraInfo] = {}
        self._listened: set[str] = set()
        self._triggers = {
            name: node.create_publisher(Empty, names.camera_trigger(name), 1)
            for name in names.CAMERAS
        }
        self._transforms = Buffer()
        self._listener = TransformListener(self._transforms, node)

    def picture(self, name: str, since: float) -> Picture:
        """One that is stamped at `since` or later."""

        def has_come() -> bool:
            image = self._images.get(name)
            return bool(image and name in self._infos and stamp_of(image) >= since - 1e-4)

        for _ in range(_TRIES):
            self._node.soon(self._listen, name)
            # A simulator renders on request. A camera that streams has no such topic.
            self._node.soon(self._triggers[name].publish, Empty())
            if self._wait(has_come, _TRY_S):
                return self._decode(name)
        colour, _, info = names.camera_topics(name)
        raise Refused(f"no new picture came on {colour} and {info}; check that camera's driver")

    def _listen(self, name: str) -> None:
        node, (colour, _, info) = self._node, names.camera_topics(name)
        senders = node.get_publishers_info_by_topic(node.resolve_topic_name(colour))
        if name in self._listened or not senders:
            return
        self._listened.add(name)
        # Large images get through only reliably, where that is offered.
        qos = QoSProfile(depth=1, reliability=senders[0].qos_profile.reliability)
        node.create_subscription(Image, colour, lambda m: self._images.update({name: m}), qos)
        node.create_subscription(CameraInfo, info, lambda m: self._infos.update({name: m}), NEWEST)

    def _decode(self, name: str) -> Picture:
        image = self._images[name]
        try:
            lens = decode_intrinsics(self._infos[name]).resized(image.width, image.height)
            return Picture(decode_colour(image), lens, self._optical(name, image.header.frame_id))
        except BadFrame as error:
            raise Refused(f"the {name} camera cannot be used: {error}") from None

    def _optical(self, name: str, frame: str) -> Floats:
        """A RealSense's driver says where its colour sensor sits in the camera's link."""
        link = LINKS[camera_frame(name)].parent
        try:
            found = self._transforms.lookup_transform(link, frame.lstrip("/"), Time())
        except TransformException:
            return OPTICAL
        return decode_transform(found.transform)
