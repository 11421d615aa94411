"""Rollouts whose replies come from a vLLM server, played here or on a Ray cluster."""

import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace

from taskground_ros.bench.policy.rollouts import Prompts, Rollout, roll_out
from taskground_ros.bench.policy.tasks import Task
from taskground_ros.bench.policy.trial import Conditions
from taskground_ros.models.chat_replies import Json, ModelError, Written, excerpt
from taskground_ros.models.chat_server import ChatServer
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.extras import require

TIMEOUT_S = 600.0


@dataclass(frozen=True)
class Served:
    """Where and how to sample. It is small, so it travels to a worker."""

    url: str
    adapter: str
    temperature: float
    max_tokens: int
    seed: int


Player = Callable[[Sequence[Sequence[Task]], Conditions, Served], list[Rollout]]
"""Plays groups of tasks, and returns their rollouts in order."""


class ServerSampler:
    """With no schema, top-k or top-p, replies follow the very distribution that is trained."""

    def __init__(self, served: Served) -> None:
        self._served, self._rng = served, random.Random(served.seed)
        self._server = ChatServer(served.url, served.adapter, TIMEOUT_S)

    def write(self, prompts: Prompts) -> list[Written]:
        bodies = [
            {
                "messages": [message.to_data() for message in messages],
                "temperature": self._served.temperature,
                "max_tokens": self._served.max_tokens,
                "seed": self._rng.getrandbits(31),
                "top_p": 1.0,
                "top_k": 0,
                "min_p": 0.0,
                "repetition_penalty": 1.0,
                "return_token_ids": True,
                "chat_template_kwargs": {"enable_thinking": False},
            }
            for messages, _ in prompts.values()
        ]
        with ThreadPoolExecutor(len(bodies)) as pool:
            return list(pool.map(self._write, bodies))

    def _write(self, body: Json) -> Written:
        match completion := self._server.complete(body, None):
            case {"choices": [{"message": {"content": str() | None as text}} as choice, *_]}:
                ids = choice.get("token_ids")
                are_ids = isinstance(ids, list) and all(type(token) is int for token in ids)
                is_cut_off = choice.get("finish_reason") == "length"
                return Written(text or "", is_cut_off, ids=ids if are_ids else None)
        raise ModelError(f"the server sent no completion: {excerpt(completion)}")


def play_here(
    groups: Sequence[Sequence[Task]], conditions: Conditions, served: Served
) -> list[Rollout]:
    return roll_out([task for group in groups for task in group], conditions, ServerSampler(served))


@contextmanager
def ray_player(address: str) -> Iterator[Player]:
    """Each group is one Ray task."""
    ray = require("ray", "ray")
    try:
        ray.init(address, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise TaskGroundError(f"no Ray cluster at {address}: {excerpt(error)}") from None
    remote = ray.remote(play_here)

    def play(
        groups: Sequence[Sequence[Task]], conditions: Conditions, served: Served
    ) -> list[Rollout]:
        rng = random.Random(served.seed)
        seeded = ((group, replace(served, seed=rng.getrandbits(31))) for group in groups)
        try:
            played = ray.get([remote.remote([group], conditions, own) for group, own in seeded])
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None) or error
            raise TaskGroundError(f"a Ray worker failed: {excerpt(cause)}") from None
        return [rollout for group in played for rollout in group]

    try:
        yield play
    finally:
        ray.shutdown()
