"""One request in one scene: what the listener network is given, and what it makes of that."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.weighing.deeds import Act, Columns, Indices, Numbers, table
from taskground_ros.reasoning.weighing.layout import Layout
from taskground_ros.reasoning.weighing.links import Links
from taskground_ros.reasoning.weighing.phrases import Utterance
from taskground_ros.reasoning.weighing.syntax import Syntax
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance

STANCES = (Status.PLANNED, Status.NOTHING_TO_DO, Status.NEEDS_CLARIFICATION, Status.REFUSED)
AS_HOST, SEVERAL = len(Act), len(Act) + 1
"""A phrase's roles after the acts: it says where things go; it means more than one thing."""
TO_SPEAKER, ELSEWHERE = 0, 1
"""The destinations that come before the phrases."""
_VERB_CLASSES = (
    "switch", "switch on", "switch off", "open", "close", "clean", "place", "throw", "fetch",
    "put away", "discard", "heat", "let be",
)  # fmt: skip


@dataclass(frozen=True)
class Cues:
    """The listener's outputs. Like `Links`, they have a last phrase that stands for none."""

    roles: Numbers
    """For each phrase, the probability of each act, of `AS_HOST` and of `SEVERAL`."""
    destinations: Numbers
    """For each phrase, the probability that its things go to each destination."""
    turns: Numbers
    """For each phrase and act, a number that is lower for what is to be done sooner."""
    stance: Numbers
    """The probability of each of `STANCES`."""
    acts: Numbers
    """The probability that each act is wanted at all."""
    relevance: Numbers
    """For each thing, the log odds of each act and of `AS_HOST`."""
    seeks: Numbers
    offers: Numbers
    """A thing's `seeks` times another's `offers` is the log odds of its going there."""


class Hearing:
    def __init__(self, request: str, scene: Scene, layout: Layout, matcher: Matcher) -> None:
        self.layout, self.inventory = layout, layout.inventory
        self.utterance = Utterance(request, self.inventory, matcher.household)
        self.links = Links(self.utterance, layout, matcher)
        self.syntax = Syntax(self.utterance, scene, matcher)
        self.heads: Indices = np.array([p.end - 1 for p in self.utterance.phrases] + [0])
        self.gists = matcher.embedder.embed([request, *self.utterance.clauses])
        """The vector of the whole request, then one for each clause."""
        self._word_vectors = matcher.embedder.embed_in_context(self.utterance.words)

    def inputs(self, vocabulary: Mapping[str, int]) -> dict[str, Numbers | Indices]:
        utterance, thing_facts = self.utterance, self._thing_facts()
        return {
            "word_ids": np.array([vocabulary.get(word, 0) for word in utterance.words]),
            "word_vectors": self._word_vectors,
            "word_facts": self._word_facts(thing_facts),
            "clause_of": np.array(utterance.clause_of) + 1,
            "gists": self.gists,
            "heads": self.heads,
            "parsed_aims": self.syntax.goes_to[0],
            "nearest_aims": self.syntax.goes_to[1],
            "thing_vectors": self.inventory.vectors,
            "thing_facts": np.hstack([thing_facts, table(self.standing, len(self.inventory))]),
            "thing_links": self.links.likelihood.T,
        }

    @cached_property
    def standing(self) -> dict[str, Numbers]:
        """How each thing stands to the speaker, and to the people and places spoken of."""
        layout, inventory = self.layout, self.inventory
        mentioned = self.links.likelihood.max(axis=0)
        speaker, rooms = layout.only(layout.speaker), mentioned * inventory.sorts["room"]
        others = mentioned * inventory.alive * (1 - speaker)
        fixtures = mentioned * ~(inventory.can[Affordance.GRAB] | inventory.alive)
        everywhere = np.ones_like(mentioned)
        return {
            "mentioned": mentioned,
            "at speaker": layout.over_station(speaker),
            "near speaker": layout.over_neighbours(speaker),
            "speaker's room": layout.over_room(speaker),
            "speaker's": layout.of_owner(speaker),
            "speaker's own room": layout.owned_share(speaker),
            "has owner": layout.of_owner(everywhere),
            "owner mentioned": layout.of_owner(others),
            "own room of mentioned": layout.owned_share(others),
            "at person": layout.over_station(others),
            "near person": layout.over_neighbours(others),
            "person's room": layout.over_room(others),
            "any person": others.max() * everywhere,
            "room mentioned": layout.over_room(rooms),
            "any room": rooms.max() * everywhere,
            "room of fixture": layout.over_room(fixtures),
            "near fixture": layout.over_neighbours(fixtures),
            "host mentioned": mentioned[layout.host],
            "load mentioned": layout.over_load(mentioned),
            "gist": self.gist_fit,
            "room gist": self.gist_fit[layout.room],
        }

    @cached_property
    def gist_fit(self) -> Numbers:
        """For each thing, how close in meaning it is to the closest clause."""
        return np.asarray((self.gists @ self.inventory.look_vectors.T).max(axis=0), np.float32)

    def _thing_facts(self) -> Numbers:
        layout, sorts = self.layout, self.inventory.sorts
        here = layout.over_room(layout.only(layout.speaker))
        stored = layout.is_inside & ~sorts["room"][layout.host]
        facts: Columns = {**sorts, **{str(able): v for able, v in self.inventory.can.items()}}
        facts |= {"here": here, "stored": stored}
        facts |= {f"is {word}": flags for word, flags in layout.states.items()}
        facts |= {
            f"at {sort}": sorts[sort][layout.host] for sort in ("seat", "floor", "cold storage")
        }
        return table(facts, len(self.inventory))

    def _word_facts(self, thing_facts: Numbers) -> Numbers:
        """What sort of verb a word is, and for a phrase's head, what it seems to name."""
        utterance, links, layout = self.utterance, self.links, self.layout
        likelihood = links.likelihood[:-1]
        weights = likelihood / (likelihood.sum(axis=1, keepdims=True) + 0.1)
        holds_earlier = [
            float((likelihood[max(row - 3, 0) : row] * own[layout.host]).max(initial=0))
            for row, own in enumerate(likelihood)
        ]
        named = np.column_stack([
            weights @ thing_facts,
            (likelihood * layout.states["dirty"]).max(axis=1),
            links.fit[:-1].max(axis=1) / 4,
            np.log1p(likelihood.sum(axis=1)),
            holds_earlier,
            self.syntax.table[:-1],
        ])  # fmt: skip
        of_phrase = np.zeros((len(utterance.words), named.shape[1] + 1), np.float32)
        for phrase, facts in zip(utterance.phrases, named, strict=True):
            of_phrase[phrase.start : phrase.end, 0] = 1
            of_phrase[phrase.end - 1, 1:] = facts
        verbs = [
            [utterance.verbs.get(w) == name for name in _VERB_CLASSES] for w in utterance.words
        ]
        return np.hstack([of_phrase, verbs], dtype=np.float32)
