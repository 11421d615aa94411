"""Each stored format's sample is read by the code that reads a user's file."""

import json
import re
import runpy
import shutil
from pathlib import Path

import pytest

from taskground_ros.agent.corrections import GivenNames
from taskground_ros.agent.left_running import LeftRunning
from taskground_ros.bench.home.journal import Journal
from taskground_ros.bench.home.tasks import read_tasks
from taskground_ros.bench.search import read_placements
from taskground_ros.calibration.store import Store
from taskground_ros.cli.main import main
from taskground_ros.lift2.calibration import load_calibration
from taskground_ros.lift2.memory import MemoryFile
from taskground_ros.models.chat_batch import ImportedReplies, PromptExport, call_id
from taskground_ros.models.chat_settings import trained_style
from taskground_ros.nodes.stop_latch import StopLatch
from taskground_ros.nodes.topic_file import load_topics
from taskground_ros.perception.occupancy import load_occupancy
from taskground_ros.reasoning.preference_file import PreferenceFile
from taskground_ros.reasoning.settings import load_settings, make_planner
from taskground_ros.reasoning.weighing.fitted_models import BUILT_IN, FittedModels
from taskground_ros.serve.console.history import History
from taskground_ros.train.chat_dataset import from_row, read_split
from taskground_ros.train.curves import Curves
from taskground_ros.train.recipe import load_recipe
from taskground_ros.train.run_folder import read_run
from taskground_ros.world.belief import Belief
from taskground_ros.world.errors import InputError
from taskground_ros.world.goals import Goal
from taskground_ros.world.household import Household
from taskground_ros.world.scene_file import load_scene, save_scene
from taskground_ros.world.things import Place, Relation

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).parent / "v1"
TEXT = {".yaml", ".json", ".jsonl"}


def as_windows_saves(text):
    """A byte-order mark, CRLF, and blank lines first and last."""
    return ("\n" + text + "\n").replace("\n", "\r\n").encode("utf-8-sig")


@pytest.fixture(params=["as written", "as Windows saves them"])
def samples(request, tmp_path):
    """A copy, since some readers write beside what they read. Some also drop an old file."""
    copy = shutil.copytree(SAMPLES, tmp_path / "v1", copy_function=shutil.copyfile)
    if request.param != "as written":
        for path in copy.rglob("*"):
            if path.suffix in TEXT:
                path.write_bytes(as_windows_saves(path.read_text(encoding="utf-8")))
    return copy


def test_every_format_has_a_sample_and_a_row_in_the_manual():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "taskground_ros").rglob("*.py"))
    declared = r'(?:FORMAT.*= |"format": |validate_versioned\(.*)"(taskground-[a-z0-9-]+)"'
    names = set(re.findall(declared, code))
    assert {"taskground-scene", "taskground-topics", "taskground-stop"} <= names
    stored = b"".join(path.read_bytes() for path in SAMPLES.rglob("*") if path.is_file())
    assert [name for name in names if name.encode() not in stored] == []
    manual = (ROOT / "docs/file-formats.md").read_text("utf-8")
    assert [name for name in names if f"| `{name}` |" not in manual] == []


def test_scene(samples):
    scene = load_scene(samples / "scene.yaml")
    assert (len(scene), scene.speaker, scene.robot.pose.yaw) == (18, "resident", 1.5)
    cup = scene["cup_1"]
    assert (cup.kind, cup.colour, cup.owner, cup.is_("clean")) == ("cup", "blue", "resident", True)
    assert cup.place == Place(Relation.INSIDE, "cabinet")
    assert scene["tap"].is_("off") and scene["door"].connects == ("hall", "kitchen")
    assert scene["counter"].region.reach_from[0].y == 1.2
    assert scene["microwave"].fittings.opening.travel == -1.55
    assert scene["cezve"].also == (Place(Relation.ON, "counter"),)
    save_scene(scene, samples / "again.json")
    assert list(load_scene(samples / "again.json")) == list(scene)


def test_occupancy(samples):
    grid = load_occupancy(samples / "scene.occupancy.yaml")
    assert grid.cells.tolist() == [[0, 0, 100], [-1, 0, 100]]
    assert (grid.resolution, grid.origin) == (0.05, (2, 0, 0))


def test_config(samples):
    settings = load_settings(samples / "config.yaml")
    assert (settings.llm.model, settings.llm.timeout_s) == ("Qwen/Qwen3-8B", 90)
    assert settings.household == [samples / "household.yaml"]
    assert settings.memory == samples / "memory"
    assert (settings.max_questions, settings.confirm, settings.arm_limits.push_n) == (3, True, 20)
    assert settings.learned_skills.pick.horizon == 10


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("max_questions", "max_question"), ("timeout_s", "timout_s"), ("horizon", "horizn")],
)
def test_a_misspelt_config_key_at_any_depth_suggests_the_right_one(right, wrong, tmp_path):
    text = (SAMPLES / "config.yaml").read_text().replace(right, wrong, 1)
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(InputError, match=f"unknown key '{wrong}'; did you mean '{right}'"):
        load_settings(tmp_path / "config.yaml")


def test_household(samples):
    household = Household([samples / "household.yaml"])
    scene = load_scene(samples / "scene.yaml", household)
    assert "cookware" in scene["cezve"].tags and "buff" in household.actions["clean"].verbs
    assert household.safety[-1].why == "it cannot be replaced" and "heirloom" in scene["vase"].tags
    assert household.needs["dry air"].remedies[-1].pick == "one"


