"""`taskground train data`, `sft` and `gspo`: the stages that train a tool policy."""

import argparse
from pathlib import Path
from typing import Any

from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.world.documents import blaming, validate
from taskground_ros.world.errors import InputError


def add_stage(stages: Any, name: str, text: str, *examples: str) -> argparse.ArgumentParser:
    lines = (f"\n  taskground train {name} {example}" for example in examples)
    parser: argparse.ArgumentParser = stages.add_parser(
        name,
        help=text,
        description=text,
        epilog="examples:" + "".join(lines),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    return parser


def add_policy_stages(stages: Any) -> None:
    data = add_stage(
        stages,
        "data",
        "compose tasks, record the planner on them, and write a chat dataset",
        "--out run/data",
        "--out run/data --scene my_home.yaml --set data.tasks=5000",
    )
    sft = add_stage(
        stages,
        "sft",
        "tune a model on that dataset",
        "--data run/data --out run/sft",
        "--data run/data --out run/reasoner --set sft.part=reasoner",
    )
    gspo = add_stage(
        stages,
        "gspo",
        "improve a tuned model by playing whole tasks",
        "--model run/sft/model --out run/gspo",
        "--model run/sft/model --out run/gspo --vllm-url http://gpu:8000 --ray-address auto",
    )
    for stage in (data, sft, gspo):
        stage.add_argument(
            "--out", type=Path, required=True, metavar="FOLDER", help="new, or of a run to resume"
        )
        stage.add_argument(
            "--recipe", default="cpu", help="cpu (the default), qwen3-vl-8b, or a file"
        )
        stage.add_argument(
            "--set", action="append", default=[], metavar="KEY=VALUE", help="change the recipe"
        )
        stage.set_defaults(scene=[], model=None)
    for stage in (data, gspo):
        stage.add_argument(
            "--scene", type=Path, action="append", default=[], metavar="FILE", help="your own home"
        )
    data.add_argument("--teacher-url", metavar="URL", help="a server that writes the reasoning")
    data.add_argument("--teacher-model", metavar="NAME", help="the model to ask that server for")
    sft.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="of `train data`")
    sft.add_argument("--model", help="a folder, or a name on the hub; default: the recipe's")
    gspo.add_argument("--model", required=True, help="the model folder that `train sft` wrote")
    gspo.add_argument("--vllm-url", metavar="URL", help="generate on a vLLM that serves that model")
    gspo.add_argument("--ray-address", metavar="ADDRESS", help="play the tasks on this Ray cluster")


def run_policy_stage(options: argparse.Namespace) -> dict[str, Any]:
    from taskground_ros.train.recipe import load_recipe
    from taskground_ros.world.extras import require

    recipe = load_recipe(options.recipe, options.set)
    recipe.scenes += options.scene
    recipe.model = options.model or recipe.model
    if options.stage == "data":
        if options.teacher_model and not options.teacher_url:
            raise InputError("--teacher-model needs --teacher-url")
        teacher = _server("--teacher-url", options.teacher_url, options.teacher_model)
        require("datasets", "train")
        stage = require("taskground_ros.train.data", "train")
        return dict(stage.make_data(recipe, options.out, teacher if teacher.url else None))
    if options.stage == "sft":
        stage = require("taskground_ros.train.sft", "train")
        return dict(stage.train_sft(recipe, options.data, options.out))
    url = _server("--vllm-url", options.vllm_url).url
    stage = require("taskground_ros.train.gspo", "train")
    return dict(stage.train_gspo(recipe, options.out, url, options.ray_address))


def _server(flag: str, url: str | None, model: str | None = None) -> LlmSettings:
    with blaming(flag):
        return validate(LlmSettings, {"url": url, "model": model})
