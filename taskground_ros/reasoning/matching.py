"""Which things a noun phrase means: by name, by kind, by look, and failing those by meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from taskground_ros.models.embedder import Embedder, Vectors
from taskground_ros.planning.choices import CLEANING_MEANS
from taskground_ros.reasoning.words import COLOURS, content_words, split_words
from taskground_ros.world.household import Household
from taskground_ros.world.kinds import Kind, singular
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance, Thing

# How well a thing fits a phrase.
NAMED, OF_KIND, SHARES_WORD, WIDER_KIND, ALIKE = 1.0, 0.95, 0.85, 0.8, 0.7

_ALIKE_FROM = 0.6
"""Cosine similarity from which two nouns are taken to mean the same."""
_RELATED_FROM = 0.3
_CLASSIFY_FROM = 0.45
_MAX_UNKNOWN_KINDS = 2_000
_TRAILER = re.compile(r"[;.]| (?:with|made|that|which|where|in|on|for|to|near|featuring|much) ")


class Matcher:
    def __init__(self, household: Household, embedder: Embedder) -> None:
        self.household = household
        self.embedder = embedder
        self._wider: dict[str, frozenset[str]] = {}

    def understand(self, scene: Scene) -> Scene:
        """Give things of unlisted kinds the tags of the listed kinds closest in meaning."""
        kinds = self.household.kinds
        unlisted = [thing for thing in scene if not kinds.guess(thing.kind) and not thing.is_room]
        if not unlisted:
            return scene
        self._classify({thing.kind for thing in unlisted})
        scene = scene.copy()
        for thing in unlisted:
            # The compiler would use a guessed cloth unasked.
            tags = thing.tags | (self._wider.get(thing.kind, frozenset()) - CLEANING_MEANS)
            # A guess is enough for the safety rules to forbid something, but never to allow it.
            if thing.tags.isdisjoint(("food", "drink", "washable", "unfamiliar")):
                tags |= {"unfamiliar"}
            scene.put(replace(thing, tags=tags))
        return scene

    def kind_of(self, words: str) -> Kind | None:
        """The listed kind that a phrase names, whatever comes before or after its head noun."""
        kinds = self.household.kinds
        head = _TRAILER.split(f"{words.lower()} ")[0]
        parts = [" ".join(split_words(part)) for part in head.split(",")]
        whole = kinds.named(" ".join(split_words(words)))
        ends = (part for part in parts if part and part.split()[-1] not in COLOURS)
        return whole or next(filter(None, map(kinds.guess, ends)), None)

    def wider_kinds(self, words: str) -> frozenset[str]:
        """The tags that a thing called this would have."""
        if kind := self.kind_of(words):
            return kind.tags
        self._classify({words})
        return self._wider.get(words, frozenset())

    def find(self, words: str, things: Iterable[Thing]) -> list[Thing]:
        """The things that fit best; several if the phrase does not tell them apart."""
        if words in ("everything", "things", "stuff"):
            return list(things)
        return self.rank(words, things)[0]

    def rank(self, words: str, things: Iterable[Thing]) -> tuple[list[Thing], float]:
        """Like `find`, with how well they fit, from 0 to 1."""
        said = content_words(words)
        possible = [thing for thing in things if not is_wrong_colour(said, thing)]
        fits = self.fits(words, possible)
        best = max(fits, default=0.0)
        if not best:
            return [], 0.0
        closest = [thing for thing, fit in zip(possible, fits, strict=True) if fit >= best - 1e-6]
        kind = self.kind_of(words)
        # A "cookbook" is that book in particular, but a "decorative object" is any decoration.
        kind_words = self.kind_words(words)
        own = {content_words(thing.kind) for thing in closest}
        sets_apart = kind and own >= {kind_words, content_words(kind.name)}
        is_general = kind and (kind.name in said or (kind.name in self._wide and not sets_apart))
        return narrowed(said - kind_words if is_general else said, closest), best

    def fits(self, words: str, things: Sequence[Thing]) -> list[float]:
        """How well each thing fits, on its name and kind alone; 0 if not at all."""
        said, kind = content_words(words), self.kind_of(words)
        head = singular([*split_words(_TRAILER.split(f"{words} ")[0]), ""][-2:][0])
        fits = [self._fit(said, head, kind, thing) for thing in things]
        if any(fits) or not things:
            return fits
        # Unrelated listed kinds stay so, however close their words: a fork is no knife.
        kinds = self.household.kinds
        open_ = {t.kind for t in things if not (kind and kinds.guess(t.kind))}
        nouns = sorted(open_)[:_MAX_UNKNOWN_KINDS]
        if not nouns:
            return fits
        similarity = self.embedder.embed(nouns) @ self.embedder.embed([words])[0]
        alike = {
            n: ALIKE * s**0.25 for n, s in zip(nouns, similarity, strict=True) if s > _ALIKE_FROM
        }
        return [float(alike.get(thing.kind, 0.0)) for thing in things]

    def _fit(self, said: frozenset[str], head: str, kind: Kind | None, thing: Thing) -> float:
        for name in (thing.name, *thing.aliases):
            if name and said and said == content_words(name):
                # An alias is only as good as a kind, since another thing may be of that kind.
                return NAMED if name == thing.name and name != thing.kind else OF_KIND
        if thing.look and len(said) > 2 and len(said & content_words(thing.look)) > 0.8 * len(said):
            return NAMED
        if kind and kind.name in thing.tags:
            return OF_KIND
        own = content_words(thing.kind)
        listed = self.household.kinds.guess(thing.kind)
        if own and own <= said and (head in own or not kind):
            is_wider = kind and listed and kind.name != listed.name
            return WIDER_KIND if is_wider else OF_KIND
        if kind and listed and listed.name in kind.tags - {"surface"} and listed.can:
            return WIDER_KIND
        if head in own | content_words(thing.name) and not (kind and listed):
            return SHARES_WORD
        if said == {head} and thing.kind.endswith(head):
            # A "dryer" may be the hair dryer, and a "paper" the newspaper.
            return ALIKE
        if thing.look and not kind and head in content_words(thing.look):
            return ALIKE
        return 0.0

    def kind_words(self, words: str) -> frozenset[str]:
        """The words of a phrase that only name its kind."""
        kind, said = self.kind_of(words), content_words(words)
        names = map(content_words, (kind.name, *kind.aka) if kind else ())
        return max((name for name in names if name <= said), key=len, default=frozenset())

    def says_more_than_known(self, words: str, things: Sequence[Thing]) -> bool:
        """Whether the phrase describes a look that none of the things is recorded to have."""
        head, *description = _TRAILER.split(words)
        said = content_words(" ".join(description)) | content_words(head) - self.kind_words(words)
        said -= {word for word in said if self.household.kinds.named(word)} - COLOURS
        return bool(said) and all(said.isdisjoint(traits(thing)) for thing in things)

    def find_broadly(self, words: str, things: Sequence[Thing]) -> list[Thing]:
        """For a wide word such as "decoration", also whatever is close to it in meaning."""
        found, kind = self.find(words, things), self.kind_of(words)
        is_plain = kind is not None and content_words(words) == self.kind_words(words)
        if kind and kind.name not in self._wide and (found or is_plain):
            return found
        # What the household knows to be something else needs no second opinion.
        doubtful = [t for t in things if not (is_plain and self.household.kinds.guess(t.kind))]
        phrase, *vectors = self.embedder.embed([words, *(thing.kind for thing in doubtful)])
        related = {
            t.id for t, v in zip(doubtful, vectors, strict=True) if v @ phrase > _RELATED_FROM
        }
        return [thing for thing in things if thing.id in related or thing in found]

    def use_vectors(self, uses: Sequence[str]) -> Vectors:
        """The vectors of phrases that the household lists under `uses`."""
        rows, vectors = self._uses
        return vectors[[rows[use] for use in uses]]

    @cached_property
    def _uses(self) -> tuple[dict[str, int], Vectors]:
        uses = sorted({use for kind in self.household.kinds for use in kind.uses})
        return {use: row for row, use in enumerate(uses)}, self.embedder.embed_stored(uses)

    @cached_property
    def _wide(self) -> set[str]:
        """The kinds that have several narrower ones."""
        counts = Counter(tag for kind in self.household.kinds for tag in kind.tags)
        return {tag for tag, count in counts.items() if count > 3}

    def _classify(self, nouns: set[str]) -> None:
        """A noun gets the wider kinds that most of its nearest listed kinds share."""
        new = sorted(nouns - self._wider.keys())[:_MAX_UNKNOWN_KINDS]
        if not new:
            return
        kinds, vectors = self._listed
        for noun, similarity in zip(new, self.embedder.embed(new) @ vectors.T, strict=True):
            nearest = [i for i in np.argsort(-similarity)[:5] if similarity[i] > _CLASSIFY_FROM]
            weights = np.exp(20 * similarity[nearest])
            votes: dict[str, float] = {}
            for index, weight in zip(nearest, weights / weights.sum(), strict=True):
                for tag in kinds[index].tags - {kinds[index].name}:
                    votes[tag] = votes.get(tag, 0.0) + weight
            self._wider[noun] = frozenset(tag for tag, share in votes.items() if share > 0.55)

    @cached_property
    def _listed(self) -> tuple[list[Kind], Vectors]:
        concrete = (k for k in self.household.kinds if (k.can or "living" in k.tags))
        names = [(n, kind) for kind in concrete for n in (kind.name, *kind.aka) if n.isascii()]
        # The model knows a rare word by its letters alone, and would file "kimono" under "kimchi".
        names = [(n, kind) for n, kind in names if self.embedder.knows_word(n.split()[-1])]
        return [kind for _, kind in names], self.embedder.embed_stored([name for name, _ in names])


def traits(thing: Thing) -> frozenset[str]:
    """The words by which a person might point a thing out."""
    words = (thing.kind, thing.name, *thing.aliases, thing.colour, thing.look, thing.owner)
    return content_words(" ".join((*words, *thing.state_words)))


def narrowed(said: frozenset[str], things: list[Thing]) -> list[Thing]:
    """Keep the things that have the most of these words among their traits."""
    if not said or len(things) < 2:
        return things
    counts = [len(said & traits(thing)) for thing in things]
    most = max(counts)
    return [thing for thing, count in zip(things, counts, strict=True) if count == most]


def is_portable(thing: Thing) -> bool:
    return Affordance.GRAB in thing.can


def is_wrong_colour(said: frozenset[str], thing: Thing) -> bool:
    wanted = (said & COLOURS) - content_words(thing.kind)
    return bool(wanted and thing.colour and wanted.isdisjoint(traits(thing)))
