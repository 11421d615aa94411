"""The stop latch of a simulated body, which a real one has in its stop node."""

from collections.abc import Callable

from taskground_ros.agent.tools import CallContext, Cause, Robot, Tool, ToolCall, ToolResult


class Haltable:
    """A `Robot` that obeys a stop even while a cancelled task is tidying up.

    Each act first waits `pace_s`, so that it can be watched. `after` is told each result.
    """

    def __init__(self, body: Robot, pace_s: float, after: Callable[[ToolResult], None]) -> None:
        self.capabilities = body.capabilities
        self.is_halted = False
        self._body, self._pace_s, self._after = body, pace_s, after
        self._context = CallContext()

    def halt(self) -> None:
        self.is_halted = True
        self._context.cancel.set()

    def call(self, call: ToolCall, context: CallContext) -> ToolResult:
        # Before the check, so that a stop from another thread is either seen or cancels the call.
        self._context = context
        if self.is_halted:
            return ToolResult(Cause.CANCELLED, "the robot is stopped")
        if call.tool is not Tool.ASK:
            context.cancel.wait(self._pace_s)
        result = self._body.call(call, context)
        self._after(result)
        return result
