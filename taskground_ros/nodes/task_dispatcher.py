"""Starts, follows and ends the one task that may run, and tells of it over ROS."""

import json
from collections.abc import Callable

from std_msgs.msg import String

from taskground_ros.agent.agent import BUSY, Agent, Busy
from taskground_ros.agent.asking import MAX_ANSWER_CHARACTERS
from taskground_ros.agent.briefing import Briefing, Proposal
from taskground_ros.agent.left_running import restart_notice
from taskground_ros.agent.outcome import TOLD_TO_STOP, Ending, Outcome
from taskground_ros.agent.policies import Policy
from taskground_ros.agent.runner import Task, TaskRunner
from taskground_ros.agent.supervision import QUESTION_GONE
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.msg import BodyState, Reply, TaskStatus
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, BaseNode
from taskground_ros.nodes.remote_belief import NoSceneGraph, RemoteBelief
from taskground_ros.nodes.ros_body import RosBody
from taskground_ros.nodes.stop_latch import STOPPED
from taskground_ros.nodes.stop_listener import StopListener
from taskground_ros.nodes.task_messages import outcome_to_message, sendable
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.settings import Settings
from taskground_ros.world.errors import InputError, TaskGroundError

Listener = Callable[[TaskStatus], None]
_MUTE = ("listener", "_NODE_NAME_UNKNOWN_")


