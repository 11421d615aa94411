"""One connection to a policy server. Every wait has a limit, and ends at once on a cancel."""

import asyncio
import os
import threading
import time
from collections.abc import Coroutine, Iterator, Mapping
from concurrent.futures import wait
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import urlsplit

from taskground_ros.agent.tools import CallContext
from taskground_ros.motion.interfaces import check
from taskground_ros.motion.learned.wire import PolicyFault, actions_in, pack, printable, unpack
from taskground_ros.perception.frame import Floats
from taskground_ros.reasoning.learned_settings import KEY_VARIABLE, LearnedSkill
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import require

MAX_REPLY_BYTES = 2**20
_POLL_S, _CLOSE_S = 0.02, 0.2
Result = TypeVar("Result")


class PolicyClient:
    """The socket lives on a thread of its own, which answers pings while the robot moves."""

    def __init__(self, settings: LearnedSkill) -> None:
        require("msgpack", "policy")
        self._websockets = require("websockets", "policy")
        self._connect = require("websockets.asyncio.client", "policy").connect
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not all("!" <= character <= "~" for character in key):
            raise InputError(f"{KEY_VARIABLE} may hold only ASCII letters, digits and punctuation")
        self._settings, self._key = settings, key
        self._socket: Any = None

    @contextmanager
    def connected(self, context: CallContext) -> Iterator[None]:
        self._loop, ended = asyncio.new_event_loop(), asyncio.Event()
        self._context, self._timeout_s = context, self._settings.first_timeout_s
        threading.Thread(target=self._serve, args=(self._loop, ended), daemon=True).start()
        try:
            self._await(self._open(), self._settings.connect_timeout_s)
            yield
        finally:
            if socket := self._socket:
                self._socket = None
                wait([asyncio.run_coroutine_threadsafe(socket.close(), self._loop)], _CLOSE_S)
                self._loop.call_soon_threadsafe(socket.transport.abort)
            self._loop.call_soon_threadsafe(ended.set)

    def infer(self, observation: Mapping[str, Any]) -> Floats:
        reply = self._await(self._exchange(pack(observation)), self._timeout_s)
        self._timeout_s = self._settings.timeout_s
        return actions_in(reply)

    @staticmethod
    def _serve(loop: asyncio.AbstractEventLoop, ended: asyncio.Event) -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(ended.wait())

    async def _open(self) -> None:
        address = urlsplit(self._settings.url)
        self._socket = await self._connect(
            self._settings.url,
            # Naming these forbids a redirect to another server, which might be sent the key.
            host=address.hostname,
            port=address.port or (443 if address.scheme == "wss" else 80),
            proxy=None,
            additional_headers={"Authorization": f"Api-Key {self._key}"} if self._key else None,
            compression=None,
            max_size=MAX_REPLY_BYTES,
            open_timeout=None,
            # openpi's server answers no ping while its model runs.
            ping_interval=None,
        )
        unpack(await self._socket.recv())

    async def _exchange(self, message: bytes) -> dict[Any, Any]:
        socket = self._socket
        await socket.send(message)
        return unpack(await socket.recv())

    def _await(self, work: Coroutine[Any, Any, Result], limit_s: float) -> Result:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        give_up_at = time.monotonic() + limit_s
        try:
            while not wait([future], _POLL_S).done:
                check(self._context)
                if time.monotonic() > give_up_at:
                    raise PolicyFault(f"did not answer within {limit_s:g} s")
            return future.result()
        except (OSError, ValueError, self._websockets.WebSocketException) as error:
            lost = "broke off" if self._socket else "cannot be reached"
            raise PolicyFault(f"{lost} ({printable(str(error))})") from None
        finally:
            future.cancel()