def test_batch(samples, capsys):
    assert main(["plan", "--batch", str(samples / "batch.jsonl")]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first.keys() == {"id", "status", "goals", "steps", "message", "reasoner", "tokens"}
    assert (first["id"], first["steps"]) == (1, ["nav_to(cabinet)", "open(cabinet)"])
    assert (second["id"], second["steps"][-1]) == ("goals", "place(cup_1, on, dining_table)")


def test_preferences(samples):
    entries = PreferenceFile(samples / "memory/preferences.yaml").read()
    assert [(a.words, a.means.id) for a in entries.answers] == [("good cup", "cup_2")]
    assert [(p.thing, p.host.kind) for p in entries.placements] == [("mats", "cabinet")]


def test_a_stored_answer_still_knows_its_home(samples):
    settings = load_settings()
    settings.memory = samples / "memory"
    plan = make_planner(settings).plan(
        "Put the good cup on the hall table", load_scene(samples / "scene.yaml")
    )
    assert Goal.parse("ON(cup_2, hall_table)") in plan.goals


def test_belief(samples):
    belief = Belief.load(samples / "memory/belief.json")
    scene = belief.snapshot()
    assert scene["tap"].is_("on") and scene.robot.at == "sink" and not belief.complete
    assert belief.searched_at(Place(Relation.ON, "sink")) is not None


def test_what_is_kept_beside_the_belief(samples):
    assert LeftRunning(samples / "memory/belief.running.json").names == ["the tap in the kitchen"]
    names = GivenNames(samples / "memory/belief.names.json")
    assert names.applied_to(load_scene(samples / "scene.yaml"))["hall_table"].name == "key table"


def test_trace(samples):
    history = History(samples / "memory/traces")
    [task] = history.page()["tasks"]
    assert (task["request"], task["status"]) == ("Turn on the tap", "done")
    assert history.trace(task["id"])["moments"][-1]["at"] == "sink"


def test_stop(samples):
    assert StopLatch(samples / "memory", warn=print).is_set


def test_lift2_calibration_notes_and_memory(samples):
    calibration = load_calibration(samples / "lift2.yaml")
    assert (calibration.lift.feedback_per_m, calibration.cameras["head"].serial) == (40.5, "0123")
    assert calibration.measured["lift"].residuals == {"height_m": 0.002}
    assert Store(samples / "lift2.yaml").notes.base["forward"].wheels == (0, 11.5, -11.5)
    file = MemoryFile(samples / "memory", warn=pytest.fail)
    file.close()
    assert (file.memory.grips["left"].measured, file.memory.pose) == (0.021, (1, 2, 0.5))


def test_topics(samples):
    assert load_topics(samples / "topics.yaml")["camera/head/rgb"] == "/rgb"


def test_prompts_and_replies(samples):
    before = (samples / "prompts.jsonl").read_bytes()
    body = json.loads(before.decode("utf-8-sig"))["body"]
    PromptExport(samples / "prompts.jsonl").add(body)
    assert (samples / "prompts.jsonl").read_bytes() == before
    completion = ImportedReplies([samples / "replies.jsonl"]).completions[call_id(body)]
    assert completion["choices"][0]["message"]["content"] == '{"yes": true}'


def test_benchmark_tasks_results_and_placements(samples):
    [task] = read_tasks(samples / "tasks")
    assert (task.id, task.kind, task.answer["goals"]) == ("tea", "process", ["ON(cup, table)"])
    [result] = Journal(samples / "results.jsonl", {"reasoner": "embedded"}).results
    assert (result.task, result.answer.goals[0]) == ("tea", "CLEAN(table)")
    [hiding] = read_placements(samples / "placements.json", load_scene(samples / "scene.yaml"))
    assert (hiding.kind, hiding.host) == ("mug", "cabinet")


def test_training_recipe_run_curves_and_model(samples):
    folder = samples / "training"
    recipe = load_recipe(str(folder / "recipe.yaml"))
    assert (recipe.data.tasks, recipe.sft.steps, recipe.gspo.group_size) == (560, 540, 4)
    assert read_run(folder / "sft").stage == "sft"
    assert [point["loss"] for point in Curves(folder / "sft").points] == [2.5, 1.75]
    assert trained_style(str(folder / "sft/model")) == "compact"


def test_training_shard():
    pytest.importorskip("datasets", reason="needs the train extra")
    [row] = read_split(SAMPLES / "training/data", "policy", "train")
    assert [message.text for message in from_row(row)] == ["Look.", "walk_around"]


def test_gspo_checkpoint():
    pytest.importorskip("accelerate", reason="needs the train extra")
    import torch

    from taskground_ros.train.gspo_learner import Learner

    # The sample holds two weights, in place of a language model's.
    learner, weight = Learner.__new__(Learner), torch.nn.Parameter(torch.zeros(2))
    learner._weights, learner._optimiser = {"adapter": weight}, torch.optim.AdamW([weight])
    assert learner.resume(SAMPLES / "training/gspo/checkpoint.pt") == 3
    assert weight.tolist() == [1, 2]


def test_fitted_models(samples):
    """The sample is a manifest alone. The weights are part of the package, and change with it."""
    folder = shutil.copytree(BUILT_IN, samples / "fitted")
    shutil.copyfile(samples / "weighing.json", folder / "manifest.json")
    assert FittedModels(folder).manifest.vocabulary == {"cup": 1, "the": 2}


def test_isaac_stage():
    """The sample is a stage's header alone, which is all that our own code reads."""
    usd = pytest.importorskip("pxr.Usd", reason="needs the isaac extra")
    is_ours = runpy.run_path(str(ROOT / "isaac/run_home.py"))["is_ours"]
    assert is_ours(usd.Stage.Open(str(SAMPLES / "stage.usda")))
    assert not is_ours(usd.Stage.CreateInMemory())
