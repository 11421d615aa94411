"""Command-line flags that set up an agent on a simulated body."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from taskground_ros.agent.agent import Agent
from taskground_ros.agent.left_running import LeftRunning, restart_notice
from taskground_ros.agent.policies import POLICIES
from taskground_ros.agent.tools import Person
from taskground_ros.reasoning.options import add_reasoner_arguments, settings_from
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.settings import make_planner
from taskground_ros.sim.bodies import BODIES, BUILT_IN_HOME, PHYSICS_HOME
from taskground_ros.sim.physics.settings import add_physics_arguments, physics_settings
from taskground_ros.world.belief import Belief, floor_plan
from taskground_ros.world.documents import blaming
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene

if TYPE_CHECKING:
    from taskground_ros.sim.physics.home import PhysicsHome


def add_agent_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scene",
        type=Path,
        metavar="FILE",
        help="default: the body's built-in home",
    )
    parser.add_argument(
        "--body", choices=BODIES, default="symbolic", help="mujoco has physics and cameras"
    )
    hint = "tools lets a language model choose each call; default: %(default)s"
    parser.add_argument("--policy", choices=POLICIES, default="planner", help=hint)
    parser.add_argument(
        "--explore", action="store_true", help="start knowing only the rooms and furniture"
    )
    parser.add_argument(
        "--belief", type=Path, metavar="FILE", help="keep the belief here, and resume from it"
    )
    add_reasoner_arguments(parser)
    add_physics_arguments(parser)
    parser.set_defaults(remember=True)


def agent_from(options: argparse.Namespace, person: Person | None) -> Agent:
    if options.body == "mujoco":
        return physics_agent_from(options, person)[0]
    settings = settings_from(options)
    planner = make_planner(settings, remember=options.remember)
    truth = load_scene(options.scene or BUILT_IN_HOME, planner.household)
    belief = _belief(options, planner, floor_plan(truth) if options.explore else truth, truth)
    robot = BODIES[options.body](truth, belief.snapshot(), planner.matcher, person, settings)
    return _resumed(Agent.from_settings(robot, belief, planner, settings, options.policy), options)


def physics_agent_from(
    options: argparse.Namespace, person: Person | None, told: Callable[[Scene], Scene] | None = None
) -> tuple[Agent, "PhysicsHome"]:
    """`told` cuts the home down to what the robot knows, where it is not to explore."""
    from taskground_ros.perception.segmentation import open_segmenter
    from taskground_ros.sim.physics.home import PhysicsHome

    settings, physics = settings_from(options), physics_settings(options)
    planner = make_planner(settings, remember=options.remember)
    segmenter = open_segmenter("yolo", options.weights) if options.weights else None
    path = options.scene or PHYSICS_HOME
    scene = load_scene(path, planner.household)
    with blaming(path):
        home = PhysicsHome(scene, physics, config=settings)
    cut = floor_plan if options.explore else told
    belief = _belief(options, planner, cut(home.taught) if cut else home.taught, home.taught)
    robot = home.body(belief.snapshot(), planner.matcher, person, segmenter)
    agent = Agent.from_settings(robot, belief, planner, settings, options.policy)
    return _resumed(agent, options), home


def _resumed(agent: Agent, options: argparse.Namespace) -> Agent:
    if options.belief:
        agent.left_running = LeftRunning(options.belief.with_suffix(".running.json"))
        if notice := restart_notice(agent.left_running.names):
            print(notice, file=sys.stderr, flush=True)
    return agent


def _belief(options: argparse.Namespace, planner: Planner, known: Scene, whole: Scene) -> Belief:
    if options.belief and options.belief.exists():
        belief = Belief.load(options.belief, planner.household)
        belief.doubt_station()
        return belief
    return Belief(known, complete=known is whole, path=options.belief, household=planner.household)
