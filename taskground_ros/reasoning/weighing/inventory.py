"""What stays the same about a scene's things from one request to the next, as arrays."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.people import also_called, loosely_called, pronouns_for
from taskground_ros.reasoning.weighing.deeds import Flags, Indices, Numbers
from taskground_ros.reasoning.words import content_words, split_words
from taskground_ros.world.kinds import Kind, plain, singular
from taskground_ros.world.things import Affordance, Thing

SORTS = (
    "room", "person", "animal", "surface", "table", "counter", "shelf", "rack", "seat", "bed",
    "storage", "bin", "hamper", "sink", "basin", "tap", "cold storage", "freezer", "cooker",
    "washing appliance", "hot", "heater", "cooler", "lighting", "electronics", "electrical",
    "charger", "door", "window", "curtain", "floor", "food", "perishable", "frozen food", "drink",
    "dish", "fabric", "clothes", "chemical", "medicine", "toy", "rubbish", "receptacle",
)  # fmt: skip
"""The wide kinds that the models are told of."""


class WordIndex:
    """Which things have a word among theirs."""

    def __init__(self, words: Sequence[Iterable[str]]) -> None:
        self._size = len(words)
        self._things: dict[str, list[int]] = defaultdict(list)
        for index, own in enumerate(words):
            for word in set(own):
                self._things[word].append(index)

    def __contains__(self, word: str) -> bool:
        return word in self._things

    def count(self, words: Iterable[str], by_rarity: bool = False) -> Numbers:
        counts = np.zeros(self._size, np.float32)
        for word in words:
            if things := self._things.get(word):
                counts[things] += len(things) ** -0.5 if by_rarity else 1
        return counts


class Inventory:
    def __init__(self, things: Sequence[Thing], matcher: Matcher) -> None:
        self.ids = [thing.id for thing in things]
        self.index = {thing_id: index for index, thing_id in enumerate(self.ids)}
        self.can = {able: np.array([able in t.can for t in things]) for able in Affordance}
        self.tags = WordIndex([thing.tags for thing in things])
        self.sorts = {sort: self.tagged([sort]) for sort in SORTS}
        self.alive = self.sorts["person"] | self.sorts["animal"]
        self.owner: Indices = np.array([self.index.get(thing.owner, -1) for thing in things])
        self.kind: Indices = np.unique([thing.kind for thing in things], return_inverse=True)[1]
        kinds = matcher.household.kinds
        listed = [kinds.guess(t.kind) or kinds.guess(plain(t.id)) for t in things]
        self.keeping: Numbers = np.array([self._keeping(kind) for kind in listed])
        """For each thing, how usual each other is as its host or room, from 0 to 1."""
        self._index_words(things, listed)
        self._embed(things, listed, matcher)

    def __len__(self) -> int:
        return len(self.ids)

    def tagged(self, tags: Iterable[str]) -> Flags:
        return self.tags.count(tags) > 0

    def _keeping(self, kind: Kind | None) -> Numbers:
        usual = np.zeros(len(self), np.float32)
        for rank, place in reversed(list(enumerate(kind.kept if kind else ()))):
            usual[self.tagged([place])] = 1 / (1 + rank)
        return usual

    def _index_words(self, things: Sequence[Thing], listed: list[Kind | None]) -> None:
        names = [_names(thing) for thing in things]
        self.names = WordIndex([["".join(name) for name in each] for each in names])
        self.listed = WordIndex([[kind.name] if kind else [] for kind in listed])
        own = [frozenset(word for name in each for word in name) for each in names]
        heads = [{name[-1] for name in each} for each in names]
        pronouns: list[frozenset[str]] = [frozenset()] * len(things)
        for index in np.flatnonzero(self.alive).tolist():
            called = own[index] | content_words(things[index].look)
            pronouns[index] = pronouns_for(called)
            if self.sorts["person"][index]:
                heads[index] |= own[index] | also_called(called)
                own[index] |= loosely_called(called)
        self.own, self.heads, self.pronouns = WordIndex(own), WordIndex(heads), WordIndex(pronouns)
        self.looks = WordIndex([content_words(f"{t.colour} {t.look}") for t in things])

    def _embed(self, things: Sequence[Thing], listed: list[Kind | None], matcher: Matcher) -> None:
        labels = [_label(thing) for thing in things]
        self.vectors = matcher.embedder.embed(labels)
        self.look_vectors = matcher.embedder.embed(
            [
                f"{label}, {t.look}" if t.look else label
                for label, t in zip(labels, things, strict=True)
            ]
        )
        uses = [(i, use) for i, kind in enumerate(listed) if kind for use in kind.uses]
        self._used: Indices = np.array([index for index, _ in uses], np.int64)
        self._use_vectors = matcher.use_vectors([use for _, use in uses])

    def usefulness(self, vectors: Numbers) -> Numbers:
        """For each text and thing, how close the text is to one of the thing's uses."""
        best = np.zeros((len(self), len(vectors)), np.float32)
        np.maximum.at(best, self._used, self._use_vectors @ vectors.T)
        return best.T


def _names(thing: Thing) -> list[list[str]]:
    """An id counts, since people give telling ones, such as `night_lamp`."""
    texts = (thing.kind, plain(thing.id), thing.name, *thing.aliases)
    return [words for text in texts if (words := list(map(singular, split_words(text))))]


def _label(thing: Thing) -> str:
    name = thing.name or plain(thing.id)
    return name if content_words(thing.kind) <= content_words(name) else f"{name} {thing.kind}"
