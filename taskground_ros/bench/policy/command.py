"""`taskground bench policy`: a model drives the tools through tasks in homes it has not seen."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, get_args

from tqdm import tqdm

from taskground_ros.bench.physics_tasks import FAMILIES
from taskground_ros.bench.policy.homes import SPLITS, own_homes
from taskground_ros.bench.policy.rollouts import ChatSampler, Sampler, roll_out
from taskground_ros.bench.policy.tasks import numbered_task
from taskground_ros.bench.policy.trial import Body, Conditions, Result
from taskground_ros.bench.statistics import interval
from taskground_ros.models.chat import ChatClient
from taskground_ros.models.chat_local import local_sampler
from taskground_ros.models.chat_settings import PromptStyle
from taskground_ros.reasoning.options import add_reasoner_arguments, settings_from
from taskground_ros.world.errors import InputError

EXAMPLE = """examples:
  taskground bench policy --model run/sft/model
  taskground bench policy --model HuggingFaceTB/SmolLM2-135M-Instruct --prompt-style compact
  taskground bench policy --llm-url http://localhost:8000/v1 --body sketched"""

_MAX_REPLY_TOKENS = {"compact": 48, "full": 1024}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tasks", type=int, default=120, help="the four families take turns")
    parser.add_argument("--split", choices=SPLITS, default="test", help="whose homes to use")
    parser.add_argument(
        "--scene", type=Path, action="append", default=[], metavar="FILE", help="your own home"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--body", choices=get_args(Body), default="symbolic")
    parser.add_argument("--fault-rate", type=float, default=0.0, help="of the symbolic body")
    parser.add_argument(
        "--prompt-style", choices=get_args(PromptStyle), help="default: the model's own, or full"
    )
    add_reasoner_arguments(parser)


def measure(options: argparse.Namespace) -> dict[str, Any]:
    if options.tasks < 1 or not 0 <= options.fault_rate <= 1:
        raise InputError("--tasks must be at least 1, and --fault-rate from 0 to 1")
    homes = own_homes(options.scene)
    tasks = [numbered_task(options.split, options.seed, n, homes) for n in range(options.tasks)]
    llm = settings_from(options).llm
    conditions = Conditions(options.prompt_style or llm.style, options.body, options.fault_rate)
    sampler: Sampler
    if llm.model and not (llm.url or llm.export_prompts or llm.import_replies or llm.record):
        sampler = local = local_sampler(llm.model)
        local.max_tokens = _MAX_REPLY_TOKENS[conditions.style]
    else:
        sampler = ChatSampler(ChatClient(llm))
    with tqdm(total=len(tasks), unit="task", disable=None, leave=False) as bar:
        results = [rollout.result for rollout in roll_out(tasks, conditions, sampler, bar.update)]
    by_family = {family: [r for r in results if r.family == family] for family in FAMILIES}
    return {
        "model": llm.model or llm.url,
        "prompt_style": conditions.style,
        "homes": len({task.home for task in tasks}),
        **_figures(results),
        "families": {family: _figures(some) for family, some in by_family.items() if some},
        "failures": dict(Counter(_cause(r) for r in results if not r.solved).most_common()),
        "failed_tasks": " ".join(str(n) for n, r in enumerate(results) if not r.solved),
    }


def _figures(results: Sequence[Result]) -> dict[str, Any]:
    solved = sum(result.solved for result in results)
    return {
        "tasks": len(results),
        "solved": solved,
        "success_rate": round(solved / len(results), 3),
        "interval_95": list(interval(solved, len(results))),
        "mean_turns": round(fmean(result.turns for result in results), 1),
        "mean_setbacks": round(fmean(result.setbacks for result in results), 2),
        "mean_questions": round(fmean(result.questions for result in results), 2),
    }


def _cause(result: Result) -> str:
    if not result.found:
        return "never saw the object"
    if result.guessed:
        return "did not ask"
    if result.disturbed:
        return "moved another thing or left a door open"
    return "did not finish" if result.placed else "did not deliver it"
