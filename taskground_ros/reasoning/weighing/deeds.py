"""The choices that are weighed: one act on one thing, and where a carried thing goes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from taskground_ros.world.goals import Predicate

Numbers = NDArray[np.float32]
Flags = NDArray[np.bool_]
Indices = NDArray[np.int64]
Column = NDArray[np.generic] | float
"""A feature: a value for every row, or one value for all."""
Columns = dict[str, Column]


class Act(IntEnum):
    MOVE = 0
    HEAT = 1
    CLEAN = 2
    SWITCH_ON = 3
    SWITCH_OFF = 4
    OPEN = 5
    CLOSE = 6
    PLUG_IN = 7
    UNPLUG = 8


WITH_HOST = (Act.MOVE, Act.HEAT)
COOKERS = ("cooker", "toaster")
PREDICATES = {
    Act.CLEAN: Predicate.CLEAN,
    Act.SWITCH_ON: Predicate.SWITCHED_ON,
    Act.SWITCH_OFF: Predicate.SWITCHED_OFF,
    Act.OPEN: Predicate.OPEN,
    Act.CLOSE: Predicate.CLOSED,
    Act.PLUG_IN: Predicate.PLUGGED_IN,
    Act.UNPLUG: Predicate.UNPLUGGED,
}


@dataclass(frozen=True)
class Deed:
    """Things are given by their index in the inventory."""

    act: Act
    thing: int
    host: int = -1


def table(columns: Mapping[str, Column], rows: int) -> Numbers:
    filled = np.empty((len(columns), rows), np.float32)
    for row, values in zip(filled, columns.values(), strict=True):
        row[:] = values
    return filled.T
