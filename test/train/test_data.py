import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from chat_stub import serving

from taskground_ros.agent.tool_prompt import read_decision
from taskground_ros.bench.policy.tasks import numbered_task
from taskground_ros.bench.policy.trial import Conditions, Trial
from taskground_ros.train import data
from taskground_ros.train.chat_dataset import from_row, read_split
from taskground_ros.train.expert import demonstrate
from taskground_ros.train.notes import Teacher
from taskground_ros.train.trajectories import record, replay
from taskground_ros.world.things import Thing

COMPACT = Conditions("compact")
ROOT = Path(__file__).parents[2]


def shown(task):
    with Trial(task, COMPACT) as trial:
        return demonstrate(task.request, trial.episode)


def commands(trajectory):
    [messages] = trajectory.policy
    return [json.loads(m.text)["do"] for m in messages if m.role == "assistant"]


def test_the_expert_acts_alike_until_it_sees_what_differs():
    task = numbered_task("train", 0, 0)
    without = task.scene.copy()
    without.put(Thing(task.target, "remote", without[task.target].place))
    calls, other = shown(task).calls, shown(replace(task, scene=without)).calls
    pick = [getattr(call, "tool", None) for call in calls].index("pick")
    assert pick > 4 and other[:pick] == calls[:pick] and other[pick] != calls[pick]


def test_the_expert_follows_the_users_answer_to_a_vague_request():
    task = numbered_task("train", 0, 3)
    [twin] = [t for t in task.scene if t.kind == "vase" and t.id != task.target]
    for wanted in (task.scene[task.target], twin):
        said = commands(record(replace(task, target=wanted.id), COMPACT))
        ask = [command.split()[0] for command in said].index("ask")
        assert said[ask + 1] == f"pick {wanted.noun}"


def test_a_recovery_from_a_fault_is_kept():
    trajectory = record(numbered_task("train", 0, 1), Conditions("compact", fault_rate=0.1))
    assert trajectory.result.solved and trajectory.result.setbacks
    assert any(message.text.startswith("Failed:") for message in trajectory.policy[0])


def test_a_trajectory_that_does_not_replay_to_success_is_dropped():
    task = numbered_task("train", 0, 0)
    whole = shown(task)
    unplaced = replace(whole, calls=[*whole.calls[:-2], whole.calls[-1]])
    assert replay(task, COMPACT, whole) and replay(task, COMPACT, unplaced) is None


def test_a_teacher_writes_the_notes_and_never_the_call():
    task = numbered_task("train", 0, 3)
    notes = {"summary": "A reason.", "subgoals": ["go on"], "call": {"tool": "wipe"}}
    with serving(notes) as stub:
        taught = record(task, Conditions(), Teacher(stub.client()))
    replies, by_rule = (
        [json.loads(turn[-1].text) for turn in trajectory.policy]
        for trajectory in (taught, record(task, Conditions()))
    )
    assert {reply["summary"] for reply in replies} == {"A reason."}
    assert [reply["call"] for reply in replies] == [reply["call"] for reply in by_rule]
    assert stub.requests[0]["messages"][1]["content"].startswith(taught.policy[0][1].text)


def test_the_dataset_loads_as_any_other_and_says_what_it_is(text_data):
    from datasets import load_dataset

    policy = load_dataset(str(text_data))
    assert {split: len(rows) for split, rows in policy.items()} == {
        "train": 4,
        "validation": 1,
        "test": 1,
    }
    roles = [message["role"] for message in policy["train"][0]["messages"]]
    assert roles == ["system", *["user", "assistant"] * (len(roles) // 2)]
    assert "model-generated" in (text_data / "README.md").read_text()
    ground, infer = load_dataset(str(text_data), "reasoner", split="train[:2]")["messages"]
    assert json.loads(ground[-1]["content"]) == {"kinds": ["shelf"], "rooms": ["bedroom"]}
    assert json.loads(infer[-1]["content"])["goals"][0]["thing"]["words"] == "vase"


def test_the_full_style_has_notes_and_pictures(vision_data):
    turns = [from_row(row) for row in read_split(vision_data, "policy", "train")]
    first, last = (read_decision(json.loads(turn[-1].text)) for turn in (turns[0], turns[-1]))
    assert first.summary and first.subgoals and not last.subgoals
    assert not turns[0][1].images and turns[-1][1].images[0].startswith(b"\x89PNG")


def test_an_interrupted_run_resumes_to_the_same_rows(taskground, text_data, tmp_path, monkeypatch):
    stage, size = ("train", "data", "--out", tmp_path), {"data__tasks": 4, "data__held_out": 1}
    recorded = []

    def cut_off_once(task, *rest):
        recorded.append(task.name)
        if len(recorded) == 5:
            raise KeyboardInterrupt
        return record(task, *rest)

    monkeypatch.setattr(data, "record", cut_off_once)
    taskground(*stage, **size)
    assert not (tmp_path / "README.md").exists()
    taskground(*stage, **size)
    assert recorded[4:] == ["validation-0-0", "validation-0-0", "test-0-0"]
    for shard in text_data.glob("*/*.parquet"):
        assert (tmp_path / shard.relative_to(text_data)).read_bytes() == shard.read_bytes()


def test_ones_own_home_is_trained_on_and_never_held_out(taskground, tmp_path):
    home = shutil.copy(ROOT / "maps" / "home.yaml", tmp_path / "mine.yaml")
    out = tmp_path / "data"
    taskground("train", "data", "--out", out, "--scene", home, data__tasks=2, data__held_out=1)
    assert set(read_split(out, "policy", "train")["home"]) == {"mine"}
    assert "mine" not in read_split(out, "policy", "test")["home"]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--recipe", "cpus"], "no recipe or file is called 'cpus'"),
        (["--set", "data.tasks"], "KEY=VALUE"),
        (["--set", "dat.tasks=1"], "no section 'dat'"),
        (["--set", "data.tasks=0"], "--set data.tasks=0"),
        (["--set", "body=sketched"], "shows no pictures"),
        (["--teacher-model", "big"], "needs --teacher-url"),
        (["--teacher-url", "http://127.0.0.1:1"], "no notes for a teacher"),
        (["--set", "seed=1"], "was started with seed = 0, not 1"),
    ],
)
def test_bad_input_is_named(taskground, text_data, flags, complaint):
    assert complaint in taskground("train", "data", "--out", text_data, *flags)


def test_a_folder_of_other_files_is_left_alone(taskground, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds other files" in taskground("train", "data", "--out", tmp_path)
