"""How likely each place is to hold a thing that is being looked for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp

import numpy as np
from numpy.typing import NDArray

from taskground_ros.reasoning.likeness import Likeness
from taskground_ros.reasoning.matching import Matcher, is_portable
from taskground_ros.reasoning.words import content_words
from taskground_ros.world.kinds import Kind
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance, Place, Relation, Thing

Chances = NDArray[np.float64]

_CLUTTER = {
    "toilet": 0.02,
    "bin": 0.1,
    "appliance": 0.15,
    "basin": 0.25,
    "floor": 0.4,
    "rack": 0.5,
    "hamper": 0.5,
    "seat": 0.5,
}
"""How readily anything at all ends up there, beside a table or a cupboard. First match wins."""
_SHARES = {
    "usual carriers": 0.7,
    "usual rooms": 0.2,
    "anywhere": 0.1,
    "named after it": 0.3,
    "beside its like": 1.0,
    "in a room with its like": 0.5,
    "kept with its like": 0.5,
    "kept there": 6.0,
}
"""The weight of each reason to look somewhere."""
_RANK_DECAY = 0.75
_UNUSUAL_ROOM = 0.2
_NEAR_KINDS, _NEAR_SHARPNESS = 20, 10.0
_NEAR_SHARE = {True: 0.15, False: 0.4}
"""What kinds close in meaning count for, by whether the words name a listed kind outright."""
_NAME_SHARPNESS = 3.0
"""For how close a carrier's name is in meaning: wine is sought at the wine rack first."""
_ALIKE_FROM = 0.25
_MAX_SEEN_KINDS = 300


