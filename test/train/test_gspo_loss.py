"""The expected figures are worked out with pencil arithmetic, from the GSPO paper's equations."""

import math

import pytest
import tiny_models  # noqa: F401
import torch

from taskground_ros.train.gspo_loss import advantages, gspo_loss

# The tokens' ratios are 2, 1/2 and 1.331, so the sequence's is the cube root of 1.331: 1.1.
OLD, UP = [0.2, 0.8, 0.5], [0.4, 0.4, 0.6655]
# 2, 1/2 and 0.729: 0.9.
DOWN = [0.4, 0.4, 0.3645]


@pytest.mark.parametrize(
    ("new", "advantage", "low", "high", "loss", "slope"),
    [
        (UP, 2.0, 0.05, 0.2, -2.2, -2.2 / 3),
        (UP, 2.0, 0.2, 0.05, -2.1, 0.0),
        (UP, -2.0, 0.05, 0.05, 2.2, 2.2 / 3),
        (DOWN, -2.0, 0.2, 0.05, 1.8, 0.6),
        (DOWN, -2.0, 0.05, 0.2, 1.9, 0.0),
        (DOWN, 2.0, 0.05, 0.05, -1.8, -0.6),
    ],
)
def test_the_loss_and_its_gradient_are_the_papers(new, advantage, low, high, loss, slope):
    now = torch.tensor(new).log().requires_grad_()
    value, is_clipped = gspo_loss(now, torch.tensor(OLD).log(), advantage, low, high)
    value.backward()
    assert value.item() == pytest.approx(loss, rel=1e-5)
    assert now.grad.tolist() == pytest.approx([slope] * 3, rel=1e-5)
    assert is_clipped == (slope == 0)


def test_advantages_are_standard_scores_within_the_group():
    half = math.sqrt(3) / 2
    assert advantages([1, 0, 0, 1]) == pytest.approx([half, -half, -half, half])
    assert advantages([0.1] * 3) == [0, 0, 0]


def test_a_turn_saved_weighs_far_less_than_a_success():
    assert advantages([0.972, 0.970]) == pytest.approx([0.02, -0.02])
