"""A task as a person would follow it, worked out from the events of its trace."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from taskground_ros.world.goals import Goal
from taskground_ros.world.scene import Scene
from taskground_ros.world.skills import Skill, Step
from taskground_ros.world.wording import say_goal, say_step

StepState = Literal["planned", "running", "done", "failed", "not done"]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class ToldGoal(_Frozen):
    text: str
    why: str
    added: bool


class ToldStep(_Frozen):
    key: str
    text: str
    drives_to: str | None = None
    state: StepState = "planned"
    reason: str = ""
    """Why it failed."""


class Proposal(_Frozen):
    id: str
    text: str


class Briefing(_Frozen):
    """Each event gives a new one, so any thread may read it."""

    format: Literal["taskground-briefing"] = "taskground-briefing"
    version: Literal[1] = 1
    id: str = ""
    request: str = ""
    understood: list[str] = []
    slice: list[str] = []
    """The ids of what a model was shown, and of what the goals and steps involve."""
    goals: list[ToldGoal] = []
    steps: list[ToldStep] = []
    proposal: Proposal | None = None
    question: str = ""
    candidates: list[str] = []
    """The ids of the things that the question is about."""
    status: str = "running"
    """Or an `Ending`."""
    message: str = ""

    def after(self, event: Mapping[str, Any]) -> "Briefing":
        changes = self._changes(event)
        return self.model_copy(update=changes) if changes else self

    def _changes(self, event: Mapping[str, Any]) -> dict[str, Any]:
        past = [step for step in self.steps if step.state != "planned"]
        ahead = self.steps[len(past) :]
        match event["event"]:
            case "reading" | "plan" if told := event.get("told"):
                goals = [ToldGoal(**goal) for goal in told["goals"]]
                changes: dict[str, Any] = {
                    "goals": goals or self.goals,
                    "steps": past + [ToldStep(**step) for step in told["steps"]],
                    "slice": list(dict.fromkeys([*self.slice, *told["slice"]])),
                }
                is_reading = event["event"] == "reading"
                return changes | ({"understood": [g.text for g in goals]} if is_reading else {})
            case "step":
                step = ToldStep(**event["told"], state="running")
                is_next = bool(ahead) and ahead[0].key == step.key
                past = [_changed(s, ("running",), {"state": "not done"}) for s in past]
                return {"steps": [*past, step, *ahead[is_next:]]}
            case "step_ended":
                end = {"state": "failed" if event["reason"] else "done", "reason": event["reason"]}
                return {"steps": [_changed(s, ("running",), end) for s in self.steps]}
            case "proposal":
                return {"proposal": Proposal(id=event["id"], text=event["text"])}
            case "decided":
                return {"proposal": None}
            case "question":
                return {"question": event["text"], "candidates": event["candidates"]}
            case "call" if self.question:
                return {"question": "", "candidates": []}
            case "outcome":
                end = {"state": "not done"}
                steps = [_changed(s, ("running", "planned"), end) for s in self.steps]
                ending = {"status": event["status"], "message": event["message"]}
                return ending | {"steps": steps, "proposal": None}
        return {}


def _changed(step: ToldStep, states: Sequence[str], changes: Mapping[str, Any]) -> ToldStep:
    return step.model_copy(update=changes) if step.state in states else step


def tell_step(scene: Scene, step: Step) -> dict[str, Any]:
    step = replace(step, hand=None)
    drives_to = step.target if step.skill is Skill.NAV_TO else None
    return {"key": str(step), "text": say_step(scene, step), "drives_to": drives_to}


def tell(
    scene: Scene, goals: Sequence[Goal], steps: Sequence[Step] = (), considered: Iterable[str] = ()
) -> dict[str, Any]:
    """A reading or a plan in a person's words, for its event in the trace."""
    named: list[object] = [*considered, *(i for step in steps for i in (step.target, step.other))]
    for argument in (argument for goal in goals for argument in goal.args):
        named += [argument] if isinstance(argument, str) else [argument.within, *argument.among]
    known = [thing for thing in named if isinstance(thing, str) and thing in scene]
    hosts = [place.host for thing in known for place in scene.hosts(thing)]
    return {
        "goals": [{"text": say_goal(scene, g), "why": _why(g), "added": g.added} for g in goals],
        "steps": [tell_step(scene, step) for step in steps],
        "slice": list(dict.fromkeys([*known, *hosts])),
    }


def _why(goal: Goal) -> str:
    if goal.added:
        return goal.why
    return f"it meets a need ({goal.why})" if goal.why else "it follows from the request"
