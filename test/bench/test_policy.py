import json
import random

import pytest
from chat_stub import serving
from physics_homes import scene_of

from taskground_ros.bench.policy.homes import SPLITS, Home, draw_home
from taskground_ros.bench.policy.tasks import compose, numbered_task
from taskground_ros.bench.policy.trial import Conditions, Trial
from taskground_ros.cli.main import main
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.train.trajectories import record
from taskground_ros.world.errors import InputError

COMPACT = Conditions("compact")


def test_every_task_has_rooms_carriers_and_a_distractor_and_a_quarter_are_vague():
    tasks = [numbered_task("test", 0, number) for number in range(120)]
    for task in tasks:
        scene, target = task.scene, task.scene[task.target]
        assert len(scene.rooms) >= 2 and len(scene.carriers) >= 6
        assert target.place != task.destination
        like = {target.kind, *{"fruit", "toy"}.intersection(target.tags, task.request.split())}
        lookalikes = [t for t in scene if t is not target and like & {t.kind, *t.tags}]
        twins = [t for t in scene if t.noun == scene[task.destination.host].noun][1:]
        assert lookalikes if task.is_vague else lookalikes or twins
    assert sum(task.is_vague for task in tasks) == 30


def test_the_robot_starts_knowing_no_object():
    with Trial(numbered_task("test", 0, 0), COMPACT) as trial:
        known = trial.episode.toolbox.scene
    assert known.carriers and not any(map(is_portable, known))


def test_no_home_is_in_two_splits():
    homes = [{draw_home(split, seed).name for seed in range(100)} for split in SPLITS]
    assert len(set.union(*homes)) == sum(map(len, homes)) > 250


def test_a_home_too_small_for_tasks_is_named():
    with pytest.raises(InputError, match="studio: tasks need two rooms"):
        compose(Home("studio", scene_of("id: table, in: kitchen")), "", random.Random(0), "")


def test_a_served_model_is_judged_on_how_it_leaves_the_home(capsys):
    [shown] = record(numbered_task("test", 0, 0), COMPACT).policy

    def knows_the_first_task(body):
        asked = [message["content"] for message in body["messages"]]
        is_known = asked == [message.text for message in shown[: len(asked)]]
        return shown[len(asked)].text if is_known else {"do": "done"}

    with serving(knows_the_first_task) as stub:
        flags = ["--llm-url", stub.url, "--prompt-style", "compact", "--tasks", "2", "--json"]
        assert main(["bench", "policy", *flags]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["solved"], figures["failed_tasks"]) == (1, "1")
    assert figures["interval_95"] == pytest.approx([0.095, 0.905], abs=0.001)
