"""Runs tasks in the background for front ends that must answer at once, such as ROS and MCP."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from taskground_ros.agent.agent import Agent, new_task_id
from taskground_ros.agent.approval import NOT_WAITING, Approval
from taskground_ros.agent.briefing import Briefing
from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.trace import Event
from taskground_ros.reasoning.reading import checked_request
from taskground_ros.world.errors import TaskGroundError

KEPT_TASKS = 100


@dataclass
class Task:
    id: str
    request: str
    briefing: Briefing
    approval: Approval | None = None
    progress: str = ""
    """The latest thing that the robot said it was doing."""
    outcome: Outcome | None = None
    cancel: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)


class TaskRunner:
    """`on_change` is called from the task's thread at each step and at its end."""

    def __init__(self, agent: Agent, on_change: Callable[[Task], None] = lambda _: None) -> None:
        self.agent = agent
        self.tasks: dict[str, Task] = {}
        self.on_briefing: Callable[[Briefing], None] = lambda _: None
        """Called from the task's thread, with each change."""
        self._on_change = on_change

    @property
    def current(self) -> Task | None:
        return next((task for task in list(self.tasks.values()) if task.outcome is None), None)

    def start(self, request: str, needs_approval: bool = False) -> Task:
        """Raises `Busy` or `InputError` if the task cannot start."""
        task_id, request = new_task_id(), checked_request(request)
        approval = Approval() if needs_approval else None
        task = Task(task_id, request, Briefing(id=task_id, request=request), approval)
        self.agent.claim()
        self.tasks[task.id] = task
        for old in list(self.tasks)[:-KEPT_TASKS]:
            del self.tasks[old]
        threading.Thread(target=self._run, args=(task,), daemon=True).start()
        return task

    def decide(self, proposal_id: str, approved: bool) -> None:
        """Raises `TaskGroundError` unless that very proposal is waiting."""
        task = self.current
        if not (task and task.approval):
            raise TaskGroundError(NOT_WAITING)
        task.approval.decide(proposal_id, approved)

    def _brief(self, task: Task, event: Event) -> None:
        if (briefing := task.briefing.after(event)) is not task.briefing:
            task.briefing = briefing
            self.on_briefing(briefing)

    def _run(self, task: Task) -> None:
        def on_event(event: Event) -> None:
            # Nobody may hear of the end while the robot is still claimed.
            if event["event"] != "outcome":
                self._brief(task, event)

        def feedback(progress: str) -> None:
            task.progress = progress
            self._on_change(task)

        try:
            self.on_briefing(task.briefing)
            outcome = self.agent.run_claimed(
                task.id, task.request, task.cancel, feedback, task.approval, on_event
            )
        except Exception:
            logging.getLogger(__name__).exception("task %s crashed", task.id)
            outcome = Outcome(Ending.ERROR, "I stopped on an internal error; see the log.")
        self.agent.release()
        task.outcome = outcome
        self._brief(task, {"event": "outcome", **outcome.to_data()})
        task.ended.set()
        self._on_change(task)
