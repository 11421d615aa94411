"""What `taskground calibrate` and `taskground doctor` do without a robot."""

import re
import sys

import numpy as np
import pytest

from taskground_ros.calibration import board
from taskground_ros.cli.main import main
from taskground_ros.doctor.calibration import check_calibration
from taskground_ros.doctor.survey import Survey
from taskground_ros.lift2.calibration import Calibration, users_calibration
from taskground_ros.lift2.emulated import as_calibrated
from taskground_ros.world.documents import write_document

pytest.importorskip("cv2", reason="needs the calibrate extra")


def save(path, sections):
    write_document(path, {"format": "taskground-lift2", "version": 1} | sections)
    return path


def test_the_page_is_a4_and_its_pattern_true_to_scale(tmp_path):
    assert main(["calibrate", "--board", str(tmp_path / "board.pdf")]) == 0
    box = re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", (tmp_path / "board.pdf").read_bytes())
    page_mm = np.array(box.groups(), float) / 72 * 25.4
    assert page_mm == pytest.approx((297, 210), abs=0.05)
    is_black = np.asarray(board.page()) == 0
    mm = page_mm[0] / is_black.shape[1]
    rows = np.flatnonzero(is_black.mean(axis=1) > 0.3)
    columns = np.flatnonzero(is_black[rows].any(axis=0))
    assert (len(columns) * mm, np.ptp(rows[rows * mm < 195]) * mm) == pytest.approx(
        (245, 175), abs=0.2
    )


@pytest.mark.parametrize(
    ("words", "absent", "cause"),
    [
        (["camera"], "", "did you mean 'cameras'"),
        (["--board", "board.png"], "", "should end in .pdf"),
        (["cameras"], "cv2", 'pip install ".[calibrate]"'),
        (["lift"], "taskground_ros.nodes.calibration_link", "source ROS"),
    ],
)
def test_what_cannot_be_done_is_said_in_a_line(capsys, monkeypatch, words, absent, cause):
    monkeypatch.setitem(sys.modules, absent, None)
    assert main(["calibrate", *words]) == 2
    assert cause in capsys.readouterr().err and not users_calibration().exists()


def test_a_calibrated_robot_is_not_measured_again_unasked(capsys):
    save(users_calibration(), as_calibrated())
    assert main(["calibrate"]) == 0 and "is calibrated" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("change", "missing"),
    [
        ({}, []),
        ({"measured": {}}, ["lift", "base", "grippers", "cameras"]),
        ({"base": {"robot_type": 2, "checked": True}}, ["base"]),
        ({"head": {"pitch": 0.3}}, ["cameras"]),
        ({"cameras": {}}, ["cameras"]),
    ],
)
def test_a_step_counts_only_while_what_it_rests_on_is_unchanged(change, missing):
    calibration = Calibration.model_validate(as_calibrated() | change)
    assert calibration.missing == missing
    assert ("taskground calibrate" in calibration.refusal) == bool(missing)


def test_the_doctor_judges_the_file_that_the_adapter_runs_with(tmp_path):
    def statuses(file, *nodes):
        survey = Survey(nodes=["lift2", *nodes], parameters={"lift2": {"calibration": str(file)}})
        return [finding.status for finding in check_calibration(None, survey)]

    whole = as_calibrated()
    assert statuses(save(users_calibration(), whole)) == ["ok"]
    assert statuses("") == ["failed"] and statuses("", "mapping") == ["warning"]
    assert statuses(tmp_path / "gone.yaml") == ["failed"]
    del whole["measured"]["currents"]
    assert statuses(save(tmp_path / "ours.yaml", whole)) == ["ok", "warning"]
    [simulated] = check_calibration(None, Survey(nodes=["skills"]))
    assert simulated.status == "skipped"
