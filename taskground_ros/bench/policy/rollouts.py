"""Plays many trials side by side, so that a model writes each turn's replies as one batch."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from taskground_ros.agent.tool_dialogue import reply_text
from taskground_ros.bench.policy.tasks import Task
from taskground_ros.bench.policy.trial import Conditions, Result, Trial
from taskground_ros.models.chat import Chat, Message
from taskground_ros.models.chat_replies import Json, UnusableReply, Written, reply_object

Prompts = Mapping[Hashable, tuple[Sequence[Message], Json]]
Turn = tuple[Sequence[Message], Written]
SIDE_BY_SIDE = {"symbolic": 64, "sketched": 64, "mujoco": 4}


class Sampler(Protocol):
    def write(self, prompts: Prompts) -> list[Written]:
        """One reply for each prompt, in order. A key stays with its conversation."""


@dataclass(frozen=True)
class Rollout:
    result: Result
    turns: list[Turn]


class ChatSampler:
    """A `Sampler` that asks as `--policy tools` does."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def write(self, prompts: Prompts) -> list[Written]:
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(self._ask, *zip(*prompts.values(), strict=True)))

    def _ask(self, messages: Sequence[Message], schema: Json) -> Written:
        try:
            return Written(reply_text(self._chat.ask(messages, schema).data))
        except UnusableReply:
            return Written("")


def roll_out(
    tasks: Sequence[Task],
    conditions: Conditions,
    sampler: Sampler,
    on_done: Callable[[], object] = lambda: None,
) -> list[Rollout]:
    waiting = list(enumerate(tasks))[::-1]
    playing: dict[int, Trial] = {}
    turns: list[list[Turn]] = [[] for _ in tasks]
    results: dict[int, Result] = {}
    try:
        while waiting or playing:
            while waiting and len(playing) < SIDE_BY_SIDE[conditions.body]:
                number, task = waiting.pop()
                playing[number] = Trial(task, conditions)
            prompts: Prompts = {n: trial.episode.dialogue.prompt() for n, trial in playing.items()}
            for number, written in zip(list(playing), sampler.write(prompts), strict=True):
                (messages, schema), episode = prompts[number], playing[number].episode
                turns[number].append((messages, written))
                try:
                    episode.answer(reply_object(written.to_completion(), schema["properties"]))
                except UnusableReply as error:
                    episode.reject(error)
                if episode.outcome:
                    with playing.pop(number) as trial:
                        results[number] = trial.result()
                    on_done()
    finally:
        for trial in playing.values():
            trial.close()
    return [Rollout(results[number], turns[number]) for number in range(len(tasks))]
