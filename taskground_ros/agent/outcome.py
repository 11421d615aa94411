"""How a task ended."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from taskground_ros.planning.plan import Tokens

TOLD_TO_STOP = "I was told to stop."


class Ending(StrEnum):
    DONE = "done"
    NOTHING_TO_DO = "nothing_to_do"
    NEEDS_CLARIFICATION = "needs_clarification"
    CANNOT = "cannot"
    REFUSED = "refused"
    DECLINED = "declined"
    FAILED = "failed"
    CANCELLED = "cancelled"
    ERROR = "error"


@dataclass(frozen=True)
class Outcome:
    """The account of a task. A goal is under `done` only if the robot observed it to hold."""

    status: Ending
    message: str
    done: list[str] = field(default_factory=list)
    not_done: list[str] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    """Every tool call, looks and questions included."""
    questions: int = 0
    reasoner: str = ""
    tokens: Tokens = Tokens()
    trace: Path | None = None

    @property
    def success(self) -> bool:
        return self.status in (Ending.DONE, Ending.NOTHING_TO_DO)

    def put_down_to(self, status: Ending, cause: str) -> "Outcome":
        """For a task that was cancelled, though nobody told it to stop: name the real cause."""
        if self.status is not Ending.CANCELLED:
            return self
        return replace(self, status=status, message=cause + self.message.removeprefix(TOLD_TO_STOP))

    def to_data(self) -> dict[str, Any]:
        return {
            "success": self.success,
            "status": str(self.status),
            "message": self.message,
            "done": self.done,
            "not_done": self.not_done,
            "steps": len(self.calls),
            "questions": self.questions,
            "calls": self.calls,
            "reasoner": self.reasoner,
            "tokens": {"input": self.tokens.input, "output": self.tokens.output},
            "trace": str(self.trace) if self.trace else None,
        }
