"""Watching a run: a video file, or a live window."""

import io
import math
import os
import sys
import textwrap
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from taskground_ros.motion.kinematics import wrapped
from taskground_ros.sim.physics.cameras import HEIGHT, WIDTH
from taskground_ros.sim.physics.drawing import HIDDEN, PARTITION
from taskground_ros.sim.physics.home import PhysicsHome
from taskground_ros.sim.physics.layout import ROOM_DEPTH_M
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable, require

SPEED_UP, FRAMES_A_SECOND = 8, 12
_CAPTION = 48
_SIZE = (2 * WIDTH, HEIGHT + _CAPTION)
_MARKS_LAST_M = 1.2


class Film:
    """Writes an MP4 of the outside view, the robot's marked view and the current step."""

    def __init__(self, home: PhysicsHome, path: Path) -> None:
        if path.suffix.lower() != ".mp4":
            raise InputError(f"{path}: the video's name must end in .mp4")
        try:
            path.open("ab").close()
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        self._caption = ""
        self._home, self._frames = home, 0
        self._marked: Image.Image | None = None
        self._marked_at = (0.0, 0.0)
        self._bearing = home.simulator.true_pose().yaw
        self._font = ImageFont.load_default(22)
        options = {"fps": FRAMES_A_SECOND, "output_params": ["-preset", "superfast"]}
        self._writer = require("imageio_ffmpeg", "sim").write_frames(
            str(path.resolve()), _SIZE, **options
        )
        self._writer.send(None)
        home.simulator.watchers.append(self._watch)

    def say(self, caption: str) -> None:
        self._caption = caption

    def show_marks(self, png: bytes) -> None:
        pose = self._home.simulator.true_pose()
        self._marked, self._marked_at = Image.open(io.BytesIO(png)), (pose.x, pose.y)

    def close(self) -> None:
        """End on two seconds of the last caption."""
        self._home.simulator.watchers.remove(self._watch)
        last = self._picture()
        for _ in range(2 * FRAMES_A_SECOND):
            self._writer.send(last)
        self._writer.close()

    def _watch(self) -> None:
        if self._home.simulator.time >= self._frames * SPEED_UP / FRAMES_A_SECOND:
            self._frames += 1
            self._writer.send(self._picture())

    def _picture(self) -> bytes:
        studio, pose = self._home.studio, self._home.simulator.true_pose()
        self._bearing += 0.15 * float(wrapped(pose.yaw - self._bearing))
        here, east = (
            complex(pose.x, pose.y),
            self._home.grid.cells.shape[1] * self._home.grid.resolution,
        )
        # From the side and above, where the column hides neither arm.
        eye, target = (
            here - 1.6 * np.exp(1j * (self._bearing + 1.35)),
            here + 0.45 * np.exp(1j * self._bearing),
        )
        inside = np.clip(
            [eye.real, eye.imag, 2.0], (0.2, 0.2, 0), (east - 0.4, ROOM_DEPTH_M - 0.2, 9)
        )
        outside = studio.outside(inside, np.array([target.real, target.imag, 0.7]), WIDTH, HEIGHT)
        if math.dist(self._marked_at, (pose.x, pose.y)) > _MARKS_LAST_M:
            self._marked = None
        picture = Image.new("RGB", _SIZE, "#1d2129")
        picture.paste(Image.fromarray(outside))
        picture.paste(self._marked or Image.fromarray(studio.colour("head")), (WIDTH, 0))
        draw, middle = ImageDraw.Draw(picture), HEIGHT + _CAPTION / 2
        text = textwrap.shorten(self._caption, 105)
        draw.text((16, middle), text, "white", self._font, "lm")
        draw.text(
            (_SIZE[0] - 16, middle),
            f"{self._home.simulator.time:.0f} s",
            "silver",
            self._font,
            "rm",
        )
        return picture.tobytes()


@contextmanager
def live_window(home: PhysicsHome) -> Iterator[None]:
    """MuJoCo's viewer, with the simulation held to real time while it is open."""
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        raise Unavailable("--viewer needs a screen, and DISPLAY is not set")
    simulator = home.simulator
    viewer = require("mujoco.viewer", "sim")
    with viewer.launch_passive(simulator.model, simulator.data, show_right_ui=False) as window:
        window.opt.geomgroup[[HIDDEN, PARTITION]] = 0
        window.cam.distance, window.cam.elevation = 3.2, -55
        due = time.monotonic()

        def watch() -> None:
            nonlocal due
            if window.is_running():
                pose = simulator.true_pose()
                window.cam.lookat[:] = pose.x, pose.y, 0.6
                window.sync()
                due = max(due + simulator.period, time.monotonic())
                time.sleep(max(due - time.monotonic(), 0))

        simulator.watchers.append(watch)
        try:
            yield
        finally:
            simulator.watchers.remove(watch)
