"""Composes plain orders at random. No habit predicts them, so they teach heeding the words."""

import random
from collections import Counter
from typing import Any

from taskground_ros.world.scene import Scene, is_carrier
from taskground_ros.world.things import Affordance, Thing

_MOVES = (
    "put {things} {on} {host}",
    "leave {things} {on} {host}",
    "pop {things} {on} {host} for me",
    "take {things} over to {host}",
    "fetch {things} and set {them} {on} {host}",
    "{things} {on} {host}",
    "{things}, please, {on} {host}",
    "{things} can go {on} {host}",
    "I'd like {things} {on} {host}",
    "{on} {host} I need {things}",
)
# For each predicate: what a thing must afford, the state that it starts in, and the wordings.
_CHANGES = {
    "SWITCHED_ON": (Affordance.SWITCH, "off", ("turn {} on", "switch on {}", "get {} going")),
    "SWITCHED_OFF": (Affordance.SWITCH, "on", ("turn off {}", "switch {} off", "{} off")),
    "OPEN": (Affordance.OPEN, "closed", ("open {}", "I want {} open")),
    "CLOSED": (Affordance.OPEN, "open", ("shut {}", "close {}", "make sure {} is shut")),
    "UNPLUGGED": (Affordance.PLUG, "plugged", ("unplug {}", "pull the plug on {}")),
    "CLEAN": (Affordance.SUPPORT, "dirty", ("wipe {}", "give {} a clean", "{} needs a wipe")),
}
_THEN = (", then ", ". After that, ", ", and only then ")
_ALSO = (" and ", ", and ", ". ", ". Oh, and ", "; ")
_SPARING = (", but leave {} where it is", ". Not {}, though", ". Don't touch {}")


class Composer:
    def __init__(self, home: Scene, chance: random.Random) -> None:
        self._home, self._chance = home, chance
        things = [thing for thing in home if not thing.is_room and "living" not in thing.tags]
        names = {thing.id: self._names(thing) for thing in things}
        counts = Counter(name for each in names.values() for name in set(each))
        self._called = {
            thing: unique
            for thing, each in names.items()
            if (unique := [name for name in each if counts[name] == 1])
        }
        self._things = [thing for thing in things if thing.id in self._called]

    def compose(self) -> tuple[str, dict[str, Any]]:
        """A request, and its `states`, `goals` and `process`. The request may be empty."""
        chance = self._chance
        free = chance.sample(self._things, len(self._things))
        text, states, goals, process = "", dict[str, list[str]](), list[str](), []
        for _ in range(chance.randint(1, 3)):
            order = self._move(free) if chance.random() < 0.55 else self._change(free, states)
            if not order:
                continue
            joiner = chance.choice((*_THEN, *_ALSO)) if goals else ""
            if joiner in _THEN:
                process.append({"first": goals[-1], "then": order[1][0]})
            text, goals = text + joiner + order[0], goals + order[1]
        if goals and chance.random() < 0.2 and (spared := _take(free, Affordance.GRAB)):
            text += chance.choice(_SPARING).format(self._say(spared))
        return text and f"{text}.", {"states": states, "goals": goals, "process": process}

    def _move(self, free: list[Thing]) -> tuple[str, list[str]] | None:
        host = next((thing for thing in free if is_carrier(thing) and not _is_device(thing)), None)
        taken = [_take(free, Affordance.GRAB) for _ in range(self._chance.choice((1, 1, 2, 3, 4)))]
        things = [t for t in taken if t and t.place and host and t.place.host != host.id]
        if not (host and things):
            return None
        free.remove(host)
        on, predicate = ("on", "ON") if Affordance.SUPPORT in host.can else ("in", "INSIDE")
        *others, last = map(self._say, things)
        text = self._chance.choice(_MOVES).format(
            things=f"{', '.join(others)} and {last}" if others else last,
            them="them" if others else "it",
            on=on,
            host=self._say(host),
        )
        return text, [f"{predicate}({thing.id}, {host.id})" for thing in things]

    def _change(
        self, free: list[Thing], states: dict[str, list[str]]
    ) -> tuple[str, list[str]] | None:
        predicate, (able, state, wordings) = self._chance.choice(list(_CHANGES.items()))
        if not (thing := _take(free, able)):
            return None
        states[thing.id] = [state]
        text = self._chance.choice(wordings).format(self._say(thing))
        return text, [f"{predicate}({thing.id})"]

    def _names(self, thing: Thing) -> list[str]:
        """The plainest first."""
        room = self._home[self._home.room_of(thing.id) or thing.id].kind
        is_portable = Affordance.GRAB in thing.can
        placed = f"{thing.kind} in the {room}" if is_portable else f"{room} {thing.kind}"
        return [thing.kind, f"{thing.colour} {thing.kind}".strip(), placed]

    def _say(self, thing: Thing) -> str:
        names = self._called[thing.id]
        name = names[0] if self._chance.random() < 0.8 else self._chance.choice(names)
        return f"{'my' if thing.owner and thing.owner == self._home.speaker else 'the'} {name}"


def _take(free: list[Thing], able: Affordance) -> Thing | None:
    thing = next((thing for thing in free if able in thing.can), None)
    if thing:
        free.remove(thing)
    return thing


def _is_device(thing: Thing) -> bool:
    return Affordance.SWITCH in thing.can
