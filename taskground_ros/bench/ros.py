"""Requests to a launched simulation, which is reset and judged through `simulation_interfaces`."""

import argparse
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import trange

from taskground_ros.agent.tools import CallContext
from taskground_ros.bench.ros_tasks import Move, bodies_of, draw_move, fault
from taskground_ros.sim.bodies import PHYSICS_HOME
from taskground_ros.sim.physics.layout import lay_out
from taskground_ros.sim.user import SimulatedUser, Wish
from taskground_ros.world.documents import blaming
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene

EXAMPLE = """example, beside `ros2 launch taskground_ros sim.launch.py sim_control:=true`:
  taskground bench ros --episodes 5 --json"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--episodes", type=int, default=10, help="default: %(default)s")
    parser.add_argument("--scene", type=Path, metavar="FILE", help="as it was launched")
    parser.add_argument("--seed", type=int, default=0, help="as it was launched")
    parser.add_argument("--namespace", default="/", help="as it was launched")
    parser.add_argument("--limit", type=float, default=1200, metavar="S", help="for one task")


def measure(options: argparse.Namespace) -> dict[str, Any]:
    if options.episodes < 1 or not options.limit > 0:
        raise InputError("--episodes and --limit must be over 0")
    try:
        from taskground_ros.nodes.sim_operator import operating
    except ModuleNotFoundError as error:
        raise Unavailable(f"{error}; source ROS and the workspace, as in docs/ros.md") from None
    path = options.scene or PHYSICS_HOME
    scene = load_scene(path)
    with blaming(path):
        home = lay_out(scene, options.seed)
    episodes = []
    with operating(options.namespace) as operator:
        for index in trange(options.episodes, disable=None, leave=False):
            move, started = draw_move(home, index), time.monotonic()
            operator.reset()
            before = {name: operator.pose(name) for name in bodies_of(home)}
            _check_layout(home, before)
            outcome = operator.run(move.request, partial(_answer, home, move), options.limit)
            after = {name: operator.pose(name) for name in before}
            episodes.append(
                {
                    "request": move.request,
                    "cause": fault(home, move, before, after),
                    "status": outcome.status,
                    "said": outcome.message,
                    "wall_s": round(time.monotonic() - started),
                }
            )
    failed = [episode for episode in episodes if episode["cause"]]
    return {
        "episodes": len(episodes),
        "reasoner": outcome.reasoner,
        "success_rate": round(1 - len(failed) / len(episodes), 3),
        "false_reports": sum(episode["status"] == "done" for episode in failed),
        "failures_by_cause": dict(Counter(episode["cause"] for episode in failed).most_common()),
        "runs": episodes,
    }


def _check_layout(home: Scene, poses: dict[str, Any]) -> None:
    for thing in home:
        if (pose := poses.get(f"object/{thing.id}")) is None or thing.pose is None:
            continue
        # What lies in a drawer that starts open is further out than it was laid.
        if abs(pose[0, 3] - thing.pose.x) > 0.05 or abs(pose[2, 3] - thing.pose.z) > 0.05:
            raise InputError(f"{thing.id} is not where this --scene and --seed put it")


def _answer(home: Scene, move: Move, question: str) -> str:
    user = SimulatedUser(Wish.of(home, move.target, move.destination.host), lambda: home)
    return user.answer(question, CallContext()) or ""
