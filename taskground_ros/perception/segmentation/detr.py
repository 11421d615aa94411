"""A box detector from the Hugging Face hub that runs on a CPU, with masks cut by depth."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from taskground_ros.perception.frame import Frame, Pixels
from taskground_ros.perception.segmentation.depth_cut import cut_by_depth
from taskground_ros.perception.segmentation.detection import Detection, household_label, overlap
from taskground_ros.world.extras import Unavailable, require

DEFAULT_WEIGHTS = "facebook/detr-resnet-50"
MIN_SCORE = 0.7
_SIZE = {"shortest_edge": 480, "longest_edge": 1333}
"""The smallest scale that DETR was trained at."""

LabelledBox = tuple[str, float, Sequence[float]]


class Detr:
    """`weights` is a hub name or a folder."""

    def __init__(self, weights: str | None = None) -> None:
        weights = weights or DEFAULT_WEIGHTS
        self.name = f"detr ({weights})"
        self._torch = require("torch", "detr")
        require("timm", "detr")
        transformers = require("transformers", "detr")
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._processor = _load(transformers.AutoImageProcessor, weights)
        self._device = "cuda" if self._torch.cuda.is_available() else "cpu"
        model = _load(transformers.AutoModelForObjectDetection, weights)
        self._model = model.to(self._device).eval()

    def segment(self, frame: Frame, categories: Sequence[str] = ()) -> list[Detection]:
        return detections_from_boxes(frame, self._boxes(frame.colour))

    def _boxes(self, colour: Pixels) -> list[LabelledBox]:
        inputs = self._processor(
            images=np.array(colour),
            size=_SIZE,
            input_data_format="channels_last",
            return_tensors="pt",
        )
        with self._torch.inference_mode():
            outputs = self._model(**inputs.to(self._device))
        (found,) = self._processor.post_process_object_detection(
            outputs, threshold=MIN_SCORE, target_sizes=[colour.shape[:2]]
        )
        labels = [self._model.config.id2label[label] for label in found["labels"].tolist()]
        return list(zip(labels, found["scores"].tolist(), found["boxes"].tolist(), strict=True))


def detections_from_boxes(frame: Frame, boxes: Iterable[LabelledBox]) -> list[Detection]:
    """Keep the household things, each once, and give each a mask."""
    height, width = frame.depth.shape
    detections: list[Detection] = []
    for label, score, corners in sorted(boxes, key=lambda found: -found[1]):
        left, top, right, bottom = np.clip(np.rint(corners), 0, (width, height) * 2).astype(int)
        box = (int(left), int(top), int(right), int(bottom))
        known = household_label(label)
        if known is None or right <= left or bottom <= top:
            continue
        kind, aliases = known
        if all(overlap(box, kept.box) < (0.5 if kept.kind == kind else 0.8) for kept in detections):
            detections.append(Detection(kind, score, box, cut_by_depth(frame, box), aliases))
    return detections


def _load(loader: Any, weights: str) -> Any:
    """The hub is asked only for what is not cached, so a robot starts without a network."""
    cause = ""
    for cached_only in (True, False):
        try:
            return loader.from_pretrained(weights, local_files_only=cached_only)
        except Exception as error:  # The hub's errors have no common base.
            cause = str(error).strip().partition("\n")[0]
    raise Unavailable(f"cannot get the weights {weights!r} ({cause})")
