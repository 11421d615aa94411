"""Scores a sentence against labelled example sentences, by kernel ridge regression."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from taskground_ros.models.embedder import Embedder, Vectors
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.words import split_words
from taskground_ros.world.kinds import singular

# Accuracy on held-out examples is flat around these values.
_SHARPNESS = 2.0
_WORDING_WEIGHT = 0.15
_RIDGE = 0.2
_SLOTS = 2**15
"""Words are hashed into this many, and pairs of words into as many again."""

Slots = NDArray[np.int64]


class Classifier:
    """Meaning comes from the embedder. Wording counts too: to it, hot and cold are close."""

    def __init__(self, examples: Mapping[str, Sequence[str]], embedder: Embedder) -> None:
        self._embedder = embedder
        self._labels = [label for label in examples if examples[label]]
        texts = [text for label in self._labels for text in examples[label]]
        sizes = [len(examples[label]) for label in self._labels]
        # Stored by label, so that a user's new need does not have the others embedded again.
        labels = tqdm(self._labels, "Learning, this once", leave=False, disable=None, delay=2)
        self._vectors = np.vstack([embedder.embed_stored(examples[label]) for label in labels])
        key = [repr((_SHARPNESS, _WORDING_WEIGHT, _RIDGE, _SLOTS, sizes)), *texts]
        self._rarity = embedder.stored(["rarity", *key], lambda: _rarity(texts))
        weights = embedder.stored(key, lambda: self._fit(texts, sizes))
        self._by_example, self._by_slot = weights[: len(texts)], weights[len(texts) :]

    def scores(self, text: str) -> dict[str, float]:
        """Each label's score: near 1 for a clear case, near 0 for an unrelated one."""
        slots, values = self._wording(text)
        meaning = self._likeness(self._embedder.embed([text]))[0]
        scores = meaning @ self._by_example + values @ self._by_slot[slots]
        return dict(zip(self._labels, map(float, scores), strict=True))

    def _likeness(self, vectors: Vectors) -> Vectors:
        return np.asarray(np.exp(_SHARPNESS * (vectors @ self._vectors.T - 1)), np.float32)

    def _wording(self, text: str) -> tuple[Slots, Vectors]:
        groups = _slots(text)
        values = [self._rarity[group] / np.linalg.norm(self._rarity[group]) for group in groups]
        return np.concatenate(groups), _WORDING_WEIGHT**0.5 * np.concatenate(values)

    def _fit(self, texts: list[str], sizes: list[int]) -> Vectors:
        """A row for each example, then one for each slot: the wording's share is linear."""
        from scipy.sparse import csr_array

        slots, values = zip(*map(self._wording, texts), strict=True)
        starts = np.cumsum([0, *map(len, slots)])
        wording = csr_array(
            (np.concatenate(values), np.concatenate(slots), starts), (len(texts), 2 * _SLOTS)
        )
        kernel = np.empty((len(texts), len(texts)), np.float32)
        for start in range(0, len(texts), 256):
            rows = slice(start, start + 256)
            kernel[rows] = self._likeness(self._vectors[rows]) + wording[rows] @ wording.T
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        weights = _solve(kernel, np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0))
        return np.vstack([weights, wording.T @ weights], dtype=np.float32)


def need_classifier(matcher: Matcher) -> Classifier:
    needs = matcher.household.needs
    return Classifier({name: need.said for name, need in needs.items()}, matcher.embedder)


def _solve(kernel: Vectors, targets: Vectors) -> Vectors:
    from scipy.linalg import cho_factor, cho_solve

    # The transpose is in Fortran's order, so the symmetric kernel is factored without a copy.
    factor = cho_factor(kernel.T, overwrite_a=True, check_finite=False)
    return np.asarray(cho_solve(factor, targets, check_finite=False), np.float32)


def _rarity(texts: list[str]) -> Vectors:
    used = np.concatenate([group for text in texts for group in _slots(text)])
    counts = np.bincount(used, minlength=2 * _SLOTS)
    return np.asarray(np.log((len(texts) + 2) / (counts + 1)), np.float32)


def _slots(text: str) -> list[Slots]:
    """Those of its words, and those of its pairs of words, which carry negation and tense."""
    words = [singular(word) for word in split_words(text)] or [""]
    pairs = map(" ".join, pairwise(["^", *words]))
    return [
        offset + np.unique([crc32(term.encode()) % _SLOTS for term in terms])
        for offset, terms in ((0, words), (_SLOTS, pairs))
    ]
