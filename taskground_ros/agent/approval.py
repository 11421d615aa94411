"""Holding a task still until a person has agreed to what it is about to do."""

import threading
import uuid
from collections.abc import Callable, Collection, Hashable

from taskground_ros.agent.calls import Rejected
from taskground_ros.agent.tools import CallContext, Cause
from taskground_ros.world.errors import TaskGroundError

NOT_WAITING = "that plan is no longer waiting for approval"
_POLL_S = 0.02


class Approval:
    """The decisions of one task. A yes covers the acts that were shown, and retries of them."""

    def __init__(self) -> None:
        self.has_leave = False
        """Whether anything has been approved. Until then nothing may move."""
        self.refusal = ""
        """Why the task must end, once a proposal has been rejected or left unanswered."""
        self._approved: set[Hashable] = set()
        self._is_closed = False
        self._waiting: str | None = None
        self._verdict: bool | None = None
        self._lock = threading.Lock()

    def decide(self, proposal_id: str, approved: bool) -> None:
        """From any thread. Only the first decision on the waiting proposal counts."""
        with self._lock:
            if proposal_id != self._waiting:
                raise TaskGroundError(NOT_WAITING)
            self._waiting, self._verdict = None, approved

    def close(self) -> None:
        """The task is ending. Undoing its own work needs no further yes."""
        self._is_closed = True

    def obtain(
        self, acts: Collection[Hashable], context: CallContext, note: Callable[..., None], text: str
    ) -> None:
        """Block until the acts are approved. Anything else ends the task as a cancel does."""
        if self.has_leave and (self._is_closed or self._approved.issuperset(acts)):
            return
        if self._is_closed:
            raise Rejected(Cause.CANCELLED, "nothing was approved")
        self._waiting, self._verdict = uuid.uuid4().hex, None
        note("proposal", id=self._waiting, text=text)
        while self._waiting and not context.interruption():
            context.cancel.wait(_POLL_S)
        with self._lock:
            self._waiting, verdict = None, self._verdict
        note("decided", approved=verdict)
        if verdict:
            self.has_leave = True
            self._approved.update(acts)
            return
        if not context.cancel.is_set():
            self.refusal = (
                "Nobody approved the plan." if verdict is None else "You rejected the plan."
            )
        context.cancel.set()
        raise Rejected(Cause.CANCELLED, "the plan was not approved")
