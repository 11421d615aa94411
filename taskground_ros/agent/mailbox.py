"""The person, as front ends reach them: a question goes out, and its answer comes in later."""

import threading
import uuid
from collections.abc import Callable

from taskground_ros.agent.supervision import Question
from taskground_ros.agent.tools import CallContext

_POLL_S = 0.02


class Mailbox:
    """A `Person` whose answers arrive from other threads.

    Each question has its own id, so a late answer is never taken for the next one's, even if the
    words are the same. `on_change` is called from the asking thread as one opens and as it closes.
    """

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self.waiting: Question | None = None
        self._on_change = on_change
        self._reply: str | None = None
        self._settled = threading.Condition()

    def reply_to(self, question_id: str, answer: str) -> bool:
        """Return False unless that very question is waiting."""
        with self._settled:
            if self.waiting is None or self.waiting.id != question_id:
                return False
            self.waiting, self._reply = None, answer
            self._settled.notify()
        return True

    def answer(self, question: str, context: CallContext) -> str | None:
        with self._settled:
            self._reply = None
            self.waiting = Question(uuid.uuid4().hex, question, context.is_confirmation)
        self._on_change()
        with self._settled:
            while not self._settled.wait_for(lambda: self.waiting is None, _POLL_S):
                if context.interruption():
                    self.waiting = None
        self._on_change()
        return self._reply
