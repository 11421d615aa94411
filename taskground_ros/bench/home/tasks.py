"""The suite's files: a folder of homes, each a scene with a file of tasks beside it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from taskground_ros.bench.home.judge import Clause
from taskground_ros.bench.home.replay import OPPOSITE, STATE_FACTS, IllegalStep
from taskground_ros.planning.plan import Status
from taskground_ros.world.documents import Section, blaming, read_document, validate_versioned
from taskground_ros.world.errors import InputError
from taskground_ros.world.scene_file import scene_from_data, scene_to_data

FORMAT, VERSION = "taskground-tasks", 1
SUITE = Path(__file__).parent / "suite"
SUFFIX = ".tasks.yaml"


class _Entry(Section):
    id: str
    need: str
    said: Literal["outright", "partly", "implied", "restraint"]
    request: str
    states: dict[str, list[str]] = {}
    places: dict[str, dict[Literal["on", "in"], str]] = {}
    expect: list[Status] = [Status.PLANNED]
    goals: list[str] = []
    process: list[dict[str, str]] = []
    may: list[str] = []
    solution: list[str] = []

    @field_validator("process")
    @classmethod
    def _check_rules(cls, rules: list[dict[str, str]]) -> list[dict[str, str]]:
        if any(set(rule) not in ({"first", "then"}, {"while", "do"}) for rule in rules):
            raise ValueError("a rule has 'first' and 'then', or 'while' and 'do'")
        return rules

    @model_validator(mode="after")
    def _check_expectation(self) -> "_Entry":
        if (Status.PLANNED in self.expect) != bool(self.goals):
            raise ValueError("a task has goals if it expects a plan, and otherwise none")
        return self


class _TaskFile(Section):
    written_by: str
    tasks: list[_Entry] = Field(min_length=1)


@dataclass(frozen=True)
class Task:
    id: str
    request: str
    answer: dict[str, Any]
    """The file's entry. It is for the judge alone."""
    home: dict[str, Any]

    @property
    def kind(self) -> str:
        return "process" if self.answer["process"] else "goal"

    @cached_property
    def scene(self) -> dict[str, Any]:
        """The home's data, with this task's states and places."""
        things = {thing["id"]: dict(thing) for thing in self.home["things"]}
        for name, states in self.answer["states"].items():
            kept = set(things[name].get("states", ())) - {OPPOSITE[state] for state in states}
            things[name]["states"] = sorted(kept.union(states))
        for name, place in self.answer["places"].items():
            things[name] = {k: v for k, v in things[name].items() if k not in ("on", "in")} | place
        return {**self.home, "things": list(things.values())}


def read_tasks(folder: Path) -> list[Task]:
    tasks: dict[str, Task] = {}
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        home = _read_home(path.with_name(path.name.removesuffix(SUFFIX) + ".yaml"))
        data = read_document(path)
        with blaming(path):
            for entry in validate_versioned(_TaskFile, data, FORMAT, VERSION).tasks:
                with blaming(entry.id):
                    if entry.id in tasks:
                        raise InputError("another task has this id")
                    _check_names(entry, home)
                tasks[entry.id] = Task(entry.id, entry.request, entry.model_dump(mode="json"), home)
    if not tasks:
        raise InputError(f"{folder}: no file there ends in {SUFFIX}")
    return list(tasks.values())


def _read_home(path: Path) -> dict[str, Any]:
    """The scene in its tidy spelling, with every thing's affordances and tags written out."""
    data = read_document(path)
    with blaming(path):
        scene = scene_from_data(data)
        home = scene_to_data(scene)
        if not scene.robot.room:
            raise InputError("the judge must know where the robot starts: add 'robot: {room: ID}'")
        if unplaced := [thing.id for thing in scene if not thing.is_room and not thing.place]:
            raise InputError(f"{unplaced[0]!r} is not on or in anything")
    for thing in home["things"]:
        known = scene[thing["id"]]
        thing["can"] = sorted(map(str, known.can))
        thing["tags"] = sorted({*thing.get("tags", ()), *known.tags & _JUDGED_TAGS})
    return home


_JUDGED_TAGS = {"cloth", "sink", "tap", "cold storage"}


def _check_names(entry: _Entry, home: dict[str, Any]) -> None:
    things = {thing["id"] for thing in home["things"]}
    in_rules = (text for rule in entry.process for text in rule.values())
    try:
        clauses = [Clause.parse(text) for text in (*entry.goals, *entry.may, *in_rules)]
    except IllegalStep as error:
        raise InputError(str(error)) from None
    named = [*entry.states, *entry.places]
    for predicate, *arguments in (option for clause in clauses for option in clause.options):
        is_relation = predicate in ("ON", "INSIDE")
        if not is_relation and predicate not in ("HOLDING", *STATE_FACTS.values()):
            raise InputError(f"unknown predicate {predicate!r}")
        if len(arguments) != 1 + is_relation:
            raise InputError(f"{predicate} takes {1 + is_relation} argument(s)")
        named += arguments
    if unknown := [name for name in named if name not in things]:
        raise InputError(f"the home has no thing called {unknown[0]!r}")
    if unknown := [s for states in entry.states.values() for s in states if s not in STATE_FACTS]:
        raise InputError(f"unknown state {unknown[0]!r}")
