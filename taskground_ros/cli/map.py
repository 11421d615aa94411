"""`taskground map RECORDING`: rooms, carriers, objects and an occupancy grid from RGB-D."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from taskground_ros.perception.mapping.map_files import MapFiles
from taskground_ros.perception.mapping.mapper import HomeMap, Mapper
from taskground_ros.perception.mapping.selection import Tally, distinct_frames
from taskground_ros.perception.mapping.viewpoints import BASE_RADIUS_M
from taskground_ros.perception.open3d_import import open3d
from taskground_ros.perception.recordings import BagSettings, Recording, open_recording
from taskground_ros.perception.segmentation import SEGMENTERS, open_segmenter
from taskground_ros.reasoning.settings import load_settings
from taskground_ros.world.documents import blaming
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import Household
from taskground_ros.world.scene import Scene, is_carrier
from taskground_ros.world.things import Relation, Thing

EXAMPLE = """example:
  taskground map recordings/kitchen --out maps/kitchen.yaml
  taskground plan --scene maps/kitchen.yaml "put the mugs on the counter\""""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recording", type=Path, help="a folder of frames, or a ROS 2 bag")
    add("--out", type=Path, metavar="FILE", help="the map (default: maps/RECORDING.yaml)")
    add("--json", action="store_true", help="print the carriers and objects as JSON")
    add("--config", type=Path, metavar="FILE", help="the config file, for its household knowledge")
    add("--segmenter", choices=SEGMENTERS, help="default: the first of these that can be loaded")
    add("--weights", help="the segmenter's weights: a file, a folder or a hub name")
    add(
        "--base-radius",
        type=float,
        default=BASE_RADIUS_M,
        metavar="METRES",
        help="the robot's, for poses to look and reach from (default: %(default)s)",
    )
    add = parser.add_argument_group("for a bag, where it is not plain").add_argument
    add("--colour-topic", "--color-topic", metavar="TOPIC")
    add("--depth-topic", metavar="TOPIC", help="which camera, if the bag has several")
    add("--info-topic", metavar="TOPIC", help="the colour camera's CameraInfo")
    add("--map-frame", metavar="FRAME", help="default: map, or else the root of TF")


def run(options: argparse.Namespace) -> int:
    if not 0 < options.base_radius < 2:
        raise InputError("--base-radius is in metres, between 0 and 2")
    household = Household(load_settings(options.config).household)
    topics = (options.colour_topic, options.depth_topic, options.info_topic)
    recording = open_recording(options.recording, BagSettings(*topics, options.map_frame))
    name = options.recording.resolve()
    files = MapFiles(
        options.out or Path("maps", f"{name.stem if name.is_file() else name.name}.yaml")
    )
    # Whatever will fail should fail before minutes of work.
    if files.earlier(household)[0] is not None:
        print(f"updating {files.scene}, keeping its ids and your edits", file=sys.stderr)
    open3d()
    tally, mapper = Tally(), Mapper(household, options.base_radius)
    with _progress(recording) as progress:
        with blaming(options.recording):
            frames = distinct_frames(progress, tally)
        segmenter = open_segmenter(options.segmenter, options.weights)
        progress.write(f"segmenter: {segmenter.name}", sys.stderr)
        for frame in frames:
            mapper.add(frame, segmenter.segment(frame))
    with blaming(options.recording):
        home = mapper.build()
    scene = files.save(home, household)
    for note in _notes(home, scene, tally):
        print(note, file=sys.stderr)
    result = {
        **describe(scene),
        "segmenter": segmenter.name,
        "frames": {"read": tally.read, "used": len(mapper), "skipped": tally.skipped.total()},
        "recording_to_map": home.level.transform.round(5).tolist(),
        "files": {
            "map": str(files.scene),
            "occupancy": str(files.occupancy),
            "picture": str(files.picture),
        },
    }
    print(json.dumps(result) if options.json else "\n".join(_summary(scene, files)))
    return 0


def describe(scene: Scene) -> dict[str, list[dict[str, Any]]]:
    """Heights and positions are metres in the map frame, whose floor is z = 0."""
    return {
        "carriers": [
            {"id": t.id, "category": t.kind, "height": t.region.height if t.region else None}
            for t in scene.carriers
        ],
        "objects": [
            {
                "id": t.id,
                "category": t.kind,
                "position": t.pose and [t.pose.x, t.pose.y, t.pose.z],
                "on": t.place.host if t.place and t.place.relation is Relation.ON else None,
            }
            for t in filter(_is_object, scene)
        ],
    }


def _is_object(thing: Thing) -> bool:
    return not (thing.is_room or is_carrier(thing) or "structure" in thing.tags)


def _progress(recording: Recording) -> "tqdm[Any]":
    # In a log file, a bar that is redrawn ten times a second would fill pages.
    return tqdm(recording, "mapping", unit="frame", mininterval=0.1 if sys.stderr.isatty() else 10)


def _notes(home: HomeMap, scene: Scene, tally: Tally) -> Iterator[str]:
    for cause, count in tally.skipped.most_common(5):
        yield f"skipped {count} of {tally.read} frames, first {cause}"
    if colour := tally.colour_intrinsics:
        yield f"depth was not aligned to colour; corrected for a focal length of {colour.fx:.0f} px"
    if home.level.transform[2, 2] < 1 or home.level.transform[2, 3]:
        yield "the recording's frame was not level with the floor; the map's is, so they differ"
    if not home.level.floor_seen:
        yield "the floor was never in view, so heights may be too small"
    if stranded := [t.id for t in scene.carriers if t.region and not t.region.reach_from]:
        yield f"no free floor was seen within reach of {', '.join(stranded)}"


def _summary(scene: Scene, files: MapFiles) -> Iterator[str]:
    for room in scene.rooms:
        yield room.id
        for thing in scene.children(room.id):
            height = f", {thing.region.height:.2f} m high" if thing.region else ""
            yield f"  {thing.id} ({thing.noun}{height})"
            yield from (f"    {held.id} ({held.noun})" for held in scene.contents(thing.id))
    yield f"Saved {files.scene}. See {files.picture}, then correct any kind or name in the file."
