"""`taskground bench home`: picks the tasks, runs what is not yet done, and writes the results."""

import argparse
import hashlib
import json
import random
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from taskground_ros.bench.home.answer import Result
from taskground_ros.bench.home.journal import Journal, open_journal
from taskground_ros.bench.home.methods import BASELINES, METHODS, SOLUTION, Candidate
from taskground_ros.bench.home.metrics import summarise, table
from taskground_ros.bench.home.runs import Attempt, on_cluster, run_all
from taskground_ros.bench.home.tasks import SUITE, Task, read_tasks
from taskground_ros.reasoning.options import add_reasoner_arguments, settings_from
from taskground_ros.reasoning.settings import Settings
from taskground_ros.world.documents import write_atomically
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import require

MAX_JOBS = 1024
SERVER_JOBS = 8

EXAMPLE = """examples:
  taskground bench home --json
  taskground bench home --llm-url http://localhost:8000 --methods all --out runs/qwen"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--part", choices=("test", "dev"), default="test", help="tune on dev alone")
    source.add_argument("--tasks", type=Path, metavar="FOLDER", help="homes and tasks of your own")
    add("--sample", type=int, metavar="N", help="only N tasks; a larger sample holds a smaller")
    add("--seed", type=int, default=0, help="of the sample")
    choices = (*METHODS, SOLUTION, "all")
    add("--methods", nargs="+", choices=choices, default=["full"], help="default: full")
    add("--out", type=Path, metavar="FOLDER", help="keep results and a report here, and resume")
    add("--jobs", type=int, help=f"tasks at once (default: {SERVER_JOBS} with a server, else 1)")
    add("--ray-address", metavar="HOST:PORT", help="run on this Ray cluster, a task on each CPU")
    add_reasoner_arguments(parser)


def measure(options: argparse.Namespace) -> dict[str, Any]:
    settings = settings_from(options)
    methods = _methods(options.methods, settings)
    if options.jobs is not None and not 1 <= options.jobs <= MAX_JOBS:
        raise InputError(f"--jobs must be from 1 to {MAX_JOBS}")
    suite = read_tasks(options.tasks or SUITE / options.part)
    tasks = {task.id: task for task in _sample(suite, options.sample, options.seed)}
    reasoner = "llm" if settings.llm.is_set else "embedded"
    model = (settings.llm.model or settings.llm.url) if settings.llm.is_set else settings.embedder
    with ExitStack() as stack:
        journal = None
        if options.out:
            report = require("taskground_ros.bench.home.report", "bench")
            run = {"tasks": _digest(suite), "reasoner": reasoner, "model": model or ""}
            journal = stack.enter_context(open_journal(options.out, run))
        results = _results(methods, tasks, settings, journal, options)
        by_method = {m: summarise([r for r in results if r.method == m], tasks) for m in methods}
        part = str(options.tasks or options.part)
        about = {"part": part, "tasks": len(tasks), "reasoner": reasoner, "model": model}
        figures = {**about, "method": methods[0], **by_method[methods[0]], "methods": by_method}
        if options.out:
            write_atomically(options.out / "figures.json", json.dumps(figures, indent=1) + "\n")
            write_atomically(options.out / "report.html", report.render(figures, results, tasks))
    return figures


def as_text(figures: Mapping[str, Any]) -> str:
    rows = table(figures["methods"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["{tasks} tasks from {part}. Reasoner: {reasoner}.".format_map(figures)]
    lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if waiting := sum(method["unanswered"] for method in figures["methods"].values()):
        lines.append(f"{waiting} attempts got no reply from the model, and count as failures.")
    return "\n".join(lines)


def _results(
    methods: list[str],
    tasks: Mapping[str, Task],
    settings: Settings,
    journal: Journal | None,
    options: argparse.Namespace,
) -> list[Result]:
    done = {(result.method, result.task): result for result in (journal.results if journal else ())}
    work = [(m, task) for m in methods for task in tasks.values() if (m, task.id) not in done]
    with ExitStack() as stack:
        attempt: Attempt
        if options.ray_address:
            attempt, jobs = stack.enter_context(on_cluster(options.ray_address, settings))
        else:
            attempt, jobs = Candidate(settings).attempt, SERVER_JOBS if settings.llm.url else 1
        is_exporting = bool(settings.llm.export_prompts)
        for result in run_all(attempt, work, options.jobs or jobs, is_exporting=is_exporting):
            done[result.method, result.task] = result
            if journal and not result.is_unanswered:
                journal.add(result)
    return [done[method, task] for method in methods for task in tasks]


def _methods(named: list[str], settings: Settings) -> list[str]:
    possible = [method for method in METHODS if settings.llm.is_set or method not in BASELINES]
    methods = [each for name in named for each in (possible if name == "all" else [name])]
    if missing := [method for method in methods if method not in (*possible, SOLUTION)]:
        raise InputError(f"{missing[0]} needs a language model; give --llm-url")
    return list(dict.fromkeys(methods))


def _sample(tasks: list[Task], count: int | None, seed: int) -> list[Task]:
    if count is None:
        return tasks
    if not 1 <= count <= len(tasks):
        raise InputError(f"--sample must be from 1 to {len(tasks)}")
    return random.Random(seed).sample(tasks, len(tasks))[:count]


def _digest(tasks: list[Task]) -> str:
    homes = {id(task.home): task.home for task in tasks}
    content = json.dumps([[task.answer for task in tasks], list(homes.values())], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]
