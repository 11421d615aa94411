"""Trains an Ultralytics segmenter on rendered pictures. That package is AGPL-3.0."""

import math
import os
import sys
import time
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

from taskground_ros.sim.physics.cameras import WIDTH
from taskground_ros.train.dataset import TILE, write_dataset
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable, require

FROM_SCRATCH = Path(__file__).with_name("small-seg.yaml")
MIN_IMAGES = 8


def train_segmenter(
    out: Path,
    images: int,
    epochs: int,
    weights: str | None = None,
    seed: int = 0,
    *,
    rendered: Path | None = None,
    minutes: float | None = None,
) -> dict[str, Any]:
    """Write `out/weights.pt`, and return its figures on whole frames of homes it has not seen.

    `rendered` is the `data` folder of an earlier run. `minutes` takes the place of `epochs`.
    """
    if minutes is not None and not 0 < minutes < math.inf:
        raise InputError("--minutes must be more than 0")
    if rendered and not (rendered / "data.yaml").is_file():
        raise InputError(f"{rendered} is not the data folder of an earlier run")
    if images < MIN_IMAGES or epochs < 1 or seed < 0:
        raise InputError(f"training needs {MIN_IMAGES} images, 1 epoch, and a seed of 0 or more")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is not an empty folder")
    started, out = time.monotonic(), out.resolve()
    os.environ.setdefault("YOLO_AUTOINSTALL", "false")
    os.environ.setdefault("YOLO_OFFLINE", "true")  # Otherwise it sends usage reports.
    # Its logger binds to standard output, which may be carrying JSON.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        yolo = require("ultralytics", "yolo").YOLO
        # It would download a font for plots, though none are drawn.
        stack.enter_context(patch("ultralytics.data.utils.check_font"))
        try:
            model = yolo(weights or str(FROM_SCRATCH), task="segment")
        except Exception as error:  # Downloads and unpickling each fail their own way.
            cause = str(error).strip().partition("\n")[0]
            raise Unavailable(f"cannot load {weights}: {cause}") from None
        try:
            out.mkdir(parents=True, exist_ok=True)
            listing = (
                rendered / "data.yaml" if rendered else write_dataset(out / "data", images, seed)
            )
        except OSError as error:
            raise InputError(f"{out}: {error.strerror}") from None
        quiet = {"project": str(out), "plots": False, "workers": 0, "data": str(listing.resolve())}
        # The tiles are mosaics already, and hue and scale are what tell these objects apart.
        plain = {
            "mosaic": 0.0,
            "scale": 0.1,
            "translate": 0.05,
            "hsv_h": 0.005,
            "hsv_s": 0.1,
            "hsv_v": 0.15,
        }
        pace = {
            "optimizer": "AdamW",
            "lr0": 0.001 if weights else 0.005,
            "momentum": 0.9,
            "nbs": 16,
        }
        model.train(
            **quiet, **plain, **pace, epochs=epochs, imgsz=TILE, batch=16, seed=seed, amp=False,
            warmup_epochs=0.3, warmup_bias_lr=0.0, cls=1.5, mask_ratio=2, cache="ram",
            time=minutes and minutes / 60,
        )  # fmt: skip
        # A checkpoint predicts at the size that it was trained at, unless it says otherwise.
        torch = require("torch", "yolo")
        checkpoint = torch.load(model.trainer.last, weights_only=False)
        checkpoint["train_args"]["imgsz"] = WIDTH
        torch.save(checkpoint, out / "weights.pt")
        masks = yolo(out / "weights.pt").val(**quiet, split="test", imgsz=WIDTH, batch=4).seg
    return {
        "weights": str(out / "weights.pt"),
        "from": weights or "scratch",
        "images": len(model.trainer.train_loader.dataset),
        "epochs": model.trainer.epoch + 1,
        "mask_map50": round(float(masks.map50), 3),
        "mask_map50_95": round(float(masks.map), 3),
        "cpu_s": round(time.process_time()),
        "wall_s": round(time.monotonic() - started),
    }
