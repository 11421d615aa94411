"""The graph that the stop and kill benchmarks start. Its timing is theirs to measure."""

from pathlib import Path
from types import SimpleNamespace

from taskground_ros.lift2.calibration import load_calibration


def test_the_emulated_robot_of_a_trial_is_allowed_to_move(graph):
    from taskground_ros.nodes.trial_robot import TrialRobot

    started = {}
    unstarted = SimpleNamespace(
        node=graph.node,
        folder=graph.folder,
        start=lambda name, *_, **parameters: started.update({name: parameters}),
        until=lambda *_: None,
    )
    TrialRobot(unstarted, patience_s=3, driver=Path("emulator.py"), segmenter=None)
    assert load_calibration(started["lift2"]["calibration"]).refusal == ""