class TaskDispatcher:
    """Use it on the executor's thread. What cannot be done raises `TaskGroundError`."""

    def __init__(self, node: BaseNode, planner: Planner, settings: Settings, policy: str) -> None:
        self.belief = RemoteBelief(node, reports=False)
        self.task: Task | None = None
        self._body = RosBody(node, self._hear_body)
        self._body_run, self._left_running, self._owes_notice = 0, list[str](), False
        agent = Agent.from_settings(self._body, self.belief, planner, settings, policy)
        # The skill servers ask for confirmations, since every caller must pass them.
        agent.clock, agent.confirms = node.seconds, False
        self._stop = StopListener(node, self._hear_stop)
        agent.policy = _OnceReady(agent.policy, self.belief, self._stop)
        self._runner = TaskRunner(
            agent, lambda task: node.soon(self._hear_task, task.progress, task.outcome)
        )
        self._node, self._log = node, node.get_logger()
        self._listener: Listener | None = None
        self._statuses = node.create_publisher(TaskStatus, names.STATUS, LATCHED)
        self._briefings = node.create_publisher(String, names.BRIEFING, LATCHED)
        self._runner.on_briefing = lambda briefing: node.soon(self._brief, briefing)
        self._answers = node.create_publisher(Reply, names.BODY_ANSWER, 10)
        self._voice = node.create_publisher(String, names.SAY, 10)
        self._body_fault = ""
        """Why the body itself has latched the stop, if it has."""
        node.create_subscription(String, names.BODY_FAULT, self._hear_fault, LATCHED)
        self.status = TaskStatus()
        # An empty one, so that no client goes on showing a task from before a restart.
        self._brief(Briefing())
        self.publish()

    def start(
        self, request: str, listener: Listener | None = None, needs_approval: bool = False
    ) -> Task:
        """`listener` hears each change of the task's status; the last is `IDLE`."""
        if self.status.stopped:
            raise TaskGroundError(self._stop.reason)
        if self._node.closing:
            raise TaskGroundError("the planner is shutting down")
        if self.task:
            raise Busy(BUSY)
        # Only a new task clears this, so a quick resume cannot set a stopped task's wind-down off.
        self._body.halted = ""
        self.task, self._listener = self._runner.start(request, needs_approval), listener
        self.status = TaskStatus(task_id=self.task.id, request=self.task.request)
        self._log.info(f"task {self.task.id}: {self.task.request}")
        self._changed()
        return self.task

    def cancel(self) -> None:
        """The task ends after leaving things safe where the robot stands."""
        if not self.task:
            raise TaskGroundError("no task is running")
        self.task.cancel.set()

    def halt(self, reason: str) -> None:
        """The task ends with no further motion."""
        self._body.halted = self._body.halted or reason
        if self.task:
            self.task.cancel.set()

    def decide(self, proposal_id: str, approved: bool) -> None:
        self._runner.decide(proposal_id, approved)

    def answer(self, answer: str, question_id: str = "") -> None:
        if not self.status.question:
            raise TaskGroundError("nothing is being asked")
        if question_id not in ("", self.status.question_id):
            raise TaskGroundError(QUESTION_GONE)
        if not answer.strip():
            raise InputError("the answer is empty")
        answer = answer.strip()[:MAX_ANSWER_CHARACTERS]
        self._answers.publish(Reply(question_id=self.status.question_id, answer=answer))
        self.status.question = ""
        self._changed()

    def say(self, text: str) -> None:
        self._log.info(f"says: {sendable(text)}")
        self._voice.publish(String(data=sendable(text)))

    def publish(self) -> None:
        at_work = TaskStatus.ASKING if self.status.question else TaskStatus.RUNNING
        self.status.state = at_work if self.task else TaskStatus.IDLE
        self.status.left_running = self._left_running
        self._statuses.publish(self.status)

    def give_notice(self) -> None:
        """Tell what a restart has left running, once something is there to speak it."""
        if not self._owes_notice or self.status.question:
            return
        ears = self._node.get_subscriptions_info_by_topic(self._voice.topic_name)
        # The listener hears it too, but only to know the robot's own voice.
        can_speak = any(ear.node_name not in _MUTE for ear in ears)
        if can_speak and self._voice.get_subscription_count() >= len(ears):
            self._owes_notice = False
            if notice := restart_notice(self._left_running):
                self.say(notice)

    def _brief(self, briefing: Briefing) -> None:
        self._briefings.publish(
            String(data=sendable(json.dumps(briefing.model_dump(), ensure_ascii=False)))
        )
        proposal = briefing.proposal or Proposal(id="", text="")
        if proposal.id != self.status.proposal_id:
            self.status.proposal_id, self.status.proposal = proposal.id, sendable(proposal.text)
            self.publish()

    def _hear_stop(self, stopped: bool) -> None:
        if stopped:
            self.halt(self._stop.reason)
        self.status.stopped = stopped
        self.publish()

    def _hear_fault(self, fault: String) -> None:
        self._body_fault = fault.data

    def _changed(self) -> None:
        self.publish()
        if self._listener:
            self._listener(self.status)

    def _hear_body(self, state: BodyState) -> None:
        if state.run != self._body_run:
            self._body_run, self._owes_notice = state.run, bool(state.left_running)
        if list(state.left_running) != self._left_running:
            self._left_running = list(state.left_running)
            self.publish()
        if state.question_id != self.status.question_id:
            self.status.question, self.status.question_id = state.question, state.question_id
            self.status.is_confirmation = state.is_confirmation
            self._changed()
            if state.question:
                self.say(state.question)

    def _hear_task(self, progress: str, outcome: Outcome | None) -> None:
        self.status.progress = sendable(progress)
        if outcome is None:
            self._log.info(self.status.progress)
            self._changed()
            return
        fault = self._body_fault if self._body.halted == STOPPED else self._body.halted
        if fault:
            outcome = outcome.put_down_to(Ending.ERROR, f"I had to stop: {fault}.")
        if self.task:
            self._brief(self.task.briefing.after({"event": "outcome", **outcome.to_data()}))
        self.task = None
        self.status.question, self.status.outcome = "", outcome_to_message(outcome)
        self._changed()
        self._listener = None
        self.say(outcome.message)


class _OnceReady:
    """A policy that first waits for the stop node, and fetches the belief as it is now."""

    def __init__(self, policy: Policy, belief: RemoteBelief, stop: StopListener) -> None:
        self._policy, self._belief, self._stop = policy, belief, stop

    def run(self, request: str, toolbox: Toolbox) -> Outcome:
        self._stop.wait_for_owner(toolbox.cancel)
        if not (self._stop.has_heard or toolbox.cancel.is_set()):
            raise TaskGroundError(self._stop.reason)
        try:
            self._belief.sync(toolbox.cancel)
        except NoSceneGraph:
            if not toolbox.cancel.is_set():
                raise
            return Outcome(Ending.CANCELLED, TOLD_TO_STOP)
        return self._policy.run(request, toolbox)
