"""Writes pictures as an Ultralytics segmentation data set."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage
from tqdm import tqdm

from taskground_ros.perception.segmentation.simulated import MIN_PIXELS
from taskground_ros.train.pictures import CLASSES, Picture, pictures
from taskground_ros.world.documents import write_document
from taskground_ros.world.extras import require

TILE = 128
"""Objects fill about a hundredth of a frame, so training is on full-scale crops round them."""
_SEEDS = {"train": 100_000, "val": 200_000, "test": 300_000}


def write_dataset(folder: Path, images: int, seed: int) -> Path:
    """`train` and `val` hold tiles, and `test` whole head frames. No two share a home."""
    rng = random.Random(seed)
    first = {split: start + 1_000_000 * seed for split, start in _SEEDS.items()}
    splits = {
        "train": (_tiles(first["train"], rng), images),
        "val": (_tiles(first["val"], rng), max(images // 100, 2)),
        "test": (pictures(first["test"]), max(images // 25, 2)),
    }
    for split, (stream, number) in splits.items():
        for part in ("images", "labels"):
            (folder / part / split).mkdir(parents=True)
        shown = tqdm(islice(stream, number), split, number, leave=False, disable=None)
        for index, picture in enumerate(shown):
            Image.fromarray(picture.colour).save(
                folder / "images" / split / f"{index}.png", compress_level=1
            )
            (folder / "labels" / split / f"{index}.txt").write_text(labels(picture))
    listing = {"path": str(folder.resolve()), **{split: f"images/{split}" for split in splits}}
    write_document(folder / "data.yaml", {**listing, "names": list(CLASSES)})
    return folder / "data.yaml"


def labels(picture: Picture) -> str:
    """A line for each object: its class, then its outline in shares of the width and height."""
    cv2, lines = require("cv2", "yolo"), []
    for number in np.unique(picture.instances[picture.instances >= 0]).tolist():
        mask = (picture.instances == number).astype(np.uint8)
        outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        outline = max(outlines, key=cv2.contourArea)[:, 0]
        if mask.sum() >= MIN_PIXELS and len(outline) >= 3:
            shares = ((outline + 0.5) / mask.shape[::-1]).ravel()
            kind = CLASSES.index(picture.kinds[number])
            lines.append(f"{kind} {' '.join(f'{share:.4f}' for share in shares)}\n")
    return "".join(lines)


def _tiles(seed: int, rng: random.Random) -> Iterator[Picture]:
    crops = _crops(pictures(seed), rng)
    while True:
        yield _joined(list(islice(crops, 4)))


def _crops(frames: Iterator[Picture], rng: random.Random) -> Iterator[Picture]:
    """One round each object, and a busy one, so that handles and lamps are learnt as background."""
    for picture in frames:
        for box in filter(None, ndimage.find_objects(picture.instances + 1)):
            row, column = ((s.start + s.stop) / 2 + rng.uniform(-12, 12) for s in box)
            yield _crop(picture, row, column, TILE // 2)
        height, width = picture.instances.shape
        anywhere = (
            _crop(picture, rng.uniform(0, height), rng.uniform(0, width), TILE // 2)
            for _ in range(rng.choice((2, 16)))
        )
        yield max(anywhere, key=lambda crop: float(crop.colour.std(axis=(0, 1)).sum()))


def _crop(picture: Picture, row: float, column: float, side: int) -> Picture:
    corner = np.clip(
        np.array([row, column]) - side / 2, 0, np.subtract(picture.instances.shape, side)
    )
    top, left = corner.astype(int)
    window = np.s_[top : top + side, left : left + side]
    return Picture(picture.colour[window], picture.instances[window], picture.kinds)


def _joined(crops: list[Picture]) -> Picture:
    apart = 1 + max(number for crop in crops for number in crop.kinds)
    numbers = [np.where(c.instances < 0, -1, c.instances + i * apart) for i, c in enumerate(crops)]
    kinds = {n + i * apart: kind for i, crop in enumerate(crops) for n, kind in crop.kinds.items()}
    colours = [crop.colour for crop in crops]
    colour = np.vstack([np.hstack(colours[:2]), np.hstack(colours[2:])])
    return Picture(colour, np.block([numbers[:2], numbers[2:]]), kinds)
