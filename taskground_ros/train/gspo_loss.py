"""GSPO's objective, with a whole episode's replies as the sequence."""

from collections.abc import Sequence
from statistics import fmean, stdev

import torch

_MIN_SPREAD = 0.05
"""Below this, rewards differ by a turn or two, which must not weigh as much as a success."""


def advantages(rewards: Sequence[float]) -> list[float]:
    """Of one group of rollouts. They are all exactly zero if its rewards are equal."""
    if min(rewards) == max(rewards):
        return [0.0] * len(rewards)
    mean, spread = fmean(rewards), max(stdev(rewards), _MIN_SPREAD)
    return [(reward - mean) / spread for reward in rewards]


def gspo_loss(
    log_probs: torch.Tensor, old_log_probs: torch.Tensor, advantage: float, low: float, high: float
) -> tuple[torch.Tensor, bool]:
    """One episode's loss from its reply tokens' log-probabilities, and whether it was clipped."""
    ratio = (log_probs - old_log_probs).mean().exp()
    plain, clipped = ratio * advantage, ratio.clamp(1 - low, 1 + high) * advantage
    return -torch.minimum(plain, clipped), bool(clipped < plain)
