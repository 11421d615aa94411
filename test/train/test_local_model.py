"""Serving a model folder. These sit here to share the tiny models."""

import threading

import pytest
import tiny_models  # noqa: F401
import torch

from taskground_ros.models.chat import ChatClient, Message
from taskground_ros.models.chat_replies import ModelError
from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.models.local_model import LocalModel
from taskground_ros.models.local_sampler import LocalSampler
from taskground_ros.train.chat_dataset import from_row, read_split
from taskground_ros.world.errors import InputError


def generated(model, messages):
    prompt = torch.tensor([model.encode(messages).ids])
    output = model.network.generate(prompt, max_new_tokens=6, eos_token_id=model.end_of_turn)
    return output[0, prompt.shape[1] :].tolist()


def test_batched_and_cached_replies_are_those_of_plain_generation(text_model):
    model = LocalModel(str(text_model))
    sampler = LocalSampler(model, max_tokens=6)
    chats = {key: [Message("user", text)] for key, text in enumerate(["Hi", "Look " * 30, "Go"])}
    for _ in range(3):
        replies = sampler.write({key: (chat, {}) for key, chat in chats.items()})
        assert [reply.ids for reply in replies] == [generated(model, c) for c in chats.values()]
        for chat, reply in zip(chats.values(), replies, strict=True):
            chat += [Message("assistant", reply.text), Message("user", "ok " * 70)]
        chats.popitem()


def test_a_vision_model_is_shown_the_picture(vision_model, vision_data):
    model = LocalModel(str(vision_model))
    *shown, _ = from_row(read_split(vision_data, "policy", "train")[-1])
    blind = [Message(message.role, message.text) for message in shown]
    seeing, unseeing = LocalSampler(model, 1.0, 3).write({0: (shown, {}), 1: (blind, {})})
    assert seeing.prompt_tokens > unseeing.prompt_tokens + 2 and len(seeing.ids) == 3


def test_a_cancel_ends_the_call(text_model):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(ModelError, match="cancelled"):
        ChatClient(LlmSettings(model=str(text_model))).ask(
            [Message("user", "Hi")], {}, cancel=cancel
        )


def test_a_name_that_is_no_folder_is_not_fetched():
    with pytest.raises(InputError, match="not a model folder"):
        ChatClient(LlmSettings(model="some/model"))


def test_the_benchmark_takes_a_model_folder(taskground, text_model):
    flags = ("--model", text_model, "--prompt-style", "compact", "--tasks", 1)
    figures = taskground("bench", "policy", *flags)
    assert figures["mean_setbacks"] == 3 and figures["failures"] == {"never saw the object": 1}
