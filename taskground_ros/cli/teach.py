"""`taskground teach`: a person guides an arm through a door, a drawer or a switch."""

import argparse
import json
import math
import os
import select
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path

from taskground_ros.motion.description import SIDES
from taskground_ros.motion.interfaces import Failure
from taskground_ros.reasoning.options import add_config_argument
from taskground_ros.reasoning.settings import load_settings
from taskground_ros.teaching.carriers import buried_handle, too_far
from taskground_ros.teaching.lesson import Learnt, learn_button, learn_opening
from taskground_ros.teaching.motion_fit import Unlearnt
from taskground_ros.teaching.pupil import Pupil
from taskground_ros.teaching.storing import check_storable, store
from taskground_ros.teaching.teacher import Cue
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable
from taskground_ros.world.household import Household

EXAMPLE = """\
Run it beside real_robot.launch.py, and launch that again afterwards. The exit code is 1 if the
lesson was refused or stopped, and the map is then unchanged.

examples:
  taskground teach fridge --map maps/flat.yaml
  taskground teach microwave --map maps/flat.yaml --kind microwave --arm right
  taskground teach microwave --map maps/flat.yaml --switch"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("thing", metavar="ID", help="its id in the map")
    add("--map", type=Path, required=True, metavar="FILE", help="the scene file to store it in")
    add("--switch", action="store_true", help="teach its button, and not how it opens")
    add("--kind", metavar="WORDS", help="add it to the map, as this kind of thing")
    add("--arm", choices=SIDES, default="left", help="the one to guide; default: %(default)s")
    add("--namespace", default="", metavar="NAME", help="the one given to the launch file")
    add("--seconds", type=float, default=20, metavar="N", help="the longest to wait for the robot")
    add("--sim-time", action="store_true", help="for a robot launched with use_sim_time")
    add_config_argument(parser)


def run(options: argparse.Namespace) -> int:
    if not 1 <= options.seconds <= 600:
        raise InputError("--seconds must be from 1 to 600")
    path, household = options.map.expanduser(), Household(load_settings(options.config).household)
    scene, thing = check_storable(path, options.thing, options.kind, household)
    try:
        from taskground_ros.nodes.teach_link import connected
    except ImportError as error:
        raise Unavailable(f"{error}; source ROS and the workspace, as in docs/ros.md") from None
    teacher = _Terminal()
    try:
        with connected(options.namespace, options.seconds, options.sim_time) as robot:
            pupil = Pupil(robot.drives, robot.guide, robot.head, teacher, options.arm, thing.noun)
            learn = learn_button if options.switch else learn_opening
            learnt = learn(pupil, partial(too_far, scene, thing))
    except (Unlearnt, Failure) as error:
        print(f"Nothing was stored: {error}.", file=sys.stderr)
        return 1
    try:
        saved = store(path, thing.id, options.kind, learnt, household)
    except InputError:
        teacher.say(f"To add by hand, fittings: {json.dumps(asdict(learnt.fittings))}")
        raise
    teacher.say(f"The {thing.noun} {_summary(learnt)}.")
    teacher.say(", ".join(f"{name} {value:.1f}" for name, value in learnt.figures.items()))
    for note in filter(None, (*learnt.notes, buried_handle(saved, thing.id))):
        teacher.say(note)
    teacher.say(f"Stored in {path}. The robot uses it from its next launch.")
    return 0


def _summary(learnt: Learnt) -> str:
    opening, cavity = learnt.fittings.opening, learnt.fittings.cavity
    if not opening:
        return "has a button and a lamp"
    how = f"slides by {100 * opening.travel:.0f} cm"
    if opening.hinge:
        radius = math.dist(opening.hinge, opening.handle[:2])
        degrees = math.degrees(abs(opening.travel))
        how = f"turns by {degrees:.0f} degrees, about a hinge {100 * radius:.0f} cm from its handle"
    inside = " x ".join(f"{100 * side:.0f}" for side in cavity.size) if cavity else ""
    return how + (f", and has {inside} cm inside" if inside else "")


class _Terminal:
    """Implements `Teacher`."""

    def __init__(self) -> None:
        self._typed = b""

    def say(self, text: str) -> None:
        print(text, flush=True)

    def prompt(self, cue: Cue, text: str) -> None:
        if sys.stdin and sys.stdin.isatty():
            import termios

            # An Enter too many would otherwise start the next motion unannounced.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
        print(f"{text}\n> ", end="", flush=True)

    def reply(self, wait: bool) -> str | None:
        # Byte by byte, since a buffer would hide piped lines from select.
        while not self._typed.endswith(b"\n"):
            if sys.stdin and not select.select([sys.stdin], [], [], None if wait else 0)[0]:
                return None
            if not (sys.stdin and (byte := os.read(sys.stdin.fileno(), 1))):
                raise Unlearnt("the input ended before the lesson did")
            self._typed += byte
        line, self._typed = self._typed, b""
        return line.decode(errors="replace")
