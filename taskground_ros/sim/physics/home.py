"""A laid-out home, the simulator and the robot's body, put together."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import TracebackType

from taskground_ros.agent.tools import Person
from taskground_ros.motion.body import SkilledBody
from taskground_ros.motion.builtin_arm import BuiltinArm, BuiltinLift
from taskground_ros.motion.description import SIDES
from taskground_ros.motion.hardware import Hardware
from taskground_ros.motion.interfaces import Camera, Drives
from taskground_ros.motion.localiser import Localiser
from taskground_ros.motion.lookout import MEMORY_S, NOBODY, Lookout, Spotted, spot
from taskground_ros.motion.repertoire import Repertoire
from taskground_ros.perception.frame import Frame
from taskground_ros.perception.segmentation.detection import Segmenter
from taskground_ros.perception.segmentation.simulated import SimulatedMasks
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.settings import Settings
from taskground_ros.sim.physics.cameras import SimulatedCamera, Studio
from taskground_ros.sim.physics.judge import true_scene
from taskground_ros.sim.physics.layout import as_taught, lay_out, occupancy
from taskground_ros.sim.physics.model import CAMERAS
from taskground_ros.sim.physics.settings import PhysicsSettings
from taskground_ros.sim.physics.simulator import Simulator
from taskground_ros.world.belief import floor_plan
from taskground_ros.world.fittings import Box
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance

Wiring = Callable[[Studio], tuple[Drives, Mapping[str, Camera]]]
"""Connects the skills to the simulated robot, as through an emulated driver."""


def direct(studio: Studio) -> tuple[Drives, Mapping[str, Camera]]:
    return studio.simulator, {name: SimulatedCamera(studio, name) for name in CAMERAS}


class PhysicsHome:
    def __init__(
        self,
        scene: Scene,
        settings: PhysicsSettings | None = None,
        clutter: Sequence[Box] = (),
        wiring: Wiring = direct,
        config: Settings | None = None,
    ) -> None:
        config = config or Settings()
        self._repertoire = Repertoire(config)
        settings = settings or PhysicsSettings()
        home = lay_out(scene, settings.seed)
        self.taught = as_taught(home, settings.taught_error_m, settings.seed)
        """The most that a robot could be told. `floor_plan` cuts it down to the map."""
        self.grid = occupancy(home)
        self.simulator = simulator = Simulator(home, settings, clutter)
        self.studio = Studio(simulator)
        self.drives, cameras = drives, _ = wiring(self.studio)
        self.arms = {side: BuiltinArm(drives, side, config.arm_limits) for side in SIDES}
        localiser = Localiser(drives, settings.follows_map)
        self._faced_life_at = -math.inf
        lookout = Lookout(self._spot_people, lambda: simulator.time)
        lift = BuiltinLift(drives, config.arm_limits)
        self.hardware = Hardware(localiser, lift, self.arms, cameras, lookout, self.grid)

    def _spot_people(self) -> Spotted:
        """Always by simulator masks, which cost little on a coarse picture."""
        if not self.studio.has_life:
            return NOBODY
        if self.studio.faces_life("head"):
            self._faced_life_at = self.simulator.time
        # Until the lookout has forgotten them, it needs pictures that show that they have gone.
        if self.simulator.time - self._faced_life_at > MEMORY_S:
            self.studio.skip_glance()
            return NOBODY
        frame = self.hardware.cameras["head"].depth()
        assert isinstance(frame, Frame)
        return spot(frame, SimulatedMasks(self.studio.living), default_household())

    @property
    def truth(self) -> Scene:
        return true_scene(self.simulator)

    def body(
        self,
        known: Scene,
        matcher: Matcher,
        person: Person | None = None,
        segmenter: Segmenter | None = None,
    ) -> SkilledBody:
        """Its map is this home's. `known` adds only where objects are believed to be."""
        fixed = floor_plan(self.taught)
        loose = [t for t in known if Affordance.GRAB in t.can]
        placed = (t if t.place and t.place.host in fixed else replace(t, place=None) for t in loose)
        told = Scene(
            [*fixed, *(replace(t, pose=None, near=(), also=()) for t in placed)],
            fixed.robot,
            speaker=fixed.speaker,
        )
        segmenter = segmenter or SimulatedMasks(self.studio.instances)
        return SkilledBody(
            self.hardware, self.grid, told, segmenter, matcher, person, self._repertoire
        )

    def __enter__(self) -> "PhysicsHome":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.studio.close()
