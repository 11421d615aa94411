"""The GSPO stage: play groups of whole episodes, and move towards the better ones of each group."""

import random
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import trange
from transformers import set_seed

from taskground_ros.bench.policy.homes import own_homes
from taskground_ros.bench.policy.rollouts import roll_out
from taskground_ros.bench.policy.tasks import mixed_task
from taskground_ros.models.chat_settings import trained_style
from taskground_ros.models.local_model import LocalModel
from taskground_ros.models.local_sampler import LocalSampler
from taskground_ros.train.curves import Curves
from taskground_ros.train.gspo_learner import Learner
from taskground_ros.train.gspo_loss import advantages
from taskground_ros.train.lent_adapter import lent_adapter
from taskground_ros.train.precision import choose_attention
from taskground_ros.train.recipe import Recipe
from taskground_ros.train.remote_rollouts import Served, play_here, ray_player
from taskground_ros.train.reward import reward
from taskground_ros.train.run_folder import run_folder
from taskground_ros.train.weights import export
from taskground_ros.world.errors import InputError

_FIRST_TASK = 10**9
"""Far past the tasks that the data stage draws."""


def train_gspo(
    recipe: Recipe, out: Path, vllm_url: str | None = None, ray_address: str | None = None
) -> dict[str, Any]:
    stage, homes = recipe.gspo, own_homes(recipe.scenes)
    _check(recipe, vllm_url, ray_address)
    settings = {
        **recipe.model_dump(include={"model", "prompt_style", "body", "seed"}),
        **stage.model_dump(exclude={"steps", "save_every"}),
        "own_homes": [home.name for home in homes],
    }
    conditions, checkpoint = recipe.conditions(stage.fault_rate), out / "checkpoint.pt"
    model = LocalModel(recipe.model)
    with run_folder(out, "gspo", settings), ExitStack() as stack:
        play = stack.enter_context(ray_player(ray_address)) if ray_address else play_here
        set_seed(recipe.seed)
        choose_attention(model, recipe.prompt_style, bool(homes))
        learner = Learner(model, stage)
        done = learner.resume(checkpoint)
        if done > stage.steps:
            raise InputError(f"{out} is already at step {done}, past gspo.steps")
        curves = Curves(out, done)
        bar = trange(done + 1, stage.steps + 1, initial=done, total=stage.steps, disable=None)
        for step in bar:
            began = time.monotonic()
            # Each step has its own seed, so a resumed run goes on as it would have.
            set_seed(seed := random.Random(f"{recipe.seed} {step}").getrandbits(31))
            numbers = range(
                _FIRST_TASK + step * stage.groups, _FIRST_TASK + (step + 1) * stage.groups
            )
            groups = [
                [mixed_task("train", recipe.seed, n, homes)] * stage.group_size for n in numbers
            ]
            tasks = [task for group in groups for task in group]
            sampling = stage.temperature, stage.max_reply_tokens
            if vllm_url:
                with lent_adapter(model, vllm_url, out) as adapter:
                    rollouts = play(groups, conditions, Served(vllm_url, adapter, *sampling, seed))
            else:
                rollouts = roll_out(tasks, conditions, LocalSampler(model, *sampling))
            results = [rollout.result for rollout in rollouts]
            rewards = [
                reward(result, task.max_turns, stage.reward)
                for result, task in zip(results, tasks, strict=True)
            ]
            starts = range(0, len(rewards), stage.group_size)
            gains = [a for i in starts for a in advantages(rewards[i : i + stage.group_size])]
            figures = {
                "reward": fmean(rewards),
                **{
                    name: fmean(getattr(result, name) for result in results)
                    for name in ("solved", "turns", "setbacks", "questions")
                },
                **learner.learn(rollouts, gains),
                "seconds": time.monotonic() - began,
            }
            curves.add(step, **{name: round(value, 4) for name, value in figures.items()})
            bar.set_postfix(reward=figures["reward"], solved=figures["solved"])
            if step % stage.save_every == 0 or step == stage.steps:
                learner.save(checkpoint, step)
        export(model, out / "model", recipe.prompt_style)
    return {"model": str(out / "model"), "last_step": curves.points[-1] if curves.points else None}


def _check(recipe: Recipe, vllm_url: str | None, ray_address: str | None) -> None:
    if (style := trained_style(recipe.model)) not in (None, recipe.prompt_style):
        raise InputError(f"{recipe.model} learnt the {style} prompt style, unlike the recipe")
    if ray_address and not vllm_url:
        raise InputError("Ray's workers hold no model; give --vllm-url too")
    if vllm_url and not recipe.gspo.lora_rank:
        raise InputError("vLLM is sent each step's weights as an adapter; set gspo.lora_rank")
