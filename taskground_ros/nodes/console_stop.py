"""The console's stop: it is sent again and again until the stop node has confirmed it."""

from typing import Any

from std_srvs.srv import Trigger

from taskground_ros.nodes import names
from taskground_ros.nodes.base import BEAT_S
from taskground_ros.nodes.side_node import SideNode
from taskground_ros.nodes.stop_latch import STOPPED
from taskground_ros.nodes.stop_listener import NO_OWNER, StopListener

_MOST_UNANSWERED = 40


class StopButton:
    def __init__(self, node: SideNode) -> None:
        self.release = node.create_client(Trigger, names.RESUME)
        self._node, self._client = node, node.create_client(Trigger, names.STOP)
        self._listener = StopListener(node)
        self._presses = self._confirmed = 0
        self._sent: list[Any] = []
        node.every(BEAT_S, self._send)

    @property
    def is_pressed(self) -> bool:
        """Pressed, and not yet confirmed."""
        return self._confirmed < self._presses

    @property
    def is_latched(self) -> bool:
        return self._listener.reason == STOPPED

    @property
    def trouble(self) -> str:
        return NO_OWNER if self._listener.reason == NO_OWNER else ""

    def press(self) -> None:
        self._presses += 1
        self._node.soon(self._send)

    def _send(self) -> None:
        if not (self.is_pressed and self._client.service_is_ready()):
            return
        presses = self._presses

        def confirm(_: object) -> None:
            self._confirmed = max(self._confirmed, presses)

        self._sent.append(self._client.call_async(Trigger.Request()))
        self._sent[-1].add_done_callback(confirm)
        if len(self._sent) > _MOST_UNANSWERED:
            self._client.remove_pending_request(self._sent.pop(0))
