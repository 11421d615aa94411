"""What this household means by its words, and where it keeps things."""

from collections.abc import Sequence
from pathlib import Path

from taskground_ros.reasoning.keeping import Keeping, is_cold, needs_washing, place_at
from taskground_ros.reasoning.likelihood import Chances, Likelihood
from taskground_ros.reasoning.likeness import Likeness
from taskground_ros.reasoning.matching import Matcher, is_portable, traits
from taskground_ros.reasoning.preference_file import (
    MAX_CHARACTERS,
    Answer,
    Entries,
    Placement,
    PreferenceFile,
)
from taskground_ros.reasoning.referents import Referent, applies_in, home_of
from taskground_ros.reasoning.words import COLOURS, content_words, split_words, word_set
from taskground_ros.world.goals import USUAL_PLACE, Argument, Description
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import STATE_WORDS, Affordance, Place, Thing

_POSSESSIVES = word_set("my our your his her their")
_HABITUAL = word_set("favourite favorite usual")
_PASSING = word_set(
    "other nearest closest near nearby next last first second same empty full wet dry hot cold "
    "warm left right here"
).union(STATE_WORDS, COLOURS)
"""Words that may fit another thing tomorrow, or that a look settles anyway."""
_USED_UP = ("food", "drink", "rubbish")
_HOLDS = frozenset({Affordance.SUPPORT, Affordance.CONTAIN})


