"""Chooses deeds one at a time, each in the light of those chosen before it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from taskground_ros.reasoning.weighing.deeds import WITH_HOST, Act, Deed, Numbers
from taskground_ros.reasoning.weighing.destinations import host_features, hosts_for
from taskground_ros.reasoning.weighing.evidence import Evidence

Judge = Callable[[Numbers], Numbers]
"""From rows of features to a probability for each."""

CHOSEN_FROM = 0.2
"""Well under a half, since a request is more often cut short than overdone."""
_FIRST_FROM = 0.05
_SHORTLIST = 40
_MOST_DEEDS = 20


@dataclass(frozen=True)
class Selection:
    deeds: list[Deed]
    certainty: float
    """Roughly the chance that these are the right deeds, and all of them."""


def select(evidence: Evidence, judge_deeds: Judge, judge_hosts: Judge) -> Selection:
    rows = np.arange(len(evidence.things))
    chosen: list[Deed] = []
    all_right, left_out = 1.0, 0.0
    while len(rows):
        odds = judge_deeds(evidence.features(chosen, rows))
        best, *rest = np.argsort(-odds)[:_SHORTLIST]
        if odds[best] < (CHOSEN_FROM if chosen else _FIRST_FROM):
            left_out = float(odds.sum())
            break
        deed = Deed(Act(evidence.acts[rows[best]]), int(evidence.things[rows[best]]))
        all_right, rows = all_right * float(odds[best]), rows[rest]
        if deed.act in WITH_HOST:
            hosts = hosts_for(evidence, deed)
            if not len(hosts):
                return Selection([], 0.0)
            fits = judge_hosts(host_features(evidence, deed, chosen, hosts))
            deed = replace(deed, host=int(hosts[fits.argmax()]))
            all_right *= float(fits.max())
        chosen.append(deed)
    # The choices are not independent, so their plain product would be too low.
    certainty = math.sqrt(all_right) * math.exp(-left_out)
    return Selection(chosen, certainty if len(chosen) <= _MOST_DEEDS else 0.0)
