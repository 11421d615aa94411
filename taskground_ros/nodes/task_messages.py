"""Tool calls, their results, plans and outcomes, to and from their messages."""

import taskground_ros.msg as msg
import taskground_ros.srv as srv
from taskground_ros.action import Skill
from taskground_ros.agent.calls import Rejected
from taskground_ros.agent.outcome import Outcome
from taskground_ros.agent.tools import Cause, Tool, ToolCall, ToolResult
from taskground_ros.nodes.scene_messages import (
    given,
    observation_from_message,
    observation_to_message,
    optional,
)
from taskground_ros.planning.plan import Plan
from taskground_ros.world.things import Relation

_SETTINGS = {None: "", True: "on", False: "off"}
_LARGEST_MARK = 2**63 - 1


def sendable(text: str | None) -> str:
    """A ROS string must be UTF-8, and ends at a NUL."""
    return (text or "").encode(errors="replace").decode().replace("\0", " ")


def call_to_goal(call: ToolCall) -> Skill.Goal:
    mark = call.mark or 0
    return Skill.Goal(
        target=sendable(call.target),
        mark=mark if abs(mark) <= _LARGEST_MARK else -1,
        category=sendable(call.category),
        question=sendable(call.question),
        relation=str(call.relation or ""),
        setting=_SETTINGS[call.on],
        hand=sendable(call.hand),
    )


def call_from_goal(tool: Tool, goal: Skill.Goal) -> ToolCall:
    """Raises `Rejected` for a word that the field does not take."""
    settings = {word: value for value, word in _SETTINGS.items()}
    if goal.setting.lower() not in settings:
        raise Rejected(Cause.BAD_CALL, "'setting' must be 'on' or 'off'")
    if goal.relation.lower() not in ("", *Relation):
        raise Rejected(Cause.BAD_CALL, "'relation' must be 'on' or 'inside'")
    if tool in (Tool.SWITCH, Tool.PLUG) and not goal.setting:
        raise Rejected(Cause.BAD_CALL, f"{tool} needs 'setting'")
    return ToolCall(
        tool,
        target=goal.target or None,
        mark=goal.mark or None,
        category=goal.category or None,
        question=goal.question or None,
        relation=Relation(goal.relation.lower()) if goal.relation else None,
        on=settings[goal.setting.lower()],
        hand=goal.hand or None,
    )


def result_to_message(result: ToolResult) -> Skill.Result:
    return Skill.Result(
        success=result.ok,
        cause=str(result.cause or ""),
        message=sendable(result.message),
        answer=sendable(result.answer),
        observation=optional(result.observation, observation_to_message),
    )


def result_from_message(message: Skill.Result) -> ToolResult:
    # rclpy sends an empty result for a goal that crashed or that the server has forgotten.
    failure = Cause(message.cause) if message.cause in tuple(Cause) else Cause.UNAVAILABLE
    return ToolResult(
        None if message.success else failure,
        message.message or ("" if message.success else "the skill server gave no reason"),
        given(message.observation, observation_from_message),
        message.answer or None,
    )


def outcome_to_message(outcome: Outcome) -> msg.Outcome:
    return msg.Outcome(
        success=outcome.success,
        status=str(outcome.status),
        message=sendable(outcome.message),
        done=outcome.done,
        not_done=outcome.not_done,
        steps=len(outcome.calls),
        questions=outcome.questions,
        reasoner=outcome.reasoner,
        trace=sendable(str(outcome.trace or "")),
    )


def plan_to_response(plan: Plan, status: str = "") -> srv.Plan.Response:
    return srv.Plan.Response(
        status=str(status or plan.status),
        message=sendable(plan.message),
        goals=[sendable(str(goal)) for goal in plan.goals],
        steps=list(map(str, plan.steps)),
        reasoner=plan.reasoner,
        input_tokens=plan.tokens.input,
        output_tokens=plan.tokens.output,
    )