class Preferences:
    """With a `path`, they are loaded from it and every change is saved."""

    def __init__(self, matcher: Matcher, path: Path | None = None) -> None:
        self._likeness = Likeness(matcher)
        self._likelihood = Likelihood(matcher, self._likeness)
        self._matcher = matcher
        self._file = PreferenceFile(path)
        self._keeping = Keeping(matcher, self._likeness)

    @property
    def entries(self) -> Entries:
        return self._file.read()

    def remember(self, words: str, thing: Thing, scene: Scene) -> None:
        """Note that a phrase meant this thing, if it is one that will again, such as "my cup"."""
        if len(words) > MAX_CHARACTERS or not self._is_lasting(words, thing):
            return
        new = Answer(
            words=words,
            means=Referent.to(thing, scene),
            speaker=(scene.speaker or "") if "my" in split_words(words) else "",
            home=home_of(scene),
        )
        with self._file.editing() as entries:
            replaced = [old for old in self._answers(words, scene) if old.home]
            entries.answers = [*(old for old in entries.answers if old not in replaced), new]

    def knows(self, words: str, scene: Scene | None = None) -> bool:
        """Whether the phrase has a meaning: in this scene's home, or without one in any."""
        return bool(self._answers(words, scene))

    def recall(self, words: str, options: Sequence[Thing], scene: Scene) -> list[Thing]:
        """The options that the phrase meant before; none if it is new."""
        answers = self._answers(words, scene)
        return answers[-1].means.among(options, scene, self._matcher) if answers else []

    def settle(self, argument: Argument, scene: Scene) -> bool:
        """Whether the household has taught anything that bears on this open choice."""
        if argument == USUAL_PLACE:
            return bool(self._placements(scene))
        return isinstance(argument, Description) and self.knows(argument.words, scene)

    def note_placement(self, thing: Thing, place: Place, scene: Scene) -> None:
        """Note that the household keeps this thing there."""
        host = Referent.to(scene[place.host], scene)
        noun = _described(thing)[-MAX_CHARACTERS:]
        self.teach(Placement(thing=noun, host=host, relation=place.relation, home=home_of(scene)))

    def teach(self, new: Placement) -> None:
        """Add a placement, in place of any for the same things in its home."""

        def is_replaced(old: Placement) -> bool:
            same_home = not new.home or bool(old.home and applies_in(old.home, new.home))
            return same_home and _phrase(old.thing) == _phrase(new.thing)

        with self._file.editing() as entries:
            entries.placements = [*(p for p in entries.placements if not is_replaced(p)), new]

    def forget(self, words: str | None) -> Entries:
        """Delete the entries for a phrase in every home, or all with None, and return them."""

        def is_meant(noted: str) -> bool:
            return words is None or _phrase(noted) == _phrase(words)

        with self._file.editing() as entries:
            gone = Entries(
                answers=[answer for answer in entries.answers if is_meant(answer.words)],
                placements=[p for p in entries.placements if is_meant(p.thing)],
            )
            entries.answers = [answer for answer in entries.answers if not is_meant(answer.words)]
            entries.placements = [p for p in entries.placements if not is_meant(p.thing)]
        return gone

    def usual_place(self, thing: Thing, scene: Scene) -> Place | None:
        """Where to put a thing away; None if that is worth a question."""
        if not thing.tags.isdisjoint(("person", "animal")):
            return None
        # Where clean cups go says nothing about dirty ones, nor the other way round.
        taught = [
            (noun, hosts)
            for noun, hosts in self._placements(scene)
            if needs_washing(thing) == ("dirty" in content_words(noun))
            or (thing.is_("dirty") and not needs_washing(thing))
        ]
        rules = [
            (noun, places)
            for noun, places in taught
            if self._covers(noun, thing) and not self._would_spoil(thing, noun, places, scene)
        ]
        if rules:
            _, places = max(reversed(rules), key=lambda rule: self._narrowness(rule[0]))
            # A place that is gone or not seen yet must not give way to a guess.
            return next((place for place in places if place.host != thing.id), None)
        examples = [(noun, places[0]) for noun, places in taught if places]
        guess = self._likeness.sort(_described(thing), examples)
        if guess and guess.is_sure and self._keeping.suits(thing, guess.label, scene):
            return guess.label
        keeping = self._keeping
        return keeping.with_its_like(thing, scene) or keeping.by_commonsense(thing, scene)

    def chances(self, words: str, places: Sequence[Place], scene: Scene) -> Chances:
        """How likely each place is to hold what the words name, given that one of them does."""
        return self._likelihood.of(words, places, scene, self._placements(scene))

    def _placements(self, scene: Scene) -> list[tuple[str, list[Place]]]:
        """What is kept where in this home, oldest first: a noun, and the places that fit."""
        entries = self._file.read().placements
        if not entries:
            return []
        home = home_of(scene)
        holders = [t for t in scene if (t.is_room or t.can & _HOLDS) and scene.is_located(t.id)]
        hosts: dict[str, list[Thing]] = {}
        found = []
        for entry in (entry for entry in entries if applies_in(entry.home, home)):
            if (key := entry.host.model_dump_json()) not in hosts:
                hosts[key] = entry.host.among(holders, scene, self._matcher)
            places = [Place(entry.relation or place_at(h).relation, h.id) for h in hosts[key]]
            in_one_room = len({scene.room_of(place.host) for place in places}) == 1
            found.append((entry.thing, places if in_one_room else []))
        return found

    def _answers(self, words: str, scene: Scene | None) -> list[Answer]:
        phrase = _phrase(words)
        answers = [a for a in self._file.read().answers if _phrase(a.words) == phrase]
        if scene is None or not answers:
            return answers
        home = home_of(scene)
        return [a for a in answers if applies_in(a.home, home) and a.speaker in ("", scene.speaker)]

    def _is_lasting(self, words: str, thing: Thing) -> bool:
        said = split_words(words)
        if _HABITUAL.intersection(said):
            return True
        if not said or not thing.tags.isdisjoint(_USED_UP):
            return False
        if _POSSESSIVES.intersection(said):
            return True
        beyond_kind = self._beyond_kind(words) - content_words(f"{thing.kind} {said[-1]}")
        passing = _PASSING if is_portable(thing) else _PASSING - COLOURS
        return bool(beyond_kind) and beyond_kind.isdisjoint(passing)

    def _covers(self, noun: str, thing: Thing) -> bool:
        """Whether the noun is true of the thing, as "toys" and "red blocks" are of a red block."""
        if _phrase(noun) in (_phrase(_described(thing)), _phrase(thing.kind)):
            return True
        kind = self._matcher.kind_of(noun)
        return bool(kind and kind.name in thing.tags) and self._beyond_kind(noun) <= traits(thing)

    def _would_spoil(self, thing: Thing, noun: str, places: list[Place], scene: Scene) -> bool:
        """Whoever says that food goes in the pantry does not mean the milk."""
        overlooked = "perishable" in thing.tags - self._matcher.wider_kinds(noun)
        return overlooked and not any(is_cold(place.host, scene) for place in places)

    def _narrowness(self, noun: str) -> tuple[float, int]:
        kind = self._matcher.kind_of(noun)
        return len(kind.tags) if kind else float("inf"), len(self._beyond_kind(noun))

    def _beyond_kind(self, words: str) -> frozenset[str]:
        """What a phrase says besides naming a kind."""
        return content_words(words) - self._matcher.kind_words(words)


def _described(thing: Thing) -> str:
    state = "dirty" if needs_washing(thing) else ""
    return " ".join(filter(None, (state, thing.colour, thing.kind)))


def _phrase(words: str) -> frozenset[str]:
    """Equal for "the large tables" and "big table", but not for "my cup" and "cup"."""
    said = split_words(words)
    return (content_words(words) or frozenset(said)) | _POSSESSIVES.intersection(said)
