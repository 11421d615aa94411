"""Segmenters: from a frame to labelled masks."""

from taskground_ros.perception.segmentation.detection import Detection, Segmenter
from taskground_ros.perception.segmentation.detr import Detr
from taskground_ros.perception.segmentation.yolo import YoloE, YoloSeg
from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.extras import Unavailable

__all__ = ["SEGMENTERS", "Detection", "Segmenter", "open_segmenter"]

SEGMENTERS: dict[str, type[YoloE | YoloSeg | Detr]] = {
    "yoloe": YoloE,
    "yolo": YoloSeg,
    "detr": Detr,
}
"""In order of preference."""


def open_segmenter(name: str | None = None, weights: str | None = None) -> Segmenter:
    """Load the named segmenter, or the first whose package and weights can be had.

    Show the result's `name` to the user.
    """
    if name is not None:
        if name not in SEGMENTERS:
            raise InputError(f"there is no segmenter {name!r}{suggest(name, SEGMENTERS)}")
        return SEGMENTERS[name](weights)
    if weights is not None:
        raise InputError(f"name the segmenter that the weights are for: {', '.join(SEGMENTERS)}")
    causes = []
    for candidate, load in SEGMENTERS.items():
        try:
            return load()
        except Unavailable as error:
            causes.append(f"{candidate}: {error}")
    raise Unavailable(f"no segmenter can be loaded. {'. '.join(reversed(causes))}")
