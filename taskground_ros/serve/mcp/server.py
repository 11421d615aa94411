"""The MCP server: requests in, work handed to the dispatcher, reports out."""

import json
import math
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import anyio
from anyio.to_thread import run_sync
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from taskground_ros.agent.agent import Busy
from taskground_ros.agent.consent import is_clear_yes
from taskground_ros.agent.runner import Task
from taskground_ros.agent.tools import Cause, Tool, ToolCall
from taskground_ros.serve.dispatcher import WIND_DOWN_S, DirectCall, Dispatcher, Job
from taskground_ros.serve.mcp.results import (
    CallReport,
    Refusal,
    Report,
    call_report,
    plan_report,
    status_report,
)
from taskground_ros.serve.mcp.tools import INSTRUCTIONS, offers
from taskground_ros.serve.mcp.waiting import can_elicit, follow, resume, wait_for_end
from taskground_ros.world.errors import InputError, TaskGroundError, suggest
from taskground_ros.world.scene_file import scene_to_data

SCENE_GRAPH = types.Resource(
    uri="taskground://scene_graph",
    name="scene_graph",
    description="What the robot believes: its map, and each thing where it was last seen.",
    mime_type="application/json",
)

Reply = types.CallToolResult | types.InputRequiredResult


class _Refused(Exception):
    def __init__(self, cause: Refusal, message: str) -> None:
        super().__init__(message)
        self.cause = cause


def make_server(dispatcher: Dispatcher) -> Server:
    @asynccontextmanager
    async def lifespan(_: Server) -> AsyncIterator[dict[str, Any]]:
        try:
            yield {}
        finally:
            with anyio.CancelScope(shield=True):
                await run_sync(dispatcher.stop, WIND_DOWN_S)

    handlers = _Handlers(dispatcher)
    return Server(
        "taskground",
        version=version("taskground_ros"),
        instructions=INSTRUCTIONS,
        lifespan=lifespan,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
        on_list_resources=handlers.list_resources,
        on_read_resource=handlers.read_resource,
    )


class _Handlers:
    """Whatever can block (the body, a model, the belief's lock) runs outside the event loop."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher
        self.offers = offers(dispatcher.agent.robot.capabilities)
        self.planning = anyio.CapacityLimiter(1)

    async def list_tools(self, *_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[offer.listing for offer in self.offers.values()])

    async def list_resources(self, *_: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(resources=[SCENE_GRAPH])

    async def read_resource(
        self, _: ServerRequestContext, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        uri, agent = SCENE_GRAPH.uri, self.dispatcher.agent
        if params.uri != uri:
            raise MCPError(types.INVALID_PARAMS, f"the only resource is {uri}")
        text = await run_sync(
            lambda: json.dumps(scene_to_data(agent.belief.snapshot(), agent.planner.household))
        )
        contents = types.TextResourceContents(uri=uri, mime_type=SCENE_GRAPH.mime_type, text=text)
        return types.ReadResourceResult(contents=[contents])

    async def call_tool(
        self, context: ServerRequestContext, params: types.CallToolRequestParams
    ) -> Reply:
        if (offer := self.offers.get(params.name)) is None:
            name = params.name[:80]
            raise MCPError(types.INVALID_PARAMS, f"no tool {name!r}{suggest(name, self.offers)}")
        try:
            return await self.dispatch(context, params, offer.read(params.arguments or {}))
        except (_Refused, TaskGroundError) as error:
            return _reply(offer.report(ok=False, cause=_cause_of(error), message=str(error)))

    async def dispatch(
        self,
        context: ServerRequestContext,
        params: types.CallToolRequestParams,
        arguments: dict[str, Any],
    ) -> Reply:
        dispatcher, name = self.dispatcher, params.name
        if name == "plan":
            request = arguments["request"]
            return _reply(
                await run_sync(
                    plan_report,
                    dispatcher.agent,
                    request,
                    abandon_on_cancel=True,
                    limiter=self.planning,
                )
            )
        if name == "cancel":
            return await self.cancel(arguments.get("task_id"))
        direct = self.offers[name].report is CallReport
        if params.request_state is None:
            job = await self.begin(context, name, arguments)
        elif (job := resume(dispatcher, params)) is None or direct != isinstance(job, DirectCall):
            raise _Refused(Cause.NO_ANSWER, "that question is no longer open")
        try:
            wait_s = math.inf if direct else arguments.get("wait_s", 0.0)
            asking = await follow(context, dispatcher, job, wait_s) if job else None
            return asking or await run_sync(self.report, job)
        except BaseException:
            # A client that has given up on a call must not leave the robot carrying it out.
            if job and (direct or name == "start"):
                job.cancel.set()
            raise

    async def begin(
        self, context: ServerRequestContext, name: str, arguments: dict[str, Any]
    ) -> Job | None:
        """Do what the tool does at once, and return the job that its report is about."""
        dispatcher = self.dispatcher
        if name == "status":
            return self.task(arguments.get("task_id"))
        if name == "answer":
            if not arguments["answer"].strip():
                raise InputError("the answer is empty")
            # This tool is called by the client's model. A form is filled in by its person.
            question = dispatcher.questions.waiting
            if question and question.is_confirmation and is_clear_yes(arguments["answer"]):
                raise _Refused(Cause.DECLINED, "only the person can agree to this, in a form")
            if not (question and dispatcher.questions.reply_to(question.id, arguments["answer"])):
                raise _Refused(Cause.PRECONDITION, "no question is waiting")
            return dispatcher.last_task
        if (running := dispatcher.running) and running.cancel.is_set():
            await wait_for_end(running, WIND_DOWN_S)
        if name == "start":
            return dispatcher.start(arguments["request"])
        if name == Tool.ASK and not can_elicit(context) and not dispatcher.running:
            message = "this client cannot show the robot's questions; ask the person yourself"
            raise _Refused(Cause.NO_ANSWER, message)
        return dispatcher.call(ToolCall(Tool(name), **arguments))

    async def cancel(self, task_id: str | None) -> Reply:
        task = self.task(task_id)
        if job := task if task_id else self.dispatcher.running:
            job.cancel.set()
            await wait_for_end(job, WIND_DOWN_S)
        return await run_sync(self.report, task)

    def task(self, task_id: str | None) -> Task | None:
        task = self.dispatcher.task(task_id) if task_id else self.dispatcher.last_task
        if task_id and task is None:
            raise _Refused(Cause.NOT_FOUND, f"there is no task {task_id[:80]!r}")
        return task

    def report(self, job: Job | None) -> types.CallToolResult:
        if not isinstance(job, DirectCall):
            return _reply(status_report(self.dispatcher, job))
        seen = job.result.observation if job.result else None
        return _reply(call_report(self.dispatcher.agent, job), seen.image if seen else None)


def _cause_of(error: Exception) -> Refusal:
    if isinstance(error, _Refused):
        return error.cause
    if isinstance(error, Busy):
        return "busy"
    return Cause.BAD_CALL if isinstance(error, InputError) else Cause.UNAVAILABLE


def _reply(report: Report, image: bytes | None = None) -> types.CallToolResult:
    # Many clients show a model only the text, so it repeats the report without the blanks.
    brief = {"ok": report.ok} | report.model_dump(mode="json", exclude_defaults=True)
    text = json.dumps(brief, ensure_ascii=False, separators=(",", ":"))
    content: list[types.ContentBlock] = [types.TextContent(text=text)]
    if image:
        content.append(types.ImageContent(data=b64encode(image).decode(), mime_type="image/png"))
    return types.CallToolResult(
        content=content, structured_content=report.model_dump(mode="json"), is_error=not report.ok
    )
