"""The compact prompt style's commands, such as "put on desk", and the calls they stand for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from taskground_ros.agent.tool_prompt import MAX_PHRASE_CHARACTERS, Finish, Verdict
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.models.chat import enum_schema, object_schema
from taskground_ros.models.chat_replies import Json, UnusableReply, excerpt
from taskground_ros.world.things import Relation

KEY = "do"
_ON_A_THING = {
    "pick": ToolCall(Tool.PICK),
    "put on": ToolCall(Tool.PLACE, relation=Relation.ON),
    "put in": ToolCall(Tool.PLACE, relation=Relation.INSIDE),
    "open": ToolCall(Tool.OPEN),
    "close": ToolCall(Tool.CLOSE),
    "check": ToolCall(Tool.GAZE_AT),
    "start": ToolCall(Tool.SWITCH, on=True),
    "stop": ToolCall(Tool.SWITCH, on=False),
    "plug": ToolCall(Tool.PLUG, on=True),
    "unplug": ToolCall(Tool.PLUG, on=False),
    "wipe": ToolCall(Tool.WIPE),
    "wash at": ToolCall(Tool.WASH),
}
_WITH_TEXT = {"find": (Tool.SHOW_OBJECT_BY_CATEGORY, "category"), "ask": (Tool.ASK, "question")}
_USES_WHAT_IS_HELD = (Tool.PLACE, Tool.WASH)


def verbs(tools: frozenset[Tool]) -> list[str]:
    offered = {
        "go": Tool.NAV_TO,
        "look": Tool.WALK_AROUND,
        **{verb: call.tool for verb, call in _ON_A_THING.items()},
        **{verb: tool for verb, (tool, _) in _WITH_TEXT.items()},
    }
    first_words = (verb.split()[0] for verb, tool in offered.items() if tool in tools)
    return [*dict.fromkeys(first_words), *Verdict]


class Commands:
    """All that can be said in one turn. Each mapping is keyed by the name that the model knows."""

    def __init__(
        self,
        tools: frozenset[Tool],
        targets: Mapping[str, str],
        marks: Mapping[str, int],
        hands: Mapping[str, str],
    ) -> None:
        self._free = {verb: form for verb, form in _WITH_TEXT.items() if form[0] in tools}
        self._calls: dict[str, ToolCall] = {
            f"go {name}": ToolCall(Tool.NAV_TO, target) for name, target in targets.items()
        }
        self._calls["look"] = ToolCall(Tool.WALK_AROUND)
        self._marks = marks
        self._verbs = {verb: call for verb, call in _verbs_for(hands) if call.tool in tools}

    @property
    def schema(self) -> Json:
        on_things = (f"{verb} {name}" for name in self._marks for verb in self._verbs)
        fixed = enum_schema([*self._calls, *on_things, Verdict.DONE, Verdict.NONE])
        starts = "|".join([*self._free, Verdict.CANNOT, Verdict.REFUSE])
        text = f'[^"\\\\]{{1,{MAX_PHRASE_CHARACTERS}}}'
        free = {"type": "string", "pattern": f"^({starts}) {text}$"}
        return object_schema(**{KEY: {"anyOf": [fixed, free]}})

    def read(self, command: str) -> ToolCall | Finish:
        first, _, text = command.partition(" ")
        first, lower, text = first.lower(), command.lower(), excerpt(text, MAX_PHRASE_CHARACTERS)
        if first in tuple(Verdict):
            return Finish(Verdict(first), text)
        if first in self._free and text:
            tool, field = self._free[first]
            given: Json = {field: text}
            return ToolCall(tool, **given)
        if lower in self._calls:
            return self._calls[lower]
        named = {v: lower.removeprefix(f"{v} ") for v in self._verbs if lower.startswith(f"{v} ")}
        for verb, name in named.items():
            if name in self._marks:
                return replace(self._verbs[verb], mark=self._marks[name])
        unknown = "no such place" if first == "go" else "no such command"
        raise UnusableReply("not in view" if named else unknown)

    def write(self, call: ToolCall | Finish) -> str:
        if isinstance(call, Finish):
            is_explained = call.verdict in (Verdict.CANNOT, Verdict.REFUSE)
            return f"{call.verdict} {call.reason}" if is_explained else str(call.verdict)
        for verb, (tool, field) in self._free.items():
            if tool is call.tool:
                return f"{verb} {getattr(call, field)}"
        names = [name for name, mark in self._marks.items() if mark == call.mark]
        forms = (replace(call, mark=None), replace(call, mark=None, hand=None))
        said = [
            *(command for command, known in self._calls.items() if known == call),
            *(f"{v} {name}" for name in names for v, form in self._verbs.items() if form in forms),
        ]
        if not said:
            raise UnusableReply(f"no command stands for {call}")
        return said[0]


def _verbs_for(hands: Mapping[str, str]) -> Iterator[tuple[str, ToolCall]]:
    """With two things held, a command says which: "put cup on desk"."""
    for verb, call in _ON_A_THING.items():
        if call.tool in _USES_WHAT_IS_HELD and len(hands) > 1:
            for held, hand in hands.items():
                yield verb.replace(" ", f" {held} "), replace(call, hand=hand)
        else:
            yield verb, call
