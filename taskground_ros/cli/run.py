"""`taskground run`: carry a request out on a simulated body."""

import argparse
import json
import signal
import sys
import threading

from taskground_ros.agent.agent import Agent
from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.cli.terminal import TerminalPerson
from taskground_ros.sim.options import add_agent_arguments, agent_from

EXAMPLE = """examples:
  taskground run "Put the newspaper on the small table"
  taskground run --explore "Get me a snack from the dining table\""""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("request", help="what the person said")
    parser.add_argument("--json", action="store_true", help="print the outcome as JSON")
    add_agent_arguments(parser)


def run(options: argparse.Namespace) -> int:
    outcome = narrate(agent_from(options, TerminalPerson()), options.request, options.json)
    if options.json:
        print(json.dumps(outcome.to_data()))
    return exit_code(outcome)


def narrate(agent: Agent, request: str, quiet: bool) -> Outcome:
    """Run a request, telling each step. Ctrl-C cancels it, and a second one quits at once."""
    stream = sys.stderr if quiet else sys.stdout
    cancel = threading.Event()

    def interrupt(*_: object) -> None:
        cancel.set()
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, interrupt)
    try:
        outcome = agent.run(
            request, cancel, lambda text: print(f"  {text}", file=stream, flush=True)
        )
    finally:
        signal.signal(signal.SIGINT, previous)
    stream = sys.stderr if outcome.status is Ending.ERROR else stream
    print(f"{outcome.status} ({outcome.reasoner} reasoner): {outcome.message}", file=stream)
    return outcome


def exit_code(outcome: Outcome) -> int:
    return 0 if outcome.success else 2 if outcome.status is Ending.ERROR else 1
