import json
from pathlib import Path

import pytest
import yaml
from helpers import MATCHER

from taskground_ros.bench.home.tasks import SUITE, read_tasks
from taskground_ros.cli.main import main
from taskground_ros.reasoning.weighing.fitted_models import BUILT_IN, FittedModels
from taskground_ros.reasoning.weighing.weigher import Weigher
from taskground_ros.world.scene_file import load_scene

pytest.importorskip("lightgbm", reason="needs the fit extra")

HOMES = Path(__file__).parents[2] / "training/homes"
FLAT = """
format: taskground-scene
version: 1
speaker: person
robot: {room: kitchen}
things:
  - {id: kitchen, kind: kitchen}
  - {id: table, in: kitchen}
  - {id: counter, in: kitchen}
  - {id: shelf, in: kitchen}
  - {id: person, in: kitchen}
  - {id: lamp, on: table, states: [off]}
  - {id: apple, on: counter}
  - {id: book, on: shelf}
"""
ORDERS = {
    "Put the apple on the table.": "ON(apple, table)",
    "Put the book on the counter.": "ON(book, counter)",
    "Switch on the lamp.": "SWITCHED_ON(lamp)",
}


def write_homes(folder, count):
    for home in range(count):
        (folder / f"flat_{home}.yaml").write_text(FLAT)
        tasks = [
            {"id": f"{home}-{n}", "need": "any", "said": "outright", "request": r, "goals": [goal]}
            for n, (r, goal) in enumerate([*ORDERS.items()] * 8)
        ]
        header = {"format": "taskground-tasks", "version": 1, "written_by": "a test"}
        (folder / f"flat_{home}.tasks.yaml").write_text(yaml.safe_dump(header | {"tasks": tasks}))


def fit(folder, *flags):
    return main(["train", "reasoner", "--tasks", str(folder), "--out", str(folder / "out"), *flags])


def test_fitted_models_give_back_what_they_were_taught(tmp_path, capsys):
    write_homes(tmp_path, 3)
    assert fit(tmp_path, "--epochs", "6", "--trees", "60", "--json") == 0
    assert json.loads(capsys.readouterr().out)["tasks"] == 72
    weigher, scene = Weigher(MATCHER, tmp_path / "out"), load_scene(tmp_path / "flat_0.yaml")
    for request, goal in ORDERS.items():
        assert str(weigher.weigh(request, scene, {})[0][0]) == goal


def test_too_few_homes_are_refused(tmp_path, capsys):
    write_homes(tmp_path, 1)
    assert fit(tmp_path) != 0
    assert "at least 3 homes" in capsys.readouterr().err


def test_a_home_must_say_where_the_robot_starts(tmp_path, capsys):
    write_homes(tmp_path, 1)
    (tmp_path / "flat_0.yaml").write_text(FLAT.replace("robot: {room: kitchen}", ""))
    assert fit(tmp_path) != 0
    assert "where the robot starts" in capsys.readouterr().err


def test_the_built_in_models_come_from_tasks_that_are_not_in_the_suite():
    taught = read_tasks(HOMES)
    assert FittedModels(BUILT_IN).manifest.tasks == len(taught)
    examined = {task.request for part in ("dev", "test") for task in read_tasks(SUITE / part)}
    assert sum(task.request in examined for task in taught) == 0
