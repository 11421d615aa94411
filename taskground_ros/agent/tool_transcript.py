"""The compact prompt style: a terse chat, for small text models.

It only ever grows at its end, so a whole task is one training sequence and one cached prefix.
"""

from collections import Counter
from itertools import chain, count

from taskground_ros.agent.tool_acts import OK, VERIFIED
from taskground_ros.agent.tool_commands import KEY, Commands, verbs
from taskground_ros.agent.tool_dialogue import reply_text
from taskground_ros.agent.tool_history import MAX_LINES, MAX_MARKS, mapped
from taskground_ros.agent.tool_prompt import MAX_PHRASE_CHARACTERS, Decision
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Tool, ToolCall, ToolResult
from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import Json, UnusableReply, excerpt
from taskground_ros.models.prompt_text import label, quoted
from taskground_ros.reasoning.grounding import pick_things, shown_states
from taskground_ros.reasoning.likelihood import places_of
from taskground_ros.reasoning.matching import is_portable
from taskground_ros.world.scene import Scene, is_carrier
from taskground_ros.world.things import Place, Thing


class Transcript:
    """A `Dialogue` in which things go by unique names in place of ids and marks."""

    def __init__(self, request: str, toolbox: Toolbox) -> None:
        self._request, self._toolbox = request, toolbox
        self._messages: list[Message] = []
        self._names: dict[str, str] = {}
        self._targets: list[str] = []
        self._unseen: list[Place] = []
        self._told_unseen: list[str] = []
        self._told_here: set[str] = set()
        self._in_view: dict[str, None] = {}
        self._heard: list[str] = []
        self._said: Json = {}
        self._commands = Commands(frozenset(), {}, {}, {})

    def prompt(self) -> tuple[list[Message], Json]:
        toolbox, scene = self._toolbox, self._toolbox.scene
        self._messages = self._messages or self._opening(scene)
        marked = {thing: mark for mark, thing in toolbox.marks.items()}
        stations = (scene.station(i) for i in marked if not scene.is_held(i))
        self._commands = Commands(
            toolbox.robot.capabilities,
            {self._name(scene, i): i for i in chain(self._targets, stations) if i in scene},
            {self._name(scene, i): mark for i, mark in marked.items()},
            {self._name(scene, held): hand for hand, held in scene.robot.hands.items() if held},
        )
        return list(self._messages), self._commands.schema

    def read(self, answer: Json) -> Decision:
        if not isinstance(answer.get(KEY), str):
            raise UnusableReply(f"{KEY!r} must be one command")
        command = excerpt(answer[KEY], 2 * MAX_PHRASE_CHARACTERS)
        # It comes back in the next prompt, where it must not be able to spell a control token.
        self._said = {KEY: quoted(command.replace('"', "'").replace("\\", "/"))[1:-1]}
        return Decision(self._commands.read(command))

    def write(self, decision: Decision) -> Json:
        return {KEY: self._commands.write(decision.call)}

    def observe(self, call: ToolCall, result: ToolResult) -> None:
        if result.answer is not None:
            self._heard.append(f"User: {quoted(result.answer, 300)}")
        if call.tool in (Tool.NAV_TO, Tool.WALK_AROUND, Tool.SHOW_OBJECT_BY_CATEGORY):
            self._told_here.clear()
        if (seen := result.observation) and call.tool is not Tool.LIST_CARRIERS:
            self._in_view |= dict.fromkeys(seen.marks.values())
            self._unseen = [place for place in self._unseen if place not in seen.searched]

    def tell(self, call: object, result: str) -> None:
        scene = self._toolbox.scene
        worked = result in (OK, VERIFIED)
        lines = [] if worked else [f"Failed: {quoted(result, MAX_PHRASE_CHARACTERS)}"]
        lines += [*self._heard, *self._sights(scene)]
        if not worked and isinstance(call, ToolCall):
            lines.append(self._holding(scene))
        unseen = list(dict.fromkeys(self._name(scene, place.host) for place in self._unseen))
        if unseen != self._told_unseen and not scene.robot.held:
            lines.append(f"Unseen: {', '.join(unseen[:MAX_LINES]) or 'nothing'}")
            self._told_unseen = unseen
        report = Message("user", "\n".join(lines) or OK)
        self._messages += [Message("assistant", reply_text(self._said)), report]
        self._said, self._heard, self._in_view = {}, [], {}

    def _opening(self, scene: Scene) -> list[Message]:
        named = self._named(scene)
        rooms = mapped(scene, named)
        fixtures = list(chain(*rooms.values()))
        nouns = Counter(label(scene[i].noun) for i in fixtures)
        lines = []
        for room, things in rooms.items():
            heading = self._name(scene, room) if room else "elsewhere"
            for i in things:
                self._name(scene, i, heading if nouns[label(scene[i].noun)] > 1 else "")
            lines.append(f"{heading}: {', '.join(self._names[i] for i in things)}")
        known = [i for i in named if is_portable(scene[i]) and scene[i].place][:MAX_LINES]
        stations = [scene.station(i) for i in known]
        if known:
            pairs = zip(known, stations, strict=True)
            spots = (f"{self._name(scene, i)} at {self._name(scene, at)}" for i, at in pairs)
            lines.append(f"Last seen: {', '.join(spots)}")
        if scene.speaker and (room := scene.room_of(scene.speaker)):
            lines.append(f"User in: {self._name(scene, room)}")
        if scene.robot.held:
            lines.append(self._holding(scene))
        self._targets = [*filter(None, rooms), *fixtures, *stations]
        carriers = [scene[i] for i in fixtures if is_carrier(scene[i])]
        self._unseen = [place for carrier in carriers for place in places_of(carrier)]
        self._told_unseen = [self._names[carrier.id] for carrier in carriers]
        offered = " ".join(verbs(self._toolbox.robot.capabilities))
        rules = f'Control a robot. Reply {{"{KEY}":"verb object"}}. Verbs: {offered}'
        lines.append(f"Request: {quoted(self._request)}")
        return [Message("system", rules), Message("user", "\n".join(lines))]

    def _sights(self, scene: Scene) -> list[str]:
        """What is news at this stop, with the objects whose kind the request names set apart."""
        self._told_here |= {self._describe(scene, scene[held]) for held in scene.robot.held}
        in_view = {i: self._describe(scene, scene[i]) for i in self._in_view if i in scene}
        news = {
            i: text
            for i, text in in_view.items()
            if text not in self._told_here and (is_portable(scene[i]) or text != self._names[i])
        }
        self._told_here.update(news.values())
        objects = [i for i in news if is_portable(scene[i])]
        found = set(objects) & set(self._named(scene)) if objects else set()
        groups = {
            "See": [text for i, text in news.items() if i not in found],
            "Found": [text for i, text in news.items() if i in found],
        }
        return [f"{name}: {', '.join(some[:MAX_MARKS])}" for name, some in groups.items() if some]

    def _holding(self, scene: Scene) -> str:
        return f"Holding: {', '.join(self._name(scene, i) for i in scene.robot.held) or 'nothing'}"

    def _named(self, scene: Scene) -> list[str]:
        return pick_things(scene, self._request, (), (), self._toolbox.matcher.household.kinds)

    def _describe(self, scene: Scene, thing: Thing) -> str:
        look = [quoted(thing.look, 120)] if thing.look else []
        return " ".join([self._name(scene, thing.id), *look, *shown_states(thing)])

    def _name(self, scene: Scene, thing_id: str, room: str = "") -> str:
        if thing_id not in self._names:
            name = f"{room} {label(scene[thing_id].noun)}".strip()
            taken = set(self._names.values())
            options = chain([name], (f"{name} {number}" for number in count(2)))
            self._names[thing_id] = next(option for option in options if option not in taken)
        return self._names[thing_id]
