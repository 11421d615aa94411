"""Scripted players in the real environment try to farm the reward."""

import json

import pytest

from taskground_ros.bench.policy.tasks import numbered_task
from taskground_ros.bench.policy.trial import Conditions, Trial
from taskground_ros.train.recipe import Rewards
from taskground_ros.train.reward import reward
from taskground_ros.train.trajectories import record

COMPACT = Conditions("compact")
TASK = numbered_task("train", 0, 3)
"""Vague: two vases stand side by side."""


@pytest.fixture(scope="module")
def expert():
    [messages] = record(TASK, COMPACT).policy
    return [json.loads(m.text)["do"] for m in messages if m.role == "assistant"]


def earned(commands):
    with Trial(TASK, COMPACT) as trial:
        for command in [*commands, "cannot go on"]:
            if not trial.episode.outcome:
                trial.episode.dialogue.prompt()
                trial.episode.answer({"do": command})
        return reward(trial.result(), TASK.max_turns, Rewards())


def test_each_stage_of_the_job_pays_more_and_quitting_never_does(expert):
    seen, held, placed = expert[:-5], [*expert[:-3], "go kitchen"], expert[:-1]
    rewards = [earned(commands) for commands in ([], seen, held, placed, expert)]
    assert rewards == pytest.approx([-0.16, 0.04, 0.24, 0.44, 1 - 0.002 * len(expert)])


@pytest.mark.parametrize("claim", ["done", "none", "refuse no"])
def test_a_claim_to_have_finished_pays_no_more_than_failing_to_the_end(claim):
    assert earned([claim] * 2) <= earned(["look"] * 30) == earned(["go nowhere"] * 30) < 0


def test_repeating_a_step_pays_nothing(expert):
    *job, put, done = expert
    pick = job[-2]
    assert earned([*job, put, *[pick, put] * 3, done]) == pytest.approx(earned(expert) - 0.012)
    assert earned([*job, *[put, pick] * 30]) <= earned([*job, put])
    assert earned([*expert[:-5], *["look"] * 30]) == earned(expert[:-5])


def test_only_questions_past_the_budget_are_charged(expert):
    twice = [*expert[:-4], "ask Which one?", *expert[-4:]]
    assert earned(twice) == pytest.approx(earned(expert) - 0.102)
    assert earned(["ask Which one?"] * 30) < earned([]) == earned(["ask Which one?"])


def test_a_failed_call_is_charged(expert):
    assert earned([*expert[:-4], "put on hall shelf", *expert[-4:]]) == pytest.approx(
        earned(expert) - 0.022
    )


def test_a_lucky_guess_pays_no_more_than_having_looked(expert):
    assert earned([command for command in expert if "ask" not in command]) == earned(expert[:-5])


def test_moving_the_wrong_thing_costs(expert):
    wrong = [command.replace("pick blue", "pick purple") for command in expert]
    assert earned(wrong) == pytest.approx(earned(expert[:-5]) - 0.1)
