"""One action server for each tool, over any `Robot`.

Whoever calls, a goal passes the stop latch, the one-at-a-time rule and the safety rules, and
is confirmed here if it needs the person's yes.
"""

import threading
import time
import traceback
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rclpy.action import ActionServer, CancelResponse

from taskground_ros.action import Skill
from taskground_ros.agent.calls import Rejected
from taskground_ros.agent.consent import Consent
from taskground_ros.agent.left_running import LeftRunning, restart_notice
from taskground_ros.agent.mailbox import Mailbox
from taskground_ros.agent.supervision import Question
from taskground_ros.agent.toolbox import Limits, Toolbox
from taskground_ros.agent.tools import Cause, Robot, Tool, ToolCall, ToolResult
from taskground_ros.msg import BodyState, Observation, Reply, TaskStatus
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, RESULT_KEPT_S, BaseNode, end_goal
from taskground_ros.nodes.peers import Peers
from taskground_ros.nodes.remote_belief import NoSceneGraph, RemoteBelief
from taskground_ros.nodes.scene_messages import observation_to_message
from taskground_ros.nodes.stop_latch import STOPPED
from taskground_ros.nodes.stop_listener import StopListener
from taskground_ros.nodes.task_messages import call_from_goal, result_to_message, sendable
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.settings import Settings


@dataclass
class _Running:
    goal: Any
    call: ToolCall
    cancel: threading.Event = field(default_factory=threading.Event)
    vouched_at: float = field(default_factory=time.monotonic)
    """When the planner last said that its task is running."""
    stopped_by: str = ""


