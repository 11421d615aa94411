"""The pictures that the page shows: the camera, the latest look, and each thing by itself."""

import io
import json
from dataclasses import dataclass, field

from PIL import Image, ImageChops, ImageOps

from taskground_ros.perception.frame import Pixels
from taskground_ros.sim.sketch import sketch
from taskground_ros.world.observation import Observation
from taskground_ros.world.scene import Scene

KEPT_PHOTOS = 500
_LEAST_PHOTO_PIXELS = 120
_CAPTION_PIXELS = 36


@dataclass(frozen=True)
class Look:
    number: int = 0
    png: bytes = b""
    marks: dict[int, str] = field(default_factory=dict)


class Album:
    """One thread adds the looks, and others read. It holds only what the robot has seen."""

    def __init__(self) -> None:
        self.look = Look()
        self._photos: dict[str, bytes] = {}
        self._frame: Pixels | None = None
        self._frames = 0

    def add(self, seen: Observation) -> None:
        assert seen.image
        self.look = Look(self.look.number + 1, seen.image, dict(seen.marks))
        picture = Image.open(io.BytesIO(seen.image))
        # A look may mark more than its last picture shows.
        for mark, box in json.loads(picture.info.get("boxes", "{}")).items():
            if thing_id := seen.marks.get(int(mark)):
                self._photos.pop(thing_id, None)
                self._photos[thing_id] = jpeg(_around(picture, *box))
        for old in list(self._photos)[:-KEPT_PHOTOS]:
            del self._photos[old]

    def frame_number(self, frame: Pixels | None) -> int:
        """It changes with the camera's picture, and is 0 without one."""
        if frame is not self._frame:
            self._frame, self._frames = frame, self._frames + 1
        return 0 if frame is None else self._frames

    def has_photo(self, thing_id: str) -> bool:
        return thing_id in self._photos

    def portrait(self, scene: Scene, thing_id: str) -> bytes:
        """A JPEG: its part of the last camera picture that showed it, or else a sketch."""
        return self._photos.get(thing_id) or jpeg(_sketched(scene, thing_id))


def jpeg(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.convert("RGB").save(content, "JPEG", quality=85)
    return content.getvalue()


def _sketched(scene: Scene, thing_id: str) -> Image.Image:
    """The thing and its host, without the sketch's caption and margins."""
    hosts = [scene[place.host] for place in scene.hosts(thing_id)[:1]]
    things = (*(host for host in hosts if not host.is_room), scene[thing_id])
    whole = Image.open(io.BytesIO(sketch(Observation(0.0, things))))
    body = whole.crop((0, _CAPTION_PIXELS, whole.width, whole.height))
    paper = body.getpixel((0, 0))
    drawn = body.crop(ImageChops.difference(body, Image.new("RGB", body.size, paper)).getbbox())
    return ImageOps.expand(drawn, 10, paper)  # type: ignore[arg-type]


def _around(picture: Image.Image, left: int, top: int, right: int, bottom: int) -> Image.Image:
    """A square with the box in its middle, or as near to that as the edges allow."""
    side = min(max(2 * (right - left), 2 * (bottom - top), _LEAST_PHOTO_PIXELS), *picture.size)
    x = min(max((left + right - side) // 2, 0), picture.width - side)
    y = min(max((top + bottom - side) // 2, 0), picture.height - side)
    return picture.crop((x, y, x + side, y + side))
