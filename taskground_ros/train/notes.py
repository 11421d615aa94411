"""The reasoning and the structured history that go with each of an expert's calls."""

import json
from collections.abc import Sequence
from typing import Protocol

from taskground_ros.agent.tool_policy import Episode
from taskground_ros.agent.tool_prompt import (
    MAX_SUBGOALS,
    MAX_SUMMARY_CHARACTERS,
    Decision,
    Finish,
    read_decision,
)
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.models.chat import Chat, Message, list_schema, object_schema, text_schema
from taskground_ros.models.chat_replies import UnusableReply
from taskground_ros.reasoning.likelihood import places_of
from taskground_ros.world.goals import Goal
from taskground_ros.world.wording import say_goal, say_thing

_TEACHING = """\
The robot's next call is {call}. Write the notes that go with it, from nothing but what is shown \
above. Reply in JSON: {{"summary": what has been learnt so far, and then why this call comes next, \
"subgoals": [what is still to do, this call included]}}"""


class Annotator(Protocol):
    def __call__(
        self, call: ToolCall | Finish, episode: Episode, goals: Sequence[Goal]
    ) -> Decision:
        """`goals` are what the expert read from the request. Nothing later may show in notes."""


def by_rule(call: ToolCall | Finish, episode: Episode, goals: Sequence[Goal]) -> Decision:
    toolbox, scene = episode.toolbox, episode.toolbox.scene
    searched = sum(
        all(toolbox.belief.searched_at(place) is not None for place in places_of(carrier))
        for carrier in scene.carriers
    )
    facts = [f"Searched {searched} of {len(scene.carriers)} places."]
    facts += ["The user has answered."] * bool(toolbox.questions)
    facts += [f"I hold {say_thing(scene, held)}." for held in scene.robot.held]
    facts += ["My last act failed."] * episode.acts.last_act_failed
    is_placed = any(goal.place for goal in episode.evidence.changes(scene))
    subgoals = []
    if not is_placed:
        subgoals += [f"fetch {say_thing(scene, g.args[0])}" for g in goals if not scene.robot.held]
        subgoals += [say_goal(scene, goal) for goal in goals]
    subgoals += [say_goal(scene, goal) for goal in episode.evidence.left_running(scene)]
    summary = " ".join([*facts, _why(call, episode)])
    return Decision(call, summary, () if isinstance(call, Finish) else tuple(subgoals))


def _why(call: ToolCall | Finish, episode: Episode) -> str:
    if isinstance(call, Finish):
        return "It is where it was asked for, and nothing is left open."
    scene = episode.toolbox.scene
    aim = say_thing(scene, episode.toolbox.marks.get(call.mark or 0, call.target or ""))
    carrying = bool(scene.robot.held)
    return {
        Tool.NAV_TO: f"I carry it towards {aim}." if carrying else f"It may be at {aim}.",
        Tool.WALK_AROUND: "I need to see what is here.",
        Tool.OPEN: f"It must go inside {aim}." if carrying else f"It may be inside {aim}.",
        Tool.CLOSE: f"I have finished with {aim}.",
        Tool.ASK: "What I have seen does not settle it, so I ask.",
        Tool.PICK: f"The request means {aim}.",
        Tool.PLACE: f"I have reached {aim}.",
    }.get(call.tool, f"The next step is to {call.tool} {aim}.")


class Teacher:
    """An `Annotator` that shows a model the policy's own prompt, and the call."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def __call__(
        self, call: ToolCall | Finish, episode: Episode, goals: Sequence[Goal]
    ) -> Decision:
        chosen = Decision(call).to_data()["call"]
        *earlier, last = episode.dialogue.prompt()[0]
        task = _TEACHING.format(call=json.dumps(chosen))
        schema = object_schema(
            summary=text_schema(MAX_SUMMARY_CHARACTERS),
            subgoals=list_schema(text_schema(80), MAX_SUBGOALS),
        )
        shown = Message("user", f"{last.text}\n# Your task\n{task}", last.images)
        notes = read_decision({**self._chat.ask([*earlier, shown], schema).data, "call": chosen})
        if not notes.summary:
            raise UnusableReply("the teacher wrote no summary")
        return Decision(call, notes.summary, () if isinstance(call, Finish) else notes.subgoals)
