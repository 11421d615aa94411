"""Past tasks, read from their traces, whichever front end started them."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from taskground_ros.agent.trace import FORMAT, VERSION, Event
from taskground_ros.world.documents import blaming, parse_json, read_text, validate_versioned
from taskground_ros.world.errors import InputError

PAGE = 20
_TASK_ID = re.compile(r"[\w-]{1,100}")
_MISSHAPEN = (KeyError, TypeError, AttributeError)


class _Start(BaseModel):
    time: float
    request: str


class History:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def page(self, before: str = "") -> dict[str, Any]:
        """The newest tasks whose ids, which sort by time, come before the given one."""
        ids = sorted((path.stem for path in self._folder.glob("*.jsonl")), reverse=True)
        ids = [task_id for task_id in ids if not before or task_id < before]
        return {"tasks": list(map(self._summary, ids[:PAGE])), "has_more": len(ids) > PAGE}

    def trace(self, task_id: str) -> dict[str, Any]:
        start, events = self._read(task_id)
        try:
            moments = list(_moments(start, events))
        except _MISSHAPEN:
            raise InputError(f"the trace {task_id} has an event that cannot be read") from None
        return {"id": task_id, "request": start.request, "moments": moments}

    def _summary(self, task_id: str) -> dict[str, Any]:
        try:
            start, events = self._read(task_id)
        except InputError as error:
            return {"id": task_id, "request": str(error), "status": "unreadable"}
        status = events[-1].get("status") if events[-1].get("event") == "outcome" else None
        summary = {"id": task_id, "request": start.request, "status": str(status or "unfinished")}
        return summary | {"time": _started(task_id)}

    def _read(self, task_id: str) -> tuple[_Start, list[Event]]:
        path = self._folder / f"{task_id}.jsonl"
        if not (_TASK_ID.fullmatch(task_id) and path.is_file()):
            raise InputError(f"there is no trace {task_id[:100]!r}")
        # What follows the last line break is a line that a kill cut short, or nothing.
        *lines, _ = read_text(path).split("\n")
        with blaming(path.name):
            events = [parse_json(line) for line in lines if line.strip()]
            if not (events and all(isinstance(event, dict) for event in events)):
                raise InputError("this is not a trace")
            return validate_versioned(_Start, events[0], FORMAT, VERSION), events


def _started(task_id: str) -> float | None:
    """In seconds since 1970. The trace's own times may be a simulator's."""
    try:
        return datetime.fromisoformat(task_id.partition("-")[0]).timestamp()
    except ValueError:
        return None


def _moments(start: _Start, events: list[Event]) -> Iterator[dict[str, Any]]:
    """`at` is the last place that the robot reached, and `things` what the moment is about."""
    at = None
    for event in events:
        if event["event"] == "call" and not event["cause"]:
            arrival = re.fullmatch(r"nav_to\(target=(.*)\)", event["call"])
            at = arrival[1] if arrival else at
        if told := _told(event):
            title, lines, things = told
            seconds = round(event["time"] - start.time, 1)
            lines = [str(line) for line in lines if line]
            yield {"seconds": seconds, "title": title, "lines": lines, "things": things, "at": at}


def _told(event: Event) -> tuple[str, list[Any], list[str]] | None:
    told = event.get("told", {})
    match event["event"]:
        case "start":
            return "Request", [event["request"]], []
        case "reading":
            goals = [goal["text"] for goal in told["goals"]] if told else event["goals"]
            return "Understood", goals or [event["status"]], told.get("slice", [])
        case "plan" if event["status"] != "nothing_to_do":
            steps = [step["text"] for step in told["steps"]] if told else event["steps"]
            return "Plan", [event["message"], *steps], told.get("slice", [])
        case "proposal":
            return "Asked for approval", [event["text"]], []
        case "decided":
            verdicts = {True: "Approved", False: "Rejected", None: "Not approved"}
            return verdicts[event["approved"]], [], []
        case "step":
            return "Step", [told["text"]], []
        case "step_ended" if event["reason"]:
            return "The step failed", [event["reason"]], []
        case "question":
            return "Question", [event["text"]], event["candidates"]
        case "confirmation":
            return "Confirmation", [event["question"], f"Answer: {event['answer'] or 'none'}"], []
        case "decision":
            said = (item for item in event.items() if item[0] not in ("event", "time"))
            return "The model's decision", [f"{key}: {value}" for key, value in said if value], []
        case "call":
            marks = event.get("marks", {})
            lines = [
                event["call"],
                event["cause"] and f"{event['cause']}: {event['message']}",
                event.get("answer") and f"Answer: {event['answer']}",
                marks and "Saw " + ", ".join(f"{thing} ({n})" for n, thing in marks.items()),
            ]
            return "Tool call", lines, list(marks.values())
        case "outcome":
            return f"Ended: {event['status'].replace('_', ' ')}", [event["message"]], []
    return None
