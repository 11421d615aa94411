"""Time and memory of back-projection, tracking and the graph update, beside plain Open3D."""

import argparse
import gc
import math
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from taskground_ros.bench.box_world import Block, looking, render
from taskground_ros.perception.builder import SceneGraphBuilder
from taskground_ros.perception.frame import Frame, Mask, make_frame
from taskground_ros.perception.open3d_import import open3d
from taskground_ros.perception.segmentation.detection import Detection
from taskground_ros.world.belief import Belief
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Place, Pose, Region, Relation, Thing

EXAMPLE = "example:\n  taskground bench perception --json"

_KINDS = ("mug", "bottle", "apple", "bowl", "box")
_COLOURS = ((200, 30, 30), (30, 60, 200), (30, 160, 60), (240, 240, 240))
_TABLE = Block("", (0.0, 0.0, 0.0), (1.5, 1.2, 0.75), (150, 110, 70))
_FLOOR = Block("", (0.0, 0.0, -0.1), (12.0, 12.0, 0.1))
_VIEWS = 12
_DRIFT_M = 0.03
_DEPTH_NOISE_M = 0.003


@dataclass(frozen=True)
class _Shot:
    """What a camera and a segmenter hand over: 16-bit depth, and full-size masks."""

    frame: Frame
    millimetres: Any
    masks: list[tuple[str, Mask]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--frames", type=int, default=10_000, help="for the memory run")
    parser.add_argument("--timed", type=int, default=60, help="frames timed in each pipeline")


def measure(options: argparse.Namespace) -> dict[str, Any]:
    if options.frames < 10 or options.timed < 2:
        raise InputError("give at least 10 --frames and 2 --timed frames")
    objects = _objects()
    shots = _shots(objects)
    belief, feed = _pipeline()
    drawn, plain = _pipeline(draw=True)[1], _plain_open3d()
    times: dict[Callable[[_Shot], None], list[float]] = {feed: [], drawn: [], plain: []}
    for shot in islice(cycle(shots), options.timed + _VIEWS):
        for step, spent in times.items():
            began = time.process_time()
            step(shot)
            spent.append(1000 * (time.process_time() - began))
    ours, with_image, theirs = (spent[_VIEWS:] for spent in times.values())
    found = [thing for thing in belief.snapshot() if thing.place == Place(Relation.ON, "table")]
    return {
        "frame": "640x480, generated",
        "masks": min(len(shot.masks) for shot in shots),
        "objects_found": len(found),
        "worst_position_error_m": round(max(_error(block, found) for block in objects), 3),
        "cpu_ms": round(statistics.median(ours), 2),
        "cpu_ms_p95": round(float(np.percentile(ours, 95)), 2),
        "cpu_ms_with_marked_image": round(statistics.median(with_image), 2),
        "plain_open3d_cpu_ms": round(statistics.median(theirs), 2),
        "speed_up": round(statistics.median(theirs) / statistics.median(ours), 1),
        "memory": _memory(shots, objects, options.frames),
    }


def _objects() -> list[Block]:
    """Twenty, four of each kind, in rows on the table."""
    return [
        Block(kind, (0.27 * (i - 2), 0.27 * (j - 1.5), 0.75), (0.1, 0.1, 0.12), colour)
        for i, kind in enumerate(_KINDS)
        for j, colour in enumerate(_COLOURS)
    ]


def _shots(objects: Sequence[Block]) -> list[_Shot]:
    random = np.random.default_rng(0)
    shots = []
    for angle in np.linspace(-0.5, 0.5, _VIEWS):
        pose = looking((1.3 * math.sin(angle), -1.3 * math.cos(angle), 1.8), (0.0, 0.0, 0.7))
        frame, (numbers, kinds) = render([*objects, _TABLE, _FLOOR], pose)
        noisy = frame.depth + random.normal(0, _DEPTH_NOISE_M, frame.depth.shape)
        millimetres = (1000 * noisy * (frame.depth > 0)).astype(np.uint16)
        pose[:3, 3] += random.normal(0, _DRIFT_M, 3) * (1, 1, 0.3)
        masks = [(kind, mask) for n, kind in kinds.items() if (mask := numbers == n).any()]
        shots.append(_Shot(replace(frame, pose=pose), millimetres, masks))
    return shots


def _pipeline(draw: bool = False) -> tuple[Belief, Callable[[_Shot], None]]:
    x, y = _TABLE.size[0] / 2, _TABLE.size[1] / 2
    region = Region(((-x, -y), (x, -y), (x, y), (-x, y)), _TABLE.size[2])
    table = Thing("table", "table", Place(Relation.INSIDE, "kitchen"), region=region)
    belief = Belief(
        Scene(map(default_household().kinds.inform, [Thing("kitchen", "kitchen"), table]))
    )
    builder = SceneGraphBuilder()

    def feed(shot: _Shot) -> None:
        raw = shot.frame
        frame = make_frame(raw.colour, shot.millimetres, raw.intrinsics, raw.pose, raw.time)
        detections = [Detection.from_mask(kind, 0.9, mask) for kind, mask in shot.masks]
        belief.observe(builder.observe(frame, detections, belief.snapshot(), draw=draw))

    return belief, feed


def _plain_open3d() -> Callable[[_Shot], None]:
    """Mask the depth, make a cloud, thin it, drop outliers, and take the nearest known centre."""
    o3d = open3d()
    known: list[tuple[str, Any]] = []

    def feed(shot: _Shot) -> None:
        k, to_camera = shot.frame.intrinsics, np.linalg.inv(shot.frame.pose)
        camera = o3d.camera.PinholeCameraIntrinsic(k.width, k.height, k.fx, k.fy, k.cx, k.cy)
        for kind, mask in shot.masks:
            depth = o3d.geometry.Image(shot.millimetres * mask)
            cloud = o3d.geometry.PointCloud.create_from_depth_image(depth, camera, to_camera)
            cloud, _ = cloud.voxel_down_sample(0.01).remove_statistical_outlier(16, 2.0)
            centre = cloud.get_axis_aligned_bounding_box().get_center()
            if all(other != kind or math.dist(centre, at) > 0.15 for other, at in known):
                known.append((kind, centre))

    return feed


def _error(block: Block, found: Sequence[Thing]) -> float:
    centre = np.add(block.base, (0, 0, block.size[2] / 2))
    poses = (thing.pose or Pose(0, 0) for thing in found if thing.kind == block.kind)
    return min((math.dist(centre, (pose.x, pose.y, pose.z)) for pose in poses), default=math.inf)


def _memory(shots: list[_Shot], objects: list[Block], frames: int) -> dict[str, Any]:
    """A third of the objects keep leaving and returning, and each frame has a false mask."""
    random = np.random.default_rng(1)
    belief, feed = _pipeline()
    fewer = _shots([block for index, block in enumerate(objects) if index % 3])
    samples = []
    for number, shot in enumerate(islice(cycle(shots + fewer), frames), 1):
        false = np.zeros_like(shot.masks[0][1])
        top, left = random.integers(0, 440), random.integers(0, 600)
        false[top : top + 30, left : left + 30] = True
        feed(replace(shot, masks=[*shot.masks, (str(random.choice(_KINDS)), false)]))
        if number in (frames // 10, frames):
            gc.collect()
            samples.append((_resident_mb(), sys.getallocatedblocks(), len(belief.snapshot())))
    resident, blocks, things = zip(*samples, strict=True)
    return {
        "after_frames": [frames // 10, frames],
        "resident_mb": list(resident),
        "python_blocks": list(blocks),
        "things": list(things),
    }


def _resident_mb() -> float | None:
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((round(int(s.split()[1]) / 1024, 1) for s in lines if s.startswith("VmRSS")), None)