class SkillServers:
    """Give the body `person` as its `Person`, then pass it to `serve`."""

    def __init__(
        self, node: BaseNode, matcher: Matcher, settings: Settings, is_real: bool = False
    ) -> None:
        self.person = Mailbox(lambda: node.soon(self._publish_state))
        self.running: _Running | None = None
        self._node, self._matcher, self._settings = node, matcher, settings
        self._belief = RemoteBelief(node, reports=True)
        self._marks: dict[int, str] = {}
        self._task_until, self._task_id = 0.0, ""
        hint = "Ask before heat, running water and blades, if the config does not say"
        by_default = node.setting("confirm_by_default", is_real, hint)
        self._confirms = by_default if settings.confirm is None else settings.confirm
        self._task_consent = Consent()
        # A simulated tap must not be taken for the real one, nor clear its record.
        folder = settings.memory if is_real else settings.memory / "sim"
        self._left_running, self._run = LeftRunning(folder / "running.json"), time.time_ns()
        if running := self._left_running.names:
            node.get_logger().warning(restart_notice(running))

    def serve(self, robot: Robot) -> None:
        node, self._robot = self._node, robot
        self._stop = StopListener(node, self._hear_stop)
        Peers(node, self._interrupt)
        node.create_subscription(TaskStatus, names.STATUS, self._hear_status, LATCHED)
        node.create_subscription(Reply, names.BODY_ANSWER, self._hear_answer, 10)
        for tool in Tool:
            ActionServer(
                node,
                Skill,
                f"{names.SKILLS}/{tool}",
                partial(self._execute, tool),
                cancel_callback=self._cancel,
                result_timeout=RESULT_KEPT_S,
            )
        self._looks = node.create_publisher(Observation, names.LOOK, 10)
        # Made last, so that whoever hears it has been told of every server.
        self._state = node.create_publisher(BodyState, names.BODY_STATE, LATCHED)
        self._publish_state()

    def beat(self) -> None:
        """Show the client that this server lives, and end a call whose planner does not."""
        if running := self.running:
            running.goal.publish_feedback(Skill.Feedback())
            silence_s = time.monotonic() - running.vouched_at
            if running.goal.request.from_planner and silence_s > self._node.patience_s:
                running.cancel.set()

    def close(self) -> None:
        if self.running:
            self.running.cancel.set()

    def _hear_status(self, status: TaskStatus) -> None:
        now, at_work = time.monotonic(), status.state != TaskStatus.IDLE
        self._task_until = now + self._node.patience_s if at_work else 0.0
        if not at_work or status.task_id != self._task_id:
            self._task_id, self._task_consent = status.task_id, Consent()
        if self.running and at_work:
            self.running.vouched_at = now

    def _hear_stop(self, stopped: bool) -> None:
        if stopped:
            self._interrupt(self._stop.reason)
        self._publish_state()

    def _interrupt(self, reason: str) -> None:
        if self.running:
            self.running.stopped_by = self.running.stopped_by or reason
            self.running.cancel.set()

    def _hear_answer(self, reply: Reply) -> None:
        self.person.reply_to(reply.question_id, reply.answer)

    def _cancel(self, goal: Any) -> CancelResponse:
        if self.running and self.running.goal is goal:
            self.running.cancel.set()
        return CancelResponse.ACCEPT

    async def _execute(self, tool: Tool, goal: Any) -> Skill.Result:
        # Goals are accepted and then aborted, because a rejection cannot carry its reason.
        try:
            running = self.running = self._admit(tool, goal)
        except Rejected as rejection:
            result = rejection.result
        else:
            self._publish_state()
            result = await self._node.in_thread(partial(self._call, running))
            self.running = None
            if (seen := result.observation) and seen.image and self._looks.get_subscription_count():
                self._looks.publish(observation_to_message(seen))
            self._publish_state()
        end_goal(goal, result.ok)
        return result_to_message(result)

    def _admit(self, tool: Tool, goal: Any) -> _Running:
        if self._stop.is_set and self._stop.has_heard:
            raise Rejected(_cause_of(self._stop.reason), self._stop.reason)
        if goal.is_cancel_requested or self._node.closing:
            raise Rejected(Cause.CANCELLED, "cancelled")
        if self.running:
            raise Rejected(Cause.UNAVAILABLE, f"the robot is busy with {self.running.call.tool}")
        if not goal.request.from_planner and time.monotonic() < self._task_until:
            raise Rejected(Cause.UNAVAILABLE, "the robot is busy with a task")
        return _Running(goal, call_from_goal(tool, goal.request))

    def _call(self, running: _Running) -> ToolResult:
        """On a worker thread."""
        node, settings, asked_s = self._node, self._settings, running.goal.request.timeout_s
        asks = running.call.tool is Tool.ASK
        limits = Limits(
            question_timeout_s=asked_s if asked_s > 0 and asks else settings.question_timeout_s,
            skill_timeout_s=asked_s if asked_s > 0 else settings.skill_timeout_s,
        )

        def feedback(progress: str) -> None:
            node.soon(running.goal.publish_feedback, Skill.Feedback(progress=sendable(progress)))

        toolbox = Toolbox(
            self._robot, self._belief, self._matcher, limits, node.seconds, running.cancel, feedback
        )
        toolbox.marks, toolbox.left_running = self._marks, self._left_running
        if self._confirms:
            in_task = running.goal.request.from_planner and time.monotonic() < self._task_until
            toolbox.consent = self._task_consent if in_task else Consent()
        self._stop.wait_for_owner(running.cancel)
        if reason := self._stop.reason:
            return ToolResult(
                Cause.CANCELLED if running.cancel.is_set() else _cause_of(reason), reason
            )
        try:
            self._belief.sync(running.cancel)
            result = toolbox.call(running.call)
            handled = running.call.mark is not None and running.call.tool is not Tool.GAZE_AT
            # The safety rules go by the belief, and a direct caller may never look at its work.
            if handled and result.observation and not running.goal.request.from_planner:
                toolbox.call(ToolCall(Tool.GAZE_AT, mark=running.call.mark))
        except NoSceneGraph as error:
            cause = Cause.CANCELLED if running.cancel.is_set() else Cause.UNAVAILABLE
            result = ToolResult(cause, str(error))
        except Exception as error:
            node.get_logger().error(traceback.format_exc())
            result = ToolResult(Cause.UNAVAILABLE, f"the body failed with {error!r}")
        if result.cause is Cause.CANCELLED and (reason := running.stopped_by):
            return replace(result, cause=_cause_of(reason), message=reason)
        return result

    def _publish_state(self) -> None:
        question = self.person.waiting or Question("", "", is_confirmation=False)
        state = BodyState(
            tools=sorted(map(str, self._robot.capabilities)),
            call=str(self.running.call) if self.running else "",
            question=question.text,
            question_id=question.id,
            is_confirmation=question.is_confirmation,
            stopped=self._stop.is_set and self._stop.has_heard,
            left_running=list(map(sendable, self._left_running.names)),
            run=self._run,
        )
        self._state.publish(state)


def _cause_of(reason: str) -> Cause:
    """A stop that somebody asked for is a cancel. A missing node is a fault."""
    return Cause.CANCELLED if reason == STOPPED else Cause.UNAVAILABLE
