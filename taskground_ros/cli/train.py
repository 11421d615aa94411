"""`taskground train STAGE`: train one of the robot's models."""

import argparse
import json
from pathlib import Path
from typing import Any

import yaml

from taskground_ros.cli.train_policy import add_policy_stages, add_stage, run_policy_stage

EXAMPLE = """examples:
  taskground train data --out run/data
  taskground train sft --data run/data --out run/sft
  taskground train gspo --model run/sft/model --out run/gspo
  taskground train reasoner --tasks training/homes --out fitted
  taskground train segmenter --out segmenter"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    stages = parser.add_subparsers(dest="stage", required=True, metavar="STAGE")
    add_policy_stages(stages)
    _add_reasoner(stages)
    _add_segmenter(stages)


def _add_reasoner(stages: Any) -> None:
    text = "fit the embedded reasoner's models to homes and their tasks"
    reasoner = add_stage(stages, "reasoner", text, "--tasks training/homes --out fitted")
    reasoner.add_argument(
        "--tasks", type=Path, nargs="+", required=True, metavar="FOLDER", help="homes with tasks"
    )
    reasoner.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    reasoner.add_argument("--epochs", type=int, default=10, help="default: %(default)s")
    reasoner.add_argument("--trees", type=int, default=700, help="default: %(default)s")
    reasoner.add_argument("--seed", type=int, default=0)


def _add_segmenter(stages: Any) -> None:
    text = "render labelled pictures of the physics home, and train YOLO-seg on them"
    segmenter = add_stage(
        stages, "segmenter", text, "--out segmenter", "--out segmenter --weights yolo11n-seg.pt"
    )
    segmenter.add_argument(
        "--out", type=Path, default=Path("segmenter"), metavar="FOLDER", help="new or empty"
    )
    segmenter.add_argument("--weights", metavar="FILE", help="start from these; default: scratch")
    segmenter.add_argument("--images", type=int, default=2500, help="default: %(default)s")
    segmenter.add_argument(
        "--data", type=Path, metavar="FOLDER", help="reuse an earlier run's pictures: its OUT/data"
    )
    length = segmenter.add_mutually_exclusive_group()
    length.add_argument("--epochs", type=int, default=12, help="default: %(default)s")
    length.add_argument("--minutes", type=float, help="as many epochs as fit into this time")
    segmenter.add_argument("--seed", type=int, default=0)


def run(options: argparse.Namespace) -> int:
    stages = {"reasoner": _fit_reasoner, "segmenter": _train_segmenter}
    figures = stages.get(options.stage, run_policy_stage)(options)
    if figures:
        text = json.dumps(figures) if options.json else yaml.safe_dump(figures, sort_keys=False)
        print(text.rstrip())
    return 0


def _fit_reasoner(options: argparse.Namespace) -> dict[str, Any]:
    from taskground_ros.world.extras import require

    fit = require("taskground_ros.train.reasoner.fit", "fit").fit_reasoner
    return dict(fit(options.tasks, options.out, options.epochs, options.trees, options.seed))


def _train_segmenter(options: argparse.Namespace) -> dict[str, Any]:
    from taskground_ros.train.segmenter import train_segmenter

    return train_segmenter(
        options.out,
        options.images,
        options.epochs,
        options.weights,
        options.seed,
        rendered=options.data,
        minutes=options.minutes,
    )
