"""A run's curves: one line of JSON for each step. A resumed run drops the steps that it redoes."""

import json
from pathlib import Path
from typing import Any

from taskground_ros.world.documents import (
    Section,
    blaming,
    parse_json,
    read_text,
    validate_versioned,
    write_atomically,
)
from taskground_ros.world.errors import InputError

FORMAT, VERSION = "taskground-curves", 1


class Curves:
    def __init__(self, folder: Path, last_step: float = float("inf")) -> None:
        self._path = folder / "curves.jsonl"
        self.points: list[dict[str, Any]] = []
        if self._path.exists():
            lines = list(filter(str.strip, read_text(self._path).split("\n"))) or [""]
            with blaming(self._path):
                header, *points = map(parse_json, lines)
                validate_versioned(Section, header, FORMAT, VERSION)
                if not all(isinstance(p, dict) and type(p.get("step")) is int for p in points):
                    raise InputError("every line after the first needs a whole number as 'step'")
            self.points = [point for point in points if point["step"] <= last_step]

    def add(self, step: int, **figures: object) -> None:
        self.points.append({"step": step, **figures})
        lines = map(json.dumps, [{"format": FORMAT, "version": VERSION}, *self.points])
        write_atomically(self._path, "\n".join(lines) + "\n")
