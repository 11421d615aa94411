"""The record of one task, as JSON lines that are readable even after a kill."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from taskground_ros.agent.tools import Clock
from taskground_ros.world.errors import InputError

FORMAT, VERSION = "taskground-trace", 1

Event = dict[str, Any]


class Trace:
    """With no `path`, events are only kept in memory."""

    def __init__(self, clock: Clock, path: Path | None = None, **header: Any) -> None:
        self.path = path
        self.events: list[Event] = []
        self.on_event: Callable[[Event], None] = lambda _: None
        self._clock = clock
        self.add("start", format=FORMAT, version=VERSION, **header)

    def add(self, event: str, **facts: Any) -> None:
        record = {"event": event, "time": self._clock(), **facts}
        self.events.append(record)
        self.on_event(record)
        if self.path is None:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(record) + "\n")
        except OSError as error:
            if event == "start":
                raise InputError(f"cannot write the trace {self.path}: {error.strerror}") from None
            # A full disk must not abandon the robot in the middle of a job.
            self.path = None
