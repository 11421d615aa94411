"""Seeded floor plans. A plan belongs to one split by what it holds, so no two splits share one."""

import random
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from taskground_ros.world.household import default_household
from taskground_ros.world.scene import RobotState, Scene
from taskground_ros.world.scene_file import load_scene
from taskground_ros.world.things import Place, Relation, Thing

Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = ("train", "validation", "test")
_SHARES = (*SPLITS, *SPLITS[:1] * 7)

# Only kinds that the physics home has a model of.
_FURNITURE = {
    "kitchen": ("counter", "dining table", "shelf", "fridge", "cabinet", "drawer"),
    "living room": ("coffee table", "sofa", "tv stand", "sideboard", "shelf", "cabinet"),
    "bedroom": ("nightstand", "desk", "armchair", "shelf", "drawer", "cabinet"),
    "study": ("desk", "shelf", "side table", "armchair", "cabinet", "drawer"),
    "dining room": ("dining table", "sideboard", "shelf", "cabinet"),
    "hall": ("side table", "sideboard", "shelf", "drawer"),
}
_CONTAINERS = {"fridge", "cabinet", "drawer"}
_TWIN_TOPS = {"shelf", "desk", "sideboard", "side table", "dining table"}


@dataclass(frozen=True)
class Home:
    name: str
    scene: Scene
    """Its objects, if it has any, are replaced in each task."""


def own_homes(paths: Iterable[Path]) -> list[Home]:
    return [Home(path.stem, load_scene(path)) for path in paths]


def draw_home(split: Split, seed: object) -> Home:
    """Two or three rooms and six to eight carriers, with a container and a pair of like tops."""
    rng = random.Random(f"home {split} {seed}")
    while True:
        rooms = rng.sample(sorted(_FURNITURE), rng.randint(2, 3))
        offered = [(room, kind) for room in rooms for kind in _FURNITURE[room]]
        pieces = rng.sample(offered, rng.randint(6, 8))
        kinds = [kind for _, kind in pieces]
        fingerprint = zlib.crc32(repr(sorted(pieces)).encode())
        if (
            _SHARES[fingerprint % len(_SHARES)] == split
            and {room for room, _ in pieces} == set(rooms)
            and 1 <= sum(kind in _CONTAINERS for kind in kinds) <= 3
            and any(kinds.count(kind) > 1 for kind in _TWIN_TOPS)
        ):
            return Home(f"home-{fingerprint:08x}", _furnished(rooms, pieces))


def _furnished(rooms: list[str], pieces: list[tuple[str, str]]) -> Scene:
    ids = {room: room.replace(" ", "_") for room in rooms}
    things = [Thing(ids[room], room) for room in rooms]
    for number, (room, kind) in enumerate(pieces, 1):
        place = Place(Relation.INSIDE, ids[room])
        things.append(Thing(f"{kind.replace(' ', '_')}_{number}", kind, place))
    return Scene(map(default_household().kinds.inform, things), RobotState(things[0].id))
