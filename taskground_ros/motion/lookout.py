"""Where people and pets are, from a camera's latest pictures."""

import math
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass

import numpy as np

from taskground_ros.agent.tools import Cause, Clock
from taskground_ros.motion.interfaces import Failure
from taskground_ros.perception.backprojection import back_project
from taskground_ros.perception.frame import DepthView, Floats, Frame, Mask
from taskground_ros.perception.segmentation.detection import Segmenter
from taskground_ros.world.household import Household

LOOK_PERIOD_S = 0.2
MEMORY_S = 3.0
"""Whoever has left the picture is taken to be at its edge for this long."""
_LATE_S = 1.0
_EDGE = 0.06
_CELL_M = 0.05


@dataclass(frozen=True, eq=False)
class Spotted:
    view: DepthView | None
    points: Floats
    """On people and pets, (n, 3) in the map."""


NOBODY = Spotted(None, np.zeros((0, 3)))


def is_alive(kind: str, household: Household) -> bool:
    known = household.kinds.named(kind)
    return bool(known and not known.tags.isdisjoint(("person", "animal")))


def spot(frame: Frame, segmenter: Segmenter, household: Household) -> Spotted:
    alive = [found for found in segmenter.segment(frame) if is_alive(found.kind, household)]
    if not alive:
        return Spotted(frame, NOBODY.points)
    points = np.concatenate([np.zeros((0, 3)), *(s.points for s in back_project(frame, alive))])
    _, firsts = np.unique(np.rint(points / _CELL_M), axis=0, return_index=True)
    return Spotted(frame, points[firsts])


class Lookout:
    """With a `background`, a slow detector does not hold up the control loop."""

    def __init__(
        self,
        look: Callable[[], Spotted],
        clock: Clock,
        period_s: float = LOOK_PERIOD_S,
        background: Executor | None = None,
    ) -> None:
        self.clock, self.period_s = clock, period_s
        self._look, self._background = look, background
        self._pending: Future[Spotted] | None = None
        self._asked_at = self._answered_for = -math.inf
        self._points, self._seen_at = np.zeros((0, 3)), np.zeros(0)

    @property
    def is_late(self) -> bool:
        """Whether somebody may have come since the picture that was last read."""
        return not 0 <= self.clock() - self._answered_for <= self.period_s + _LATE_S

    def people(self) -> Floats:
        """Points (n, 3). Call it all through a motion: it looks again when that is due."""
        if self._pending and self._pending.done():
            self._collect()
        if not self._pending and not 0 <= self.clock() - self._asked_at < self.period_s - 1e-6:
            self._ask()
        return self._points

    def catch_up(self) -> None:
        """Call it before a motion. It waits for the detector, if it has been idle."""
        if self.is_late and self._pending:
            self._collect()
        if self.is_late:
            self._ask()
            self._collect()

    def _ask(self) -> None:
        self._asked_at = self.clock()
        if self._background:
            self._pending = self._background.submit(self._look)
        else:
            self._take(self._look())

    def _collect(self) -> None:
        pending, self._pending = self._pending, None
        try:
            if pending:
                self._take(pending.result())
        except Failure as failure:
            # That look may have been for an earlier call, and the present one checks for itself.
            if failure.cause not in (Cause.CANCELLED, Cause.TIMED_OUT):
                raise

    def _take(self, spotted: Spotted) -> None:
        now = self._asked_at
        is_kept = np.abs(now - self._seen_at) < MEMORY_S
        if spotted.view and is_kept.any():
            is_kept &= ~_is_well_in_view(spotted.view, self._points)
        self._answered_for, new = now, spotted.points
        self._points = np.concatenate([self._points[is_kept], new])
        self._seen_at = np.concatenate([self._seen_at[is_kept], np.full(len(new), now)])


def _is_well_in_view(view: DepthView, points: Floats) -> Mask:
    columns, rows, _, shown = view.project(points)
    off_centre = np.abs(np.column_stack([rows, columns]) / view.depth.shape - 0.5).max(axis=1)
    return np.asarray(shown & (off_centre < 0.5 - _EDGE))
