"""Collision-free joint paths from OMPL, and jerk-limited timing from Ruckig."""

import math
from typing import Any

import numpy as np

from taskground_ros.motion.collision import Surroundings
from taskground_ros.motion.kinematics import LOWER, UPPER
from taskground_ros.perception.frame import Floats
from taskground_ros.world.extras import require

MARGIN_M = 0.012
_STEP = 0.04
_MAX_CHECKS = 3_000
"""Bounds a search by work done, so that a busy computer gives the same answer."""


def plan_path(start: Floats, goal: Floats, around: Surroundings) -> Floats | None:
    """The corners (n, 6) of a path, or None. Ends that are nearly touching lower the margin."""
    at_start, at_goal = around.clearance(np.array([start, goal]))
    if at_goal < -0.002:
        return None

    def is_clear(first: Floats, last: Floats) -> bool:
        joints = np.linspace(first, last, math.ceil(np.abs(last - first).max() / _STEP) + 2)
        needed = np.full(len(joints), MARGIN_M)
        for end, clearance in ((start, at_start), (goal, at_goal)):
            away = np.abs(joints - end).max(axis=1)
            needed = np.minimum(needed, clearance - 0.004 + 0.04 * away)
        return bool((around.clearance(joints) >= needed).all())

    if is_clear(start, goal):
        return np.array([start, goal])
    corners = _search(start, goal, is_clear)
    if corners is None:
        return None
    kept = [0]
    while kept[-1] < len(corners) - 1:
        later = range(len(corners) - 1, kept[-1] + 1, -1)
        skip = (i for i in later if is_clear(corners[kept[-1]], corners[i]))
        kept.append(next(skip, kept[-1] + 1))
    return np.asarray(corners[kept])


def _ompl() -> tuple[Any, Any]:
    """Seeded anew, so that a path does not depend on the searches before it."""
    util = require("ompl.util", "sim")
    util.setLogLevel(util.LogLevel.LOG_NONE)
    util.RNG.setSeed(1)
    return require("ompl.base", "sim"), require("ompl.geometric", "sim")


def _search(start: Floats, goal: Floats, is_clear: Any) -> Floats | None:
    base, geometric = _ompl()
    space, bounds = base.RealVectorStateSpace(6), base.RealVectorBounds(6)
    # Wide swings of the wrist would spill what is held.
    slack = np.array([0.8, 1.0, 1.0, 0.7, 0.5, 0.2])
    low = np.minimum(np.maximum(np.minimum(start, goal) - slack, LOWER), start)
    high = np.maximum(np.minimum(np.maximum(start, goal) + slack, UPPER), start)
    for index in range(6):
        bounds.setLow(index, float(low[index]) - 1e-3)
        bounds.setHigh(index, float(high[index]) + 1e-3)
    space.setBounds(bounds)
    information = base.SpaceInformation(space)
    checks = [0]

    def values(state: Any) -> Floats:
        return np.array([state[index] for index in range(6)])

    class WholeMotions(base.MotionValidator):  # type: ignore[name-defined,misc]
        def checkMotion(self, first: Any, last: Any) -> bool:
            checks[0] += 1
            return bool(is_clear(values(first), values(last)))

    # A motion is checked in one batch with both its ends, so single states need no check.
    information.setStateValidityChecker(lambda _: True)
    validator = WholeMotions(information)
    information.setMotionValidator(validator)
    information.setup()
    ends = [space.allocState(), space.allocState()]
    for state, joints in zip(ends, (start, goal), strict=True):
        for index in range(6):
            state[index] = float(joints[index])
    problem = base.ProblemDefinition(information)
    problem.setStartAndGoalStates(*ends)
    planner = geometric.RRTConnect(information)
    planner.setRange(0.5)
    planner.setProblemDefinition(problem)
    planner.setup()
    planner.solve(base.PlannerTerminationCondition(lambda: checks[0] > _MAX_CHECKS))
    found = problem.hasExactSolution()
    states = problem.getSolutionPath().getStates() if found else []
    corners = np.array([values(state) for state in states])
    return corners if found else None


def timed(path: Floats, speed: float, acceleration: float, period: float) -> Floats:
    """Setpoints, one a period, from rest to rest. No coordinate moves faster than `speed`."""
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(path, axis=0)).max(axis=1))])
    if along[-1] < 1e-6:
        return path[-1:]
    ruckig = require("ruckig", "sim")
    wanted, motion = ruckig.InputParameter(1), ruckig.Trajectory(1)
    wanted.current_position, wanted.target_position = [0.0], [float(along[-1])]
    wanted.max_velocity, wanted.max_acceleration = [speed], [acceleration]
    wanted.max_jerk = [8 * acceleration]
    ruckig.Ruckig(1).calculate(wanted, motion)
    times = np.minimum(np.arange(1, motion.duration / period + 1) * period, motion.duration)
    reached = [motion.at_time(time)[0][0] for time in times]
    return np.column_stack([np.interp(reached, along, column) for column in path.T])
