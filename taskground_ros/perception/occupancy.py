"""Occupancy grids, and the YAML and image files that Nav2 keeps them in."""

import io
import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from pydantic import BeforeValidator, Field

from taskground_ros.perception.frame import Floats
from taskground_ros.world.documents import (
    Section,
    blaming,
    read_document,
    validate,
    write_atomically,
    write_document,
)
from taskground_ros.world.errors import InputError

FREE, OCCUPIED, UNKNOWN = 0, 100, -1
MAX_CELLS = 64_000_000


@dataclass(frozen=True, eq=False)
class OccupancyGrid:
    cells: NDArray[np.int8]
    """As in `nav_msgs/OccupancyGrid`: `cells[row, column]`, with row 0 at the origin."""
    resolution: float
    """Metres a cell."""
    origin: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The map-frame x, y (m) and yaw (rad) of the outer corner of cell (0, 0)."""

    def index(self, points: ArrayLike) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows and columns of map points (n, 2 or 3). They may lie off the grid."""
        local = (np.asarray(points, float)[..., :2] - self.origin[:2]) @ self._turn
        cells = np.floor(local / self.resolution).astype(np.intp)
        return cells[..., 1], cells[..., 0]

    def centres(self, rows: ArrayLike, columns: ArrayLike) -> Floats:
        """The map x and y of cells."""
        local = (np.stack([np.asarray(columns), np.asarray(rows)], axis=-1) + 0.5) * self.resolution
        return np.asarray(local @ self._turn.T + self.origin[:2])

    def at(self, points: ArrayLike) -> NDArray[np.int8]:
        """The cells under map points; unknown off the grid."""
        rows, columns = self.index(points)
        height, width = self.cells.shape
        on_grid = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
        return np.where(on_grid, self.cells[rows * on_grid, columns * on_grid], UNKNOWN)

    @cached_property
    def _turn(self) -> Floats:
        cos, sin = math.cos(self.origin[2]), math.sin(self.origin[2])
        return np.array([[cos, -sin], [sin, cos]])


class _MapFile(Section):
    image: str = Field(min_length=1)
    resolution: float = Field(gt=0)
    origin: tuple[float, float, float]
    negate: bool
    occupied_thresh: float
    free_thresh: float
    mode: Annotated[
        Literal["trinary", "scale", "raw"], BeforeValidator(lambda word: str(word).strip().lower())
    ] = "trinary"


def load_occupancy(path: Path) -> OccupancyGrid:
    """Read a map by the rules of Nav2's map server in Jazzy."""
    data = read_document(path)
    with blaming(path):
        if isinstance(data, dict):  # Nav2 ignores keys that it does not know.
            data = {
                k: v for k, v in data.items() if str(k).strip().lower() in _MapFile.model_fields
            }
        file = validate(_MapFile, data)
        if file.mode != "raw" and file.free_thresh >= file.occupied_thresh:
            raise InputError("free_thresh must be less than occupied_thresh")
        grey, alpha = _read_image(path.parent / file.image)
    if file.mode == "raw":
        cells = np.where(grey <= OCCUPIED, grey.astype(np.int8), UNKNOWN)
    else:
        cells = np.where(alpha < 255, UNKNOWN, _cell_by_shade(file)[grey])
    return OccupancyGrid(cells[::-1].astype(np.int8), file.resolution, file.origin)


def save_occupancy(grid: OccupancyGrid, path: Path) -> None:
    """Write `path` and a PGM beside it. Cells between free and occupied make it a raw-mode map."""
    cells = grid.cells[::-1]
    is_trinary = np.isin(cells, (FREE, OCCUPIED, UNKNOWN)).all()
    shades = np.select([cells == FREE, cells == OCCUPIED], [254, 0], 205) if is_trinary else cells
    image = io.BytesIO()
    Image.fromarray(shades.astype(np.uint8)).save(image, "PPM")
    write_atomically(path.with_suffix(".pgm"), image.getvalue())
    description = {
        "image": path.with_suffix(".pgm").name,
        "mode": "trinary" if is_trinary else "raw",
        "resolution": float(grid.resolution),
        "origin": [float(value) for value in grid.origin],
        "negate": 0,
        "occupied_thresh": 0.65,
        "free_thresh": 0.196,  # With the usual 0.25, unknown grey would load as free.
    }
    write_document(path, description)


def _read_image(path: Path) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    try:
        with Image.open(path) as image:
            if image.width * image.height > MAX_CELLS:
                raise InputError(f"{path.name} has more than {MAX_CELLS:,} cells")
            if image.mode.startswith("I"):
                grey = np.rint(np.asarray(image) / 257).astype(np.uint8)
                return grey, np.full_like(grey, 255)
            both = np.asarray(image.convert("RGBA").convert("LA"))
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "not an image, or cut off"
        raise InputError(f"{path}: {cause}") from None
    return both[..., 0], both[..., 1]


def _cell_by_shade(file: _MapFile) -> NDArray[np.int8]:
    # Single precision, as in Nav2, which decides shades that lie on a threshold.
    shade = np.arange(256, dtype=np.float32) / np.float32(255)
    chance = shade if file.negate else 1 - shade
    free, occupied = np.float32(file.free_thresh), np.float32(file.occupied_thresh)
    scaled = np.floor((chance - free) / (occupied - free) * 100 + 0.5)
    between = scaled if file.mode == "scale" else UNKNOWN
    cells = np.where(chance <= free, FREE, np.where(chance >= occupied, OCCUPIED, between))
    return cells.astype(np.int8)
