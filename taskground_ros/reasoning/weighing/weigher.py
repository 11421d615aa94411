"""Reads a request by weighing every act on every thing, with models fitted to example homes."""

from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path

from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.weighing.evidence import Evidence
from taskground_ros.reasoning.weighing.fitted_models import BUILT_IN, shared_models
from taskground_ros.reasoning.weighing.hearing import STANCES, Hearing
from taskground_ros.reasoning.weighing.inventory import Inventory
from taskground_ros.reasoning.weighing.layout import Layout
from taskground_ros.reasoning.weighing.remedies import called_for
from taskground_ros.reasoning.weighing.selection import select
from taskground_ros.reasoning.weighing.sequence import goals_of, in_order
from taskground_ros.world.goals import Goal
from taskground_ros.world.scene import Scene

MAX_THINGS = 1_500
"""Things are compared in pairs, so the time grows with the square of their number."""
MAX_WORDS = 100

_LASTING = attrgetter("id", "kind", "name", "aliases", "colour", "look", "owner", "tags", "can")


class Weigher:
    def __init__(self, matcher: Matcher, folder: Path = BUILT_IN) -> None:
        self._matcher, self._models = matcher, shared_models(folder)
        self._last: tuple[object, Inventory] | None = None

    def suits(self, request: str, scene: Scene) -> bool:
        is_small = len(scene) <= MAX_THINGS and len(request.split()) <= MAX_WORDS
        return is_small and self._models.takes(self._matcher.embedder)

    def weigh(
        self, request: str, scene: Scene, need_scores: Mapping[str, float]
    ) -> tuple[tuple[Goal, ...], float]:
        """The goals in their order, and roughly the chance that they are what was meant."""
        layout = Layout(scene, self._inventory(scene))
        if not (layout.possible.any() and layout.holds.any()):
            return (), 0.0
        hearing = Hearing(request, scene, layout, self._matcher)
        cues = self._models.listen(hearing)
        needs = called_for(need_scores, self._matcher.household.needs, layout)
        evidence = Evidence(hearing, cues, needs)
        chosen = select(evidence, self._models.judge_deeds, self._models.judge_hosts)
        goals = tuple(goals_of(in_order(chosen.deeds, evidence), evidence))
        return goals, chosen.certainty * float(cues.stance[STANCES.index(Status.PLANNED)])

    def _inventory(self, scene: Scene) -> Inventory:
        lasting, last = list(map(_LASTING, scene)), self._last
        if not last or last[0] != lasting:
            self._last = last = (lasting, Inventory(list(scene), self._matcher))
        return last[1]
