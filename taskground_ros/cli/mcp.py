"""`taskground mcp`: offer a simulated robot's tools to MCP clients."""

import argparse
import sys
from contextlib import redirect_stdout

from taskground_ros.agent.mailbox import Mailbox
from taskground_ros.serve.dispatcher import Dispatcher
from taskground_ros.serve.mcp.transports import PATH, http_app, serve_stdio
from taskground_ros.serve.options import (
    add_address_arguments,
    add_explorer_arguments,
    address_from,
    http_server,
)
from taskground_ros.sim.options import agent_from
from taskground_ros.world.errors import InputError

TOKEN_VARIABLE = "TASKGROUND_MCP_TOKEN"
DEFAULT_PORT = 8765

EXAMPLE = f"""examples:
  taskground mcp
  taskground mcp --transport http --port {DEFAULT_PORT}

Any --host beyond loopback needs a bearer token in {TOKEN_VARIABLE}. See docs/mcp.md."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--transport", choices=("stdio", "http"), default="stdio")
    add_address_arguments(parser.add_argument_group("with --transport http"), DEFAULT_PORT)
    add_explorer_arguments(parser)


def run(options: argparse.Namespace) -> int:
    if options.transport == "http":
        address = address_from(options, DEFAULT_PORT, TOKEN_VARIABLE)
        with address.listen() as listener:
            app = http_app(open_dispatcher(options), address.names, address.token)
            print(f"serving MCP at {address.url(listener)}{PATH}", file=sys.stderr, flush=True)
            http_server(app).run([listener])
    elif options.host is not None or options.port is not None or options.allow_host:
        raise InputError("--host, --port and --allow-host need --transport http")
    else:
        serve_stdio(open_dispatcher(options))
    return 0


def open_dispatcher(options: argparse.Namespace) -> Dispatcher:
    questions = Mailbox()
    # Over stdio, one stray line from a library would break the protocol.
    with redirect_stdout(sys.stderr):
        return Dispatcher(agent_from(options, questions), questions)
