"""One robot, shared by remote clients that drive its tools or hand it whole requests."""

import logging
import threading
from dataclasses import dataclass, field, replace

from taskground_ros.agent.agent import Agent, new_task_id
from taskground_ros.agent.mailbox import Mailbox
from taskground_ros.agent.runner import Task, TaskRunner
from taskground_ros.agent.tools import NOT_TRIED, Cause, Tool, ToolCall, ToolResult

WIND_DOWN_S = 10.0
"""How long a cancelled job is given to leave things safe before a server goes on."""


@dataclass
class DirectCall:
    """A tool call that a client made itself."""

    id: str
    call: ToolCall
    progress: str = ""
    result: ToolResult | None = None
    cancel: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)


Job = Task | DirectCall


class Dispatcher:
    """Starts jobs in the background, one at a time. `questions` must be the body's person."""

    def __init__(self, agent: Agent, questions: Mailbox) -> None:
        self.agent = agent
        self.questions = questions
        self.last_task: Task | None = None
        self.last_call: DirectCall | None = None
        self._runner = TaskRunner(agent)
        self._marks: dict[int, str] = {}

    @property
    def running(self) -> Job | None:
        jobs: tuple[Job | None, ...] = (self.last_task, self.last_call)
        return next((job for job in jobs if job and not job.ended.is_set()), None)

    def task(self, task_id: str) -> Task | None:
        return self._runner.tasks.get(task_id)

    def start(self, request: str, needs_approval: bool = False) -> Task:
        """Raises `Busy` or `InputError` if the task cannot start."""
        self.last_task = self._runner.start(request, needs_approval)
        # The task drives and looks on its own, so what the client saw is out of date.
        self._marks.clear()
        return self.last_task

    def decide(self, proposal_id: str, approved: bool) -> None:
        self._runner.decide(proposal_id, approved)

    def call(self, call: ToolCall) -> DirectCall:
        """Raises `Busy` if the call cannot start."""
        self.agent.claim()
        self.last_call = DirectCall(new_task_id(), call)
        threading.Thread(target=self._carry_out, args=(self.last_call,), daemon=True).start()
        return self.last_call

    def stop(self, patience_s: float) -> None:
        """Cancel what is running, and block while it leaves things safe."""
        if job := self.running:
            job.cancel.set()
            job.ended.wait(patience_s)

    def _carry_out(self, job: DirectCall) -> None:
        def feedback(progress: str) -> None:
            job.progress = progress

        try:
            # Budgets are for one task. Each call gets new ones, and only the marks carry over.
            toolbox = self.agent.toolbox()
            toolbox.marks, toolbox.cancel, toolbox.feedback = self._marks, job.cancel, feedback
            result = toolbox.call(job.call)
            handled = job.call.mark is not None and job.call.tool is not Tool.GAZE_AT
            if handled and result.cause not in (*NOT_TRIED, Cause.HALTED):
                result = self._look_after(job.call, result)
            job.result = result
        except Exception:
            # The exception's text may name things that the robot has not seen.
            logging.getLogger(__name__).exception("%s crashed", job.call)
            job.result = ToolResult(Cause.UNAVAILABLE, "an internal error; see the server's log")
        finally:
            self.agent.release()
            job.ended.set()

    def _look_after(self, call: ToolCall, result: ToolResult) -> ToolResult:
        """Look at what was handled, even after a cancel, so that the result shows the effect."""
        toolbox = self.agent.toolbox()
        toolbox.marks = self._marks
        look = toolbox.call(ToolCall(Tool.GAZE_AT, mark=call.mark))
        if look.ok:
            return replace(result, observation=look.observation)
        self._marks.clear()
        note = "I could not see the effect, so the marks have expired; look again"
        return replace(result, message="; ".join(filter(None, [result.message, note])))
