"""`taskground demo`: a request in the built-in home, in physics where that is installed."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from taskground_ros.agent.outcome import Outcome
from taskground_ros.agent.policies import Policy
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Person
from taskground_ros.cli.run import exit_code, narrate
from taskground_ros.cli.understudy import Understudy
from taskground_ros.reasoning.reading import checked_request
from taskground_ros.sim.options import add_agent_arguments, agent_from, physics_agent_from
from taskground_ros.sim.physics.engine import is_installed
from taskground_ros.world.belief import floor_plan
from taskground_ros.world.errors import InputError
from taskground_ros.world.scene import Scene

REQUEST = (
    "Rain is blowing into the study and my grandson is about to call; "
    "get my cup and the small table ready"
)
VIDEO = Path("demo.mp4")

EXAMPLE = """examples:
  taskground demo "Put the bread in the microwave" --seed 3
  taskground demo "I'm thirsty" --body symbolic"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("request", nargs="?", default=REQUEST, help="what the person said")
    parser.add_argument("--json", action="store_true", help="print the outcome as JSON")
    video = parser.add_mutually_exclusive_group()
    video.add_argument("--video", type=Path, metavar="FILE", help=f"default: {VIDEO}")
    video.add_argument("--no-video", action="store_true", help="film nothing, which is faster")
    parser.add_argument("--viewer", action="store_true", help="watch live, in a window")
    add_agent_arguments(parser)
    # What is said in a made-up home must not become a preference of the user's real one.
    parser.set_defaults(body=None, remember=False)


def run(options: argparse.Namespace) -> int:
    started, request = time.monotonic(), checked_request(options.request)
    options.body = options.body or _default_body(options)
    if options.body != "mujoco" and (options.video or options.viewer):
        raise InputError("--video and --viewer need --body mujoco")
    if not options.json:
        print(f'"{request}"', flush=True)
    person = Understudy()
    if options.body == "mujoco":
        outcome, facts = _in_physics(options, person)
    else:
        outcome = narrate(agent_from(options, person), request, options.json)
        facts = {"sim_s": None}
    if options.json:
        wall = {"body": options.body, "wall_s": round(time.monotonic() - started, 2)}
        print(json.dumps(outcome.to_data() | {"dialogue": person.dialogue} | wall | facts))
    return exit_code(outcome)


def _default_body(options: argparse.Namespace) -> str:
    """Someone's own scene may hold things that the physics home has no model of."""
    if options.video or options.viewer or (is_installed() and not options.scene):
        return "mujoco"
    if not is_installed():
        hint = 'pip install ".[sim]"'
        print(f"Using the symbolic body. For physics and a video, run: {hint}", file=sys.stderr)
    return "symbolic"


def _in_physics(options: argparse.Namespace, person: Person) -> tuple[Outcome, dict[str, Any]]:
    from taskground_ros.motion.body import SkilledBody
    from taskground_ros.sim.physics.film import Film, live_window

    agent, home = physics_agent_from(options, person, _map_and_belongings)
    video = None if options.no_video else options.video or VIDEO
    with home, ExitStack() as stack:
        if options.viewer:
            stack.enter_context(live_window(home))
        if video:
            film = Film(home, video)
            stack.callback(film.close)
            assert isinstance(agent.robot, SkilledBody)
            agent.robot.on_view = film.show_marks
            agent.policy = _Captioned(agent.policy, film.say)
        outcome = narrate(agent, options.request, options.json)
    if video and not options.json:
        print(f"The video is in {video}")
    return outcome, {
        "sim_s": round(home.simulator.time, 1),
        "collisions": home.simulator.collisions,
        "video": video and str(video),
    }


def _map_and_belongings(home: Scene) -> Scene:
    """No camera can tell whose a cup is, so the robot is told. The rest it must find."""
    known = floor_plan(home)
    for thing in home:
        if thing.owner and thing.id not in known:
            known.put(replace(thing, states={}, near=()))
    return known


@dataclass
class _Captioned:
    """A policy whose progress also goes to `say`."""

    policy: Policy
    say: Callable[[str], None]

    def run(self, request: str, toolbox: Toolbox) -> Outcome:
        tell = toolbox.feedback

        def both(text: str) -> None:
            tell(text)
            self.say(text)

        toolbox.feedback = both
        outcome = self.policy.run(request, toolbox)
        self.say(outcome.message)
        return outcome
