"""`taskground serve` on a thread of the test's own, which can then judge by the body's truth."""

import argparse
import threading
from contextlib import contextmanager

from helpers import LiteralReasoner
from serve.console_client import ConsoleClient, wait_for

from taskground_ros.cli import serve as command
from taskground_ros.reasoning.options import settings_from
from taskground_ros.serve.console.app import console_app
from taskground_ros.serve.options import address_from, http_server
from taskground_ros.sim.bodies import BODIES


class WatchedBody:
    """The symbolic body. A drive to `far_away` never ends by itself."""

    def __init__(self):
        self.calls, self.far_away = [], None
        self.is_on_its_way = threading.Event()

    def made(self, *arguments):
        self._body = BODIES["symbolic"](*arguments)
        self.capabilities = self._body.capabilities
        return self

    @property
    def truth(self):
        return self._body.body.truth

    def call(self, call, context):
        self.calls.append(str(call))
        if self.far_away and call.target == self.far_away:
            self.is_on_its_way.set()
            context.cancel.wait()
        return self._body.call(call, context)


@contextmanager
def serving(monkeypatch, *flags, literal=True):
    """With `literal`, requests are goals, so that a test does not depend on wording."""
    body, parser = WatchedBody(), argparse.ArgumentParser()
    monkeypatch.setitem(BODIES, "watched", body.made)
    command.add_arguments(parser)
    options = parser.parse_args(["--port=0", "--time-scale=inf", "--body=watched", *flags])
    address = address_from(options, 0, command.TOKEN_VARIABLE)
    traces = settings_from(options).traces_folder
    with address.listen() as listener, command.open_link(options) as link:
        server = http_server(console_app(link, traces, address.names, address.token))
        thread = threading.Thread(target=server.run, args=([listener],))
        console = ConsoleClient(f"{address.url(listener)}/")
        console.body, console.traces, console.agent = body, traces, link._dispatcher.agent
        if literal:
            link._dispatcher.agent.planner.reasoner = LiteralReasoner()

        def close():
            server.should_exit = True
            thread.join()

        console.close = close
        thread.start()
        try:
            wait_for(lambda: server.started)
            yield console
        finally:
            console.http.close()
            close()
