"""Corrects the base's pose by looking: at taught fittings, and if asked to, all along the way."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from taskground_ros.agent.tools import Cause
from taskground_ros.motion.fitting_fit import find_fitting, find_top
from taskground_ros.motion.furniture import carcass, fittings_of, walls
from taskground_ros.motion.interfaces import Camera, Drives, Failure, Twist
from taskground_ros.motion.kinematics import wrapped
from taskground_ros.motion.map_fit import View, as_matrix, fit_faces, shifted, wall_evidence
from taskground_ros.perception.frame import DepthView, Floats, Frame
from taskground_ros.world.fittings import Box
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance, Pose, Thing

LOST = "I do not know where I am"
_AT_FIRST = np.diag([0.04, 0.04, 0.03]) ** 2
_FITTED = np.diag([0.004, 0.004, 0.004]) ** 2
"""Covariances of x, y and yaw."""
_ADRIFT_M = 0.015
_DRIFT = 0.025
"""Odometry's standard deviation after one metre or one radian."""
_TELLING_SHARE, _IMPOSSIBLE_VIEWS = 0.05, 3


class Localiser:
    """Implements `Drives` over others, with the pose corrected.

    With `follows_map`, every view is fitted to the walls and furniture, which needs a map that is
    true to a centimetre. Otherwise something else localises the robot, and `origin` gives its
    latest answer: where odometry began in the map.
    """

    def __init__(
        self, drives: Drives, follows_map: bool, origin: Callable[[], Pose] = lambda: Pose(0, 0)
    ) -> None:
        self.period = drives.period
        self._drives, self._follows_map, self._origin = drives, follows_map, origin
        self._from_odometry: Floats | None = None
        """To the map. While it is held, the other localiser's jitter does not move the robot."""
        self._doubt: Floats = _AT_FIRST
        self._doubted_at: Pose | None = None
        self._walls: list[Box] = []
        self._furniture: list[Box] = []
        self._impossible_views = 0

    def pose(self) -> Pose:
        pose = self._drives.pose()
        if self._from_odometry is None:
            return pose
        correction = self._correction()
        x, y, _, _ = (correction @ (pose.x, pose.y, 0, 1)).tolist()
        return Pose(x, y, 0.0, pose.yaw + math.atan2(correction[1, 0], correction[0, 0]))

    def positions(self, joints: Sequence[str]) -> Floats:
        return self._drives.positions(joints)

    def efforts(self, joints: Sequence[str]) -> Floats | None:
        return self._drives.efforts(joints)

    def command(self, twist: Twist, targets: Mapping[str, float]) -> None:
        self._drives.command(twist, targets)

    def corrected(self, view: View) -> View:
        return replace(view, pose=self._correction() @ view.pose)

    def set_out(self, scene: Scene) -> None:
        """Call it with the map before each journey."""
        if not self._follows_map:
            # What was found at one station does not hold at the next.
            self._from_odometry, self._doubt, self._doubted_at = None, _AT_FIRST, None
            return
        fixed = [t for t in scene if Affordance.GRAB not in t.can and "living" not in t.tags]
        self._walls = [wall for room in scene.rooms for wall in walls(room, scene)]
        self._furniture = [box for thing in fixed for box in carcass(thing)]

    def follow(self, view: DepthView) -> DepthView:
        """Learn from a corrected view, and return it posed anew."""
        if not self._follows_map:
            return view
        shift, self._doubt = fit_faces(view, [*self._walls, *self._furniture], self._doubt_now())
        self._apply(shift, view)
        view = shifted(view, shift)
        if abs(evidence := wall_evidence(view, self._walls)) > _TELLING_SHARE:
            self._impossible_views = (self._impossible_views + 1) * (evidence < 0)
        if self._impossible_views >= _IMPOSSIBLE_VIEWS:
            raise Failure(Cause.HALTED, f"{LOST}: I see open space where the map has a wall")
        return view

    def look(self, camera: Camera, things: Sequence[Thing], shares: Mapping[str, float]) -> None:
        """From a standstill, with a `LocalisedCamera`. `things` are a station and its fixtures."""
        if self._follows_map:
            self.follow(camera.depth())
        # On arrival the doubt is not trusted: a wrong match on the way would have shrunk it too.
        doubt = self._doubt_now() + (0 if shares else _AT_FIRST)
        is_taught = any(fittings_of(t).opening or fittings_of(t).button for t in things)
        is_adrift = self._follows_map and bool(things) and self._doubt.max() > _ADRIFT_M**2
        is_wanted = is_adrift or (is_taught and np.trace(doubt) > np.trace(_FITTED))
        if not is_wanted or not (view := camera.frame()):
            return
        found = find_fitting(view, things, shares, doubt)
        if found := found or (find_top(view, things[0], doubt) if is_adrift else None):
            self._apply(found.shift, view)
            self._doubt = _FITTED if found.is_pinned else self._doubt

    def _apply(self, shift: Floats, view: DepthView) -> None:
        correction = as_matrix(shift, view.eye) @ self._correction()
        self._from_odometry = correction @ _placed(self._origin())
        self._doubted_at = self.pose()

    def _correction(self) -> Floats:
        if self._from_odometry is None:
            return np.eye(4)
        return np.asarray(self._from_odometry @ _unplaced(self._origin()))

    def _doubt_now(self) -> Floats:
        now = self.pose()
        before, self._doubted_at = self._doubted_at or now, now
        east, north, turn = now.x - before.x, now.y - before.y, wrapped(now.yaw - before.yaw)
        way, lever = math.hypot(east, north), np.array([[1, 0, -north], [0, 1, east], [0, 0, 1]])
        growth = np.diag([way, way, abs(turn) + way / 10]) * _DRIFT**2
        self._doubt = lever @ self._doubt @ lever.T + growth
        return np.asarray(self._doubt)


class LocalisedCamera:
    def __init__(self, camera: Camera, localiser: Localiser) -> None:
        self._camera, self._localiser = camera, localiser

    def frame(self) -> Frame | None:
        frame = self._camera.frame()
        return frame and self._localiser.corrected(frame)

    def depth(self) -> DepthView:
        return self._localiser.corrected(self._camera.depth())


def _placed(pose: Pose) -> Floats:
    return as_matrix(np.array([pose.x, pose.y, pose.yaw]), np.zeros(2))


@lru_cache(maxsize=1)
def _unplaced(pose: Pose) -> Floats:
    """Needed in every control period, and mostly for the same pose."""
    return np.asarray(np.linalg.inv(_placed(pose)))
