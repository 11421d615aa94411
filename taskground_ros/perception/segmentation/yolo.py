"""Ultralytics' segmenters. That package is AGPL-3.0, so it is an extra of its own."""

import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from taskground_ros.perception.frame import Frame
from taskground_ros.perception.segmentation.detection import Detection, household_label
from taskground_ros.world.extras import Unavailable, require
from taskground_ros.world.kinds import plain

MIN_SCORE = 0.35
MAX_CATEGORIES = 64
_CLIP = "https://github.com/ultralytics/CLIP.git"
EVERYDAY = (
    *("table", "desk", "counter", "shelf", "cabinet", "chair", "sofa", "bed", "sink", "toilet"),
    *("fridge", "oven", "microwave", "dishwasher", "washing machine", "bin", "television", "lamp"),
    *("mug", "glass", "plate", "bowl", "bottle", "book", "remote", "phone", "towel"),
    *("person", "cat", "dog"),
)
"""What YOLOE always looks for."""


class YoloSeg:
    """YOLO-seg, with the vocabulary that it was trained on. `weights` is a `.pt` file."""

    _NAME, _CLASS, _WEIGHTS = "yolo", "YOLO", "yolo11s-seg.pt"

    def __init__(self, weights: str | None = None) -> None:
        # It would download into the working folder, and pip-install what it lacks.
        path = weights or str(user_cache_path("taskground") / self._WEIGHTS)
        os.environ.setdefault("YOLO_AUTOINSTALL", "false")
        self.name = f"{self._NAME} ({Path(path).name})"
        self._is_custom = weights is not None
        # Its logger binds to standard output, which may be carrying JSON.
        with redirect_stdout(sys.stderr):
            ultralytics = require("ultralytics", "yolo")
            try:
                self._model = getattr(ultralytics, self._CLASS)(path)
                self._prompt(())
            except Exception as error:  # Downloads, unpickling and imports each fail their own way.
                cause = str(error).strip().partition("\n")[0]
                if isinstance(error, ModuleNotFoundError) and error.name == "clip":
                    cause = f"text prompts need: pip install git+{_CLIP}"
                raise Unavailable(f"cannot load {self.name}: {cause}") from None
        if self._model.task != "segment":
            raise Unavailable(f"{self.name} gives no masks; use a -seg model")

    def segment(self, frame: Frame, categories: Sequence[str] = ()) -> list[Detection]:
        self._prompt(categories)
        (result,) = self._model.predict(
            np.ascontiguousarray(frame.colour[..., ::-1]),  # It takes arrays as BGR.
            conf=MIN_SCORE,
            retina_masks=True,  # Otherwise masks have the letterboxed size.
            agnostic_nms=True,
            verbose=False,
        )
        if result.masks is None:
            return []
        masks = result.masks.data.cpu().numpy() > 0.5
        labels = (self._label(result.names[int(index)]) for index in result.boxes.cls.tolist())
        return [
            Detection.from_mask(label[0], score, mask, label[1])
            for label, score, mask in zip(labels, result.boxes.conf.tolist(), masks, strict=True)
            if label and mask.any()
        ]

    def _prompt(self, categories: Sequence[str]) -> None:
        """A fixed vocabulary takes no prompt."""

    def _label(self, label: str) -> tuple[str, tuple[str, ...]] | None:
        # Somebody who trains a model on a word of their own wants that word.
        return household_label(label) or ((plain(label), ()) if self._is_custom else None)


class YoloE(YoloSeg):
    """YOLOE, whose open vocabulary is `EVERYDAY` and the categories asked for."""

    _NAME, _CLASS, _WEIGHTS = "yoloe", "YOLOE", "yoloe-11s-seg.pt"
    _model: Any
    _classes: Sequence[str] = ()

    def _prompt(self, categories: Sequence[str]) -> None:
        asked = [*EVERYDAY, *filter(None, map(plain, categories[:MAX_CATEGORIES]))]
        if not set(asked) <= set(self._classes):  # Encoding text takes seconds.
            # Earlier categories stay, or what was found for them would seem to have gone.
            classes = list(dict.fromkeys((*asked, *self._classes)))[
                : len(EVERYDAY) + MAX_CATEGORIES
            ]
            self._model.set_classes(classes, self._model.get_text_pe(classes))
            self._classes = classes

    def _label(self, label: str) -> tuple[str, tuple[str, ...]]:
        return label, ()
