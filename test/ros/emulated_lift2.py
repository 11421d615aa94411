"""Starts the LIFT2's adapter and watchdog against the emulated vendor driver."""

from taskground_ros.lift2.emulated import as_calibrated
from taskground_ros.world.documents import write_document

EMULATOR = "lift2_emulator.py"
"""Give it to `PhysicsGraph.start` or `start_simulator` as the script."""
PATIENT = {"command_s": 10, "feedback_s": 10, "watchdog_s": 10}
"""Time-outs for a loaded machine. The emulator is silent while it renders a picture."""


def start_lift2(home, programs=("lift2", "watchdog"), **calibration):
    """`calibration` holds sections of config/lift2.yaml. Call it again to restart a program.

    The robot counts as calibrated, unless `measured={}` is among them.
    """
    path = home.graph.folder / "lift2.yaml"
    timeouts = PATIENT | calibration.pop("timeouts", {})
    header = {"format": "taskground-lift2", "version": 1}
    write_document(path, header | as_calibrated() | calibration | {"timeouts": timeouts})
    for program in programs:
        is_adapter = program == "lift2"
        home.graph.start(program, calibration=path, **home.shared | {"use_sim_time": is_adapter})
