"""The data stage: compose tasks, record the expert, and write what replays to success."""

import random
import time
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm import tqdm

from taskground_ros.bench.policy.homes import SPLITS, Home, Split, own_homes
from taskground_ros.bench.policy.tasks import mixed_task
from taskground_ros.models.chat import ChatClient
from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.train.chat_dataset import PARTS, Row, to_row, write_card, write_shard
from taskground_ros.train.curves import Curves
from taskground_ros.train.notes import Annotator, Teacher, by_rule
from taskground_ros.train.recipe import Recipe
from taskground_ros.train.run_folder import run_folder
from taskground_ros.train.trajectories import record
from taskground_ros.world.errors import InputError, TaskGroundError

TASKS_IN_A_SHARD = {"symbolic": 200, "sketched": 40, "mujoco": 4}
"""A shard is the most that an interruption loses."""
_COUNTS = ("tasks", "kept", "turns", "with_a_question", "with_a_recovery")


def make_data(recipe: Recipe, out: Path, teacher: LlmSettings | None = None) -> dict[str, Any]:
    if teacher and recipe.prompt_style == "compact":
        raise InputError("the compact prompt style has no notes for a teacher to write")
    annotate: Annotator = Teacher(ChatClient(teacher)) if teacher else by_rule
    homes = own_homes(recipe.scenes)
    settings = {
        **recipe.model_dump(include={"prompt_style", "body", "seed"}),
        **recipe.data.model_dump(),
        "own_homes": [home.name for home in homes],
        "notes": f"teacher {teacher.model or ''}".strip() if teacher else "by rule",
    }
    size = TASKS_IN_A_SHARD[recipe.body]
    totals = dict.fromkeys(SPLITS, recipe.data.held_out) | {SPLITS[0]: recipe.data.tasks}
    shards = [
        (split, range(first, min(first + size, total)))
        for split, total in totals.items()
        for first in range(0, total, size)
    ]
    with run_folder(out, "data", settings):
        curves = Curves(out)
        done = sum(point["tasks"] for point in curves.points)
        with tqdm(total=sum(totals.values()), initial=done, unit="task", disable=None) as bar:
            for step, (split, numbers) in list(enumerate(shards, 1))[len(curves.points) :]:
                began = time.process_time()
                rows, counts = _shard(recipe, split, numbers, homes, annotate, bar)
                for part in filter(rows.get, PARTS):
                    write_shard(out, part, split, numbers.start // size, rows[part])
                spent = round(time.process_time() - began, 2)
                curves.add(step, split=split, cpu_s=spent, **{n: counts[n] for n in _COUNTS})
        splits: dict[str, dict[str, int]] = {
            split: {n: sum(p[n] for p in curves.points if p["split"] == split) for n in _COUNTS}
            for split in SPLITS
        }
        if not splits["train"]["kept"]:
            raise TaskGroundError("no training task was solved, annotated and replayed to success")
        write_card(out, {**settings, "splits": splits})
    minutes = sum(point["cpu_s"] for point in curves.points) / 60
    kept = sum(counts["kept"] for counts in splits.values())
    return {"dataset": str(out), **splits, "kept_per_cpu_minute": round(kept / max(minutes, 1e-4))}


def _shard(
    recipe: Recipe,
    split: Split,
    numbers: range,
    homes: list[Home],
    annotate: Annotator,
    bar: "tqdm[Any]",
) -> tuple[dict[str, list[Row]], Counter[str]]:
    rows: dict[str, list[Row]] = {part: [] for part in PARTS}
    counts = Counter(tasks=len(numbers))
    has_images = recipe.body != "symbolic" and recipe.prompt_style == "full"
    for number in numbers:
        task = mixed_task(split, recipe.seed, number, homes)
        is_faulty = random.Random(task.name).random() < recipe.data.faulty_share
        if kept := record(task, recipe.conditions(recipe.data.fault_rate * is_faulty), annotate):
            labels = {"task": task.name, "family": task.family, "home": task.home}
            rows["policy"] += [to_row(messages, has_images, **labels) for messages in kept.policy]
            rows["reasoner"] += [to_row(messages, False, **labels) for messages in kept.reasoner]
            counts.update(
                kept=1,
                turns=kept.result.turns,
                with_a_question=min(kept.result.questions, 1),
                with_a_recovery=min(kept.result.setbacks, 1),
            )
        bar.update()
    return rows, counts