class Likelihood:
    """Mixes commonsense, what has been seen in this home, and what the household has taught."""

    def __init__(self, matcher: Matcher, likeness: Likeness) -> None:
        self._matcher = matcher
        self._likeness = likeness
        self._kinds_meant = lru_cache(maxsize=256)(self._find_kinds_meant)

    def of(
        self,
        words: str,
        places: Sequence[Place],
        scene: Scene,
        taught: Sequence[tuple[str, Sequence[Place]]] = (),
    ) -> Chances:
        """The chance of each place, given that the thing is at one of them."""
        # Each reason is spread over the whole home, so that it fades once its places are searched.
        everywhere = list(
            dict.fromkeys([*places, *(p for c in scene.carriers for p in places_of(c))])
        )
        hosts = [scene[place.host] for place in everywhere]
        rooms = [scene.room_of(host.id) for host in hosts]
        clutter = np.array([_clutter(h, p) for h, p in zip(hosts, everywhere, strict=True)])
        weights = _SHARES["anywhere"] * _shared_out(clutter)
        weights += self._by_commonsense(words, everywhere, rooms, clutter, scene)
        wanted = content_words(words) | self._matcher.wider_kinds(words)
        named = np.array([bool(host.name) and _is_named_for(host, wanted) for host in hosts])
        weights += _SHARES["named after it"] * _shared_out(named * 1.0)
        meanings = self._matcher.embedder.embed([words, *(host.noun for host in hosts)])
        closeness = meanings[1:] @ meanings[0]
        weights *= np.exp(_NAME_SHARPNESS * (closeness - closeness.mean()))
        seen, kept = self._by_sight(words, scene), self._by_teaching(words, taught)
        weights += [
            _SHARES["beside its like"] * seen.get(p, 0) + kept.get(p, 0) for p in everywhere
        ]
        by_room = {
            scene.room_of(place.host): seen[place] for place in sorted(seen, key=seen.__getitem__)
        }
        for room, like in by_room.items():
            nearby = _shared_out(clutter * [other == room for other in rooms])
            weights += _SHARES["in a room with its like"] * like * nearby
        index = {place: number for number, place in enumerate(everywhere)}
        return _shared_out(weights[[index[place] for place in places]])

    def _by_commonsense(
        self,
        words: str,
        places: list[Place],
        rooms: list[str | None],
        clutter: Chances,
        scene: Scene,
    ) -> Chances:
        tagged: dict[str, Chances] = {}
        in_room: dict[str, Chances] = {}
        for number, (place, room) in enumerate(zip(places, rooms, strict=True)):
            host = scene[place.host]
            for tag in host.tags:
                if tag not in tagged:
                    tagged[tag] = np.zeros(len(places))
                tagged[tag][number] = _side_share(host, place)
            for tag in scene[room].tags if room else ():
                if tag not in in_room:
                    in_room[tag] = np.zeros(len(places))
                in_room[tag][number] = 1.0
        weights = np.zeros(len(places))
        for kept, share in self._kinds_meant(words).items():
            usual_room = np.zeros(len(places))
            for rank, name in enumerate(name for name in kept if name in in_room):
                usual_room = np.maximum(usual_room, _RANK_DECAY**rank * in_room[name])
            carriers = np.zeros(len(places))
            for rank, name in enumerate(name for name in kept if name in tagged):
                spread = tagged[name] * clutter * (usual_room + _UNUSUAL_ROOM) ** 2
                carriers += _RANK_DECAY**rank * _shared_out(spread)
            weights += share * _SHARES["usual carriers"] * _shared_out(carriers)
            weights += share * _SHARES["usual rooms"] * _shared_out(usual_room * clutter)
        return weights

    def _by_sight(self, words: str, scene: Scene) -> dict[Place, float]:
        """For each place, the most alike thing seen there. A kind's last sighting counts most."""
        seen = [thing for thing in scene if is_portable(thing) and thing.place]
        seen.sort(key=lambda thing: -(thing.seen_at or 0.0))
        nouns = list(dict.fromkeys(thing.kind for thing in seen))[:_MAX_SEEN_KINDS]
        like = self._like(words, nouns)
        evidence: dict[Place, float] = {}
        for thing in (thing for thing in seen if like.get(thing.kind)):
            fixed = (place for place in scene.hosts(thing.id) if not is_portable(scene[place.host]))
            if (place := next(fixed, None)) and like[thing.kind] > evidence.get(place, 0.0):
                evidence[place] = like[thing.kind]
                like[thing.kind] /= 2
        return evidence

    def _by_teaching(
        self, words: str, taught: Sequence[tuple[str, Sequence[Place]]]
    ) -> dict[Place, float]:
        tags, said = self._matcher.wider_kinds(words), content_words(words)
        like = self._like(words, [noun for noun, _ in taught])
        evidence: dict[Place, float] = {}
        for noun, places in taught:
            kind = self._matcher.kind_of(noun)
            covered = (kind and kind.name in tags) or said <= content_words(noun)
            weight = (
                _SHARES["kept there"] if covered else _SHARES["kept with its like"] * like[noun]
            )
            for place in places:
                evidence[place] = max(evidence.get(place, 0.0), weight / len(places))
        return evidence

    def _like(self, words: str, nouns: list[str]) -> dict[str, float]:
        """From 0 for all that is unrelated to about 1 for the same kind."""
        if not nouns:
            return {}
        excess = np.maximum(self._likeness.between([words], nouns)[0] - _ALIKE_FROM, 0.0)
        return dict(zip(nouns, (excess / (1 - _ALIKE_FROM)).tolist(), strict=True))

    def _find_kinds_meant(self, words: str) -> Mapping[tuple[str, ...], float]:
        """`kept` lists with shares that sum to 1. The last word alone can mislead: shoe polish."""
        kinds = self._matcher.household.kinds
        own = self._matcher.kind_of(words)
        near = [(k, s) for k, s in self._likeness.near_kinds(words, _NEAR_KINDS) if k.kept]
        near_share = 1.0
        shares: dict[tuple[str, ...], float] = {}
        if own and own.kept:
            vague = own.kept == kinds.by_name["object"].kept
            near_share = _NEAR_SHARE[not vague and kinds.named(words.lower()) is own]
            shares[_kept(own)] = 1 - near_share
        total = sum(exp(_NEAR_SHARPNESS * similarity) for _, similarity in near)
        for kind, similarity in near:
            share = near_share * exp(_NEAR_SHARPNESS * similarity) / total
            shares[_kept(kind)] = shares.get(_kept(kind), 0.0) + share
        return shares


def places_of(carrier: Thing) -> list[Place]:
    ways = {Relation.ON: Affordance.SUPPORT, Relation.INSIDE: Affordance.CONTAIN}
    return [Place(relation, carrier.id) for relation, can in ways.items() if can in carrier.can]


def _kept(kind: Kind) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind.kept))


def _is_named_for(host: Thing, wanted: frozenset[str]) -> bool:
    return not wanted.isdisjoint(content_words(host.name) - content_words(host.kind))


def _clutter(host: Thing, place: Place) -> float:
    readily = next((share for tag, share in _CLUTTER.items() if tag in host.tags), 1.0)
    return readily * _side_share(host, place)


def _side_share(host: Thing, place: Place) -> float:
    """More lies in a cupboard than on it, and more on open shelves than in them."""
    if Affordance.SUPPORT not in host.can or Affordance.CONTAIN not in host.can:
        return 1.0
    return 1.0 if (place.relation is Relation.INSIDE) == (Affordance.OPEN in host.can) else 0.5


def _shared_out(weights: Chances) -> Chances:
    total = weights.sum()
    return weights / total if total else weights
