"""Fits the listeners, then the trees on what each listener makes of homes that it has not seen."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from taskground_ros.bench.home.tasks import read_tasks
from taskground_ros.models.embedder import shared_embedder
from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.weighing import fitted_models
from taskground_ros.reasoning.weighing.evidence import Evidence
from taskground_ros.reasoning.weighing.hearing import STANCES, Cues
from taskground_ros.train.reasoner.export import export_panel, export_trees
from taskground_ros.train.reasoner.extra_tasks import SMALL_TALK, with_extras
from taskground_ros.train.reasoner.lessons import Lesson, lessons_from
from taskground_ros.train.reasoner.listener import Panel
from taskground_ros.train.reasoner.listening import Drill, train_listener
from taskground_ros.train.reasoner.trees import Walkthroughs
from taskground_ros.world.documents import write_atomically, write_document
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import default_household

FOLDS = 3
_KNOWN_FROM = 6
"""The number of requests that must have a word for it to be known by its spelling."""


def fit_reasoner(
    folders: Sequence[Path], out: Path, epochs: int, trees: int, seed: int
) -> dict[str, Any]:
    if min(epochs, trees) < 1 or seed < 0:
        raise InputError("fitting takes at least one epoch and one tree, and a seed from 0 up")
    matcher = Matcher(default_household(), shared_embedder())
    tasks = [task for folder in folders for task in read_tasks(folder)]
    mixed = list(with_extras(tasks, matcher.household, seed))
    lessons = list(lessons_from(tqdm(mixed, "Reading", leave=False, disable=None), matcher, seed))
    homes = lessons[-1].home + 1
    if homes < FOLDS:
        raise InputError(f"fitting takes at least {FOLDS} homes; found {homes}")
    counts = Counter(word for lesson in lessons for word in set(lesson.hearing.utterance.words))
    words = sorted(word for word, count in counts.items() if count >= _KNOWN_FROM)
    manifest = fitted_models.Manifest(
        embedder=matcher.embedder.model,
        fingerprint=fitted_models.fingerprint(matcher.embedder),
        tasks=len(tasks),
        words=words,
    )
    drills = [Drill(lesson, manifest.vocabulary) for lesson in lessons]

    listeners, walks = [], Walkthroughs(seed)
    for fold in range(FOLDS):
        taught = [
            d for d, lesson in zip(drills, lessons, strict=True) if lesson.home % FOLDS != fold
        ]
        listeners.append(train_listener(taught, len(words) + 1, epochs, seed + fold))
        panel = Panel(listeners[-1:])
        for drill, lesson in zip(drills, lessons, strict=True):
            if lesson.home % FOLDS == fold and _shows_choices(lesson):
                with torch.no_grad():
                    cues = Cues(*(cue.numpy() for cue in panel(*drill.heard)))
                walks.add(Evidence(lesson.hearing, cues, lesson.needs), lesson.wishes)
    if not walks.hosts.labels:
        raise InputError("no task asks for anything to be moved, so there is too little to learn")

    files = {
        fitted_models.LISTENER: export_panel(Panel(listeners), drills[0].heard),
        fitted_models.DEEDS: export_trees(walks.deeds.boosted(trees, seed)),
        fitted_models.HOSTS: export_trees(walks.hosts.boosted(trees, seed)),
    }
    for name, content in files.items():
        write_atomically(out / name, content)
    header = {"format": fitted_models.FORMAT, "version": fitted_models.VERSION}
    write_document(out / fitted_models.MANIFEST, header | manifest.model_dump())
    return {"homes": homes, "tasks": len(tasks), "out": str(out)}


def _shows_choices(lesson: Lesson) -> bool:
    """A request for a question or a refusal does not say what would otherwise have been chosen."""
    if lesson.task.answer["need"] == SMALL_TALK:
        return False  # The needs' classifier was fitted on it, and so knows it too well.
    return bool(lesson.wishes.wanted) or STANCES[lesson.stance] is Status.NOTHING_TO_DO
