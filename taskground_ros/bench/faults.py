"""Seeded tasks whose skills fail: the closed loop beside the same plans run blind."""

import argparse
import random
from collections import Counter
from typing import Any

from tqdm import trange

from taskground_ros.agent.actor import LOOKS
from taskground_ros.agent.agent import Agent
from taskground_ros.agent.calls import marked_thing, to_call
from taskground_ros.agent.tools import CallContext, Tool, ToolCall
from taskground_ros.planning.plan import Plan, Status
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.reading import Critic, Reading
from taskground_ros.reasoning.settings import Settings, make_planner
from taskground_ros.sim.bodies import BUILT_IN_HOME
from taskground_ros.sim.faults import Faults
from taskground_ros.sim.symbolic import SymbolicBody
from taskground_ros.world.belief import Belief
from taskground_ros.world.goals import Goal
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene
from taskground_ros.world.skills import Skill, apply
from taskground_ros.world.things import Affordance, State

EXAMPLE = "example:\n  taskground bench faults --tasks 500 --rate 0.2"


class GivenGoals:
    """A reasoner for requests that are goals joined by semicolons, to measure acting alone."""

    name = "given"

    def read(
        self, request: str, scene: Scene, *, complete: bool = True, critic: Critic | None = None
    ) -> Reading:
        return Reading(Status.PLANNED, tuple(map(Goal.parse, request.split(";"))), ordered=True)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tasks", type=int, default=500)
    parser.add_argument("--rate", type=float, default=0.2, help="chance that an attempt fails")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def measure(options: argparse.Namespace) -> dict[str, Any]:
    home = load_scene(BUILT_IN_HOME)
    matcher = make_planner(Settings(), remember=False).matcher
    rng = random.Random(options.seed)
    counts: Counter[str] = Counter()
    failures = []
    for _ in trange(options.tasks, disable=None, leave=False):
        seed = rng.getrandbits(32)
        body, blind_body = (
            SymbolicBody(home, matcher, known=home, faults=Faults(options.rate, seed))
            for _ in range(2)
        )
        agent = Agent(body, Belief(home, complete=True), Planner(GivenGoals(), matcher))
        plan = draw_task(home, agent.planner, rng)
        goals = [goal for goal in plan.goals if not goal.added]
        outcome = agent.run(";".join(map(str, goals)))
        solved = is_solved(home, body.truth, plan)
        _run_blind(blind_body, home, plan)
        counts.update(
            solved=solved,
            blind=is_solved(home, blind_body.truth, plan),
            false_reports=outcome.success and not solved,
            calls=len(outcome.calls),
            steps=len(plan.steps),
        )
        if not solved:
            failures.append(
                {"seed": seed, "goals": list(map(str, goals)), "account": outcome.message}
            )
    tasks = max(options.tasks, 1)
    return {
        "tasks": options.tasks,
        "success_rate": counts["solved"] / tasks,
        "blind_success_rate": counts["blind"] / tasks,
        "false_reports_of_success": int(counts["false_reports"]),
        "mean_planned_steps": round(counts["steps"] / tasks, 1),
        "mean_tool_calls": round(counts["calls"] / tasks, 1),
        "failures": failures,
    }


def draw_task(home: Scene, planner: Planner, rng: random.Random) -> Plan:
    """One to three goals that need doing and are not refused, each about a different thing."""
    objects = [thing.id for thing in home if is_portable(thing) and not home.children(thing.id)]
    offers = [
        [f"ON({o}, {c.id})" for o in objects for c in home.tagged("surface")],
        [f"INSIDE({o}, {c.id})" for o in objects for c in home.tagged("storage", "cold storage")],
        [f"CLEAN({thing.id})" for thing in home if thing.is_("dirty")],
        [
            str(Goal.of_state(thing.id, state, not thing.states[state]))
            for thing in home
            for state, can in ((State.ON, Affordance.SWITCH), (State.OPEN, Affordance.OPEN))
            if can in thing.can and state in thing.states
        ],
    ]
    while True:
        goals = [Goal.parse(rng.choice(rng.choice(offers))) for _ in range(rng.randint(1, 3))]
        plan = planner.plan_goals(goals, home)
        if plan.status is Status.PLANNED and len({goal.subject for goal in goals}) == len(goals):
            return plan


def is_solved(before: Scene, after: Scene, plan: Plan) -> bool:
    """Every goal holds in truth, hands are empty, and nothing else was left open or running."""
    decided = {goal.variable: goal for goal in plan.goals}
    disturbed = any(
        after[thing.id].states.get(state) != value and (thing.id, state) not in decided
        for thing in before
        for state, value in thing.states.items()
    )
    return all(goal.holds(after) for goal in decided.values()) and not (
        disturbed or after.robot.held
    )


def _run_blind(body: SymbolicBody, home: Scene, plan: Plan) -> None:
    """Try each step once and assume that it worked, looking only to get the mark that it needs."""
    assumed = home.copy()
    marks: dict[str, int] = {}

    def call(tool_call: ToolCall) -> None:
        seen = body.call(tool_call, CallContext()).observation
        marks.update({thing: mark for mark, thing in (seen.marks if seen else {}).items()})

    for step in plan.steps:
        if step.skill is Skill.NAV_TO:
            marks.clear()
        for _ in range(LOOKS):
            if step.skill is not Skill.NAV_TO and marked_thing(step) not in marks:
                call(ToolCall(Tool.WALK_AROUND))
        call(to_call(step, assumed, marks.get(marked_thing(step))))
        apply(assumed, step)
