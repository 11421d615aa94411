"""Replies from a model in this process. Nothing enforces a schema, so callers check them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

import torch
from transformers import GenerationConfig

from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import Json, ModelError, Written
from taskground_ros.models.local_batch import Stream, can_batch, next_logits
from taskground_ros.models.local_model import Encoded, LocalModel


class LocalSampler:
    def __init__(self, model: LocalModel, temperature: float = 0.0, max_tokens: int = 1024) -> None:
        self.model, self.temperature, self.max_tokens = model, temperature, max_tokens
        self._streams: dict[Hashable, Stream] = {}

    def write(
        self,
        prompts: Mapping[Hashable, tuple[Sequence[Message], Json]],
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> list[Written]:
        """A key that was in the last call reuses its work, so new weights need a new sampler."""
        model = self.model
        with torch.inference_mode():
            encoded = [model.encode(messages) for messages, _ in prompts.values()]
            model.network.eval()
            if can_batch(model.network):
                self._streams = {key: self._streams.get(key) or Stream() for key in prompts}
                replies = self._together(encoded, is_cancelled)
            else:
                replies = [self._alone(prompt, is_cancelled) for prompt in encoded]
        if is_cancelled():
            raise ModelError("the call to the model was cancelled")
        return [
            Written(model.decode_reply(ids), ids[-1] != model.end_of_turn, len(prompt.ids), ids)
            for prompt, ids in zip(encoded, replies, strict=True)
        ]

    def _together(
        self, prompts: list[Encoded], is_cancelled: Callable[[], bool]
    ) -> list[list[int]]:
        streams = self._streams.values()
        feed = [(s, s.rewind_to(prompt.ids)) for s, prompt in zip(streams, prompts, strict=True)]
        replies: dict[Stream, list[int]] = {stream: [] for stream in streams}
        for _ in range(self.max_tokens):
            if not feed or is_cancelled():
                break
            logits = next_logits(self.model.network, feed).float()
            if self.temperature:
                chosen = torch.multinomial((logits / self.temperature).softmax(-1), 1)[:, 0]
            else:
                chosen = logits.argmax(-1)
            written = [(s, [token]) for (s, _), token in zip(feed, chosen.tolist(), strict=True)]
            for stream, new in written:
                replies[stream] += new
            feed = [(stream, new) for stream, new in written if new != [self.model.end_of_turn]]
        return list(replies.values())

    def _alone(self, prompt: Encoded, is_cancelled: Callable[[], bool]) -> list[int]:
        network, end = self.model.network, self.model.end_of_turn
        inputs = {"input_ids": torch.tensor([prompt.ids]), **prompt.pictures}
        inputs["attention_mask"] = torch.ones_like(inputs["input_ids"])
        # Spelt out, as a model's own defaults would narrow the distribution that is trained.
        sampling = {"do_sample": True, "temperature": self.temperature, "top_k": 0, "top_p": 1.0}
        settings: Any = GenerationConfig
        output = network.generate(
            **{name: value.to(network.device) for name, value in inputs.items()},
            generation_config=settings(
                max_new_tokens=self.max_tokens,
                eos_token_id=end,
                pad_token_id=end,
                repetition_penalty=1.0,
                suppress_tokens=self.model.picture_tokens or None,
                use_cache=True,
                **(sampling if self.temperature else {"do_sample": False}),
            ),
            stopping_criteria=[lambda ids, *_, **__: ids.new_full((1,), is_cancelled()).bool()],
        )
        return list(output[0, len(prompt.ids) :].tolist())
