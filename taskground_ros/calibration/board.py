"""The ChArUco board: its printable page, and finding it in a picture.

Its frame has the origin at the top left, x to the right, y down the page and z into the paper.
"""

import io
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from taskground_ros.calibration.poses import from_vector
from taskground_ros.calibration.robot import Picture
from taskground_ros.perception.frame import Floats
from taskground_ros.world.extras import require

SQUARES = (7, 5)
SQUARE_M, MARKER_M = 0.035, 0.027
WIDTH_M, HEIGHT_M = SQUARES[0] * SQUARE_M, SQUARES[1] * SQUARE_M
PAGE_M = (0.297, 0.21)
"""A4. What is printed on it also fits on US Letter."""
CORNER_M = ((PAGE_M[0] - WIDTH_M) / 2, 0.013)
"""Of the board, from the page's top left."""
LEAST_CORNERS = 12
_DOTS_PER_M = 12_000
_CAPTION = (
    f"Print at 100%. The pattern should be {WIDTH_M * 100:g} cm wide. "
    "Fix the page to something flat."
)


@dataclass(frozen=True)
class Sighting:
    points: Floats
    """The corners (n, 3) that were seen, in the board's frame."""
    rays: Floats
    """Where (n, 2), as x/z and y/z in the optical frame."""
    pose: Floats
    """4x4, from the board to the optical frame."""
    optical: Floats
    """4x4, from the optical frame to the camera's link."""


def opencv() -> Any:
    return require("cv2", "calibrate")


@cache
def _pattern() -> Any:
    aruco = opencv().aruco
    markers = aruco.getPredefinedDictionary(aruco.DICT_4X4_50)
    return aruco.CharucoBoard(SQUARES, SQUARE_M, MARKER_M, markers)


def page() -> Image.Image:
    def dots(*metres: float) -> tuple[int, int]:
        return round(metres[0] * _DOTS_PER_M), round(metres[1] * _DOTS_PER_M)

    sheet = Image.new("L", dots(*PAGE_M), 255)
    sheet.paste(Image.fromarray(_pattern().generateImage(dots(WIDTH_M, HEIGHT_M))), dots(*CORNER_M))
    under = dots(CORNER_M[0], CORNER_M[1] + HEIGHT_M + 0.009)
    font = ImageFont.load_default(0.004 * _DOTS_PER_M)
    ImageDraw.Draw(sheet).text(under, _CAPTION, fill=0, font=font)
    return sheet


def page_as_pdf() -> bytes:
    # Pillow would store a grey picture as a JPEG, which blurs the corners.
    sheet, file = page().convert("1", dither=Image.Dither.NONE), io.BytesIO()
    sheet.save(file, "PDF", resolution=_DOTS_PER_M * 0.0254, title="Calibration board")
    return file.getvalue()


def find_board(picture: Picture, print_scale: float) -> Sighting | None:
    """`print_scale` is the printed width over `WIDTH_M`."""
    cv2, lens = opencv(), picture.lens
    grey = cv2.cvtColor(picture.colour, cv2.COLOR_RGB2GRAY)
    corners, ids, _, _ = cv2.aruco.CharucoDetector(_pattern()).detectBoard(grey)
    if ids is None or len(ids) < LEAST_CORNERS:
        return None
    points = np.array(_pattern().getChessboardCorners(), float)[ids.ravel()] * print_scale
    rays = (corners.reshape(-1, 2).astype(float) - (lens.cx, lens.cy)) / (lens.fx, lens.fy)
    is_found, turn, shift = cv2.solvePnP(points, rays, np.eye(3), None)
    if not is_found:
        return None
    return Sighting(points, rays, from_vector(np.append(turn, shift)), picture.optical)
