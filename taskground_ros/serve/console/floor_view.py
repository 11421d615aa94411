"""The belief from above: where the page draws each thing. Metres, in the map frame."""

import math
from itertools import pairwise
from typing import Any

from taskground_ros.agent.corrections import can_be_renamed, possible_states
from taskground_ros.reasoning.questions import whereabouts
from taskground_ros.world.routes import doors_between
from taskground_ros.world.scene import Scene, is_carrier
from taskground_ros.world.things import Affordance, Pose, Thing

Point = tuple[float, float]

MAX_SHOWN = 3_000
_SLOT_M = 1.1
"""Between pieces of furniture whose places are not known."""
_CARRIER_M, _OBJECT_GAP_M, _STANDING_OFF_M = 0.44, 0.11, 0.56


class FloorView:
    """What the belief has no position for is laid out in rows, or clustered on its furniture."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.is_to_scale = all(_position(room) for room in scene.rooms)
        self.points: dict[str, Point] = {}
        self._outlines: dict[str, list[Point]] = {}
        self._stations = {room.id: scene.children(room.id) for room in scene.rooms}
        if self.is_to_scale:
            self._place_as_mapped()
        else:
            self._place_rooms_in_rows()
        for room_id, stations in self._stations.items():
            self._spread(stations, self.points[room_id], _SLOT_M)
            for station in stations:
                self._spread(scene.contents(station.id), self.points[station.id], _OBJECT_GAP_M)

    def to_data(self) -> dict[str, Any]:
        things = sorted(self._scene, key=lambda thing: (not thing.is_room, not is_carrier(thing)))
        return {
            "to_scale": self.is_to_scale,
            "things": list(map(self._describe, things[:MAX_SHOWN])),
            "left_out": len(things[MAX_SHOWN:]),
        }

    def robot(self, scene: Scene, live: Pose | None) -> Pose | None:
        """A body without geometry knows only its station, so it is drawn facing that."""
        robot = scene.robot
        is_tracked = robot.at is None or scene[robot.at].region is not None
        if self.is_to_scale and (pose := live or (robot.pose if is_tracked else None)):
            return pose
        return self.standing_at(robot.at or robot.room)

    def standing_at(self, thing_id: str | None) -> Pose | None:
        if thing_id not in self.points:
            return None
        x, y = self.points[station := self._scene.station(thing_id)]
        if self._scene[station].is_room:
            return Pose(x, y)
        middle = self.points[self._scene.room_of(station) or station]
        yaw = math.atan2(y - middle[1], x - middle[0])
        reach = [math.dist((x, y), corner) for corner in self._outline(self._scene[station])]
        gap = max(_STANDING_OFF_M, 0.25 + min(reach, default=0))
        return Pose(x - gap * math.cos(yaw), y - gap * math.sin(yaw), 0.0, yaw)

    def route(self, room: str | None, stops: list[str]) -> list[Point]:
        """From a room to each stop in turn, by way of the doors. It is not the base's own path."""
        stops = [stop for stop in stops if stop in self.points]
        rooms = pairwise([room, *map(self._scene.room_of, stops)])
        points = []
        for stop, (start, end) in zip(stops, rooms, strict=True):
            doors = doors_between(self._scene, start, end)
            points += [self.points[door.id] for door, _ in doors if door.id in self.points]
            if there := self.standing_at(stop):
                points.append((there.x, there.y))
        return points

    def _place_as_mapped(self) -> None:
        self.points = {thing.id: at for thing in self._scene if (at := _position(thing))}
        self._outlines = {t.id: list(t.region.outline) for t in self._scene if t.region}
        for room in self._scene.rooms:
            if not self._outlines.get(room.id):
                # Its pose is its middle, and its doors and furniture reach to the walls.
                x, y = self.points[room.id]
                doors = [door for door in self._scene.doors if room.id in door.connects]
                inside = list(filter(None, map(_position, doors)))
                for thing in self._stations[room.id]:
                    inside += filter(None, [_position(thing), *self._outline(thing)])
                across = max([1.0, *(abs(at[0] - x) for at in inside)])
                along = max([0.8, *(abs(at[1] - y) for at in inside)])
                self._outlines[room.id] = _rectangle((x, y), 2 * across, 2 * along)

    def _place_rooms_in_rows(self) -> None:
        rooms = self._scene.rooms
        side = _SLOT_M * (0.6 + math.ceil(math.sqrt(max(map(len, self._stations.values())))))
        self._spread(rooms, (0.0, 0.0), side)
        self._outlines = {room.id: _rectangle(self.points[room.id], side, side) for room in rooms}

    def _spread(self, things: list[Thing], middle: Point, gap: float) -> None:
        things = [thing for thing in things if thing.id not in self.points]
        columns = math.ceil(math.sqrt(len(things)))
        for index, thing in enumerate(things):
            row, column = divmod(index, columns)
            left, top = (columns - 1) / 2, (math.ceil(len(things) / columns) - 1) / 2
            self.points[thing.id] = middle[0] + gap * (column - left), middle[1] + gap * (top - row)

    def _outline(self, thing: Thing) -> list[Point]:
        if outline := self._outlines.get(thing.id):
            return outline
        if thing.id not in self.points or _role(self._scene, thing) != "carrier":
            return []
        size = thing.size[:2] if thing.size and self.is_to_scale else (_CARRIER_M, _CARRIER_M)
        return _rectangle(self.points[thing.id], *size)

    def _describe(self, thing: Thing) -> dict[str, Any]:
        scene = self._scene
        where = "in my hand" if scene.is_held(thing.id) else whereabouts(scene, thing)
        is_drawn = thing.is_room or (thing.place and "floor" not in thing.tags)
        return {
            "id": thing.id,
            "noun": thing.noun,
            "role": _role(scene, thing),
            "room": scene.room_of(thing.id),
            "where": where if scene.is_located(thing.id) else "place unknown",
            "states": thing.state_words,
            "possible_states": possible_states(thing),
            "can_be_renamed": can_be_renamed(thing),
            "at": self.points.get(thing.id) if is_drawn else None,
            "outline": self._outline(thing),
        }


def _role(scene: Scene, thing: Thing) -> str:
    if thing.is_room or thing.connects:
        return "room" if thing.is_room else "door"
    if "living" in thing.tags:
        return "living"
    if Affordance.GRAB in thing.can:
        return "object"
    stands_free = scene.station(thing.id) == thing.id and "floor" not in thing.tags
    return "carrier" if is_carrier(thing) and stands_free else "fixture"


def _position(thing: Thing) -> Point | None:
    if thing.pose:
        return thing.pose.x, thing.pose.y
    if not (thing.region and thing.region.outline):
        return None
    xs, ys = zip(*thing.region.outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _rectangle(middle: Point, width: float, depth: float) -> list[Point]:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [(middle[0] + x * width / 2, middle[1] + y * depth / 2) for x, y in corners]
