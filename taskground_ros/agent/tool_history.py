"""The tool policy's memory of a task. Every part has a fixed size, so its prompt does not grow."""

import re
from collections import deque
from itertools import chain, islice

from taskground_ros.agent.tool_evidence import Evidence
from taskground_ros.agent.tool_prompt import (
    MAX_PHRASE_CHARACTERS,
    Decision,
    Situation,
    build_messages,
    decision_schema,
    read_decision,
)
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import TOOLS, Tool, ToolCall, ToolResult
from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import Json
from taskground_ros.models.prompt_text import label, quoted
from taskground_ros.reasoning.grounding import pick_things, shown_states
from taskground_ros.world.belief import floor_plan
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Affordance, Thing
from taskground_ros.world.wording import preposition, say_goal

MAX_ROOMS = 30
MAX_PLACES = 120
MAX_MARKS = 50
MAX_LINES = 12
"""Of verified changes, of places looked at, and of remembered objects."""
MAX_RECENT = 5


class History:
    """The full style's `Dialogue`: what the tools showed, kept apart from the model's notes."""

    def __init__(self, request: str, toolbox: Toolbox, evidence: Evidence) -> None:
        self._request, self._toolbox = request, toolbox
        self.evidence = evidence
        self.notes: Decision | None = None
        self._looks: dict[str, list[str]] = {}
        self._answers: deque[str] = deque(maxlen=MAX_RECENT)
        self._recent: deque[str] = deque(maxlen=MAX_RECENT)
        self._latest_marks: list[int] = []
        self._image: bytes | None = None

    def prompt(self) -> tuple[list[Message], Json]:
        situation = self.situation()
        return build_messages(situation), decision_schema(situation)

    def read(self, answer: Json) -> Decision:
        self.notes = read_decision(answer)
        return self.notes

    def write(self, decision: Decision) -> Json:
        return decision.to_data()

    def tell(self, call: object, result: str) -> None:
        self._recent.append(f"{quoted(str(call), 120)} -> {quoted(result, MAX_PHRASE_CHARACTERS)}")

    def observe(self, call: ToolCall, result: ToolResult) -> None:
        if result.answer is not None:
            self._answers.append(f"{quoted(str(call.question))} {quoted(result.answer, 300)}")
        seen = result.observation
        if seen is None:
            return
        self._image = seen.image
        self._latest_marks = list(seen.marks) or self._latest_marks
        scene = self._toolbox.scene
        if seen.searched and (where := scene.robot.at or scene.robot.room):
            found = (t.id for t in seen.things if Affordance.GRAB in t.can)
            earlier = self._looks.pop(where, [])
            self._looks[where] = list(dict.fromkeys(chain(found, earlier)))

    def situation(self) -> Situation:
        toolbox, scene = self._toolbox, self._toolbox.scene
        named = pick_things(scene, self._request, (), (), toolbox.matcher.household.kinds)
        located = (i for i in named if Affordance.GRAB in scene[i].can and scene.is_located(i))
        remembered = list(islice((i for i in located if not scene.is_held(i)), MAX_LINES))
        live = (mark for mark in chain(self._latest_marks, toolbox.marks) if mark in toolbox.marks)
        marked = {mark: toolbox.marks[mark] for mark in sorted([*dict.fromkeys(live)][:MAX_MARKS])}
        rooms = mapped(scene, named)
        stations = (scene.station(i) for i in (*remembered, *marked.values()))
        targets = chain(filter(None, rooms), *rooms.values(), stations)
        offered = toolbox.robot.capabilities - {Tool.LIST_CARRIERS}
        holding = self.evidence.facts(scene)
        return Situation(
            request=self._request,
            tools=tuple(tool for tool in TOOLS if tool in offered),
            hands=tuple(scene.robot.hands),
            places=[
                f"{_place(scene, room)}: {', '.join(_place(scene, i) for i in things)}"
                for room, things in rooms.items()
            ],
            targets=list(dict.fromkeys(targets)),
            robot=_robot(scene),
            verified=[quoted(say_goal(scene, goal), 120) for goal in holding[-MAX_LINES:]],
            seen=[*(_located(scene, scene[i]) for i in remembered), *self._looked_at(scene)],
            answers=list(self._answers),
            recent=list(self._recent),
            marks={mark: _located(scene, scene[thing]) for mark, thing in marked.items()},
            summary=self.notes.summary if self.notes else "",
            subgoals=self.notes.subgoals if self.notes else (),
            image=self._image,
        )

    def _looked_at(self, scene: Scene) -> list[str]:
        lines = []
        for where, found in list(self._looks.items())[-MAX_LINES:]:
            still = (i for i in found if i in scene and scene.station(i) == where)
            kinds = list(dict.fromkeys(label(scene[i].kind) for i in still))
            some = ", ".join([*kinds[:8], "more"] if kinds[8:] else kinds) or "no objects"
            lines.append(f"looked at {_id(where)}: {some}")
        return lines


def mapped(scene: Scene, named: list[str]) -> dict[str | None, list[str]]:
    """Fixtures by room. In a large home, those that were named or are close by come first."""
    plan, wanted = floor_plan(scene), set(named)
    rooms = sorted(plan.rooms, key=lambda room: room.id != scene.robot.room)[:MAX_ROOMS]
    fixtures = [t for t in plan if t.can and not t.is_room and "floor" not in t.tags]
    fixtures.sort(key=lambda t: (t.id not in wanted, plan.room_of(t.id) != scene.robot.room))
    kept = {thing.id for thing in (*rooms, *fixtures[:MAX_PLACES])}
    # The scene's own order, so that the text stays the same as the robot moves.
    found: dict[str | None, list[str]] = {room.id: [] for room in plan.rooms if room.id in kept}
    for thing in plan:
        if thing.id in kept and not thing.is_room:
            found.setdefault(plan.room_of(thing.id), []).append(thing.id)
    return found


def _id(thing_id: str) -> str:
    return thing_id if re.fullmatch(r"[\w.-]{1,80}", thing_id) else quoted(thing_id, 80)


def _place(scene: Scene, thing_id: str | None) -> str:
    if thing_id is None:
        return "elsewhere"
    thing = scene[thing_id]
    names = (label(name) for name in (thing.name, thing.kind, *thing.aliases[:2]) if name)
    news = [name for name in dict.fromkeys(names) if name not in label(thing_id, 80)]
    return _id(thing_id) + (f" ({'/'.join(news)})" if news else "")


def _describe(thing: Thing) -> str:
    look = [quoted(thing.look, 120)] if thing.look else []
    return " ".join([label(thing.noun), *look, *shown_states(thing)])


def _located(scene: Scene, thing: Thing) -> str:
    if scene.is_held(thing.id):
        return f"{_describe(thing)}, in hand"
    place, station = thing.place, scene.station(thing.id)
    text = _describe(thing)
    if place and not scene[place.host].is_room:
        text += f", {preposition(place.relation)} the {label(scene[place.host].noun)}"
    return text if station == scene.robot.at else f"{text}, reached from {_id(station)}"


def _robot(scene: Scene) -> str:
    robot = scene.robot
    parts = [f"at {_place(scene, robot.at or robot.room)}"]
    for hand, held in robot.hands.items():
        parts.append(f"{label(hand)} hand: {_describe(scene[held]) if held else 'free'}")
    if scene.speaker and (room := scene.room_of(scene.speaker)):
        parts.append(f"the user is in {_id(room)}")
    return "; ".join(parts)
