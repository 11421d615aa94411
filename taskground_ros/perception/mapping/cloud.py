"""Point clouds with normals, thinned by Open3D."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from taskground_ros.perception.frame import DepthView, Floats, moved
from taskground_ros.perception.open3d_import import open3d

VOXEL_M = 0.04
MAX_DEPTH_M = 5.0
"""Beyond this, a consumer camera's error is more than a voxel."""


@dataclass(frozen=True)
class Cloud:
    points: Floats
    normals: Floats
    """Unit vectors, on the side that the camera saw."""
    views: NDArray[np.int32]
    """Which view each point came from."""

    @classmethod
    def of_view(cls, view: DepthView, number: int) -> "Cloud":
        """Normals are found view by view, because drift blurs a fused surface."""
        o3d = open3d()
        rows, columns = np.nonzero((view.depth > 0) & (view.depth < MAX_DEPTH_M))
        cloud = as_open3d(view.lift(columns, rows, view.depth[rows, columns]))
        cloud = cloud.voxel_down_sample(VOXEL_M)
        if len(cloud.points) > 10:
            cloud, _ = cloud.remove_radius_outlier(4, 2.5 * VOXEL_M)
        if cloud.has_points():
            cloud.estimate_normals(o3d.geometry.KDTreeSearchParamHybrid(2.5 * VOXEL_M, 16))
            cloud.orient_normals_towards_camera_location(view.eye)
        points, normals = (np.array(part, np.float32) for part in (cloud.points, cloud.normals))
        return cls(points, normals, np.full(len(points), number, np.int32))

    @classmethod
    def joined(cls, clouds: Sequence["Cloud"]) -> "Cloud":
        return cls(
            np.concatenate([cloud.points for cloud in clouds]),
            np.concatenate([cloud.normals for cloud in clouds]),
            np.concatenate([cloud.views for cloud in clouds]),
        )

    def moved(self, transform: Floats) -> "Cloud":
        transform = transform.astype(np.float32)
        return Cloud(moved(self.points, transform), self.normals @ transform[:3, :3].T, self.views)

    def where(self, chosen: NDArray[Any]) -> "Cloud":
        return Cloud(self.points[chosen], self.normals[chosen], self.views[chosen])


def as_open3d(points: Floats) -> Any:
    o3d = open3d()
    return o3d.geometry.PointCloud(o3d.utility.Vector3dVector(np.asarray(points, np.float64)))


def thinned(points: Floats) -> Floats:
    """One point a voxel, so that counts measure area and not how long the camera looked."""
    return np.array(as_open3d(points).voxel_down_sample(VOXEL_M).points)
