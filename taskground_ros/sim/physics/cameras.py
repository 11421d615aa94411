"""Renders the robot's cameras, the simulator's masks, and a view from outside."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from taskground_ros.motion.kinematics import rotation
from taskground_ros.motion.sight import STAIN
from taskground_ros.perception.frame import (
    BadFrame,
    DepthView,
    Floats,
    Frame,
    Intrinsics,
    Mask,
    Pixels,
)
from taskground_ros.perception.segmentation.simulated import Instances
from taskground_ros.sim.physics.catalogue import model_kind
from taskground_ros.sim.physics.drawing import HIDDEN, PARTITION
from taskground_ros.sim.physics.engine import mujoco, no_graphics
from taskground_ros.sim.physics.model import FIELD_OF_VIEW_DEG
from taskground_ros.sim.physics.simulator import Simulator

WIDTH, HEIGHT = 640, 480
NEAREST_M = 0.07
"""A D405 reads no depth closer than this."""
_COARSE = WIDTH // 5, HEIGHT // 5
_RISE = math.tan(math.radians(FIELD_OF_VIEW_DEG / 2))

Result = TypeVar("Result")


class Studio:
    """Owns the graphics context. That is tied to a thread, so all drawing is done on one."""

    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self._thread = ThreadPoolExecutor(1)
        self._random = np.random.default_rng(simulator.settings.seed)
        self._groups = simulator.model.geom_group.copy()
        self._last: tuple[Frame, str, bool] | None = None
        """The latest picture, its camera, and whether its colours are the codes of geoms."""
        try:
            self._on_thread(self._open)
        except Exception as error:  # Each graphics back end fails in its own way.
            raise no_graphics(error) from None
        self._instances = np.full(simulator.model.ngeom + 1, -1)
        self._kinds: dict[int, str] = {}
        self._furniture: dict[int, str] = {}
        self._living: dict[int, str] = {}
        seated = {thing.id for thing in simulator.home.tagged("person")}
        for geom, label in enumerate(simulator.labels):
            role, _, name = label.partition("/")
            if role in ("object", STAIN):
                number = simulator.geoms[label][0] if role == "object" else geom
                self._instances[geom] = number
                self._kinds[number] = STAIN if role == STAIN else model_kind(simulator.home[name])
            elif role == "walker" or (role == "fixed" and name in seated):
                self._instances[geom] = number = simulator.geoms[label][0]
                self._living[number] = name if role == "walker" else "person"
            elif role in ("fixed", "opening") and name and not simulator.home[name].is_room:
                self._instances[geom] = number = simulator.geoms[f"fixed/{name}"][0]
                self._furniture[number] = simulator.home[name].kind
        self._living_geoms = np.flatnonzero(np.isin(self._instances, list(self._living)))

    @property
    def has_life(self) -> bool:
        return bool(self._living)

    def faces_life(self, name: str) -> bool:
        """Whether a person or pet is in that camera's field of view, if only behind a wall."""
        mounted = self.simulator.data.camera(name)
        right, up, back = mounted.xmat.reshape(3, 3).T
        sides = _inwards(-back, up, right * HEIGHT / WIDTH, _RISE)
        return bool(self._reach_into(sides, mounted.xpos, self._living_geoms).any())

    def _on_thread(self, work: Callable[[], Result]) -> Result:
        return self._thread.submit(work).result()

    def _open(self) -> None:
        mj, model = mujoco(), self.simulator.model
        self._graphics = mj.GLContext(WIDTH, HEIGHT)
        self._graphics.make_current()
        self._context = mj.MjrContext(model, mj.mjtFontScale.mjFONTSCALE_50)
        mj.mjr_setBuffer(mj.mjtFramebuffer.mjFB_OFFSCREEN, self._context)
        self._context.readDepthMap = mj.mjtDepthMap.mjDEPTH_ZEROFAR
        self._scene, self._option = mj.MjvScene(model, model.ngeom + 100), mj.MjvOption()
        self._option.geomgroup[HIDDEN] = 0
        self._drawn = self._scene.geoms

    def close(self) -> None:
        def free() -> None:
            self._context.free()
            self._graphics.free()

        self._on_thread(free)
        self._thread.shutdown()

    def _render(
        self, camera: Any, width: int, height: int, ids: bool = False
    ) -> tuple[Pixels, Floats]:
        mj, model = mujoco(), self.simulator.model
        colour, depth = (
            np.empty((height, width, 3), np.uint8),
            np.empty((height, width), np.float32),
        )

        def draw() -> None:
            self._option.geomgroup[PARTITION] = camera.type == mj.mjtCamera.mjCAMERA_FIXED
            everything, data = mj.mjtCatBit.mjCAT_ALL, self.simulator.data
            mj.mjv_updateCamera(model, data, camera, self._scene)
            # MuJoCo would draw even what is behind the camera, and each geom costs time.
            model.geom_group[~self._in_view(width / height)] = HIDDEN
            mj.mjv_updateScene(model, data, self._option, None, camera, everything, self._scene)
            model.geom_group[:] = self._groups
            for flag in (mj.mjtRndFlag.mjRND_SEGMENT, mj.mjtRndFlag.mjRND_IDCOLOR):
                self._scene.flags[flag] = ids
            window = mj.MjrRect(0, 0, width, height)
            mj.mjr_render(window, self._scene, self._context)
            mj.mjr_readPixels(colour, depth, window, self._context)

        self._on_thread(draw)
        near, far = model.vis.map.znear, model.vis.map.zfar
        return np.ascontiguousarray(colour[::-1]), near * far / (near + depth[::-1] * (far - near))

    def _in_view(self, aspect: float) -> Mask:
        """The geoms whose bounding spheres reach into the scene camera's view."""
        left, right = self._scene.camera
        ahead, up, aside = left.forward.astype(float), left.up.astype(float), np.empty(3)
        mujoco().mju_cross(aside, ahead, up)
        sides = _inwards(ahead, up, aside / aspect, left.frustum_top / left.frustum_near)
        return self._reach_into(sides, (left.pos + right.pos) / 2, slice(None))

    def _reach_into(self, sides: Floats, eye: Floats, geoms: NDArray[np.intp] | slice) -> Mask:
        depths = sides @ (self.simulator.data.geom_xpos[geoms] - eye).T
        return np.asarray(depths.min(axis=0) > -self.simulator.model.geom_rbound[geoms])

    def _mounted(self, name: str) -> Any:
        camera = mujoco().MjvCamera()
        camera.type = mujoco().mjtCamera.mjCAMERA_FIXED
        camera.fixedcamid = self.simulator.model.camera(name).id
        return camera

    def colour(self, name: str) -> Pixels:
        return self._render(self._mounted(name), WIDTH, HEIGHT)[0]

    def shoot(self, name: str) -> Frame:
        """Posed where the robot believes that the camera is."""
        return self._shoot(name, WIDTH, HEIGHT, ids=False)

    def glance(self, name: str) -> Frame:
        """Coarse depth. Its false colours give the masks, which saves a second rendering."""
        return self._shoot(name, *_COARSE, ids=True)

    def skip_glance(self) -> None:
        """Use up a glance's noise, so that later pictures are the same as if it had been taken."""
        self._random.standard_normal(_COARSE, np.float32)

    def _shoot(self, name: str, width: int, height: int, ids: bool) -> Frame:
        simulator, settings = self.simulator, self.simulator.settings
        colour, depth = self._render(self._mounted(name), width, height, ids)
        is_read = (depth > NEAREST_M) & (depth < settings.depth_range_m)
        depth += (
            settings.depth_noise * depth**2 * self._random.standard_normal(depth.shape, np.float32)
        )
        focal = height / 2 / _RISE
        lens = Intrinsics(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2)
        mounted, true, believed = (
            simulator.data.camera(name),
            simulator.true_pose(),
            simulator.pose(),
        )
        turn, pose = rotation(2, believed.yaw - true.yaw), np.eye(4)
        pose[:3, :3] = turn @ mounted.xmat.reshape(3, 3) * (1, -1, -1)
        pose[:3, 3] = turn @ (mounted.xpos - (true.x, true.y, 0)) + (believed.x, believed.y, 0)
        frame = Frame(depth * is_read, lens, pose, simulator.time, colour)
        self._last = frame, name, ids
        return frame

    def instances(self, frame: Frame, furniture: bool = False) -> Instances:
        """The masks of the picture that has just been taken: of objects, stains and people."""
        kinds = self._kinds | self._living | (self._furniture if furniture else {})
        return self._masks(frame, kinds)

    def living(self, frame: Frame) -> Instances:
        """The same, of people and pets alone."""
        return self._masks(frame, self._living)

    def _masks(self, frame: Frame, kinds: dict[int, str]) -> Instances:
        is_latest = self._last is not None and self._last[0].depth is frame.depth
        if not (self._last and is_latest and frame.time == self.simulator.time):
            raise BadFrame("the simulator has masks only for its latest picture")
        (_, name, is_coded), coded, lens = self._last, frame.colour, frame.intrinsics
        if not is_coded:
            coded = self._render(self._mounted(name), lens.width, lens.height, ids=True)[0]
        geoms, of_model = np.full(self._scene.ngeom + 1, -1), int(mujoco().mjtObj.mjOBJ_GEOM)
        for drawn in self._drawn[: self._scene.ngeom]:
            if drawn.objtype == of_model:
                geoms[drawn.segid + 1] = drawn.objid
        codes = coded[..., 0] + (coded[..., 1].astype(np.uint16) << 8)
        numbers = [number if number in kinds else -1 for number in self._instances[geoms].tolist()]
        return np.take(numbers, codes, mode="clip"), kinds

    def outside(self, eye: Floats, target: Floats, width: int, height: int) -> Pixels:
        camera, (east, north, up) = mujoco().MjvCamera(), target - eye
        camera.lookat, camera.distance = target, math.hypot(east, north, up)
        camera.azimuth = math.degrees(math.atan2(north, east))
        camera.elevation = math.degrees(math.atan2(up, math.hypot(east, north)))
        return self._render(camera, width, height)[0]


def _inwards(ahead: Floats, up: Floats, aside: Floats, rise: float) -> Floats:
    """The normals (4, 3) of a view's sides. `aside` is shorter than `up` by the aspect ratio."""
    normals = rise * ahead + np.array([up, -up, aside, -aside])
    return np.asarray(normals / np.sqrt((normals**2).sum(axis=1, keepdims=True)))


class SimulatedCamera:
    def __init__(self, studio: Studio, name: str) -> None:
        self._studio, self._name = studio, name

    def frame(self) -> Frame:
        return self._studio.shoot(self._name)

    def depth(self) -> DepthView:
        return self._studio.glance(self._name)
