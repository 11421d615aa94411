"""ROS 2 bags, MCAP or sqlite3, read without ROS."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from taskground_ros.perception.frame import BadFrame, Frame
from taskground_ros.perception.messages import frame_from_messages, stamp_of
from taskground_ros.perception.recordings.transforms import TransformHistory
from taskground_ros.world.documents import blaming
from taskground_ros.world.errors import InputError, TaskGroundError, suggest
from taskground_ros.world.extras import require

MAX_SKEW_S = 0.05
"""Between the stamps of a depth image and its colour image."""
_QUEUE = 30
_IMAGES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")
_INFO, _TF = "sensor_msgs/msg/CameraInfo", "tf2_msgs/msg/TFMessage"


@dataclass(frozen=True)
class BagSettings:
    """What is left out is worked out from the bag."""

    colour_topic: str | None = None
    depth_topic: str | None = None
    info_topic: str | None = None
    map_frame: str | None = None


class Bag:
    def __init__(self, path: Path, settings: BagSettings) -> None:
        self._path, self._map_frame = path, settings.map_frame
        self._damaged = require("rosbags.highlevel", "mapping").AnyReaderError
        self._transforms = TransformHistory()
        with self._reading() as reader:
            types = {link.topic: link.msgtype for link in reader.connections if link.msgcount}
            self._choose_topics(types, settings)
            self._length = sum(c.msgcount for c in reader.connections if c.topic == self._depth)
            self._read_calibration(reader)

    def __len__(self) -> int:
        return int(self._length)

    def __iter__(self) -> Iterator[Frame | BadFrame]:
        colours: deque[Any] = deque(maxlen=_QUEUE)
        waiting: deque[Any] = deque()
        with self._reading() as reader:
            links = [c for c in reader.connections if c.topic in (self._colour, self._depth)]
            for link, _, raw in reader.messages(links):
                try:
                    message = reader.deserialize(raw, link.msgtype)
                except self._damaged:
                    if link.topic == self._depth:
                        yield BadFrame(f"a message on {link.topic} is damaged")
                    continue
                (waiting if link.topic == self._depth else colours).append(message)
                # A depth image waits until no later colour image could be a better match.
                while waiting and (
                    len(waiting) > _QUEUE
                    or (colours and stamp_of(colours[-1]) >= stamp_of(waiting[0]))
                ):
                    yield self._frame(waiting.popleft(), colours)
        yield from (self._frame(depth, colours) for depth in waiting)

    def _frame(self, depth: Any, colours: deque[Any]) -> Frame | BadFrame:
        time = stamp_of(depth)
        colour = min(colours, key=lambda image: abs(stamp_of(image) - time), default=None)
        try:
            if colour is None or abs(stamp_of(colour) - time) > MAX_SKEW_S:
                raise BadFrame(f"no colour image is stamped within {MAX_SKEW_S} s of the depth")
            pose = self._transforms.lookup(self._map_frame, depth.header.frame_id, time)
            infos = self._infos
            return frame_from_messages(
                colour, depth, infos[self._info], pose, infos.get(self._depth_info)
            )
        except BadFrame as error:
            return BadFrame(f"frame at {time:.2f} s: {error}")

    def _choose_topics(self, types: dict[str, str], settings: BagSettings) -> None:
        images = [topic for topic in types if types[topic] in _IMAGES]
        depths = [topic for topic in images if "depth" in _last_names(topic)]
        aligned = [topic for topic in depths if "aligned" in topic or "registered" in topic]
        self._depth = _pick("depth", settings.depth_topic, images, aligned or depths)
        others = [topic for topic in images if topic not in (*depths, self._depth)]
        colours = [topic for topic in others if "color" in topic or "rgb" in topic] or others
        self._colour = _pick("colour", settings.colour_topic, images, _beside(self._depth, colours))
        infos = [topic for topic in types if types[topic] == _INFO]
        self._info = _pick("info", settings.info_topic, infos, _beside(self._colour, infos))
        own = _beside(self._depth, infos)
        self._depth_info = own[0] if len(own) == 1 else self._info
        if _TF not in types.values():
            raise InputError("the bag has no /tf, so the camera's poses are unknown")

    def _read_calibration(self, reader: Any) -> None:
        """Camera info is taken whatever its stamp, since drivers often put it on another clock."""
        self._infos: dict[str, Any] = {}
        wanted = (self._info, self._depth_info)
        links = [c for c in reader.connections if c.msgtype == _TF or c.topic in wanted]
        for link, _, raw in reader.messages(links):
            with suppress(self._damaged):
                if link.msgtype == _TF:
                    for stamped in reader.deserialize(raw, _TF).transforms:
                        self._transforms.add(stamped, static=link.topic.endswith("tf_static"))
                elif link.topic not in self._infos:
                    self._infos[link.topic] = reader.deserialize(raw, _INFO)
        if self._info not in self._infos:
            raise InputError(f"every message on {self._info} is damaged")

    @contextmanager
    def _reading(self) -> Iterator[Any]:
        types = require("rosbags.typesys", "mapping")
        # Bags from before Iron carry no message definitions.
        known = types.get_typestore(types.Stores.ROS2_JAZZY)
        open_bag = require("rosbags.highlevel", "mapping").AnyReader
        with blaming(self._path):
            try:
                with open_bag([self._path], default_typestore=known) as reader:
                    yield reader
            except TaskGroundError:
                raise
            except Exception as error:  # Each storage and compression library has its own.
                raise InputError(f"not a readable ROS 2 bag ({error})") from None


def _last_names(topic: str) -> str:
    """A topic without its camera's name: `/depth_camera/color/image` is not depth."""
    parts = topic.lower().split("/")
    last_colour = max((i for i, part in enumerate(parts) if part in ("color", "rgb")), default=0)
    return "/".join(parts[last_colour:])


def _beside(topic: str, others: list[str]) -> list[str]:
    """Those that share the longest namespace with a topic."""
    spaces = [topic[: index + 1] for index, letter in enumerate(topic) if letter == "/"]
    shared = {other: sum(map(other.startswith, spaces)) for other in others}
    return [other for other in others if shared[other] == max(shared.values())]


def _pick(role: str, given: str | None, possible: list[str], likely: list[str]) -> str:
    if given:
        topic = given if given in possible else f"/{given}"
        if topic not in possible:
            raise InputError(f"the bag has no {role} topic {given!r}{suggest(given, possible)}")
        return topic
    # A topic and its compressed copy are one camera.
    likely = [topic for topic in likely if topic.rpartition("/")[0] not in likely]
    if len(likely) != 1:
        found = ", ".join(likely or possible) or "none of that type"
        raise InputError(f"cannot tell the {role} topic; give --{role}-topic (the bag has {found})")
    return likely[0]
