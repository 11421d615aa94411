"""Maps rooms and carriers from segmented frames, saves the map, and gives it to the scene graph.

It has no stop to hear, so it works on the executor's thread; frames that come meanwhile are lost.
"""

import time
from pathlib import Path
from typing import Any

import numpy as np
from nav_msgs.msg import OccupancyGrid
from std_srvs.srv import Trigger

from taskground_ros.msg import SceneGraph, SegmentedFrame
from taskground_ros.nodes import health, names
from taskground_ros.nodes.base import LATCHED, BaseNode
from taskground_ros.nodes.frame_messages import (
    detections_from_message,
    frame_from_message,
    grid_to_message,
)
from taskground_ros.nodes.scene_messages import belief_to_message
from taskground_ros.perception.mapping.map_files import MapFiles
from taskground_ros.perception.mapping.mapper import Mapper
from taskground_ros.perception.mapping.viewpoints import BASE_RADIUS_M
from taskground_ros.perception.open3d_import import open3d
from taskground_ros.world.belief import Belief
from taskground_ros.world.errors import InputError, TaskGroundError
from taskground_ros.world.household import Household
from taskground_ros.world.scene import Scene


class MappingNode(BaseNode):
    def __init__(self) -> None:
        super().__init__("mapping")
        self._household = Household(self.read_config().household)
        path = self.path_setting("map", "The scene file to write, or to bring up to date")
        self._files = MapFiles((path or Path("maps/mapped.yaml")).absolute())
        self._frame = self.setting("map_frame", "map", "The frame that poses are in")
        self._period_s = self.setting("save_every_s", 60.0, "0 saves only when asked or ending")
        radius = self.setting("base_radius", BASE_RADIUS_M, "The robot's, in metres")
        if not 0 < radius < 2:
            raise InputError("base_radius is in metres, between 0 and 2")
        earlier, _, _ = self._files.earlier(self._household)
        open3d()
        self._mapper = Mapper(self._household, radius)
        self._health = health.Health(self)
        self._frame_fault = self._map_fault = ""
        self._saved_views, self._saved_at = 0, time.monotonic()
        self._maps = self.create_publisher(SceneGraph, names.MAP, LATCHED)
        self._grids = self.create_publisher(OccupancyGrid, "taskground/occupancy", LATCHED)
        self.create_subscription(SegmentedFrame, names.SEGMENTED, self._hear_frame, 1)
        self.create_service(Trigger, "taskground/save_map", self._save)
        if earlier:
            self._publish(self._maps, _map_message(earlier))

    def beat(self) -> None:
        is_due = 0 < self._period_s < time.monotonic() - self._saved_at
        if is_due and len(self._mapper) > self._saved_views:
            self._save()
        fault = self._frame_fault or self._map_fault
        level = health.WARN if fault else health.OK
        self._health.report(level, fault or "ok", views=len(self._mapper), file=self._files.scene)

    def close(self) -> None:
        if len(self._mapper) > self._saved_views:
            self._save()

    def _hear_frame(self, message: SegmentedFrame) -> None:
        self._frame_fault = ""
        try:
            frame = frame_from_message(message)
            if self._mapper.wants(frame):
                self._mapper.add(frame, detections_from_message(message))
        except TaskGroundError as error:
            self._frame_fault = str(error)

    def _save(self, *_: Any) -> Trigger.Response:
        try:
            self._build()
            self._map_fault = ""
        except TaskGroundError as error:
            self._map_fault = str(error)
        self._saved_views, self._saved_at = len(self._mapper), time.monotonic()
        message = self._map_fault or f"saved {self._files.scene}"
        self.get_logger().info(message)
        return Trigger.Response(success=not self._map_fault, message=message)

    def _build(self) -> None:
        home = self._mapper.build()
        # A levelled map would no longer agree with the poses that TF gives the robot.
        if not np.allclose(home.level.transform, np.eye(4)):
            raise InputError(
                f"the floor is not at z = 0 in {self._frame!r}, so nothing was saved; correct the "
                "camera's TF, or record a bag for `taskground map`, which levels it"
            )
        self._publish(self._maps, _map_message(self._files.save(home, self._household)))
        self._publish(self._grids, grid_to_message(home.grid))

    def _publish(self, publisher: Any, message: Any) -> None:
        message.header = self.header(self._frame)
        publisher.publish(message)


def _map_message(scene: Scene) -> SceneGraph:
    return belief_to_message(Belief(scene))


NODE = MappingNode
