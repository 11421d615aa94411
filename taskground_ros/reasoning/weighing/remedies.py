"""How strongly the household's needs call for each act on each thing."""

from collections.abc import Mapping

import numpy as np

from taskground_ros.reasoning.weighing.deeds import PREDICATES, Act, Flags, Numbers
from taskground_ros.reasoning.weighing.layout import Layout
from taskground_ros.world.household import Condition, Need

_ACTS: dict[str, Act] = {predicate: act for act, predicate in PREDICATES.items()}
_ACTS["HEATED"] = Act.HEAT
_CONSIDERED_FROM = 0.03


def called_for(scores: Mapping[str, float], needs: Mapping[str, Need], layout: Layout) -> Numbers:
    called = np.zeros(layout.possible.shape, np.float32)
    for name, score in scores.items():
        for remedy in needs[name].remedies if score > _CONSIDERED_FROM else ():
            weight = score * (0.6 if remedy.otherwise else 1) * (1 if remedy.thing.kinds else 0.3)
            called[:, _ACTS.get(remedy.make, Act.MOVE)] += weight * _fitting(remedy.thing, layout)
    return called


def _fitting(condition: Condition, layout: Layout) -> Flags:
    fits = ~layout.inventory.tagged(condition.not_kinds)
    if condition.kinds:
        fits &= layout.inventory.tagged(condition.kinds)
    for word in condition.states:
        fits &= layout.states[word]
    for word in condition.not_states:
        fits &= ~layout.states[word]
    return fits
