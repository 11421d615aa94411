"""Imports MuJoCo, set up to render without a screen."""

import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from taskground_ros.world.extras import Unavailable, require

_NEEDED = ("mujoco", "ompl", "ruckig", "imageio_ffmpeg")


def is_installed() -> bool:
    return all(map(find_spec, _NEEDED))


def no_graphics(error: BaseException) -> Unavailable:
    return Unavailable(
        f"MuJoCo cannot render ({str(error).strip()[:120]}); on Debian or Ubuntu, run: "
        "apt install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri"
    )


@cache
def mujoco() -> Any:
    if sys.platform == "linux":
        os.environ.setdefault("MUJOCO_GL", "egl")
        # PyTorch loads Triton sooner or later, and that crashes once Mesa has loaded its own LLVM.
        with suppress(ImportError, OSError):
            import_module("triton")
    try:
        return require("mujoco", "sim")
    except (ImportError, OSError, AttributeError, RuntimeError) as error:
        raise no_graphics(error) from None
