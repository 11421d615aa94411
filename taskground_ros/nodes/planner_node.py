"""Where requests come in: the services, the execute action and speech."""

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String
from std_srvs.srv import Trigger

import taskground_ros.srv as srv
from taskground_ros.action import Execute
from taskground_ros.agent.outcome import Ending, Outcome
from taskground_ros.agent.policies import POLICIES
from taskground_ros.agent.preview import preview
from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.msg import TaskStatus
from taskground_ros.nodes import names
from taskground_ros.nodes.base import RESULT_KEPT_S, BaseNode, end_goal
from taskground_ros.nodes.task_dispatcher import TaskDispatcher
from taskground_ros.nodes.task_messages import outcome_to_message, plan_to_response
from taskground_ros.planning.plan import Plan, Status
from taskground_ros.reasoning.settings import Settings, make_planner
from taskground_ros.world.documents import validate
from taskground_ros.world.errors import InputError, TaskGroundError, suggest


class PlannerNode(BaseNode):
    def __init__(self) -> None:
        super().__init__("planner")
        settings = self._read_settings()
        policy = self.setting("policy", "planner", f"One of: {', '.join(POLICIES)}")
        if policy not in POLICIES:
            raise InputError(f"there is no policy {policy!r}{suggest(policy, POLICIES)}")
        self._planner = make_planner(settings)
        self._dispatcher = dispatcher = TaskDispatcher(self, self._planner, settings, policy)
        self._goal: Any = None
        """The `execute` goal that the running task belongs to, if any."""
        self._is_planning = False
        self.create_subscription(String, names.HEARD, self._on_speech, 10)
        self.create_service(srv.Submit, names.REQUEST, self._on_request)
        self.create_service(srv.Approve, names.APPROVE, self._on_approve)
        self.create_service(srv.Answer, names.ANSWER, self._on_answer)
        self.create_service(
            srv.Plan, names.PLAN, self._on_plan, callback_group=ReentrantCallbackGroup()
        )
        self.create_service(Trigger, names.CANCEL, partial(_on_trigger, dispatcher.cancel))
        ActionServer(
            self,
            Execute,
            names.EXECUTE,
            self._on_execute,
            cancel_callback=self._on_cancel,
            result_timeout=RESULT_KEPT_S,
        )
        self.get_logger().info(f"ready, with the {self._planner.reasoner.name} reasoner")

    def _read_settings(self) -> Settings:
        settings = self.read_config()
        given = {
            "url": self.setting("llm_url", "", "An OpenAI-compatible server"),
            "model": self.setting("model", "", "The model to ask that server for"),
        }
        chosen = {name: value for name, value in given.items() if value}
        settings.llm = validate(LlmSettings, settings.llm.model_dump() | chosen)
        return settings

    @property
    def busy(self) -> bool:
        return bool(self._dispatcher.task or self._goal)

    def beat(self) -> None:
        self._dispatcher.give_notice()
        if self._dispatcher.task:
            self._dispatcher.publish()

    def close(self) -> None:
        self._dispatcher.halt("the planner is shutting down")

    def _on_speech(self, heard: String) -> None:
        if refusal := _refusal(lambda: self._take(heard.data)):
            self._dispatcher.say(f"Sorry, {refusal}.")

    def _take(self, speech: str) -> None:
        if self._dispatcher.status.question:
            self._dispatcher.answer(speech)
        else:
            self._dispatcher.start(speech)

    def _on_request(self, asked: srv.Submit.Request, _: Any) -> srv.Submit.Response:
        try:
            task = self._dispatcher.start(asked.request, needs_approval=asked.needs_approval)
            return srv.Submit.Response(accepted=True, task_id=task.id)
        except TaskGroundError as error:
            return srv.Submit.Response(message=str(error))

    def _on_approve(self, given: srv.Approve.Request, _: Any) -> srv.Approve.Response:
        refusal = _refusal(lambda: self._dispatcher.decide(given.proposal_id, given.approved))
        return srv.Approve.Response(accepted=not refusal, message=refusal)

    def _on_answer(self, given: srv.Answer.Request, _: Any) -> srv.Answer.Response:
        refusal = _refusal(lambda: self._dispatcher.answer(given.answer, given.question_id))
        return srv.Answer.Response(accepted=not refusal, message=refusal)

    async def _on_plan(self, asked: srv.Plan.Request, _: Any) -> srv.Plan.Response:
        if self._is_planning:
            return plan_to_response(Plan(Status.ERROR, "another plan is being made; try again"))
        self._is_planning = True
        response = await self.in_thread(partial(self._plan, asked.request))
        self._is_planning = False
        return response

    def _plan(self, request: str) -> srv.Plan.Response:
        """On a worker thread."""
        name = self._planner.reasoner.name
        try:
            self._dispatcher.belief.sync()
            status, plan = preview(self._planner, self._dispatcher.belief, request)
            return plan_to_response(plan, status)
        except TaskGroundError as error:
            message = str(error)
        except Exception as error:
            # A task may be running in this process, so no request may bring it down.
            self.get_logger().error(traceback.format_exc())
            message = f"internal error: {error!r}"
        return plan_to_response(Plan(Status.ERROR, message, reasoner=name))

    async def _on_execute(self, goal: Any) -> Execute.Result:
        ended = Future()

        def follow(status: TaskStatus) -> None:
            if status.state == TaskStatus.IDLE:
                self._goal = None
                ended.set_result(Execute.Result(task_id=status.task_id, outcome=status.outcome))
            else:
                feedback = Execute.Feedback(progress=status.progress, question=status.question)
                goal.publish_feedback(feedback)

        if refusal := _refusal(lambda: self._dispatcher.start(goal.request.request, follow)):
            result = Execute.Result(outcome=outcome_to_message(Outcome(Ending.REFUSED, refusal)))
        else:
            self._goal = goal
            if goal.is_cancel_requested:
                self._dispatcher.cancel()
            result = await ended
        end_goal(goal, result.outcome.success)
        return result

    def _on_cancel(self, goal: Any) -> CancelResponse:
        if goal is self._goal:
            self._dispatcher.cancel()
        return CancelResponse.ACCEPT


def _on_trigger(act: Callable[[], None], *_: Any) -> Trigger.Response:
    refusal = _refusal(act)
    return Trigger.Response(success=not refusal, message=refusal)


def _refusal(act: Callable[[], object]) -> str:
    """Do something; return why it could not be done, or nothing."""
    try:
        act()
    except TaskGroundError as error:
        return str(error)
    return ""


NODE = PlannerNode
