"""Waiting for a job inside an MCP request, and putting its questions to the client's user.

Up to protocol 2025-11-25 the server asks in the middle of the request. From 2026-07-28 it returns
the question, and the client repeats the request with the answer and the `request_state` it got.
"""

from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from pydantic import ValidationError

from taskground_ros.agent.supervision import Question
from taskground_ros.serve.dispatcher import DirectCall, Dispatcher, Job

_POLL_S = 0.01
_FORM = {
    "type": "object",
    "properties": {"answer": {"type": "string", "title": "Your answer"}},
    "required": ["answer"],
}
_YES_OR_NO = _FORM | {
    "properties": {"answer": {"type": "string", "title": "Your answer", "enum": ["no", "yes"]}}
}


def can_elicit(context: ServerRequestContext) -> bool:
    capabilities = context.session.client_capabilities
    offered = capabilities.elicitation if capabilities else None
    # Naming no mode means forms.
    return offered is not None and (offered.form is not None or offered.url is None)


async def wait_for_end(job: Job, patience_s: float) -> None:
    with anyio.move_on_after(patience_s):
        while not job.ended.is_set():
            await anyio.sleep(_POLL_S)


async def follow(
    context: ServerRequestContext, dispatcher: Dispatcher, job: Job, wait_s: float
) -> types.InputRequiredResult | None:
    """Wait until the job ends, `wait_s` is up, or it has a question to hand to the client."""
    deadline, progress, reports = anyio.current_time() + wait_s, "", 0
    while not job.ended.is_set():
        if job.progress != progress:
            progress, reports = job.progress, reports + 1
            await context.session.report_progress(reports, message=progress)
        question = dispatcher.questions.waiting if dispatcher.running is job else None
        if question is None or job.cancel.is_set():
            if anyio.current_time() >= deadline:
                break
            await anyio.sleep(_POLL_S)
        elif can_elicit(context) and context.protocol_version in MODERN_PROTOCOL_VERSIONS:
            schema = _form_for(question)
            form = types.ElicitRequestFormParams(message=question.text, requested_schema=schema)
            return types.InputRequiredResult(
                input_requests={question.id: types.ElicitRequest(params=form)}, request_state=job.id
            )
        elif can_elicit(context) and await _elicit(context, dispatcher, question):
            deadline = anyio.current_time() + wait_s
        elif isinstance(job, DirectCall):
            dispatcher.questions.reply_to(question.id, "")
        else:
            break
    return None


def resume(dispatcher: Dispatcher, params: types.CallToolRequestParams) -> Job | None:
    """Pass on the answer in a repeated request. Return its job, if that is still known."""
    for question_id, response in (params.input_responses or {}).items():
        if isinstance(response, types.ElicitResult):
            dispatcher.questions.reply_to(question_id, _answer_in(response))
    if dispatcher.last_call and params.name == dispatcher.last_call.call.tool:
        return dispatcher.last_call if dispatcher.last_call.id == params.request_state else None
    return dispatcher.task(params.request_state or "")


async def _elicit(
    context: ServerRequestContext, dispatcher: Dispatcher, question: Question
) -> bool:
    """Show a form until the question is settled in any way. False if the client failed to."""

    async def withdraw_when_settled(scope: anyio.CancelScope) -> None:
        while dispatcher.questions.waiting is question:
            await anyio.sleep(_POLL_S)
        scope.cancel()

    shown = True
    async with anyio.create_task_group() as group:
        group.start_soon(withdraw_when_settled, group.cancel_scope)
        try:
            form = _form_for(question)
            response = await context.session.elicit_form(question.text, form, context.request_id)
            dispatcher.questions.reply_to(question.id, _answer_in(response))
        except (MCPError, ValidationError):
            shown = False
        group.cancel_scope.cancel()
    return shown


def _form_for(question: Question) -> dict[str, Any]:
    return _YES_OR_NO if question.is_confirmation else _FORM


def _answer_in(response: types.ElicitResult) -> str:
    """A form that was declined or dismissed gives "", which counts as no answer."""
    answer = (response.content or {}).get("answer") if response.action == "accept" else None
    return answer if isinstance(answer, str) else ""
