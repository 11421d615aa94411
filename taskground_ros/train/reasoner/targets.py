"""What the listener should make of a lesson. Tasks do not say which words mean which thing, so
each deed is credited to the phrases that fit its thing."""

from itertools import pairwise

import numpy as np

from taskground_ros.reasoning.weighing.deeds import WITH_HOST, Act, Deed, Indices, Numbers
from taskground_ros.reasoning.weighing.hearing import (
    AS_HOST,
    ELSEWHERE,
    SEVERAL,
    TO_SPEAKER,
    Hearing,
)
from taskground_ros.reasoning.weighing.phrases import VAGUE
from taskground_ros.train.reasoner.lessons import Lesson

_FITS_FROM = 0.25
_UNRULED_WEIGHT = 0.15
"""Goals are mostly listed in a sensible order, but only a rule demands it."""


class Targets:
    def __init__(self, lesson: Lesson) -> None:
        self._hearing = hearing = lesson.hearing
        phrases, things = len(hearing.heads), len(hearing.inventory)
        self.stance = lesson.stance
        self.roles = np.zeros((phrases, SEVERAL + 1), np.float32)
        self.destinations = np.zeros((phrases, phrases + ELSEWHERE + 1), np.float32)
        self.relevance = np.zeros((things, AS_HOST + 1), np.float32)
        self.moves = [(d.thing, d.host) for d in lesson.wishes.deeds if d.act in WITH_HOST]
        meant = np.zeros((phrases, len(Act)))
        for wish in lesson.wishes.wanted:
            credited = {(row, deed.act) for deed in wish.options for row in self._credit(deed)}
            meant[tuple(zip(*credited, strict=True))] += wish.needed
        self.roles[:, SEVERAL] = meant.max(axis=1) > 1
        listed = pairwise(wish.options[0] for wish in lesson.wishes.wanted)
        pairs = [(*pair, 1.0) for pair in lesson.wishes.order]
        pairs += [(*pair, _UNRULED_WEIGHT) for pair in listed]
        self.order = [
            (self._turn(first), self._turn(then), weight) for first, then, weight in pairs
        ]
        """Places in the flattened `turns`, the earlier first, and a weight."""

    def _turn(self, deed: Deed) -> int:
        return int(_phrases_for(deed, self._hearing)[0]) * len(Act) + deed.act

    def _credit(self, deed: Deed) -> Indices:
        rows = _phrases_for(deed, self._hearing)
        self.roles[rows, deed.act] = self.relevance[deed.thing, deed.act] = 1
        if deed.act in WITH_HOST:
            self.relevance[deed.host, AS_HOST] = 1
            aims = _aims_at(deed, self._hearing)
            self.roles[:, AS_HOST] = np.maximum(self.roles[:, AS_HOST], aims[ELSEWHERE + 1 :])
            self.destinations[rows] = np.maximum(self.destinations[rows], aims)
        return rows


def _phrases_for(deed: Deed, hearing: Hearing) -> Indices:
    """The best first. The last row, which stands for no phrase, takes what nothing names."""
    links, phrases = hearing.links, hearing.utterance.phrases
    likelihood = links.among(hearing.layout.possible[:, deed.act])[:, deed.thing]
    is_vague = np.array([phrase.head in VAGUE for phrase in phrases] + [False])
    for fits, least in (
        (likelihood, _FITS_FROM),
        (is_vague * links.fit[:, deed.thing], 0.1),
        (likelihood, 0.03),
    ):
        if fits.max() > least:
            return np.argsort(-fits)[: (fits > 0.6 * fits.max()).sum()]
    return np.array([len(phrases)])


def _aims_at(deed: Deed, hearing: Hearing) -> Numbers:
    """Which destinations lead to the deed's host."""
    layout, likelihood = hearing.layout, hearing.links.likelihood
    host, sorts = layout.only(deed.host), hearing.inventory.sorts
    close = np.maximum(
        layout.over_neighbours(host), layout.over_station(host) * hearing.inventory.alive
    )
    around = np.maximum(close, layout.over_room(host) * sorts["room"])
    aims = np.zeros(len(likelihood) + ELSEWHERE + 1, np.float32)
    aims[ELSEWHERE + 1 :] = likelihood[:, deed.host] > _FITS_FROM / 2
    if not aims.any():
        aims[TO_SPEAKER] = close[layout.speaker]
        aims[ELSEWHERE + 1 :] = (likelihood * around).max(axis=1) > _FITS_FROM
    aims[ELSEWHERE] = not aims.any()
    return aims
