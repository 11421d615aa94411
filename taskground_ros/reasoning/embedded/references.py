"""Works out which things a noun phrase refers to, from the scene and the rest of the request."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from taskground_ros.reasoning.embedded.grammar import VAGUE, Noun
from taskground_ros.reasoning.embedded.lexicon import Lexicon
from taskground_ros.reasoning.embedded.text import closest
from taskground_ros.reasoning.matching import ALIKE, Matcher, is_portable, narrowed, traits
from taskground_ros.reasoning.people import RELATIVES, pronouns_for
from taskground_ros.reasoning.words import COLOURS, content_words
from taskground_ros.world.scene import Scene, is_carrier
from taskground_ros.world.things import STATE_WORDS, Affordance, Thing

Test = Callable[[Thing], bool]
_MISHEARD = 0.7
_SHORTENED = 0.6
_MAX_KINDS = 300
_BY_MEANING_FROM = 0.3
"""Cosine similarity from which a description may point to a kind, if it leads the others."""


@dataclass
class Found:
    things: list[Thing] = field(default_factory=list)
    certainty: float = 0.0
    is_guess: bool = False
    """They only resemble the words, as a chuck roast does "her cow"."""


def prefer(things: list[Thing], test: Test) -> list[Thing]:
    return [thing for thing in things if test(thing)] or things


def names_of(thing: Thing) -> set[frozenset[str]]:
    return {content_words(name) for name in (thing.kind, thing.name, *thing.aliases) if name}


def name_words(thing: Thing) -> frozenset[str]:
    return frozenset().union(*names_of(thing))


class References:
    def __init__(self, scene: Scene, matcher: Matcher, lexicon: Lexicon) -> None:
        self.scene = scene
        self.matcher = matcher
        self.lexicon = lexicon
        self._things = [t for t in scene if not t.is_room and scene.is_located(t.id)]
        self._rooms = scene.rooms
        self._room_names = {n.lower() for r in self._rooms for n in (r.kind, r.name, *r.aliases)}
        self._called: defaultdict[frozenset[str], list[Thing]] = defaultdict(list)
        for thing in self._things:
            for name in names_of(thing):
                self._called[name].append(thing)

    def rooms(self, noun: Noun) -> list[Thing] | None:
        """The rooms that the phrase names or puts its thing in; None if it mentions none."""
        noun = noun.surroundings()
        room_words, _ = self.split_room(noun.words)
        if noun.head in ("room", "bedroom") and (theirs := self._rooms_of_owners(noun)):
            return theirs
        if room_words and room_words != ["room"]:
            said = " ".join(noun.words[: noun.words.index(room_words[-1]) + 1])
            rooms = self.matcher.find(said, self._rooms)
            # A home needs no gym to have gym shorts, and a garden chair may stand in the hall.
            namesakes = {self.scene.room_of(t.id) for t in self.called(noun.text)}
            if not namesakes or any(room.id in namesakes for room in rooms):
                return rooms
        placed = (self.rooms(other) for other in (noun.room, noun.host, noun.near) if other)
        return next((rooms for rooms in placed if rooms is not None), None)

    def _rooms_of_owners(self, noun: Noun) -> list[Thing]:
        """For "her room" or "our son's room": those named after them, or with a bed of theirs."""
        people = self.others(noun.determiners & {"his", "her"}) if len(noun.words) == 1 else []
        people += [t for t in self.called(noun.words[0]) if "person" in t.tags]
        ids, called = {p.id for p in people}, {n for p in people for n in names_of(p)}
        slept_in = {
            self.scene.room_of(bed.id) for bed in self.scene.tagged("bed") if bed.owner in ids
        }
        return [
            room
            for room in self._rooms
            if room.id in slept_in or any(name <= traits(room) for name in called)
        ]

    def called(self, words: str) -> list[Thing]:
        """The things that have just these words as their kind or a name."""
        return self._called.get(content_words(words), [])

    def split_room(self, words: list[str]) -> tuple[list[str], list[str]]:
        """Split "kitchen table" into the room's words and the thing's."""
        for start in range(len(words)):
            for end in range(min(len(words), start + 3), start, -1):
                text = " ".join(words[start:end])
                if text in self._room_names or self.lexicon.is_room(text):
                    return words[start:end], words[:start] + words[end:]
        return [], words

    def is_room(self, noun: Noun) -> bool:
        room_words, rest = self.split_room(noun.words)
        return (
            bool(room_words)
            and (noun.text in self._room_names or not self.called(noun.text))
            and noun.words[-1] == room_words[-1]
            and not any(self.lexicon.noun_at(rest, start) for start in range(len(rest)))
        )

    def is_person(self, noun: Noun) -> bool:
        if noun.is_pronoun:
            return noun.determiners in ({"him"}, {"her"})
        is_listed = any("person" in thing.tags for thing in self.called(noun.text))
        return is_listed or noun.head in RELATIVES

    def others(self, pronouns: set[str]) -> list[Thing]:
        """The people, other than the speaker, whom "him" or "her" could mean."""
        people = (t for t in self.scene.tagged("person") if t.id != self.scene.speaker)
        return [t for t in people if pronouns & pronouns_for(name_words(t))]

    def is_shortened(self, noun: Noun) -> bool:
        """Whether it is part of just one thing's name, as "cashmere" is of a cashmere sweater's."""
        return len(self._by_part_of_name(noun, self._things)) == 1

    def is_vague(self, noun: Noun) -> bool:
        return noun.head in VAGUE

    def find_all(self, nouns: Iterable[Noun]) -> list[Thing]:
        return [thing for noun in nouns for thing in self.find(noun).things]

    def find(self, noun: Noun, fits: Test = lambda _: True) -> Found:
        """The known things that pass `fits` and that the phrase could mean."""
        if noun.is_pronoun:
            return Found()
        noun = noun.surroundings()
        pool = [thing for thing in self._things if fits(thing)]
        said = content_words(noun.text)
        named = [thing for thing in pool if thing.name and content_words(thing.name) == said]
        if named and not noun.room:
            return Found(self._placed(noun, named), 1.0)
        rooms = self.rooms(noun)
        if rooms is not None:
            ids = {room.id for room in rooms}
            pool = [t for t in pool if self.scene.room_of(t.id) in ids or ids & set(t.connects)]
        found = self._by_words(noun, pool)
        # The "bedroom door" is the one that leads there, not the wardrobe's.
        leads_there = rooms is not None and not self.is_vague(noun)
        things = prefer(found.things, lambda thing: leads_there and bool(thing.connects))
        if noun.hinted_room:
            hinted = {room.id for room in self.rooms(noun.hinted_room) or ()}
            things = prefer(things, lambda thing: self.scene.room_of(thing.id) in hinted)
        if noun.besides:
            first = {thing.id for thing in self.find(noun.besides).things}
            things = prefer(things, lambda thing: thing.id not in first)
        return replace(found, things=self._placed(noun, things))

    def _by_words(self, noun: Noun, pool: list[Thing]) -> Found:
        if (
            self.is_vague(noun)
            and noun.host
            and noun.head not in ("thing", "gadget")
            and not noun.described
        ):
            return Found(self._qualified(noun.words, list(filter(is_portable, pool))), 1.0)
        if noun.words == ["everything"] and noun.room and not noun.described:
            # Nobody who says "switch off everything in the kitchen" means the fridge.
            return Found([thing for thing in pool if "cold storage" not in thing.tags], 1.0)
        if self.is_vague(noun) or (
            noun.described[:1] in (["that"], ["which"]) and noun.head == "machine"
        ):
            return self._by_meaning(noun, pool)
        words = self.split_room(noun.words)[1]
        things, certainty = self.matcher.rank(noun.phrase, pool)
        if not things and words and (words != noun.words or noun.described):
            things, certainty = self.matcher.rank(" ".join(words), pool)
        things = self._by_own_name(noun, things)
        is_guess = bool(things) and certainty <= ALIKE
        if not things and (things := self._by_part_of_name(noun, pool)):
            certainty = _SHORTENED
        if not things and words and not self.lexicon.noun_at(words, len(words) - 1):
            heard = closest(words[-1], self.lexicon.scene_words) if len(words[-1]) > 3 else None
            for guess in ([*words[:-1], heard] if heard else [], words[:-1]):
                if guess and not things and self.lexicon.noun_at(guess, len(guess) - 1):
                    things, certainty = self.matcher.find(" ".join(guess), pool), _MISHEARD
        return Found(self._qualified(words, things), certainty, is_guess)

    def _by_own_name(self, noun: Noun, things: list[Thing]) -> list[Thing]:
        """Tulips are listed as flowers, but where some are tulips the orchid is not meant."""
        kind = self.matcher.kind_of(noun.text)
        if kind and content_words(kind.name) == content_words(noun.text):
            return things
        said = content_words(noun.text)
        things = prefer(things, lambda thing: said <= traits(thing))
        return things if noun.is_plural else prefer(things, self.called(noun.text).__contains__)

    def _by_part_of_name(self, noun: Noun, pool: list[Thing]) -> list[Thing]:
        """People say "the powder" for soap powder, but a "cat" is never the cat's dish."""
        said, kind = content_words(noun.text), self.matcher.kind_of(noun.text)
        if not said or (kind and "living" in kind.tags):
            return []

        def ends_so(thing: Thing) -> bool:
            names = (thing.kind, thing.name, *thing.aliases)
            return any(
                content_words(n.rpartition(" ")[2]) == content_words(noun.head) for n in names
            )

        things = [thing for thing in pool if said <= traits(thing) - content_words(thing.owner)]
        things = [t for t in things if not said.isdisjoint(name_words(t))]
        return [thing for thing in things if ends_so(thing) or not kind or len(things) == 1]

    def _by_meaning(self, noun: Noun, pool: list[Thing]) -> Found:
        """For "the thing that changes the channel". Certainty is the lead over the next kind."""
        pool = [t for t in self._placed(noun, pool) if is_portable(t) or Affordance.SWITCH in t.can]
        kinds = sorted({thing.kind for thing in pool})[:_MAX_KINDS]
        if not (kinds and (noun.described or noun.words[:-1])):
            return Found()
        phrase, *vectors = self.matcher.embedder.embed([noun.phrase, *kinds])
        scores = sorted(zip((float(v @ phrase) for v in vectors), kinds, strict=True), reverse=True)
        (best, kind), (second, _) = [*scores, (0.0, "")][:2]
        things = [thing for thing in pool if thing.kind == kind and best > _BY_MEANING_FROM]
        return Found(things, 4 * (best - second))

    def _qualified(self, words: list[str], things: list[Thing]) -> list[Thing]:
        """Apply the words before the head: a state, or a neighbour as in "bedside lamp"."""
        kinds = self.matcher.household.kinds
        for word in words[:-1]:
            if word in STATE_WORDS:
                things = prefer(things, partial(Thing.is_, state_word=word))
            elif word not in COLOURS and (neighbour := kinds.named(word)):
                things = self.by_usual_place(things, [neighbour.name])
        kind = self.matcher.kind_of(" ".join(words))
        # A home that lists only "table" still has a dining table: the one in the dining room.
        if kind and not any(kind.name in thing.tags or is_portable(thing) for thing in things):
            things = self.by_usual_place(things, kind.kept)
        return things

    def by_usual_place(self, things: list[Thing], kept: Iterable[str]) -> list[Thing]:
        for usual in kept:
            things = prefer(things, partial(self._is_by, kind=usual))
        return things

    def _is_by(self, thing: Thing, kind: str) -> bool:
        """Whether it is in, on or next to something of the kind."""
        around = (
            self.scene[i] for i in (*(p.host for p in self.scene.hosts(thing.id)), *thing.near)
        )
        return any(kind in other.tags or kind in other.aliases for other in around)

    def _placed(self, noun: Noun, things: list[Thing]) -> list[Thing]:
        """Apply "on the desk" and "by the window". People misremember, so a lone match stands."""
        if noun.host and things:
            hosts = {host.id for host in self.find(noun.host).things}
            there = [
                t
                for t in things
                if any(p.host in hosts for p in (*self.scene.hosts(t.id), *t.also))
            ]
            strict = noun.is_plural and bool(hosts) and is_portable(things[0])
            things = (
                there if there or strict or self.is_vague(noun) else self._beside(noun.host, things)
            )
        if noun.near:
            things = self._beside(noun.near, things)
        if "my" in noun.determiners or ("our" in noun.determiners and not noun.is_plural):
            things = prefer(things, lambda thing: thing.owner in ("me", self.scene.speaker))
        if "my" in noun.determiners:
            things = prefer(things, lambda thing: self.scene.station(thing.id) != thing.id)
        if possessives := noun.determiners & {"his", "her"}:
            owners = {person.id for person in self.others(possessives)}
            things = prefer(things, lambda thing: thing.owner != self.scene.speaker)
            things = prefer(things, lambda thing: thing.owner in owners)
        if noun.described and len(things) > 1:
            things = self._as_described(noun.described, things)
        return things

    def _beside(self, anchor: Noun, things: list[Thing]) -> list[Thing]:
        others = self.find(anchor).things if len(things) > 1 else []
        rooms = {self.scene.room_of(other.id) for other in others}
        stations = {self.scene.station(other.id) for other in others}
        close = stations.union(*((other.id, *other.near) for other in others))
        things = prefer(things, lambda thing: self.scene.room_of(thing.id) in rooms)
        things = prefer(things, lambda t: not close.isdisjoint((t.id, *t.near)))
        things = prefer(things, lambda thing: self.scene.station(thing.id) in stations)
        return things if others else self._by_use(anchor.words, things)

    def _as_described(self, words: list[str], things: list[Thing]) -> list[Thing]:
        """A description may name a neighbour ("with the computer"), a use, or a look."""
        for start in range(1, len(words)):
            length = self.lexicon.noun_at(words, start)
            if length and words[start - 1] in ("the", "my"):
                things = self._beside(Noun(words[start : start + length]), things)
        if words[0] != "with":
            things = self._by_use(words, things)
        return narrowed(content_words(" ".join(words)), things)

    def _by_use(self, words: list[str], things: list[Thing]) -> list[Thing]:
        """What furniture is for tells its room: "the table that we eat at"."""
        said = content_words(" ".join(words))
        uses = [
            kind.name
            for kind in self.matcher.household.kinds
            if "room" in kind.tags and not said.isdisjoint(kind.uses)
        ]
        return self.by_usual_place(things, uses if len(uses) == 1 else ())

    def carriers(self, noun: Noun) -> list[Thing]:
        return (
            (self.rooms(noun) or []) if self.is_room(noun) else self.find(noun, is_carrier).things
        )
