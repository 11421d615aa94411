"""The calibration of an emulated LIFT2. A real one must be measured."""

from typing import Any, get_args

from taskground_ros.lift2.calibration import CAMERA_NAMES, Calibration, Step
from taskground_ros.motion.description import LINKS


def as_calibrated() -> dict[str, Any]:
    """The sections of a file in which the design's own values count as measured."""
    links = {name: LINKS[f"camera_{name[0]}_link"] for name in CAMERA_NAMES}
    cameras = {n: {"position": list(at.origin), "rpy": list(at.rpy)} for n, at in links.items()}
    setups = {step: Calibration().setup_of(step) for step in get_args(Step)}
    measured = {step: {"date": "2026-01-01", "setup": setup} for step, setup in setups.items()}
    return {"cameras": cameras, "measured": measured}
