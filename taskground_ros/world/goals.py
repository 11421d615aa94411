"""Goals such as `ON(cup, table)`: their text form, their truth in a scene, and their effect."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum

from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.scene import Scene
from taskground_ros.world.steps import Skill
from taskground_ros.world.things import Place, Relation, State
from taskground_ros.world.verbs import VERBS, Lasts, is_done

MAX_GOALS = 500


class Predicate(StrEnum):
    ON = "ON"
    INSIDE = "INSIDE"
    HOLDING = "HOLDING"
    OPEN = "OPEN"
    CLOSED = "CLOSED"
    SWITCHED_ON = "SWITCHED_ON"
    SWITCHED_OFF = "SWITCHED_OFF"
    CLEAN = "CLEAN"
    PLUGGED_IN = "PLUGGED_IN"
    UNPLUGGED = "UNPLUGGED"

    # The symbolic body alone can reach these.
    HOLDING_LEFT = "HOLDING_LEFT"
    HOLDING_RIGHT = "HOLDING_RIGHT"
    AT = "AT"
    SITTING_ON = "SITTING_ON"
    LYING_ON = "LYING_ON"
    SLEEPING_ON = "SLEEPING_ON"
    FACING = "FACING"
    LOOKING_AT = "LOOKING_AT"
    WATCHING = "WATCHING"
    TOUCHING = "TOUCHING"
    TYPING_ON = "TYPING_ON"
    READING = "READING"
    DRINKING = "DRINKING"
    WEARING = "WEARING"
    POURING = "POURING"
    RINSING = "RINSING"


RELATIONS = {Predicate.ON: Relation.ON, Predicate.INSIDE: Relation.INSIDE}
STATES = {
    Predicate.OPEN: (State.OPEN, True),
    Predicate.CLOSED: (State.OPEN, False),
    Predicate.SWITCHED_ON: (State.ON, True),
    Predicate.SWITCHED_OFF: (State.ON, False),
    Predicate.CLEAN: (State.CLEAN, True),
    Predicate.PLUGGED_IN: (State.PLUGGED, True),
    Predicate.UNPLUGGED: (State.PLUGGED, False),
}
_SETTERS = {setting: predicate for predicate, setting in STATES.items()}
HANDS = {Predicate.HOLDING_LEFT: "left", Predicate.HOLDING_RIGHT: "right"}
VERB_SKILLS = {
    Predicate.AT: Skill.STAND_BY,
    Predicate.SITTING_ON: Skill.SIT_ON,
    Predicate.LYING_ON: Skill.LIE_ON,
    Predicate.SLEEPING_ON: Skill.SLEEP_ON,
    Predicate.FACING: Skill.FACE,
    Predicate.LOOKING_AT: Skill.LOOK_AT,
    Predicate.WATCHING: Skill.WATCH,
    Predicate.TOUCHING: Skill.TOUCH,
    Predicate.TYPING_ON: Skill.TYPE_ON,
    Predicate.READING: Skill.READ,
    Predicate.DRINKING: Skill.DRINK,
    Predicate.WEARING: Skill.WEAR,
    Predicate.POURING: Skill.POUR,
    Predicate.RINSING: Skill.RINSE,
}
TAKES_TWO = frozenset({*RELATIONS, Predicate.POURING})
SYMBOLIC_ONLY = frozenset({*HANDS, *VERB_SKILLS})
ROBOT_PREDICATES = tuple(predicate for predicate in Predicate if predicate not in SYMBOLIC_ONLY)
"""The goals of every body, which are all that a reasoner is offered."""


class Quantity(StrEnum):
    """How many of a kind are meant."""

    ONE = "one"
    """A particular one: if several differ, the person must choose."""
    ANY = "any"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Description:
    """A goal's argument that is bound to things later, once they are found or chosen."""

    words: str
    """A noun phrase without an article, such as "snack" or "pink donut"."""
    quantity: Quantity = Quantity.ONE
    within: "str | Description | None" = None
    """The room or carrier to look in."""
    among: tuple[str, ...] = ()
    """The candidates, where a reasoner already knows them."""
    excluding: "tuple[str | Description, ...]" = ()
    offer: bool = False
    """With `ANY`: where someone can be asked, let them choose among unlike candidates."""

    def __str__(self) -> str:
        text = f"{self.quantity}:{self.words}"
        return text if self.within is None else f"{text}@{self.within}"


USUAL_PLACE = Description("usual place")
"""As a host: wherever this household keeps the thing."""

