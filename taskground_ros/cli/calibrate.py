"""`taskground calibrate`: guides a person through measuring a LIFT2."""

import argparse
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from taskground_ros.calibration.board import WIDTH_M, opencv, page_as_pdf
from taskground_ros.calibration.dialogue import Dialogue
from taskground_ros.calibration.steps import STEPS, calibrate
from taskground_ros.calibration.store import Store
from taskground_ros.lift2.calibration import Calibration, Step, users_calibration
from taskground_ros.world.documents import write_atomically
from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.extras import Unavailable

EXAMPLE = """\
Start `ros2 launch taskground_ros calibrate.launch.py` first. Each step is saved as it ends.
The exit code is 1 if a step was refused.

examples:
  taskground calibrate --board board.pdf
  taskground calibrate
  taskground calibrate base cameras --calibration ours.yaml
  taskground calibrate --show"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    steps = f"{', '.join(STEPS)} or all; by default, those that are not measured yet"
    add("steps", nargs="*", metavar="STEP", help=steps)
    add("--calibration", type=Path, metavar="FILE", help=f"by default, {users_calibration()}")
    only = parser.add_mutually_exclusive_group().add_argument
    only("--board", type=Path, metavar="FILE", help="only write the board to print, as a PDF")
    only("--show", action="store_true", help="only say what has been measured")
    add("--namespace", default="", metavar="NAME", help="the one given to the launch file")
    add("--seconds", type=float, default=20, metavar="N", help="the longest to wait for the robot")


def run(options: argparse.Namespace) -> int:
    if options.board:
        return _write_board(options.board)
    if not 1 <= options.seconds <= 600:
        raise InputError("--seconds must be from 1 to 600")
    store = Store((options.calibration or users_calibration()).expanduser())
    steps = _chosen(options.steps, store.calibration)
    if options.show or not steps:
        _show(store)
        return 0
    if "cameras" in steps:
        opencv()
    try:
        from taskground_ros.nodes.calibration_link import connected
    except ImportError as error:
        advice = "source ROS and the workspace with the vendor's messages; see docs/lift2.md"
        raise Unavailable(f"{error}; {advice}") from None
    namespace = options.namespace
    with _alone(namespace), connected(store.calibration, namespace, options.seconds) as robot:
        try:
            is_saved = calibrate(robot, Dialogue(_say, _ask), store, steps)
        finally:
            _say("")
            _show(store)
    return 0 if is_saved else 1


def _alone(namespace: str) -> AbstractContextManager[object]:
    """A second command would interrupt the first, and overwrite its notes."""
    name = f"calibrate_{quote(namespace.strip('/'), safe='')}.lock"
    try:
        return FileLock(user_state_path("taskground") / name).acquire(timeout=0)
    except Timeout:
        raise InputError("`taskground calibrate` is already running for this robot") from None
    except OSError as error:
        raise InputError(f"cannot write {error.filename}: {error.strerror}") from None


def _write_board(path: Path) -> int:
    if path.suffix.lower() != ".pdf":
        raise InputError(f"the board is a PDF, so {path} should end in .pdf")
    write_atomically(path, page_as_pdf())
    _say(f"Wrote {path}. Print it at 100%: the pattern should be {WIDTH_M * 100:g} cm wide.")
    return 0


def _chosen(named: list[str], calibration: Calibration) -> list[Step]:
    named, known = [name.lower() for name in named], [*STEPS, "all"]
    if unknown := [name for name in named if name not in known]:
        raise InputError(f"there is no step {unknown[0]!r}{suggest(unknown[0], known)}")
    if named:
        return [step for step in STEPS if step in named or "all" in named]
    return [step for step in STEPS if not calibration.has_measured(step)]


def _show(store: Store) -> None:
    calibration = store.calibration
    _say(f"{store.path}{'' if store.path.exists() else ' (not made yet)'}")
    for step in STEPS:
        _say(f"  {step:9}{calibration.state_of(step)}")
    if calibration.missing:
        _say("The robot will not move by itself until `taskground calibrate` has done the rest.")
    else:
        _say("The robot is calibrated, from its next launch. Name a step to measure it again.")


def _say(text: str) -> None:
    print(text, flush=True)


def _ask(question: str) -> str | None:
    if sys.stdin.isatty():
        import termios

        # An Enter too many would otherwise start the next motion unannounced.
        termios.tcflush(sys.stdin, termios.TCIFLUSH)
    print(f"{question}\n> ", end="", flush=True)
    return sys.stdin.buffer.readline().decode(errors="replace") or None
