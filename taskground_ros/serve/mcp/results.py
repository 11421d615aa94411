"""What MCP clients are told. It is built from the belief and from tool results, nothing else."""

from typing import Literal

from pydantic import BaseModel, Field

from taskground_ros.agent.agent import Agent
from taskground_ros.agent.outcome import Ending
from taskground_ros.agent.preview import PreviewStatus, preview
from taskground_ros.agent.runner import Task
from taskground_ros.agent.tools import Cause, Tool
from taskground_ros.planning.plan import Status
from taskground_ros.serve.dispatcher import DirectCall, Dispatcher
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance, Relation

Refusal = Cause | Literal["busy"]


class ThingView(BaseModel):
    id: str
    kind: str
    name: str | None = None
    colour: str | None = None
    look: str | None = None
    states: list[str] = Field([], description="A state that is left out is unknown.")
    can: list[Affordance] = []
    relation: Relation | None = None
    host: str | None = Field(None, description="The id of what it is on or inside.")
    room: str | None = None


class MarkView(ThingView):
    mark: int = Field(description="Its number in the image. It lives until the base moves.")


class RobotView(BaseModel):
    room: str | None
    at: str | None = Field(description="The furniture whose things are within reach.")
    hands: dict[str, ThingView | None]


class Report(BaseModel):
    ok: bool = Field(True, description="False if this call failed or was refused.")
    cause: Refusal | None = None
    message: str = ""


class CallReport(Report):
    marks: list[MarkView] = []
    robot: RobotView | None = None
    carriers: list[ThingView] | None = Field(None, description="From list_carriers.")
    answer: str | None = Field(None, description="From ask.")


class TaskView(BaseModel):
    id: str
    request: str
    status: Literal["running", "waiting_for_answer"] | Ending
    message: str = Field(description="What it is doing or, at the end, its account.")
    done: list[str] = Field([], description="The goals that the robot observed to hold.")
    not_done: list[str] = []
    reasoner: str


class DirectCallView(BaseModel):
    call: str
    status: Literal["running", "ok"] | Cause


class StatusReport(Report):
    busy: bool | None = None
    question: str | None = Field(None, description="Put it to the person, then call answer.")
    left_running: list[str] = Field([], description="Switched on by the robot, and not seen off.")
    task: TaskView | None = None
    last_call: DirectCallView | None = Field(None, description="The latest direct tool call.")
    robot: RobotView | None = None


class PlanReport(Report):
    status: PreviewStatus = Status.ERROR
    goals: list[str] = []
    steps: list[str] = []
    reasoner: str | None = None


def call_report(agent: Agent, job: DirectCall) -> CallReport:
    assert job.result
    result, seen, scene = job.result, job.result.observation, agent.belief.snapshot()
    marks = [
        MarkView(mark=mark, **dict(_thing_view(scene, thing)))
        for mark, thing in (seen.marks.items() if seen else ())
    ]
    mapped = seen.things if seen and job.call.tool is Tool.LIST_CARRIERS else None
    return CallReport(
        ok=result.ok,
        cause=result.cause,
        message=result.message,
        marks=marks,
        robot=_robot_view(scene),
        carriers=None if mapped is None else [_thing_view(scene, thing.id) for thing in mapped],
        answer=result.answer,
    )


def status_report(dispatcher: Dispatcher, task: Task | None) -> StatusReport:
    # Read before the rest, so that a finished task never comes with a robot that is at work on it.
    ended = task is not None and task.ended.is_set()
    question, call = dispatcher.questions.waiting, dispatcher.last_call
    report = StatusReport(busy=dispatcher.running is not None, question=question and question.text)
    if record := dispatcher.agent.left_running:
        report.left_running = record.names
    if task:
        report.task = TaskView(
            id=task.id,
            request=task.request,
            status="waiting_for_answer" if question else "running",
            message=task.progress,
            reasoner=dispatcher.agent.planner.reasoner.name,
        )
        if ended and (outcome := task.outcome):
            told = {
                name: getattr(outcome, name) for name in ("status", "message", "done", "not_done")
            }
            report.task = report.task.model_copy(update=told)
    if call:
        result = call.result
        report.last_call = DirectCallView(
            call=str(call.call), status="running" if result is None else result.cause or "ok"
        )
    report.robot = _robot_view(dispatcher.agent.belief.snapshot())
    return report


def plan_report(agent: Agent, request: str) -> PlanReport:
    status, plan = preview(agent.planner, agent.belief, request)
    return PlanReport(
        status=status,
        message=plan.message,
        goals=list(map(str, plan.goals)),
        steps=list(map(str, plan.steps)),
        reasoner=plan.reasoner,
    )


def _robot_view(scene: Scene) -> RobotView:
    robot = scene.robot
    hands = {hand: _thing_view(scene, held) if held else None for hand, held in robot.hands.items()}
    return RobotView(room=robot.room, at=robot.at, hands=hands)


def _thing_view(scene: Scene, thing_id: str) -> ThingView:
    thing = scene[thing_id]
    return ThingView(
        id=thing.id,
        kind=thing.kind,
        name=thing.name or None,
        colour=thing.colour or None,
        look=thing.look or None,
        states=thing.state_words,
        can=sorted(thing.can),
        relation=thing.place.relation if thing.place else None,
        host=thing.place.host if thing.place else None,
        room=scene.room_of(thing.id),
    )
