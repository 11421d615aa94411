"""Fits the boosted trees that choose deeds and destinations, on the listener's cues."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import lightgbm
import numpy as np

from taskground_ros.reasoning.weighing.deeds import WITH_HOST, Deed, Flags, Indices, Numbers
from taskground_ros.reasoning.weighing.destinations import host_features, hosts_for
from taskground_ros.reasoning.weighing.evidence import Evidence
from taskground_ros.reasoning.weighing.hearing import AS_HOST
from taskground_ros.train.reasoner.wishes import Wishes

_HARD, _EASY = 12, 5
"""Of the wrong rows, it keeps so many of the most tempting, and so many of the rest."""
_MOST_STEPS = 8
_BOOSTING = {
    "objective": "binary",
    "learning_rate": 0.07,
    "num_leaves": 40,
    "min_data_in_leaf": 40,
    "lambda_l2": 10,
    "feature_fraction": 0.3,
    "bagging_fraction": 0.7,
    "bagging_freq": 1,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "verbosity": -1,
}


@dataclass
class Rows:
    features: list[Numbers] = field(default_factory=list)
    labels: list[Flags] = field(default_factory=list)
    weights: list[Numbers] = field(default_factory=list)

    def boosted(self, trees: int, seed: int) -> lightgbm.Booster:
        rows = lightgbm.Dataset(
            np.vstack(self.features),
            np.concatenate(self.labels),
            weight=np.concatenate(self.weights),
        )
        return lightgbm.train({**_BOOSTING, "seed": seed}, rows, trees)


class Walkthroughs:
    """Each task is chosen rightly in some order, and every choice on the way is an example."""

    def __init__(self, seed: int) -> None:
        self.deeds, self.hosts = Rows(), Rows()
        self._chance = np.random.default_rng(seed)

    def add(self, evidence: Evidence, wishes: Wishes) -> None:
        chosen: list[Deed] = []
        keys = list(zip(evidence.acts.tolist(), evidence.things.tolist(), strict=True))
        lure = evidence.cues.relevance[evidence.things, evidence.acts] + np.log(
            evidence.pull[evidence.things, evidence.acts] + 0.02
        )

        def among(deeds: Sequence[Deed]) -> Flags:
            wanted = {(deed.act, deed.thing) for deed in deeds}
            return np.array([key in wanted for key in keys])

        for _ in range(_MOST_STEPS):
            options = [deed for wish in wishes.wanted for deed in wish.open_options(chosen)]
            is_right = among(options) & ~among(chosen)
            rows = self._sample(self.deeds, is_right, among([*wishes.allowed, *chosen]), lure)
            self.deeds.features.append(evidence.features(chosen, rows))
            if not is_right.any():
                return
            # The surest deed tends to be chosen first.
            key = keys[
                np.where(is_right, lure + 2 * self._chance.gumbel(size=len(lure)), -np.inf).argmax()
            ]
            ways = [deed for deed in options if (deed.act, deed.thing) == key]
            if ways[0].act in WITH_HOST:
                self._add_hosts(evidence, ways, chosen)
            chosen.append(ways[0])

    def _add_hosts(self, evidence: Evidence, ways: Sequence[Deed], chosen: Sequence[Deed]) -> None:
        around, hosts = evidence.around, hosts_for(evidence, ways[0])
        is_right = np.isin(hosts, [deed.host for deed in ways])
        lure = (
            around.suitability[ways[0].thing]
            + evidence.cues.relevance[:, AS_HOST] / 2
            + 3 * around.as_host
        )
        rows = self._sample(self.hosts, is_right, is_right, lure[hosts])
        self.hosts.features.append(host_features(evidence, ways[0], chosen, hosts[rows]))

    def _sample(self, into: Rows, is_right: Flags, is_moot: Flags, lure: Numbers) -> Indices:
        wrong = np.flatnonzero(~is_right & ~is_moot)
        hard, rest = np.split(wrong[np.argsort(-lure[wrong])], [_HARD])
        easy = self._chance.permutation(rest)[:_EASY]
        rows = np.concatenate([np.flatnonzero(is_right), hard, easy])
        into.labels.append(is_right[rows])
        # Less than the full share of those left out, since one wanted row among them is no rule.
        into.weights.append(
            np.where(np.isin(rows, easy), np.float32(max(len(rest) / _EASY, 1) ** 0.5), 1)
        )
        return rows
