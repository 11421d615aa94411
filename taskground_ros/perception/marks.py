"""Set-of-Mark images: a number on each thing, so that a model or a person can point at it."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from taskground_ros.perception.frame import Pixels
from taskground_ros.perception.segmentation.detection import Box, overlap

PALETTE = ("#ffd60a", "#4cc9f0", "#ff8fab", "#80ed99", "#ff9e00", "#c8b6ff", "#ffffff", "#64dfdf")
"""Light, so that black text reads on each."""


@dataclass(frozen=True, slots=True)
class Mark:
    number: int
    pixel: tuple[int, int]
    box: Box | None = None


def draw_marks(colour: Pixels, marks: Sequence[Mark]) -> bytes:
    """Return a PNG, whose text `boxes` is JSON: each mark's left, top, right and bottom in pixels.

    A label covers neither another label nor the whole of a small object.
    """
    image = Image.fromarray(colour)
    draw = ImageDraw.Draw(image)
    side = max(image.width // 32, 14)
    font = ImageFont.load_default(side * 0.8)
    for mark in marks:
        if mark.box:
            draw.rectangle(mark.box, outline=PALETTE[mark.number % len(PALETTE)], width=2)
    taken: list[Box] = []
    for mark in marks:
        text, (x, y) = str(mark.number), mark.pixel
        if mark.box and min(mark.box[2] - mark.box[0], mark.box[3] - mark.box[1]) < 3 * side:
            y = mark.box[1] - side // 2
        label = free_box((x, y), (side * (len(text) + 1) // 2 + 2, side), image.size, taken)
        middle = ((label[0] + label[2]) / 2, (label[1] + label[3]) / 2)
        fill = PALETTE[mark.number % len(PALETTE)]
        if middle[1] - y > side / 2 or y - middle[1] > side / 2 or abs(middle[0] - x) > side / 2:
            draw.line((middle, mark.pixel), fill, 2)
        draw.rounded_rectangle(label, 4, fill, "black")
        draw.text(middle, text, "black", font, "mm")
    boxes = PngInfo()
    boxes.add_text("boxes", json.dumps({m.number: list(map(int, m.box)) for m in marks if m.box}))
    return png(image, boxes)


def free_box(
    at: tuple[float, float], size: tuple[int, int], limits: tuple[int, int], taken: list[Box]
) -> Box:
    """Room for a label near a point, inside the picture; it is added to `taken`."""
    (width, height), boxes = size, []
    steps = ((across, down) for across in range(-2, 3) for down in range(-6, 7))
    for across, down in sorted(steps, key=lambda s: (s[0] * width) ** 2 + (s[1] * height) ** 2):
        left = int(max(min(at[0] + (across - 0.5) * width, limits[0] - width - 1), 0))
        top = int(max(min(at[1] + (down - 0.5) * height, limits[1] - height - 1), 0))
        boxes.append((left, top, left + width, top + height))
        if not any(overlap(boxes[-1], other) for other in taken):
            break
    else:
        del boxes[1:]
    taken.append(boxes[-1])
    return boxes[-1]


def png(image: Image.Image, text: PngInfo | None = None) -> bytes:
    content = io.BytesIO()
    image.save(content, "PNG", compress_level=1, pnginfo=text)
    return content.getvalue()
