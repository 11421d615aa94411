"""The `taskground` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.metadata import version

from taskground_ros.cli.bench import SUITES
from taskground_ros.world.errors import TaskGroundError

COMMANDS = {
    "plan": "plan for a request without moving",
    "run": "carry a request out",
    "demo": "run a request in the built-in home",
    "map": "map a home from an RGB-D recording",
    "calibrate": "measure a LIFT2's speeds, lift, grippers and cameras",
    "teach": "guide an arm through a door, a drawer or a switch, and store it in the map",
    "serve": "open a page to watch the robot and talk to it",
    "mcp": "offer the robot's tools over MCP",
    "preferences": "list, teach or delete what the robot has learnt about this household",
    "isaac": "write the physics home as a stage for Isaac Sim",
    "train": "train a policy, a reasoner or a segmenter of your own",
    "doctor": "check the installation and a running robot, and say how to mend them",
    "bench": "run a benchmark",
}

EXAMPLE = """examples:
  taskground demo
  taskground plan "It's too dark to read in the study"
  taskground serve

Each command has a --help of its own."""


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        return int(import_module(f"taskground_ros.cli.{options.command}").run(options))
    except TaskGroundError as error:
        print(f"taskground: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="taskground",
        description="A home robot that acts on what people really say.",
        epilog=EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=version("taskground_ros"))
    parsers = _add_choices(parser, "command", COMMANDS)
    if arguments[:1] == ["bench"]:
        suites = _add_choices(parsers["bench"], "suite", SUITES)
        for suite in suites.values():
            suite.add_argument("--json", action="store_true", help="print the figures as JSON")
        _load(suites, "taskground_ros.bench", arguments[1:2])
    _load(parsers, "taskground_ros.cli", arguments[:1])
    return parser.parse_args(arguments)


def _add_choices(
    parser: argparse.ArgumentParser, dest: str, choices: Mapping[str, str]
) -> dict[str, argparse.ArgumentParser]:
    group = parser.add_subparsers(dest=dest, required=True, metavar=dest.upper())
    layout = argparse.RawDescriptionHelpFormatter
    return {
        name: group.add_parser(name, help=text, description=text, formatter_class=layout)
        for name, text in choices.items()
    }


def _load(
    parsers: Mapping[str, argparse.ArgumentParser], package: str, named: Sequence[str]
) -> None:
    """Import only the chosen subcommand, which keeps start-up short and extras optional."""
    for name in parsers.keys() & named:
        module = import_module(f"{package}.{name.replace('-', '_')}")
        module.add_arguments(parsers[name])
        parsers[name].epilog = getattr(module, "EXAMPLE", None)
