"""Picks the cloth, sink or surface that a goal needs but does not name."""

from collections.abc import Iterable

from taskground_ros.world.routes import travel_from
from taskground_ros.world.scene import Scene, is_surface
from taskground_ros.world.things import Affordance, Thing

CLEANING_MEANS = frozenset({"cloth", "sink", "tap"})
"""The kinds of thing that the compiler uses unasked."""


def is_reachable(scene: Scene, thing: Thing) -> bool:
    return scene.is_located(thing.id) and not scene.sealed_in(thing.id)


def is_washed(thing: Thing) -> bool:
    """Whether cleaning it means washing at a sink rather than wiping."""
    portable = Affordance.GRAB in thing.can
    return portable and "washable" in thing.tags and "electrical" not in thing.tags


def is_wiped_instead(scene: Scene, dirty: str) -> bool:
    """In a home with no sink, a cloth is the next best way to clean what would be washed."""
    return choose_sink(scene, dirty) is None and choose_cloth(scene, dirty) is not None


def choose_cloth(scene: Scene, dirty: str) -> Thing | None:
    from_robot, from_dirty = travel_from(scene, None), travel_from(scene, dirty)

    def cost(cloth: Thing) -> tuple[bool, bool, bool, bool, float]:
        # A bath towel, a napkin or the bathroom's washcloth is the last resort for a table.
        return (
            cloth.is_("dirty"),
            not scene.is_held(cloth.id),
            not cloth.tags.isdisjoint(("towel", "napkin")),
            _in_bathroom(scene, cloth.id) != _in_bathroom(scene, dirty),
            from_robot(cloth.id) + from_dirty(cloth.id),
        )

    cloths = [c for c in scene.tagged("cloth") if Affordance.GRAB in c.can and c.id != dirty]
    return min((c for c in cloths if is_reachable(scene, c)), key=cost, default=None)


def choose_sink(scene: Scene, dirty: str) -> Thing | None:
    distance = travel_from(scene, dirty)
    for_eating = not scene[dirty].tags.isdisjoint(("dish", "food"))

    def cost(sink: Thing) -> tuple[bool, float]:
        return for_eating and _in_bathroom(scene, sink.id), distance(sink.id)

    return min(scene.tagged("sink"), key=cost, default=None)


def choose_surface(scene: Scene, room: str | None, beside: str | None = None) -> Thing | None:
    """A clean, fixed surface in the room, as close to `beside` as is known."""
    anchor = scene[beside] if beside else None
    seat = scene.station(anchor.id) if anchor else None
    neighbours = {seat, *anchor.near, *scene[seat].near} if anchor and seat else set()
    distance = travel_from(scene, beside)

    def cost(surface: Thing) -> tuple[bool, bool, bool, bool, float, int]:
        close = surface.id in neighbours or bool(neighbours.intersection(surface.near))
        return (
            "surface" not in surface.tags,
            not close,
            surface.tags.isdisjoint(("table", "desk", "nightstand", "counter")),
            surface.is_("dirty"),
            distance(surface.id),
            len(scene.children(surface.id)),
        )

    inside: Iterable[Thing] = scene.contents(room) if room else scene
    surfaces = (
        thing
        for thing in inside
        if is_surface(thing)
        and thing.tags.isdisjoint(("hot", "wet", "rack"))
        and not thing.is_room
        and not scene.shut_around(thing.id)
    )
    return min(surfaces, key=cost, default=None)


def _in_bathroom(scene: Scene, thing_id: str) -> bool:
    room = scene.room_of(thing_id)
    return room is not None and "bathroom" in scene[room].tags
