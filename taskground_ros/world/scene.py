"""The scene graph: a forest of things under rooms, and the robot among them."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from taskground_ros.world.bearing import Bearing
from taskground_ros.world.errors import InputError
from taskground_ros.world.things import Affordance, Place, Pose, Relation, State, Thing

MAX_THINGS = 200_000
MAX_NESTING = 64


@dataclass(frozen=True, slots=True)
class RobotState:
    """Where the robot is and what each named hand holds."""

    room: str | None = None
    at: str | None = None
    """The station whose things are within reach; see `Scene.station`."""
    hands: Mapping[str, str | None] = field(default_factory=lambda: {"left": None, "right": None})
    pose: Pose | None = None
    bearing: Bearing = Bearing()

    @property
    def held(self) -> list[str]:
        return [thing for thing in self.hands.values() if thing is not None]

    @property
    def free_hands(self) -> list[str]:
        return [hand for hand, thing in self.hands.items() if thing is None]


class Scene:
    """A mutable scene graph that is cheap to copy. Construction checks that it is sound."""

    def __init__(
        self,
        things: Iterable[Thing] = (),
        robot: RobotState | None = None,
        *,
        speaker: str | None = None,
        contents_follow: bool = True,
    ) -> None:
        self.robot = robot or RobotState()
        self.speaker = speaker
        """The person whom "me" and "my" refer to, where known."""
        self.contents_follow = contents_follow
        """False where, as in VirtualHome, lifting a tray leaves behind what was on it."""
        self._things: dict[str, Thing] = {}
        children: dict[str, list[str]] = {}
        for thing in things:
            if thing.id in self._things:
                raise InputError(f"duplicate id {thing.id!r}")
            self._things[thing.id] = thing
            if thing.place:
                children.setdefault(thing.place.host, []).append(thing.id)
        self._children = {host: tuple(ids) for host, ids in children.items()}
        self._doors = tuple(thing.id for thing in self if thing.connects)
        self.known_ways: dict[tuple[str, ...], Any] = {}
        """What `routes` has worked out. Copies share it until one of them changes a door."""
        self._check()

    def _check(self) -> None:
        if len(self) > MAX_THINGS:
            raise InputError(f"the scene has {len(self):,} things; the limit is {MAX_THINGS:,}")
        for thing in self:
            for other in (*(place.host for place in thing.places), *thing.near, *thing.connects):
                if other not in self._things:
                    raise self._dangling(repr(thing.id), other)
            if not all(self[room].is_room for room in thing.connects):
                raise InputError(f"{thing.id!r} connects something that is not a room")
        for thing in self:
            self.hosts(thing.id)
        robot = self.robot
        for named in (robot.room, robot.at, self.speaker, *robot.held, *robot.bearing.things):
            if named is not None and named not in self._things:
                raise self._dangling("the robot or speaker", named)
        if len(set(self.robot.held)) < len(self.robot.held):
            raise InputError("two hands hold the same thing")
        for held in self.robot.held:
            if self[held].place:
                raise InputError(f"{held!r} is both in a hand and somewhere else")

    def _dangling(self, source: str, named: str) -> InputError:
        twins = [known for known in self._things if known.casefold() == named.casefold()]
        hint = f"; ids keep their case, so write {twins[0]!r}" if twins else ""
        return InputError(f"{source} refers to {named!r}, which is not in the scene{hint}")

    def __getitem__(self, thing_id: str) -> Thing:
        return self._things[thing_id]

    def __contains__(self, thing_id: object) -> bool:
        return thing_id in self._things

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._things.values())

    def __len__(self) -> int:
        return len(self._things)

    def copy(self) -> "Scene":
        twin = copy.copy(self)
        twin._things = dict(self._things)
        twin._children = dict(self._children)
        return twin

    @property
    def rooms(self) -> list[Thing]:
        return self.tagged("room")

    @property
    def doors(self) -> list[Thing]:
        """Doors and doorways that join two rooms."""
        return [self[door] for door in self._doors]

    @property
    def carriers(self) -> list[Thing]:
        """Fixed things that objects can lie on or in."""
        return [thing for thing in self if is_carrier(thing)]

    def tagged(self, *tags: str) -> list[Thing]:
        """Things with any of the tags."""
        return [thing for thing in self if not thing.tags.isdisjoint(tags)]

    def children(self, host: str, relation: Relation | None = None) -> list[Thing]:
        if host not in self._children:
            return []
        found = [self._things[child] for child in self._children[host]]
        if relation is None:
            return found
        return [child for child in found if child.place and child.place.relation == relation]

    def contents(self, host: str, relation: Relation | None = None) -> list[Thing]:
        """The children with that relation, and all that they hold in turn."""
        found = self.children(host, relation)
        for thing in found:
            found.extend(self.children(thing.id))
        return found

    def hosts(self, thing_id: str) -> list[Place]:
        """The chain of places from a thing up to its room, innermost first."""
        chain: list[Place] = []
        place = self._things[thing_id].place
        while place:
            chain.append(place)
            if len(chain) > MAX_NESTING:
                visited = [link.host for link in chain]
                if visited.count(place.host) > 1:
                    raise InputError(f"containment cycle: {place.host!r} ends up holding itself")
                raise InputError(f"{thing_id!r} is nested more than {MAX_NESTING} deep")
            place = self._things[place.host].place
        return chain

    def _lineage(self, thing_id: str) -> list[str]:
        return [thing_id, *(place.host for place in self.hosts(thing_id))]

    def room_of(self, thing_id: str) -> str | None:
        thing = self._things[thing_id]
        while not thing.is_room:
            if thing.place is None:
                return self.robot.room if self.is_held(thing.id) else None
            thing = self._things[thing.place.host]
        return thing.id

    def station(self, thing_id: str) -> str:
        """The outermost furniture that holds a thing: where the robot stands to handle it."""
        place = self._things[thing_id].place
        while place:
            host = self._things[place.host]
            thing_id, place = thing_id if host.is_room else host.id, host.place
        return thing_id

    def is_held(self, thing_id: str) -> bool:
        return thing_id in self.robot.hands.values()

    def is_located(self, thing_id: str) -> bool:
        """False for an object that the robot has lost track of."""
        root = self[self._lineage(thing_id)[-1]]
        return Affordance.GRAB not in root.can or self.is_held(root.id)

    def shut_around(self, thing_id: str) -> list[Thing]:
        """Containers around a thing that are not known to be open, outermost first."""
        return [
            self[place.host]
            for place in reversed([*self[thing_id].also, *self.hosts(thing_id)])
            if place.relation is Relation.INSIDE and is_shut(self[place.host])
        ]

    def sealed_in(self, thing_id: str) -> Thing | None:
        """The closed thing that holds it and cannot be opened, if any."""
        hosts = (self[p.host] for p in self[thing_id].places if p.relation is Relation.INSIDE)
        return next((h for h in hosts if h.is_("closed") and Affordance.OPEN not in h.can), None)

    def put(self, thing: Thing) -> None:
        """Add a thing, or replace the one with its id. Its host must be in the scene."""
        old = self._things.get(thing.id)
        old_host = old.place.host if old and old.place else None
        new_host = thing.place.host if thing.place else None
        if old_host != new_host:
            if new_host is not None:
                if thing.id in self._lineage(new_host):
                    raise InputError(f"containment cycle: {thing.id!r} would hold itself")
                self._children[new_host] = (*self._children.get(new_host, ()), thing.id)
            if old_host is not None:
                self._children[old_host] = _without(self._children[old_host], thing.id)
        if thing.connects and thing.id not in self._doors:
            self._doors = (*self._doors, thing.id)
        if thing.connects or (old and old.connects):
            self.known_ways = {}
        self._things[thing.id] = thing

    def remove(self, thing_id: str) -> None:
        """Delete a thing. What it held stays in the scene, with its place unknown."""
        for child in self.children(thing_id):
            self.move(child.id, None)
        self.move(thing_id, None)
        for other in list(self):
            also = tuple(place for place in other.also if place.host != thing_id)
            if thing_id in other.near or also != other.also:
                self.put(replace(other, near=_without(other.near, thing_id), also=also))
            if thing_id in other.connects:
                self.put(replace(self[other.id], connects=()))
                self._doors = _without(self._doors, other.id)
        if self.robot.room == thing_id:
            self.robot = replace(self.robot, room=None)
        if self.robot.at == thing_id:
            self.robot = replace(self.robot, at=None)
        if thing_id in self.robot.bearing.things:
            worn = _without(self.robot.bearing.worn, thing_id)
            self.robot = replace(self.robot, bearing=Bearing(worn=worn))
        if self.speaker == thing_id:
            self.speaker = None
        self._doors = _without(self._doors, thing_id)
        self.known_ways = {}
        del self._things[thing_id]

    def move(self, thing_id: str, place: Place | None, hand: str | None = None) -> None:
        """Move a thing to a place or into a hand; with neither, its place becomes unknown."""
        self.put(replace(self[thing_id], place=place, also=(), near=(), pose=None))
        hands = {
            name: None if held == thing_id else held for name, held in self.robot.hands.items()
        }
        if hand is not None:
            hands[hand] = thing_id
        self.robot = replace(self.robot, hands=hands)

    def set_state(self, thing_id: str, state: State, value: bool) -> None:
        self.put(self[thing_id].with_state(state, value))


def is_carrier(thing: Thing) -> bool:
    holds = Affordance.SUPPORT in thing.can or Affordance.CONTAIN in thing.can
    return holds and Affordance.GRAB not in thing.can and not thing.is_room


def is_surface(thing: Thing) -> bool:
    """Whether it is fixed, and things can be put on it."""
    return Affordance.SUPPORT in thing.can and Affordance.GRAB not in thing.can


def is_shut(thing: Thing) -> bool:
    """Whether it must be opened first, as far as is known."""
    return Affordance.OPEN in thing.can and not thing.is_("open")


def _without(ids: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != unwanted)
