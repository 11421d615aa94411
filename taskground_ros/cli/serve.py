"""`taskground serve`: a page to watch the robot and talk to it."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from taskground_ros.agent.mailbox import Mailbox
from taskground_ros.agent.supervision import RobotLink
from taskground_ros.reasoning.options import settings_from
from taskground_ros.serve.console.app import console_app
from taskground_ros.serve.console.sim_link import SimLink
from taskground_ros.serve.dispatcher import WIND_DOWN_S, Dispatcher
from taskground_ros.serve.options import (
    add_address_arguments,
    add_explorer_arguments,
    address_from,
    http_server,
)
from taskground_ros.sim.options import agent_from, physics_agent_from
from taskground_ros.world.errors import InputError

TOKEN_VARIABLE = "TASKGROUND_CONSOLE_TOKEN"
DEFAULT_PORT = 8080
_WITH_ROS = {"ros", "namespace", "camera", "host", "port", "allow_host", "config"}

EXAMPLE = f"""examples:
  taskground serve
  taskground serve --body mujoco --port {DEFAULT_PORT}
  taskground serve --ros

Any --host beyond loopback needs a token in {TOKEN_VARIABLE}. See docs/console.md."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_address_arguments(parser.add_argument_group("the page's address"), DEFAULT_PORT)
    add = parser.add_argument_group("a ROS graph").add_argument
    add("--ros", action="store_true", help="attach to a running ROS graph, and simulate nothing")
    add("--namespace", default="", metavar="NAME", help="the one given to the launch file")
    add("--camera", default="", metavar="TOPIC", help="default: camera/head/rgb")
    hint = "the most simulated seconds to a real one (default: %(default)s)"
    parser.add_argument("--time-scale", type=float, default=2.0, metavar="N", help=hint)
    add_explorer_arguments(parser)


def run(options: argparse.Namespace) -> int:
    address = address_from(options, DEFAULT_PORT, TOKEN_VARIABLE)
    _check_flags(options)
    traces = settings_from(options).traces_folder
    # uvicorn raises the signal again once it has closed, and the robot must still be let go of.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with address.listen() as listener, open_link(options) as link:
        app = console_app(link, traces, address.names, address.token)
        print(f"serving the console at {address.url(listener)}/", file=sys.stderr, flush=True)
        http_server(app).run([listener])
    return 0


def _check_flags(options: argparse.Namespace) -> None:
    if not options.time_scale >= 0.1:
        raise InputError("--time-scale must be at least 0.1")
    if not options.ros:
        if options.namespace or options.camera:
            raise InputError("--namespace and --camera need --ros")
        return
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    for name, default in vars(parser.parse_args([])).items():
        if name not in _WITH_ROS and getattr(options, name) != default:
            flag = "no-explore" if name == "explore" else name.replace("_", "-")
            raise InputError(f"--{flag} is for the simulator; with --ros the launch file decides")


def open_link(options: argparse.Namespace) -> AbstractContextManager[RobotLink]:
    return _attached(options) if options.ros else _simulated(options)


@contextmanager
def _simulated(options: argparse.Namespace) -> Iterator[RobotLink]:
    questions = Mailbox()
    if options.body == "mujoco":
        agent, home = physics_agent_from(options, questions)
    else:
        agent, home = agent_from(options, questions), None
    dispatcher = Dispatcher(agent, questions)
    link = SimLink(dispatcher, home, options.time_scale, is_saved=bool(options.belief))
    try:
        yield link
    finally:
        link.stop()
        dispatcher.stop(WIND_DOWN_S)
        if home and not dispatcher.running:
            home.studio.close()


def _attached(options: argparse.Namespace) -> AbstractContextManager[RobotLink]:
    try:
        from taskground_ros.nodes.console_link import attached
    except ImportError as error:
        raise InputError(f"--ros needs a sourced workspace ({error}); see docs/ros.md") from None
    return attached(options.namespace, options.camera)
