"""From a task to verified conversations: the expert plays, and a fresh body replays its replies."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from taskground_ros.agent.tool_dialogue import reply_text
from taskground_ros.agent.tool_prompt import Decision
from taskground_ros.bench.policy.tasks import Task
from taskground_ros.bench.policy.trial import Conditions, Result, Trial
from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import UnusableReply
from taskground_ros.train.expert import Demonstration, demonstrate
from taskground_ros.train.notes import Annotator, by_rule
from taskground_ros.train.reasoner_calls import reasoner_calls


@dataclass(frozen=True)
class Trajectory:
    result: Result
    policy: list[Sequence[Message]]
    """One conversation for the task in the compact style; one for each turn in the full."""
    reasoner: list[Sequence[Message]]


def record(task: Task, conditions: Conditions, annotate: Annotator = by_rule) -> Trajectory | None:
    """None unless both the expert's attempt and its replay succeed."""
    with Trial(task, conditions) as trial:
        shown = demonstrate(task.request, trial.episode)
        if not trial.result().solved:
            return None
    return replay(task, conditions, shown, annotate)


def replay(
    task: Task, conditions: Conditions, shown: Demonstration, annotate: Annotator = by_rule
) -> Trajectory | None:
    """The very text that a model will learn is what drives the robot here."""
    conversations: list[Sequence[Message]] = []
    with Trial(task, conditions) as trial:
        episode = trial.episode
        known = episode.toolbox.scene
        for call in shown.calls:
            if episode.outcome:
                return None
            messages, _ = episode.dialogue.prompt()
            try:
                has_notes = conditions.style == "full"
                decision = annotate(call, episode, shown.goals) if has_notes else Decision(call)
                text = reply_text(episode.dialogue.write(decision))
            except UnusableReply:
                return None
            if conversations and messages[: len(conversations[-1])] == conversations[-1]:
                conversations.pop()
            conversations.append([*messages, Message("assistant", text)])
            episode.answer(json.loads(text))
        result = trial.result()
    if not result.solved:
        return None
    return Trajectory(result, conversations, reasoner_calls(task.request, known, shown.goals))
