"""The running simulation. To the robot it is `Drives`; only judges and cameras look deeper."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from taskground_ros.motion.description import LIFT, LIFT_RANGE_M
from taskground_ros.motion.furniture import fittings_of
from taskground_ros.motion.interfaces import Twist
from taskground_ros.perception.frame import Floats
from taskground_ros.sim.physics.drawing import label_of
from taskground_ros.sim.physics.engine import mujoco
from taskground_ros.sim.physics.mechanisms import BUTTON_TRAVEL_M, STREAM_LENGTH_M
from taskground_ros.sim.physics.model import BASE_JOINTS, STAIN_RADIUS_M, TIMESTEP_S, build_model
from taskground_ros.sim.physics.settings import PhysicsSettings
from taskground_ros.world.fittings import Box
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Pose

RINSE_S = 1.5
_STEPS, _FREE_STEPS = 5, 2
"""In a period. Only contacts need short steps, and objects at rest have none."""
_TRUNK = (
    "base_link",
    "carriage_link",
    "camera_h_link",
    "wheel1_link",
    "wheel2_link",
    "wheel3_link",
)
_STILL = 0.01
"""Metres or radians a second."""
_LIT, _UNLIT = (0.1, 0.95, 0.2, 1), (0.12, 0.1, 0.1, 1)


class Simulator:
    period = _STEPS * TIMESTEP_S

    def __init__(self, home: Scene, settings: PhysicsSettings, clutter: Sequence[Box] = ()) -> None:
        mj = mujoco()
        self.home, self.settings = home, settings
        self.model = model = build_model(home, settings, clutter)
        self.data = mj.MjData(model)
        self.labels = [label_of(model.geom(geom).name) for geom in range(model.ngeom)]
        """For each geom, `ROLE/THING`; empty for the robot's."""
        self.geoms: defaultdict[str, list[int]] = defaultdict(list)
        for geom, label in enumerate(self.labels):
            self.geoms[label].append(geom)
        self.is_on = {t.id: t.is_("on") for t in home if fittings_of(t).button}
        self.collisions = 0
        """Times that the base, column or carriage has run into something."""
        self.watchers: list[Callable[[], None]] = []
        """Each is called after every period."""
        self._servos = {model.actuator(index).name: index for index in range(model.nu)}
        self._addresses = {model.joint(j).name: model.jnt_qposadr[j] for j in range(model.njnt)}
        self._freedoms = {model.joint(j).name: model.jnt_dofadr[j] for j in range(model.njnt)}
        self._base = np.array([self._addresses[name] for name in BASE_JOINTS])
        self._buttons = [self._addresses[f"button/{thing_id}"] for thing_id in self.is_on]
        self._is_trunk = np.isin(model.geom_bodyid, [model.body(name).id for name in _TRUNK])
        self._is_colliding = False
        self._pressed: set[str] = set()
        self._rinsed: Counter[str] = Counter()
        self._cloths = [self.geoms[f"object/{t.id}"][0] for t in home.tagged("cloth")]
        self._stains = {
            geom: label.partition("/")[2]
            for geom, label in enumerate(self.labels)
            if label.startswith("stain/")
        }
        self._start()

    def _start(self) -> None:
        start, data = self.home.robot.pose or Pose(0, 0), self.data
        self._odometry = np.array([start.x, start.y, start.yaw])
        for name, value in zip((*BASE_JOINTS, LIFT), (*self._odometry, LIFT_RANGE_M), strict=True):
            data.qpos[self._addresses[name]] = data.ctrl[self._servos[name]] = value
        self._odometry += self.settings.start_error
        for thing in self.home:
            fittings = fittings_of(thing)
            if fittings.opening and thing.is_("open"):
                data.qpos[self._addresses[f"opening/{thing.id}"]] = fittings.opening.travel
                for held in self.home.children(thing.id) if fittings.is_drawer else ():
                    if held.place and held.place.relation == "inside":
                        at = data.qpos[
                            self.model.jnt_qposadr[self.model.body(f"object/{held.id}").jntadr[0]] :
                        ]
                        at[:3] = fittings.opening.carry(tuple(at[:3]), 1)
        for thing_id in self.is_on:
            self._show_state(thing_id)
        mujoco().mj_step(self.model, data, 50)
        data.time = 0.0

    @property
    def time(self) -> float:
        return float(self.data.time)

    @property
    def is_robot_moving(self) -> bool:
        freedoms = [self._freedoms[name] for name in self._servos]
        return bool(np.abs(self.data.qvel[freedoms]).max() > _STILL)

    def true_pose(self) -> Pose:
        x, y, yaw = self.data.qpos[self._base].tolist()
        return Pose(x, y, 0.0, yaw)

    def pose(self) -> Pose:
        x, y, yaw = self._odometry.tolist()
        return Pose(x, y, 0.0, yaw)

    def positions(self, joints: Sequence[str]) -> Floats:
        return np.asarray(self.data.qpos[[self._addresses[name] for name in joints]])

    def efforts(self, joints: Sequence[str]) -> Floats:
        freedoms = [self._freedoms[name] for name in joints]
        return np.asarray(self.data.qfrc_actuator[freedoms] + self.data.qfrc_gravcomp[freedoms])

    def stage(self, joints: Mapping[str, float]) -> None:
        """Put the robot's joints somewhere without moving there, to take pictures for training."""
        for name, value in joints.items():
            self.data.qpos[self._addresses[name]] = value
        mujoco().mj_forward(self.model, self.data)

    def switch(self, thing_id: str, on: bool) -> None:
        """As a person would, by hand."""
        self.is_on[thing_id] = on
        self._show_state(thing_id)

    def share_open(self, thing_id: str) -> float:
        opening = fittings_of(self.home[thing_id]).opening
        assert opening
        return float(self.data.qpos[self._addresses[f"opening/{thing_id}"]] / opening.travel)

    def is_stained(self, thing_id: str) -> bool:
        return thing_id in self._stains.values()

    def command(self, twist: Twist, targets: Mapping[str, float]) -> None:
        data = self.data
        for name, value in targets.items():
            data.ctrl[self._servos[name]] = value
        # Plain floats, since NumPy's overhead on three numbers would outweigh the physics.
        before = data.qpos[self._base].tolist()
        cos, sin = math.cos(before[2]), math.sin(before[2])
        rates = twist[0] * cos - twist[1] * sin, twist[0] * sin + twist[1] * cos, twist[2]
        # Wheels that are held back slip, so the target never runs far ahead.
        data.ctrl[:3] = [
            min(max(target + rate * self.period, at - 0.06), at + 0.06)
            for target, rate, at in zip(data.ctrl[:3].tolist(), rates, before, strict=True)
        ]
        steps = _STEPS if data.ncon else _FREE_STEPS
        self.model.opt.timestep = self.period / steps
        mujoco().mj_step(self.model, data, steps)
        self._count_odometry(before)
        self._count_collisions()
        self._work_buttons()
        if self._stains:
            self._clean()
        for watcher in self.watchers:
            watcher()

    def _count_odometry(self, before: Sequence[float]) -> None:
        now, scale = self.data.qpos[self._base].tolist(), 1 + self.settings.odometry_drift
        east, north, turn = ((a - b) * scale for a, b in zip(now, before, strict=True))
        error = self._odometry[2] - before[2]
        cos, sin = math.cos(error), math.sin(error)
        self._odometry += (east * cos - north * sin, east * sin + north * cos, turn)

    def _count_collisions(self) -> None:
        is_colliding = bool(self.data.ncon and self._is_trunk[self.data.contact.geom].any())
        self.collisions += is_colliding and not self._is_colliding
        self._is_colliding = is_colliding

    def _work_buttons(self) -> None:
        depths = self.data.qpos.take(self._buttons) / BUTTON_TRAVEL_M
        for thing_id, depth in zip(self.is_on, depths.tolist(), strict=True):
            if depth > 0.3 and thing_id not in self._pressed:
                self._pressed.add(thing_id)
                self.is_on[thing_id] = not self.is_on[thing_id]
                self._show_state(thing_id)
            elif depth < 0.1:
                self._pressed.discard(thing_id)

    def _show_state(self, thing_id: str) -> None:
        is_on = self.is_on[thing_id]
        self.model.geom_rgba[self.geoms[f"lamp/{thing_id}"]] = _LIT if is_on else _UNLIT
        self.model.geom_rgba[self.geoms[f"stream/{thing_id}"], 3] = is_on

    def _clean(self) -> None:
        """A stain goes where a cloth rubs the surface under it, or after a while under a tap."""
        data = self.data
        spouts = [s for t in self.is_on if self.is_on[t] and (s := fittings_of(self.home[t]).spout)]
        if not (spouts or data.ncon):
            return
        for stain, owner in list(self._stains.items()):
            at = data.geom_xpos[stain]
            for spout in spouts:
                is_under = 0 < spout[2] - at[2] < STREAM_LENGTH_M
                self._rinsed[owner] += is_under and math.dist(at[:2], spout[:2]) < 0.04
            near = (
                c for c in self._cloths if math.dist(data.geom_xpos[c], at) < 1.5 * STAIN_RADIUS_M
            )
            is_wiped = any(self._touches(cloth, f"fixed/{owner}") for cloth in near)
            if is_wiped or self._rinsed[owner] * self.period >= RINSE_S:
                self.model.geom_rgba[stain, 3] = 0
                del self._stains[stain]

    def _touches(self, geom: int, label: str) -> bool:
        pairs = self.data.contact.geom
        return any(
            self.labels[other] == label for other in pairs[(pairs == geom).any(axis=1)].ravel()
        )
