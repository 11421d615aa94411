"""The command-line flags that the servers share, and listening as they say."""

import argparse
import socket
from dataclasses import dataclass, field

import uvicorn
from starlette.types import ASGIApp

from taskground_ros.serve.access import in_url, is_loopback, read_token
from taskground_ros.sim.options import add_agent_arguments
from taskground_ros.world.errors import InputError

DEFAULT_HOST = "127.0.0.1"


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    """0 takes any free one."""
    names: list[str]
    """What clients may call this machine, besides loopback."""
    token: str | None = field(repr=False)

    def listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        host = DEFAULT_HOST if self.host.lower() == "localhost" else self.host
        try:
            return socket.create_server((host, self.port), family=family)
        except (OSError, TypeError) as error:
            raise InputError(f"cannot listen on {self.host} port {self.port}: {error}") from None

    def url(self, listener: socket.socket) -> str:
        name = self.names[-1] if self.host in ("0.0.0.0", "::") else self.host
        return f"http://{in_url(name)}:{listener.getsockname()[1]}"


def add_address_arguments(group: argparse._ArgumentGroup, default_port: int) -> None:
    group.add_argument("--host", help=f"the address to listen on (default: {DEFAULT_HOST})")
    group.add_argument("--port", type=int, help=f"0 takes a free one (default: {default_port})")
    group.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a further name or address that clients may use in the URL",
    )


def add_explorer_arguments(parser: argparse.ArgumentParser) -> None:
    """The flags of a simulated robot that, unless told otherwise, knows only its map."""
    add_agent_arguments(parser)
    parser.add_argument(
        "--no-explore",
        dest="explore",
        action="store_false",
        help="start knowing the whole scene file (by default the robot explores)",
    )
    parser.set_defaults(explore=True)


def address_from(options: argparse.Namespace, default_port: int, token_variable: str) -> Address:
    host, token = (options.host or DEFAULT_HOST).strip("[]"), read_token(token_variable)
    port = default_port if options.port is None else options.port
    names = [host, *(name.strip("[]") for name in options.allow_host)]
    if not 0 <= port <= 65535:
        raise InputError(f"{port} is not a port")
    if not token and (remote := [name for name in names if not is_loopback(name)]):
        raise InputError(f"{remote[0]} is not loopback; set {token_variable} to serve there")
    return Address(host, port, names, token)


def http_server(app: ASGIApp) -> uvicorn.Server:
    """Its `run` serves until a signal comes."""
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=1
    )
    return uvicorn.Server(config)
