"""The native scene format, and loading a scene from a file in any supported format."""

import gc
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, TypeAdapter, model_validator

from taskground_ros.world import virtualhome
from taskground_ros.world.bearing import Bearing, Posture
from taskground_ros.world.documents import (
    Section,
    blaming,
    read_document,
    validate_versioned,
    write_document,
)
from taskground_ros.world.errors import InputError
from taskground_ros.world.fittings import Fittings
from taskground_ros.world.household import Household, StateWord, default_household
from taskground_ros.world.kinds import plain
from taskground_ros.world.scene import MAX_THINGS, RobotState, Scene
from taskground_ros.world.things import (
    STATE_WORDS,
    Affordance,
    Place,
    Pose,
    Region,
    Relation,
    Thing,
)

FORMAT, VERSION = "taskground-scene", 1
_FITTINGS = TypeAdapter(Fittings)

# macOS may store an accent apart from its letter, which looks the same and compares unequal.
_COMPOSED = AfterValidator(lambda text: unicodedata.normalize("NFC", text))
Id = Annotated[str, Field(pattern=r"^[\w][\w./ -]*$", max_length=200), _COMPOSED]
Words = Annotated[str, Field(max_length=1000), _COMPOSED]


class _Pose(Section):
    x: float
    y: float
    z: float = 0.0
    yaw: float = 0.0

    def build(self) -> Pose:
        return Pose(self.x, self.y, self.z, self.yaw)


class _Region(Section):
    outline: list[tuple[float, float]]
    height: float = 0.0
    look_from: list[_Pose] = []
    reach_from: list[_Pose] = []

    def build(self) -> Region:
        look, reach = (
            tuple(map(_Pose.build, poses)) for poses in (self.look_from, self.reach_from)
        )
        return Region(tuple(self.outline), self.height, look, reach)


class _Place(Section):
    on: Id | None = None
    inside: Id | None = Field(None, alias="in")

    @model_validator(mode="after")
    def _one_host(self) -> "_Place":
        if self.on and self.inside:
            raise ValueError("give 'on' or 'in', not both")
        return self

    def place(self) -> Place | None:
        if self.on:
            return Place(Relation.ON, self.on)
        return Place(Relation.INSIDE, self.inside) if self.inside else None


class _Thing(_Place):
    id: Id
    kind: Words = ""
    name: Words = ""
    aliases: list[Words] = Field(default_factory=list)
    states: list[StateWord] = Field(default_factory=list)
    can: list[Affordance] | None = None
    tags: list[Words] = Field(default_factory=list)
    colour: Words = ""
    look: Words = ""
    owner: Words = ""
    near: list[Id] = Field(default_factory=list)
    connects: list[Id] = Field(default_factory=list)
    also: list[_Place] = Field(default_factory=list)
    pose: _Pose | None = None
    size: tuple[float, float, float] | None = None
    region: _Region | None = None
    seen_at: float | None = None
    source_class: Words = ""
    fittings: Fittings | None = None

    def build(self, is_room: bool) -> Thing:
        states = dict(STATE_WORDS[word] for word in self.states)
        if len(states) < len(set(self.states)):
            raise InputError(f"{self.id!r} has opposite states: {', '.join(self.states)}")
        if len(self.connects) not in (0, 2):
            raise InputError(f"{self.id!r} must connect exactly two rooms")
        if len(set(self.connects)) == 1:
            raise InputError(f"{self.id!r} must connect two different rooms")
        return Thing(
            id=self.id,
            kind=plain(self.kind or self.id),
            place=self.place(),
            tags=frozenset(map(plain, self.tags + ["room"] * is_room)),
            states=states,
            name=self.name,
            aliases=tuple(self.aliases),
            colour=self.colour.lower(),
            look=self.look,
            owner=self.owner,
            near=tuple(self.near),
            connects=tuple(self.connects),
            also=tuple(filter(None, (other.place() for other in self.also))),
            pose=self.pose.build() if self.pose else None,
            size=self.size,
            region=self.region.build() if self.region else None,
            seen_at=self.seen_at,
            source_class=self.source_class,
            fittings=self.fittings,
        )


class _Robot(Section):
    room: Id | None = None
    at: Id | None = None
    hands: dict[Id, Id | None] = Field({"left": None, "right": None}, min_length=1, max_length=8)
    pose: _Pose | None = None
    posture: Posture = Posture.STANDING
    worn: list[Id] = []


class _SceneFile(Section):
    robot: _Robot | None = None
    speaker: Id | None = None
    contents_follow: bool = True
    rooms: list[_Thing] = Field([], max_length=MAX_THINGS)
    things: list[_Thing] = Field([], max_length=MAX_THINGS)


def load_scene(path: Path | str, household: Household | None = None) -> Scene:
    """Read a native scene (YAML or JSON) or a VirtualHome graph."""
    with _collector_paused():
        data = read_document(Path(path))
        with blaming(path):
            return scene_from_data(data, household)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes no cycles, and looking for them takes half the time on a large scene."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def save_scene(scene: Scene, path: Path | str, household: Household | None = None) -> None:
    """Write the native format atomically."""
    write_document(Path(path), scene_to_data(scene, household))


