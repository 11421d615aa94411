"""Generates for many conversations at once, keeping each one's keys and values between turns.

All new tokens pass through the network as one unpadded row; only attention is done apart.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

_NAME = "taskground_batch"
_SPARE_TOKENS = 128
_PLAIN_ATTENTION = ("llama", "qwen2", "qwen3")


class Stream:
    """The tokens of one conversation that the network has read, and what it made of them."""

    def __init__(self) -> None:
        self.ids: list[int] = []
        self._layers: dict[int, torch.Tensor] = {}

    def rewind_to(self, ids: Sequence[int]) -> list[int]:
        """Keep what `ids` starts with, and return the rest, which is at least the last token."""
        same = 0
        while same < min(len(self.ids), len(ids) - 1) and self.ids[same] == ids[same]:
            same += 1
        del self.ids[same:]
        return list(ids[same:])

    def extend(self, layer: int, new: torch.Tensor) -> torch.Tensor:
        """Keys and values are stacked as (2, 1, heads, tokens, width). Returns all so far."""
        start, end = len(self.ids), len(self.ids) + new.shape[3]
        kept = self._layers.get(layer)
        if kept is None or kept.shape[3] < end:
            grown = new.new_empty((*new.shape[:3], end + _SPARE_TOKENS, new.shape[4]))
            if kept is not None:
                grown[:, :, :, :start] = kept[:, :, :, :start]
            kept = self._layers[layer] = grown
        kept[:, :, :, start:end] = new
        return kept[:, :, :, :end]


Feed = Sequence[tuple[Stream, list[int]]]


def can_batch(network: Any) -> bool:
    config = network.config
    return config.model_type in _PLAIN_ATTENTION and not getattr(config, "sliding_window", None)


def next_logits(network: Any, feed: Feed) -> torch.Tensor:
    """Read each stream's new tokens, and return one row of logits for each."""

    def row(values: list[int]) -> torch.Tensor:
        return torch.tensor([values], device=network.device)

    with _attending_apart(network.config):
        output = network(
            input_ids=row([token for _, new in feed for token in new]),
            position_ids=row([len(s.ids) + at for s, new in feed for at in range(len(new))]),
            logits_to_keep=row([len(new) for _, new in feed])[0].cumsum(0) - 1,
            use_cache=False,
            feed=feed,
        )
    for stream, new in feed:
        stream.ids += new
    logits: torch.Tensor = output.logits[0]
    return logits


@contextmanager
def _attending_apart(config: Any) -> Iterator[None]:
    usual, config._attn_implementation = config._attn_implementation, _NAME
    try:
        yield
    finally:
        config._attn_implementation = usual


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    feed: Feed,
    scaling: float,
    **_: object,
) -> tuple[torch.Tensor, None]:
    sizes = [len(new) for _, new in feed]
    pieces = zip(
        feed, query.split(sizes, 2), torch.stack([key, value]).split(sizes, 3), strict=True
    )
    outputs = []
    for (stream, new), asking, stored in pieces:
        keys, values = stream.extend(module.layer_idx, stored)
        mask = None
        if len(new) > 1:
            mask = asking.new_ones((len(new), keys.shape[2]), dtype=torch.bool).tril(
                len(stream.ids)
            )
        outputs.append(
            scaled_dot_product_attention(asking, keys, values, mask, scale=scaling, enable_gqa=True)
        )
    return torch.cat(outputs, 2).transpose(1, 2), None


AttentionInterface.register(_NAME, _attend)
