"""`taskground plan`: one request, or a batch of them, without moving."""

import argparse
import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, model_validator

from taskground_ros.planning.plan import Plan, Status
from taskground_ros.reasoning.options import add_reasoner_arguments, settings_from
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.settings import make_planner
from taskground_ros.sim.bodies import BUILT_IN_HOME
from taskground_ros.world.documents import blaming, parse_json, read_text, validate
from taskground_ros.world.errors import InputError, TaskGroundError
from taskground_ros.world.goals import MAX_GOALS, Goal
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene
from taskground_ros.world.virtualhome import to_script
from taskground_ros.world.wording import say_goal, say_step

EXAMPLE = """examples:
  taskground plan "It's too dark to read in the study"
  taskground plan --scene maps/home.yaml --json "Put the newspaper on the small table"
  taskground plan --batch requests.jsonl --format virtualhome"""


class _BatchLine(BaseModel):
    scene: Path
    request: str | None = None
    goals: list[str] | None = Field(None, max_length=MAX_GOALS)

    @model_validator(mode="after")
    def _one_input(self) -> "_BatchLine":
        if (self.request is None) == (self.goals is None):
            raise ValueError("give either 'request' or 'goals'")
        return self


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("request", nargs="?", help="what the person said")
    source = parser.add_mutually_exclusive_group()
    hint = "a native or VirtualHome scene; default: the built-in home"
    source.add_argument("--scene", type=Path, default=BUILT_IN_HOME, metavar="FILE", help=hint)
    source.add_argument(
        "--batch", type=Path, metavar="FILE", help="JSON lines; see docs/commands.md"
    )
    parser.add_argument("--json", action="store_true", help="print the plan as JSON")
    parser.add_argument("--format", choices=["virtualhome"], help="add a VirtualHome script")
    add_reasoner_arguments(parser)


def run(options: argparse.Namespace) -> int:
    if (options.request is None) == (options.batch is None):
        raise InputError("give either a request or --batch")
    planner = make_planner(settings_from(options))
    if options.batch:
        for answer in _answer_batch(options.batch, planner, bool(options.format)):
            print(json.dumps(answer), flush=True)
        return 0
    scene = load_scene(options.scene, planner.household)
    plan = planner.plan(options.request, scene)
    if options.json:
        print(json.dumps(_to_data(plan, scene, bool(options.format))))
    else:
        print("\n".join(_describe(plan, scene)))
        if options.format and plan.steps:
            print("\nScript", *to_script(scene, plan.steps), sep="\n")
    return 0


def _describe(plan: Plan, scene: Scene) -> Iterator[str]:
    yield f"{plan.status} ({plan.reasoner} reasoner): {plan.message}"
    if plan.goals:
        yield "\nGoals"
    for goal in plan.goals:
        why = f"added: {goal.why}" if goal.added else goal.why
        line = f"  {'+' if goal.added else ' '} {goal}: {say_goal(scene, goal)}"
        yield f"{line} ({why})" if why else line
    if plan.steps:
        yield "\nSteps"
    for number, step in enumerate(plan.steps, 1):
        yield f"{number:4}. {say_step(scene, step)}"


def _to_data(plan: Plan, scene: Scene, with_script: bool) -> dict[str, Any]:
    return plan.to_data() | ({"script": to_script(scene, plan.steps)} if with_script else {})


def _is_one_array(text: str) -> bool:
    try:
        return isinstance(parse_json(text), list)
    except InputError:
        return False


def _answer_batch(batch: Path, planner: Planner, with_script: bool) -> Iterator[dict[str, Any]]:
    @lru_cache(maxsize=16)
    def load(path: Path) -> Scene:
        beside = batch.parent / path
        return load_scene(
            beside if beside.exists() and not path.exists() else path, planner.household
        )

    if not (lines := read_text(batch)).strip():
        raise InputError(f"{batch}: the batch has no lines")
    if _is_one_array(lines):
        raise InputError(f"{batch}: this is a JSON array; a batch has one object on each line")
    for number, text in enumerate(lines.split("\n"), 1):
        if not text.strip():
            continue
        data, scene = None, Scene()
        try:
            with blaming(f"line {number}"):
                data = parse_json(text)
                line = validate(_BatchLine, data)
                scene = load(line.scene)
                if line.goals is None:
                    plan = planner.plan(line.request or "", scene)
                else:
                    plan = planner.plan_goals([Goal.parse(goal) for goal in line.goals], scene)
        except TaskGroundError as error:
            plan = Plan(Status.ERROR, str(error), reasoner=planner.reasoner.name)
        label = data.get("id") if isinstance(data, dict) else None
        yield {"id": label, **_to_data(plan, scene, with_script)}