def scene_from_data(data: Any, household: Household | None = None) -> Scene:
    household = household or default_household()
    if isinstance(data, dict) and "nodes" in data:
        return virtualhome.read_graph(data, household)
    file = validate_versioned(_SceneFile, data, FORMAT, VERSION)
    entries = [(room, True) for room in file.rooms] + [(thing, False) for thing in file.things]
    if not entries:
        raise InputError("the scene has no rooms and no things")
    built = [(entry.build(is_room), entry.can) for entry, is_room in entries]
    hosting = {place for thing, _ in built for place in thing.places}
    rooms = {room.id for room in file.rooms}
    robot = file.robot or _Robot()
    held = set(robot.hands.values())
    things = []
    for thing, can in built:
        if thing.is_room:
            can = []
        elif can is None:
            thing = _judged_by_use(thing, household, hosting, rooms, robot)
        informed = household.kinds.inform(thing, can)
        if informed.is_room and not thing.is_room and (thing.place or thing.id in held):
            # A "toy garage" on a shelf is no room.
            informed = replace(informed, tags=informed.tags - {"room"})
        things.append(informed)
    room = robot.room or next((room.id for room in file.rooms), None)
    pose = robot.pose.build() if robot.pose else None
    bearing = Bearing(robot.posture, worn=tuple(robot.worn))
    state = RobotState(room, robot.at, robot.hands, pose, bearing)
    scene = Scene(things, state, speaker=file.speaker, contents_follow=file.contents_follow)
    if robot.at:
        room = robot.room or scene.room_of(robot.at)
        scene.robot = replace(state, room=room, at=scene.station(robot.at))
    if room and not scene[room].is_room:
        raise InputError(f"the robot's room {room!r} is not listed under 'rooms'")
    return scene


def _judged_by_use(
    thing: Thing, household: Household, hosting: set[Place], rooms: set[str], robot: _Robot
) -> Thing:
    """What has things on it supports them, and an unknown kind lying on furniture is portable."""
    lies_on_furniture = thing.place is not None and thing.place.host not in rooms
    kind = household.kinds.guess(thing.kind)
    portable = lies_on_furniture and (kind is None or "room" in kind.tags)
    evidence = {
        Affordance.SUPPORT: Place(Relation.ON, thing.id) in hosting,
        Affordance.CONTAIN: Place(Relation.INSIDE, thing.id) in hosting,
        Affordance.GRAB: portable or thing.id in robot.hands.values(),
    }
    shown = frozenset(can for can in evidence if evidence[can])
    return replace(thing, can=shown) if shown else thing


def scene_to_data(scene: Scene, household: Household | None = None) -> dict[str, Any]:
    """The native format as plain dicts and lists."""
    household = household or default_household()
    robot = scene.robot
    posture = robot.bearing.posture
    where = {
        "room": robot.room,
        "at": robot.at,
        "pose": robot.pose and asdict(robot.pose),
        "posture": None if posture is Posture.STANDING else str(posture),
        "worn": list(robot.bearing.worn),
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "robot": {**_filled(where), "hands": dict(robot.hands)},
        **_filled({"speaker": scene.speaker}),
        **({} if scene.contents_follow else {"contents_follow": False}),
        "rooms": [_thing_to_data(t, household) for t in scene if t.is_room],
        "things": [_thing_to_data(t, household) for t in scene if not t.is_room],
    }


def _thing_to_data(thing: Thing, household: Household) -> dict[str, Any]:
    # What the kind implies is left out, so that correcting `kind` in the file is enough.
    kind = household.kinds.guess(thing.kind)
    data = {
        "id": thing.id,
        "kind": thing.kind,
        "name": thing.name,
        "aliases": list(thing.aliases),
        **_place_to_data(thing.place),
        "states": thing.state_words,
        "tags": sorted(thing.tags - {"room"} - (kind.tags if kind else set())),
        "colour": thing.colour,
        "look": thing.look,
        "owner": thing.owner,
        "near": list(thing.near),
        "connects": list(thing.connects),
        "also": [_place_to_data(place) for place in thing.also],
        "pose": thing.pose and asdict(thing.pose),
        "size": thing.size and list(thing.size),
        "region": thing.region and _region_to_data(thing.region),
        "seen_at": thing.seen_at,
        "source_class": thing.source_class,
        "fittings": thing.fittings and _FITTINGS.dump_python(thing.fittings, mode="json"),
    }
    implied = household.kinds.inform(replace(thing, can=frozenset())).can
    if thing.is_room or (kind and thing.can == implied and not thing.source_class):
        return _filled(data)
    return {**_filled(data), "can": sorted(map(str, thing.can))}


def _region_to_data(region: Region) -> dict[str, Any]:
    return {
        "outline": [list(corner) for corner in region.outline],
        "height": region.height,
        "look_from": [asdict(pose) for pose in region.look_from],
        "reach_from": [asdict(pose) for pose in region.reach_from],
    }


def _place_to_data(place: Place | None) -> dict[str, str]:
    return {"on" if place.relation is Relation.ON else "in": place.host} if place else {}


def _filled(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value not in (None, "", [])}