Argument = str | Description
Variable = tuple[str, State | Lasts | None]
"""What a goal decides: one state of a thing or, with None, its place; or the body's bearing."""


@dataclass(frozen=True, slots=True)
class Goal:
    """Something to make true. Goals compare by meaning; `why` and `added` are notes."""

    predicate: Predicate
    args: tuple[Argument, ...]
    why: str = field(default="", compare=False)
    added: bool = field(default=False, compare=False)
    """True if a household rule put it in."""

    def __post_init__(self) -> None:
        wanted = 2 if self.predicate in TAKES_TWO else 1
        if len(self.args) != wanted:
            raise InputError(f"{self.predicate} takes {wanted} argument(s), not {len(self.args)}")

    def __str__(self) -> str:
        return f"{self.predicate}({', '.join(map(str, self.args))})"

    @classmethod
    def parse(cls, text: str) -> "Goal":
        """Read `ON(cup_1, table_2)` or `INSIDE(all:mug@kitchen, one:sink)`."""
        match = re.fullmatch(r"\s*(\w+)\s*\(([^()]*)\)\s*", text)
        if not match:
            raise InputError(f"cannot read the goal {text[:80]!r}; write it like ON(cup, table)")
        name = match[1].upper()
        if name not in Predicate.__members__:
            raise InputError(f"unknown predicate {name!r}{suggest(name, Predicate)}")
        return cls(Predicate(name), tuple(map(_parse_argument, match[2].split(","))))

    @classmethod
    def of_state(cls, thing_id: str, state: State, value: bool) -> "Goal":
        return cls(_SETTERS[state, value], (thing_id,))

    @classmethod
    def of_place(cls, thing_id: str, place: Place) -> "Goal":
        return cls(Predicate[place.relation.name], (thing_id, place.host))

    @property
    def is_bound(self) -> bool:
        return all(isinstance(arg, str) for arg in self.args)

    @property
    def ids(self) -> tuple[str, ...]:
        """The arguments of a bound goal."""
        first, last = self.args[0], self.args[-1]
        if not (isinstance(first, str) and isinstance(last, str)):
            raise ValueError(f"{self} is not bound yet")
        return (first, last) if len(self.args) == 2 else (first,)

    @property
    def subject(self) -> str:
        return self.ids[0]

    @property
    def place(self) -> Place | None:
        relation = RELATIONS.get(self.predicate)
        return Place(relation, self.ids[1]) if relation else None

    @property
    def lasts(self) -> Lasts | None:
        """For a person's verb, what keeps it true."""
        skill = VERB_SKILLS.get(self.predicate)
        return VERBS[skill].lasts if skill else None

    @property
    def variable(self) -> Variable:
        if self.lasts not in (None, Lasts.OUTFIT):
            return "", self.lasts
        return self.subject, STATES[self.predicate][0] if self.predicate in STATES else None

    def with_args(self, *args: Argument) -> "Goal":
        return replace(self, args=args)

    def holds(self, scene: Scene) -> bool:
        """Whether it is known to be true. An unknown state does not count."""
        if setting := STATES.get(self.predicate):
            return scene[self.subject].states.get(setting[0]) is setting[1]
        if relation := RELATIONS.get(self.predicate):
            subject, host = self.ids
            if scene[host].is_room:
                return not scene.is_held(subject) and scene.room_of(subject) == host
            return Place(relation, host) in scene[subject].places
        if self.predicate is Predicate.HOLDING:
            return scene.is_held(self.subject)
        if self.predicate in HANDS:
            return scene.robot.hands.get(HANDS[self.predicate]) == self.subject
        return is_done(scene, VERB_SKILLS[self.predicate], self.ids)

    def assume(self, scene: Scene) -> None:
        """Make it true by decree, to look ahead without planning."""
        if self.predicate in STATES:
            scene.set_state(self.subject, *STATES[self.predicate])
        elif self.variable == (self.subject, None) and not self.holds(scene):
            place = self.place
            if place and any(link.host == self.subject for link in scene.hosts(place.host)):
                scene.move(place.host, scene[self.subject].place)
            scene.move(self.subject, place)


def _parse_argument(text: str) -> Argument:
    text = text.strip().strip("'\"")
    head, _, rest = text.partition(":")
    if not text or text.count("@") > 4:
        raise InputError(f"cannot read the goal argument {text[:80]!r}")
    if not rest or head.upper() not in Quantity.__members__:
        return text
    words, _, within = rest.partition("@")
    place = _parse_argument(within) if within else None
    return Description(words.strip(), Quantity(head.lower()), place)
