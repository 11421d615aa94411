"""The LLM reasoner's ground and infer calls for a request, answered as the expert read it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from taskground_ros.agent.tool_dialogue import reply_text
from taskground_ros.models.chat import Message, Reply
from taskground_ros.models.chat_replies import Json, UnusableReply
from taskground_ros.reasoning.grounding import kind_label, take_inventory
from taskground_ros.reasoning.llm import ground
from taskground_ros.reasoning.llm_answers import read_answer
from taskground_ros.reasoning.llm_prompts import inference_prompt
from taskground_ros.world.goals import Argument, Goal
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene


@dataclass
class _Answered:
    """A `Chat` that knows its one answer, and keeps the exchange."""

    answer: Json
    exchange: Sequence[Message] = ()

    def ask(
        self,
        messages: Sequence[Message],
        schema: Json,
        *,
        max_tokens: int = 1024,
        cancel: threading.Event | None = None,
    ) -> Reply:
        self.exchange = [*messages, Message("assistant", reply_text(self.answer))]
        return Reply(self.answer)


def reasoner_calls(request: str, known: Scene, goals: Sequence[Goal]) -> list[Sequence[Message]]:
    """Both exchanges, or none if the reasoner could not read such an answer."""
    named = [arg for goal in goals for arg in goal.args if isinstance(arg, str)]
    inventory = take_inventory(known)
    kinds = dict.fromkeys(kind_label(known[i].kind).replace(" ", "_") for i in named)
    rooms = {known.room_of(i) for i in named}
    chat = _Answered(
        {
            "kinds": [kind for kind in kinds if kind in inventory.kinds],
            "rooms": [name for name, ids in inventory.rooms.items() if rooms.intersection(ids)],
        }
    )
    found = ground(chat, request, known, default_household())
    prompt, ids = inference_prompt(
        known, request, found.picked, found.rooms, complete=False, spent=found.prompt_tokens
    )
    handles = {thing: handle for handle, thing in ids.items()}

    def written(argument: Argument) -> str | Json:
        if isinstance(argument, str):
            return handles.get(argument, "")
        described = {"pick": str(argument.quantity), "words": argument.words}
        return {**described, "among": [], "within": None, "except": []}

    entries = [
        {"do": goal.predicate, **dict(zip(("thing", "to"), map(written, goal.args), strict=False))}
        for goal in goals
    ]
    answer = {"status": "act", "goals": entries, "ordered": False, "message": ""}
    try:
        if list(map(str, read_answer(answer, ids).goals)) != list(map(str, goals)):
            return []
    except UnusableReply:
        return []
    return [chat.exchange, [*prompt.messages, Message("assistant", reply_text(answer))]]
