"""An episode's reward. Progress is read from how the world was left, so no step pays twice."""

from taskground_ros.bench.policy.trial import Result
from taskground_ros.train.recipe import Rewards

FOUND, HOLDING, PLACED, SOLVED = 0.2, 0.4, 0.6, 1.0
DISTURBANCE_COST = 0.1
MAX_SETBACKS = 5
"""More cost nothing further, so that a clumsy success still beats any failure."""


def reward(result: Result, max_turns: int, costs: Rewards) -> float:
    # A failure pays for every turn and setback, so neither quitting nor stalling saves anything.
    turns = result.turns if result.solved else max_turns
    setbacks = min(result.setbacks, MAX_SETBACKS) if result.solved else MAX_SETBACKS
    return (
        _progress(result)
        - DISTURBANCE_COST * result.disturbed
        - costs.setback_cost * setbacks
        - costs.question_cost * max(result.questions - costs.question_budget, 0)
        - costs.turn_cost * turns
    )


def _progress(result: Result) -> float:
    if result.solved:
        return SOLVED
    # A lucky guess at a vague request earns no more than an unlucky one.
    if (result.placed or result.holding) and not result.guessed:
        return PLACED if result.placed else HOLDING
    return FOUND * result.found
