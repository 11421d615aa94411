"""Answers the chat client's requests from a model folder, as a server would."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from taskground_ros.models.chat_replies import Json, ModelError

if TYPE_CHECKING:
    from taskground_ros.models.chat import Message
    from taskground_ros.models.local_sampler import LocalSampler

_ONE_AT_A_TIME = threading.Lock()


def complete_locally(
    folder: str, messages: Sequence["Message"], max_tokens: int, cancel: threading.Event | None
) -> Json:
    with _ONE_AT_A_TIME:
        sampler = local_sampler(folder)
        sampler.max_tokens = max_tokens
        [written] = sampler.write({0: (messages, {})}, (cancel or threading.Event()).is_set)
    return written.to_completion()


@lru_cache(maxsize=1)
def local_sampler(name: str) -> "LocalSampler":
    """Benchmarks make a client for each task, and must not load the weights each time."""
    try:
        from taskground_ros.models.local_model import LocalModel
        from taskground_ros.models.local_sampler import LocalSampler
    except ModuleNotFoundError as error:
        raise ModelError(
            f'a local model needs {error.name}; in the project folder, run: pip install ".[train]"'
        ) from None
    return LocalSampler(LocalModel(name))
