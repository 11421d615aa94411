import json
import math

import pytest
from perception.made_homes import KITCHEN, KITCHEN_TOUR
from perception.made_recordings import bag_messages, write_bag

from taskground_ros.bench.box_world import render
from taskground_ros.cli.main import main
from taskground_ros.perception.segmentation import open_segmenter
from taskground_ros.perception.segmentation.simulated import SimulatedMasks
from taskground_ros.world.extras import Unavailable


def run(capfd, *arguments):
    code = main([*map(str, arguments)])
    return code, *capfd.readouterr()


def test_a_bag_is_mapped_with_json_alone_on_standard_output(tmp_path, monkeypatch, capfd):
    shots = [render(KITCHEN, pose, 240, time + 1.0) for time, pose in enumerate(KITCHEN_TOUR)]
    masks = SimulatedMasks(lambda frame: shots[round(frame.time) - 1][1])
    monkeypatch.setattr("taskground_ros.cli.map.open_segmenter", lambda *_: masks)
    messages = list(bag_messages(frame for frame, _ in shots))
    del messages[2]
    monkeypatch.chdir(tmp_path)
    code, out, err = run(capfd, "map", write_bag(tmp_path / "tour", messages), "--json")
    result = json.loads(out)
    assert code == 0
    assert sorted(carrier["category"] for carrier in result["carriers"]) == ["surface", "table"]
    assert [(o["category"], o["on"]) for o in result["objects"]] == [("mug", "table_1")] * 2
    assert result["frames"] == {"read": 32, "used": 31, "skipped": 1}
    assert "segmenter: simulator masks" in err
    assert "skipped 1 of 32 frames" in err
    assert (tmp_path / "maps" / "tour.yaml").exists()


def test_a_missing_recording_is_a_one_line_error(tmp_path, capfd):
    code, out, err = run(capfd, "map", tmp_path / "nothing")
    assert (code, out, err.count("\n")) == (2, "", 1)


def test_the_real_kitchen_has_one_table_a_counter_and_two_mugs(shared_data, tmp_path, capfd):
    kitchen = shared_data("kitchen_rgbd")
    try:
        open_segmenter("detr")
    except Unavailable as error:
        pytest.skip(str(error))
    (tmp_path / "part").mkdir()
    for file in [kitchen / "camera-intrinsics.txt", *kitchen.glob("frame-000?[27]0.*")]:
        (tmp_path / "part" / file.name).symlink_to(file)
    options = ("--segmenter", "detr", "--out", tmp_path / "kitchen.yaml", "--json")
    result = json.loads(run(capfd, "map", tmp_path / "part", *options)[1])
    (table,) = (carrier for carrier in result["carriers"] if "table" in carrier["category"])
    assert table["height"] == pytest.approx(0.73, abs=0.05)
    assert any(c["category"] == "surface" and 0.85 < c["height"] < 0.97 for c in result["carriers"])
    one, other = (thing for thing in result["objects"] if thing["category"] == "cup")
    assert one["on"] == other["on"] == table["id"]
    assert math.dist(one["position"], other["position"]) == pytest.approx(1.0, abs=0.15)


def test_the_benchmark_finds_every_object_and_keeps_no_more_things_than_it_saw(capfd):
    code, out, _ = run(capfd, "bench", "perception", "--frames", 150, "--timed", 2, "--json")
    figures = json.loads(out)
    assert (code, figures["masks"], figures["objects_found"]) == (0, 20, 20)
    assert figures["worst_position_error_m"] < 0.04
    assert figures["memory"]["things"][1] < 35
