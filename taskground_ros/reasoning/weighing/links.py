"""How well each phrase of a request fits each thing of the scene."""

import numpy as np

from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.people import HE, SHE
from taskground_ros.reasoning.weighing.deeds import Flags, Numbers
from taskground_ros.reasoning.weighing.layout import Layout
from taskground_ros.reasoning.weighing.phrases import VAGUE, Phrase, Utterance
from taskground_ros.reasoning.words import COLOURS, content_words, word_set
from taskground_ros.world.kinds import singular

PARTS = ("name", "traits", "meaning", "owner", "place", "state", "purpose")
_STATES = {
    **dict.fromkeys(
        word_set("dirty muddy sticky greasy used soiled stained grubby mucky"), "dirty"
    ),
    **dict.fromkeys(("clean", "fresh"), "clean"),
    **dict.fromkeys(("open", "ajar"), "open"),
    **dict.fromkeys(("running", "blaring"), "on"),
}
_LOCATES = word_set("on in at by near beside from off under over of inside")
_BETWEEN = _LOCATES | word_set(
    "the my his her our that this is are still all which sitting lying 's"
)
_SHARPNESS = 2.5
_LIKELY_FROM = 2.2


class Links:
    """Rows are phrases, with one more that fits nothing; columns are things."""

    def __init__(self, utterance: Utterance, layout: Layout, matcher: Matcher) -> None:
        self._utterance, self._layout, self._matcher = utterance, layout, matcher
        inventory, phrases = layout.inventory, utterance.phrases
        self.parts = {p: np.zeros((len(phrases) + 1, len(inventory)), np.float32) for p in PARTS}
        if phrases:
            vectors = matcher.embedder.embed([" ".join((*p.words, *p.tail)) for p in phrases])
            self.parts["meaning"][:-1] = 2 * np.maximum(
                vectors @ inventory.vectors.T, vectors @ inventory.look_vectors.T
            )
            self.parts["purpose"][:-1] = inventory.usefulness(vectors)
        for row, phrase in enumerate(phrases):
            self._match_words(row, phrase)
        alone = _likelihood(self._total())
        for row, phrase in enumerate(phrases):
            self.parts["owner"][row] = self._ownership(row, phrase, alone)
            self.parts["place"][row] += self._placement(row, phrase, alone)
        self.fit = self._total()
        self.likelihood = _likelihood(self.fit)
        """1 for the things that fit a phrase best, if they fit well."""

    def among(self, allowed: Flags) -> Numbers:
        """The likelihood, were the other things not there."""
        return _likelihood(np.where(allowed, self.fit, np.float32(-9)))

    def _total(self) -> Numbers:
        return np.asarray(np.sum(list(self.parts.values()), axis=0), np.float32)

    def _match_words(self, row: int, phrase: Phrase) -> None:
        layout, inventory, parts = self._layout, self._layout.inventory, self.parts
        if phrase.head in SHE | HE:
            named_before = _likelihood(self._total()[:row]).max(axis=0, initial=0)
            fits = inventory.pronouns.count([phrase.head]) * (layout.everything != layout.speaker)
            parts["name"][row] = fits * (2.2 + 0.4 * inventory.sorts["person"] + named_before)
            parts["meaning"][row] = parts["purpose"][row] = 0
            return
        if phrase.head in VAGUE:
            parts["purpose"][row] *= 4
            parts["meaning"][row] *= 1.5
            if phrase.head.startswith(("one", "other", "which", "both")):
                parts["name"][row] = 0.5 * parts["name"][:row].max(axis=0, initial=0)
        else:
            parts["name"][row] = self._by_name(phrase.words)
        modifiers = content_words(" ".join((*phrase.words[:-1], *phrase.tail)))
        in_name, in_look = inventory.own.count(modifiers), inventory.looks.count(modifiers)
        other_colour = (inventory.looks.count(COLOURS) > 0) & (in_name + in_look == 0)
        parts["traits"][row] = 0.6 * in_name + 0.9 * in_look
        parts["traits"][row] -= other_colour * bool(modifiers & COLOURS)
        for state in {_STATES[word] for word in modifiers & _STATES.keys()}:
            parts["state"][row] += 0.8 * layout.states[state]
        if (len(phrase.words) > 1 and phrase.head not in VAGUE) or modifiers:
            around = (self._by_name(phrase.words[:-1]) > 1.5).astype(np.float32)
            in_room = layout.over_room(around * inventory.sorts["room"])
            beside = np.maximum(around[layout.host], layout.over_neighbours(around) / 2)
            parts["place"][row] = 0.8 * np.maximum(in_room, beside) * (parts["name"][row] > 0)

    def _by_name(self, words: tuple[str, ...]) -> Numbers:
        inventory, stems = self._layout.inventory, [singular(word) for word in words]
        fits = [
            2.2 * inventory.heads.count(stems[-1:]),
            1.6 * inventory.own.count(stems[-1:]),
            1.2 * inventory.looks.count(stems[-1:]),
        ]
        for length in range(1, len(stems) + 1):
            fits.append((2.1 + 0.3 * length) * inventory.names.count(["".join(stems[-length:])]))
        if kind := self._matcher.household.kinds.guess(" ".join(words)):
            fits += [
                2.2 * inventory.listed.count([kind.name]),
                2 * inventory.tags.count([kind.name]),
            ]
        return np.asarray(np.max(fits, axis=0), np.float32)

    def _ownership(self, row: int, phrase: Phrase, likelihood: Numbers) -> Numbers:
        layout = self._layout
        if phrase.before == "my":
            owners = layout.only(layout.speaker)
        elif phrase.before in ("'s", "his", "her") and row:
            owners = likelihood[row - 1] * layout.inventory.alive
        elif phrase.before in ("this", "these"):
            here = layout.only(layout.speaker)
            close = np.maximum(layout.over_station(here), layout.over_neighbours(here))
            return 0.4 * (close + layout.over_room(here))
        else:
            return np.zeros(len(layout.inventory), np.float32)
        by_room = 0.7 * layout.owned_share(owners) + 0.2 * layout.over_neighbours(owners)
        by_owner = 1.6 * layout.of_owner(owners) - 0.7 * owners.max()
        return np.where(layout.inventory.owner >= 0, by_owner, by_room)

    def _placement(self, row: int, phrase: Phrase, likelihood: Numbers) -> Numbers:
        """Support from the place that follows, as in "the lamp by the couch"."""
        layout, phrases = self._layout, self._utterance.phrases
        between = self._utterance.words[phrase.end : phrase.end + 2]
        there = np.zeros(len(layout.inventory), np.float32)
        if between in (["in", "here"], ["out", "here"]):
            return 0.6 * layout.over_room(layout.only(layout.speaker))
        following = (r for r in range(row + 1, len(phrases)) if phrases[r].head not in SHE | HE)
        if (other := next(following, None)) is not None:
            between = self._utterance.words[phrase.end : phrases[other].start]
            if _BETWEEN.issuperset(between) and not _LOCATES.isdisjoint(between):
                place = likelihood[other]
                there = np.maximum(
                    place[layout.host],
                    place[layout.station] * (layout.station != layout.everything),
                )
                there = np.maximum(there, layout.over_room(place * layout.inventory.sorts["room"]))
                if not {"by", "near", "beside", "over"}.isdisjoint(between):
                    there = np.maximum(there, layout.over_neighbours(place))
        return np.asarray((1.5 if phrase.head in VAGUE else 0.7) * there, np.float32)


def _likelihood(fit: Numbers) -> Numbers:
    behind = fit - fit.max(axis=1, keepdims=True)
    return np.asarray(
        np.exp(_SHARPNESS * behind) / (1 + np.exp(3 * (_LIKELY_FROM - fit))), np.float32
    )
