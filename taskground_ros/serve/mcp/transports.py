"""Serving MCP over standard input and output, or over streamable HTTP."""

import signal
from collections.abc import Sequence

import anyio
from anyio.to_thread import run_sync
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import ASGIApp

from taskground_ros.serve.access import OwnSiteOnly, RequireToken
from taskground_ros.serve.dispatcher import WIND_DOWN_S, Dispatcher
from taskground_ros.serve.mcp.server import make_server

PATH = "/mcp"
MAX_BODY_BYTES = 256 * 1024


def serve_stdio(dispatcher: Dispatcher) -> None:
    """Serve until the client closes standard input."""

    async def stop_on_signal() -> None:
        with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
            received = await anext(signals)
        await run_sync(dispatcher.stop, WIND_DOWN_S)
        # An orderly exit would wait for the thread that is blocked reading standard input.
        signal.signal(received, signal.SIG_DFL)
        signal.raise_signal(received)

    async def serve() -> None:
        server = make_server(dispatcher)
        async with anyio.create_task_group() as group, stdio_server() as (incoming, outgoing):
            group.start_soon(stop_on_signal)
            await server.run(incoming, outgoing, server.create_initialization_options())
            group.cancel_scope.cancel()

    anyio.run(serve)


def http_app(dispatcher: Dispatcher, names: Sequence[str], token: str | None) -> ASGIApp:
    """Clients may call this machine by `names`, or by loopback."""
    # `OwnSiteOnly` makes these checks, for every server alike.
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = make_server(dispatcher).streamable_http_app(
        streamable_http_path=PATH,
        transport_security=unchecked,
        max_request_body_size=MAX_BODY_BYTES,
    )
    return OwnSiteOnly(RequireToken(app, token) if token else app, names)
