"""What a request says about the setting: where the person is, and which rooms are meant."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise

from taskground_ros.planning.choices import choose_surface
from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.clauses import Clause
from taskground_ros.reasoning.embedded.grammar import Noun
from taskground_ros.reasoning.embedded.references import References, prefer
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.reasoning.words import word_set
from taskground_ros.world.goals import Argument, Description, Quantity
from taskground_ros.world.scene import is_surface
from taskground_ros.world.things import Thing

_AT = word_set("on in at into onto to from off")
_OCCUPIED = ("seat", "table", "desk", "counter", "bathtub", "shower", "toilet")


class Undecided(Exception):
    """The request cannot be turned into goals; the message is a question or a reason."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Situation:
    references: References
    complete: bool
    """Whether the scene lists every object."""
    sources: Collection[Noun | None] = ()
    """Where things are taken from, which says nothing of where they go."""
    spots: list[Thing] = field(default_factory=list)
    """Where the person says they are: furniture or rooms, several if that is unclear."""
    rooms: set[str] = field(default_factory=set)
    """The rooms that the request mentions anywhere."""
    _anchors: list[Thing] = field(default_factory=list)
    """The fixed things and the people that the request names beyond doubt."""
    _elsewhere: set[Noun] = field(default_factory=set)
    """Nouns such as "the heater in there", which point away from the speaker."""
    _dwelt_on: list[Thing] = field(default_factory=list)
    """Furniture that the person spoke of with themselves: "I can't leave the desk"."""

    def note(self, clause: Clause, is_statement: bool) -> None:
        for noun in clause.nouns:
            if "there" in clause.words[1:] or noun.determiners & {"his", "her", "their", "our"}:
                self._elsewhere.add(noun)
            self.rooms.update(room.id for room in self.references.rooms(noun) or ())
            found = (
                [] if noun in self.sources or not noun.known else self.references.find(noun).things
            )
            self._anchors += found if len(found) == 1 and not is_portable(found[0]) else []
        if is_statement and not self.spots:
            self.spots = self._spots_in(clause)
        if is_statement and not self._dwelt_on and not {"i", "me"}.isdisjoint(clause.loose):
            nouns = (noun for noun in clause.nouns if not noun.host)
            seats = (self.references.find(noun, _can_be_occupied).things for noun in nouns)
            self._dwelt_on = next(filter(None, seats), []) if len(clause.nouns) < 3 else []

    def _spots_in(self, clause: Clause) -> list[Thing]:
        """From "I'm on the sofa" or "stuck at my desk", but not "my phone is on the sofa"."""
        pairs = pairwise(clause.chunks)
        placed = [n for word, n in pairs if word in _AT and isinstance(n, Noun) and n.words]
        before = clause.nouns[: clause.nouns.index(placed[0])] if placed else []
        if not placed or any(
            noun.known or (noun.is_pronoun and "i" not in clause.loose) for noun in before
        ):
            return []
        rooms = [noun for noun in placed if self.references.is_room(noun)]
        for noun in (noun for noun in placed if noun not in rooms):
            noun.room = noun.room or next(iter(rooms), None)
            if spots := self.references.find(noun, _can_be_occupied).things:
                return spots
        return (self.references.rooms(rooms[0]) or []) if rooms else []

    @property
    def person_rooms(self) -> set[str]:
        scene = self.references.scene
        places = [spot.id for spot in self._likely_spots()] or filter(None, [scene.speaker])
        return {room for place in places if (room := scene.room_of(place))}

    def _likely_spots(self) -> list[Thing]:
        return self.usual(self.prefer_in(self.spots, self.rooms))

    def usual(self, things: list[Thing]) -> list[Thing]:
        """Of several sofas, "the sofa" is the living room's."""
        kind = self.references.matcher.household.kinds.guess(things[0].kind) if things else None
        return self.references.by_usual_place(things, kind.kept if kind else ())

    def in_context(self, things: list[Thing], noun: Noun | None = None) -> list[Thing]:
        """Prefer things in a room that was mentioned, and then in the person's."""
        things = self.prefer_in(things, self.rooms)
        if noun and not noun.is_plural:
            things = self._on_anchors(things)
        if noun in self._elsewhere:
            things = self.by_anchors(things)
        return self.by_anchors(self.prefer_in(things, self.person_rooms))

    def by_anchors(self, things: list[Thing]) -> list[Thing]:
        """After "put it on the desk", "the window" is in the desk's room."""
        rooms = (self.references.scene.room_of(a.id) for a in self._anchors if a not in things)
        return self._on_anchors(self.prefer_in(things, set(filter(None, rooms))))

    def _on_anchors(self, things: list[Thing]) -> list[Thing]:
        """After "scrub the bath", "the tap" is the bath's."""
        ids = {anchor.id for anchor in self._anchors}
        fixed = (thing for thing in things if not is_portable(thing))
        return [thing for thing in fixed if thing.place and thing.place.host in ids] or things

    def prefer_in(self, things: list[Thing], rooms: set[str]) -> list[Thing]:
        return prefer(things, lambda thing: self.references.scene.room_of(thing.id) in rooms)

    def beside_person(self) -> Argument:
        """Where "bring me" leads."""
        scene = self.references.scene
        speaker = [scene[scene.speaker]] if scene.speaker else []
        return self.beside(
            self._likely_spots() or speaker or self.usual(self.in_context(self._dwelt_on))
        )

    def beside(self, spots: list[Thing]) -> Argument:
        """A surface for someone who is, or is at, one of these."""
        scene = self.references.scene
        surfaces = []
        for spot in spots:
            beside = None if spot.is_room else spot.id
            room = scene.room_of(spot.id)
            if (
                surface := spot
                if is_surface(spot)
                else room and choose_surface(scene, room, beside)
            ):
                surfaces.append(surface)
        if not surfaces:
            raise Undecided(Status.NEEDS_CLARIFICATION, "Where are you, or where should I put it?")
        return among(surfaces[0].kind, surfaces, Quantity.ONE)


def among(words: str, things: list[Thing], quantity: Quantity, offer: bool = False) -> Argument:
    """An id where there is no choice, else a description that leaves the choice to the binder."""
    ids = tuple(dict.fromkeys(thing.id for thing in things))
    return ids[0] if len(ids) == 1 else Description(words, quantity, among=ids, offer=offer)


def _can_be_occupied(thing: Thing) -> bool:
    return not thing.tags.isdisjoint(_OCCUPIED)
