import ast
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import taskground_ros

PROGRAM = Path(__file__).with_name("program_v1.py")
ROOT = Path(__file__).parents[2]
PRINTED = """\
planned embedded CLOSED(study_window) close study_window goals message reasoner status steps tokens
hall True
nothing_to_do
done True 1 True side_table
True
codewords SWITCHED_OFF(television)
done CLOSED(study_window) 0
True
"""


def test_a_program_for_the_first_release_prints_what_it_did_then(tmp_path, capsys):
    runpy.run_path(str(PROGRAM))["main"](tmp_path)
    assert capsys.readouterr().out == PRINTED


def test_the_public_names_are_all_in_the_program_the_manual_and_the_type_hints():
    public = set(taskground_ros.__all__)
    assert all(hasattr(taskground_ros, name) for name in public)
    programs = "".join(path.read_text() for path in PROGRAM.parent.glob("program_*.py"))
    assert set(re.findall(r"\btg\.(\w+)", programs)) == public
    assert public <= set(re.findall(r"`(\w+)", (ROOT / "docs/python-api.md").read_text()))
    source = ast.parse(Path(taskground_ros.__file__).read_text())
    assert {node.asname for node in ast.walk(source) if isinstance(node, ast.alias)} - {
        None
    } == public


def test_importing_the_package_loads_nothing_until_a_public_name_is_used():
    code = "import sys, taskground_ros as tg; hasattr(tg, 'msg'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith(("taskground", "numpy"))] == [
        "taskground_ros"
    ]


def test_the_symbolic_body_leaves_the_callers_scene_alone(home):
    outcome = taskground_ros.make_agent(home).run("Close the study window")
    assert outcome.success and home["study_window"].is_("open")


def test_a_person_is_not_silently_dropped_for_a_robot_of_ones_own(home):
    with pytest.raises(taskground_ros.InputError, match="'robot' or 'person'"):
        taskground_ros.make_agent(home, robot=object(), person=object())
