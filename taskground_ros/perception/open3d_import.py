"""Importing Open3D, whose wheel needs system libraries that it does not ship."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from taskground_ros.world.extras import Unavailable, require


@cache
def open3d() -> Any:
    if sys.platform == "linux":
        # Open3D's wheel links libusb without shipping it, and many systems have none.
        try:
            ctypes.CDLL("libusb-1.0.so.0")
        except OSError:
            with suppress(OSError):
                ctypes.CDLL(str(require("libusb_package", "mapping").get_library_path()))
    try:
        module = require("open3d", "mapping")
    except (ImportError, OSError) as error:
        raise Unavailable(
            f"Open3D does not load ({error}); on Debian or Ubuntu, run: "
            "apt install libegl1 libgl1 libudev1 libusb-1.0-0 libx11-6"
        ) from None
    # Its warnings go to standard output, which may be carrying JSON.
    module.utility.set_verbosity_level(module.utility.VerbosityLevel.Error)
    return module
