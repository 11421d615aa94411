"""What the tool policy needs of a prompt style. Training and serving go through the same one."""

import json
from typing import Protocol

from taskground_ros.agent.tool_prompt import Decision
from taskground_ros.agent.tools import ToolCall, ToolResult
from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import Json


class Dialogue(Protocol):
    """One task's exchange with the model."""

    def prompt(self) -> tuple[list[Message], Json]:
        """The messages for the next turn, and the schema of the answer."""

    def read(self, answer: Json) -> Decision:
        """Take the model's answer in, or raise `UnusableReply`."""

    def write(self, decision: Decision) -> Json:
        """The answer that `read` would take for this decision in this turn."""

    def observe(self, call: ToolCall, result: ToolResult) -> None:
        """Take in a result, of the model's own call or of a look that checks it."""

    def tell(self, call: object, result: str) -> None:
        """End the turn by saying how it went."""


def reply_text(answer: Json) -> str:
    """An answer as a model is taught to spell it."""
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
