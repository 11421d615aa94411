"""The web console's server: the page, what it reads, and the commands that it sends."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import anyio
from anyio.to_thread import run_sync
from PIL import Image
from pydantic import BaseModel, ConfigDict
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from taskground_ros.agent.asking import MAX_ANSWER_CHARACTERS
from taskground_ros.agent.corrections import Correction
from taskground_ros.agent.supervision import RobotLink
from taskground_ros.reasoning.reading import checked_request
from taskground_ros.serve.access import OwnSiteOnly, RequireToken
from taskground_ros.serve.console.album import jpeg
from taskground_ros.serve.console.guards import Allowance, read_json_body, with_headers
from taskground_ros.serve.console.history import History
from taskground_ros.serve.console.state import ConsoleState
from taskground_ros.world.documents import parse_json, validate
from taskground_ros.world.errors import InputError, TaskGroundError

PAGE = Path(__file__).parent / "page"
COMMANDS_A_SECOND, READS_A_SECOND, BURST_S = 5, 100, 4


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Request(_Body):
    request: str
    needs_approval: bool = True


class _Approval(_Body):
    proposal_id: str
    approved: bool


class _Answer(_Body):
    question_id: str
    answer: str


class _Correction(_Body):
    thing: str
    name: str = ""
    state: str = ""


Body = TypeVar("Body", bound=_Body)
_Reply = dict[str, str] | None


def console_app(link: RobotLink, traces: Path, names: Sequence[str], token: str | None) -> ASGIApp:
    """The page's own files hold nothing of the home, so they need no token."""
    guards = [Middleware(RequireToken, token=token)] if token else []
    routes = [
        Mount("/api", routes=_Api(link, History(traces)).routes(), middleware=guards),
        Mount("/", StaticFiles(directory=PAGE, html=True, follow_symlink=True)),
    ]
    app = Starlette(routes=routes, exception_handlers={TaskGroundError: _refuse})
    return with_headers(OwnSiteOnly(app, names))


class _Api:
    """Whatever can block runs outside the event loop, which is kept free for the stop."""

    def __init__(self, link: RobotLink, history: History) -> None:
        self._link, self._history, self._state = link, history, ConsoleState(link)
        self._reads = Allowance(READS_A_SECOND, BURST_S * READS_A_SECOND)
        self._commands = Allowance(COMMANDS_A_SECOND, BURST_S * COMMANDS_A_SECOND)
        self._readers, self._commanders = anyio.CapacityLimiter(2), anyio.CapacityLimiter(4)

    def routes(self) -> list[Route]:
        link, state, read, command = self._link, self._state, self._read, self._command
        return [
            Route("/stop", self._stop, methods=["POST"]),
            read("/state", lambda _: _json(state.now())),
            read("/home", lambda _: _json(state.floor().to_data())),
            read("/camera", lambda _: self._camera()),
            read("/look", lambda _: self._look()),
            read("/portrait", self._portrait),
            read("/tasks", lambda before: _json(self._history.page(before)), "before"),
            read("/trace", self._trace),
            command("/request", _Request, self._request),
            command("/approve", _Approval, lambda b: link.decide(b.proposal_id, b.approved)),
            command("/answer", _Answer, self._answer),
            command("/correct", _Correction, self._correct),
            command("/cancel", _Body, lambda _: link.cancel()),
            command("/resume", _Body, lambda _: link.resume()),
        ]

    async def _stop(self, _: Request) -> Response:
        """It takes no thread, no allowance and no body, so nothing can be ahead of it."""
        self._link.stop()
        return _json({})

    def _read(self, path: str, respond: Callable[[str], Response], key: str = "id") -> Route:
        """`respond` takes the value of `key` in the query."""

        async def endpoint(request: Request) -> Response:
            self._reads.spend(request)
            wanted = request.query_params.get(key, "")
            return await run_sync(respond, wanted, limiter=self._readers)

        return Route(path, endpoint)

    def _command(self, path: str, shape: type[Body], act: Callable[[Body], _Reply]) -> Route:
        async def endpoint(request: Request) -> Response:
            self._commands.spend(request)
            text = (await read_json_body(request)).decode(errors="replace")
            body = validate(shape, parse_json(text))
            return _json(await run_sync(act, body, limiter=self._commanders) or {})

        return Route(path, endpoint, methods=["POST"])

    def _request(self, body: _Request) -> _Reply:
        return {"task_id": self._link.start(checked_request(body.request), body.needs_approval)}

    def _correct(self, body: _Correction) -> _Reply:
        return {"message": self._link.correct(Correction(**body.model_dump()))}

    def _answer(self, body: _Answer) -> None:
        if not 0 < len(body.answer.strip()) <= MAX_ANSWER_CHARACTERS:
            raise InputError(f"an answer has from 1 to {MAX_ANSWER_CHARACTERS:,} characters")
        self._link.answer(body.question_id, body.answer)

    def _camera(self) -> Response:
        if (pixels := self._link.camera()) is None:
            raise HTTPException(404, "no camera is sending pictures")
        return Response(jpeg(Image.fromarray(pixels)), media_type="image/jpeg")

    def _look(self) -> Response:
        if not (png := self._state.album.look.png):
            raise HTTPException(404, "the robot has not looked at anything yet")
        return Response(png, media_type="image/png")

    def _portrait(self, thing_id: str) -> Response:
        if thing_id not in (scene := self._link.overview().scene):
            raise HTTPException(404, "I know of no such thing")
        return Response(self._state.album.portrait(scene, thing_id), media_type="image/jpeg")

    def _trace(self, task_id: str) -> Response:
        trace, floor = self._history.trace(task_id), self._state.floor()
        for moment in trace["moments"]:
            pose = floor.standing_at(moment.pop("at"))
            moment["pose"] = pose and asdict(pose)
        return _json(trace)


def _json(data: Any) -> Response:
    """In ASCII, since text from a file or a request may not be encodable otherwise."""
    return Response(json.dumps(data), media_type="application/json")


def _refuse(_: Request, error: Exception) -> Response:
    text = str(error).encode(errors="replace")
    return PlainTextResponse(text, 400 if isinstance(error, InputError) else 409)
