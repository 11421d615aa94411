"""The compiler's speed and plan length, beside Fast Downward on the same goals."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from statistics import median
from typing import Any

from tqdm import tqdm

from taskground_ros.bench.compiler.clock import Stopwatch
from taskground_ros.bench.compiler.downward import Solution, find_driver, solve
from taskground_ros.bench.compiler.pddl import relevant, write_pddl
from taskground_ros.bench.compiler.problems import draw_goals, vary
from taskground_ros.planning.checker import BadPlan, check_plan
from taskground_ros.planning.plan import Plan, Status, plan_goals
from taskground_ros.planning.safety import Unsafe
from taskground_ros.sim.bodies import BUILT_IN_HOME
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene

EXAMPLE = "example:\n  taskground bench compiler --json"

GREEDY, OPTIMAL = "lama-first", "seq-opt-lmcut"
_GREEDY_LIMIT_S = 60


@dataclass(frozen=True)
class Case:
    scene: Scene
    plan: Plan
    time: Stopwatch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sets", type=int, default=50, help="goal sets, each in its own scene")
    parser.add_argument("--whole", type=int, default=5, help="how many also run on the whole scene")
    parser.add_argument("--optimal-s", type=int, default=3, help="CPU limit of an optimal search")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def measure(options: argparse.Namespace) -> dict[str, Any]:
    if options.sets < 1 or options.optimal_s < 1 or options.whole < 0:
        raise InputError("--sets and --optimal-s must be at least 1, and --whole at least 0")
    find_driver()
    drawn = list(islice(draw_cases(options.seed), options.sets))
    cases = [case for case in drawn if case.plan.status is Status.PLANNED]
    greedy = compare(cases, GREEDY, _GREEDY_LIMIT_S)
    return {
        "sets": len(drawn),
        "planned": len(cases),
        "not_planned": [case.plan.message for case in drawn if case.plan.status != Status.PLANNED],
        "speedup": greedy.get("speedup"),
        "length_ratio": greedy.get("length_ratio"),
        "relevant_things": greedy,
        "relevant_things_optimal": compare(cases, OPTIMAL, options.optimal_s),
        "whole_scene": compare(cases[: options.whole], GREEDY, _GREEDY_LIMIT_S, whole=True),
    }


def draw_cases(seed: int) -> Iterator[Case]:
    """Each is planned once. The time covers completion, compiling and checking."""
    home, household = load_scene(BUILT_IN_HOME), default_household()
    for number in count():
        rng = random.Random(f"{seed}/{number}")
        scene = vary(home, rng)
        goals = draw_goals(scene, rng)
        with Stopwatch() as time:
            plan = plan_goals(scene, goals, household)
        yield Case(scene, plan, time)


def compare(cases: list[Case], alias: str, limit_s: int, *, whole: bool = False) -> dict[str, Any]:
    """Fast Downward gets our completed goals. Its plan counts if our checker accepts it."""
    pairs: list[tuple[Case, Solution]] = []
    unsolved: Counter[str] = Counter()
    rejected = []
    for case in tqdm(cases, alias, disable=None, leave=False):
        scene, goals, steps = case.scene, case.plan.goals, case.plan.steps
        ids = {thing.id for thing in scene} if whole else relevant(scene, goals, steps)
        task = write_pddl(scene, goals, check_plan(scene, goals, steps), ids)
        solution = solve(task, alias, limit_s)
        if isinstance(solution, str):
            unsolved[solution] += 1
            continue
        try:
            check_plan(scene, goals, solution.steps)
            pairs.append((case, solution))
        except (BadPlan, Unsafe) as error:
            rejected.append(str(error))
    counts = {"search": alias, "sets": len(cases), "replayed": len(pairs)}
    return {**counts, "unsolved": dict(unsolved), "rejected": rejected, **_figures(pairs)}


def _figures(pairs: list[tuple[Case, Solution]]) -> dict[str, Any]:
    if not pairs:
        return {}
    lengths = [(len(case.plan.steps), len(theirs.steps)) for case, theirs in pairs]
    our_steps, their_steps = map(sum, zip(*lengths, strict=True))
    wall = [(case.time.wall_s, theirs.time.wall_s) for case, theirs in pairs]
    cpu = [(case.time.cpu_s, theirs.time.cpu_s) for case, theirs in pairs]
    search = [(case.time.cpu_s, theirs.search_s) for case, theirs in pairs]
    return {
        "speedup": _speedup(cpu),
        "speedup_on_the_wall": _speedup(wall),
        "speedup_over_search_alone": _speedup(search),
        "median_cpu_ms": {
            "ours": round(1000 * median(ours for ours, _ in cpu), 2),
            "fast_downward": round(1000 * median(theirs for _, theirs in cpu), 2),
            "fast_downward_search": round(1000 * median(theirs for _, theirs in search), 2),
        },
        "steps": {"ours": our_steps, "fast_downward": their_steps},
        "length_ratio": round(our_steps / their_steps, 3),
        "worst_length_ratio": round(max(ours / theirs for ours, theirs in lengths), 3),
        "ours_shorter": sum(ours < theirs for ours, theirs in lengths),
        "ours_longer": sum(ours > theirs for ours, theirs in lengths),
    }


def _speedup(times: list[tuple[float, float]]) -> float:
    return round(sum(theirs for _, theirs in times) / sum(ours for ours, _ in times), 1)
