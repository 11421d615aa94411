"""Prompts and replies as token sequences, with labels on the replies alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import cross_entropy, pad

from taskground_ros.models.chat import Message
from taskground_ros.models.local_model import Encoded, LocalModel

NO_LABEL = -100


@dataclass(frozen=True)
class Sample:
    ids: list[int]
    labels: list[int]
    pictures: Mapping[str, torch.Tensor]

    @property
    def reply_tokens(self) -> int:
        return len(self.labels) - self.labels.count(NO_LABEL)


def join_turns(turns: Iterable[tuple[Encoded, Sequence[int]]]) -> list[Sample]:
    """A turn whose prompt continues the last one's tokens shares its sequence, at no loss."""
    samples: list[Sample] = []
    for prompt, reply in turns:
        labels: list[int] = []
        if samples and prompt.ids[: len(samples[-1].ids)] == samples[-1].ids:
            labels = samples.pop().labels
        labels = [*labels, *[NO_LABEL] * (len(prompt.ids) - len(labels)), *reply]
        samples.append(Sample([*prompt.ids, *reply], labels, prompt.pictures))
    return samples


def conversation_samples(model: LocalModel, messages: Sequence[Message]) -> list[Sample]:
    """Each reply follows exactly the tokens that it would follow when served."""
    return join_turns(
        (model.encode(messages[:number]), model.encode_reply(message.text))
        for number, message in enumerate(messages)
        if message.role == "assistant"
    )


def collate(samples: Sequence[Sample], padding: int) -> dict[str, torch.Tensor]:
    longest = max(len(sample.ids) for sample in samples)

    def rows(values: Iterable[Sequence[int] | torch.Tensor], fill: int) -> torch.Tensor:
        tensors = (torch.as_tensor(row, dtype=torch.long) for row in values)
        return torch.stack([pad(row, (0, longest - len(row)), value=fill) for row in tensors])

    batch = {
        "input_ids": rows((sample.ids for sample in samples), padding),
        "attention_mask": rows(([1] * len(sample.ids) for sample in samples), 0),
        "labels": rows((sample.labels for sample in samples), NO_LABEL),
    }
    for key in {key for sample in samples for key in sample.pictures}:
        if key.endswith("token_type_ids"):
            batch[key] = rows((s.pictures[key][0] if s.pictures else [] for s in samples), 0)
        else:
            batch[key] = torch.cat([s.pictures[key] for s in samples if s.pictures])
    return batch


def label_log_probs(
    network: Any, batch: Mapping[str, torch.Tensor], temperature: float = 1.0
) -> torch.Tensor:
    """Of every labelled token, in order. Logits are worked out only where some row needs them."""
    inputs = dict(batch)
    following = inputs.pop("labels")[:, 1:]
    positions = (following != NO_LABEL).any(0).nonzero()[:, 0]
    logits = network(**inputs, logits_to_keep=positions, use_cache=False).logits.flatten(0, 1)
    labels = following[:, positions].flatten()
    losses = cross_entropy(logits.float() / temperature, labels, reduction="none")
    return -losses[labels != NO_LABEL]
