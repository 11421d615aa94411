import json
import subprocess
import sys

import pytest

from taskground_ros.cli.main import main
from taskground_ros.sim.bodies import BUILT_IN_HOME

HOME = str(BUILT_IN_HOME)


def test_the_plain_plan_marks_added_goals_with_their_reason(capsys):
    assert main(["plan", "--scene", HOME, "Put the newspaper on the small table"]) == 0
    output = capsys.readouterr().out
    assert "+ CLEAN(side_table): clean the small table (added: a dirty surface" in output
    assert "put the newspaper on the small table" in output.split("Steps")[1]


def test_json_output_is_json_alone_and_names_the_reasoner(capsys):
    main(["plan", "--scene", HOME, "--json", "--format", "virtualhome", "Turn off the TV"])
    answer = json.loads(capsys.readouterr().out)
    assert (answer["status"], answer["reasoner"]) == ("planned", "embedded")
    assert answer["script"][-1] == "[SWITCHOFF] <television> (television)"


def test_a_bad_batch_line_does_not_stop_the_rest(tmp_path, capsys):
    lines = [
        json.dumps({"id": 1, "scene": HOME, "goals": ["closed(study_window)"]}),
        "{not json",
        "",
        json.dumps({"id": "gone", "scene": "nowhere.yaml", "request": "hello"}),
        json.dumps({"id": 4, "scene": HOME, "goals": ["FLY(cat)"]}),
        json.dumps({"id": 5, "scene": HOME}),
        "[1]",
        json.dumps({"id": 7, "scene": HOME, "goals": ["OPEN(unicorn)"]}),
        json.dumps({"id": 8, "scene": HOME, "request": "Turn off the TV"}),
    ]
    batch = tmp_path / "batch.jsonl"
    batch.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert main(["plan", "--batch", str(batch)]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [a["id"] for a in answers] == [1, None, "gone", 4, 5, None, 7, 8]
    assert [a["status"] for a in answers] == ["planned", *["error"] * 5, "cannot", "planned"]
    assert all(bool(a["steps"]) == (a["status"] == "planned") for a in answers)


@pytest.mark.parametrize(("text", "cause"), [("\n", "no lines"), ("[\n{}\n]\n", "a JSON array")])
def test_a_batch_that_is_not_json_lines_is_an_error(text, cause, tmp_path, capsys):
    (tmp_path / "batch.jsonl").write_text(text)
    assert main(["plan", "--batch", str(tmp_path / "batch.jsonl")]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plan", "--scene", HOME, "  "], "empty"),
        (["plan", "--scene", HOME, "x" * 9000], "limit"),
        (["plan", "--scene", "nowhere.yaml", "hello"], "No such file"),
        (["run", "--scene", __file__, "hello"], "test_plan_and_run.py"),
        (["run", "--config", HOME, "hello"], "taskground-config"),
    ],
)
def test_bad_input_gets_one_line_and_a_non_zero_exit(capsys, arguments, cause):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err


def test_a_misspelt_config_key_is_an_error_that_suggests_the_right_one(tmp_path, capsys):
    config = tmp_path / "config.yaml"
    config.write_text("format: taskground-config\nversion: 1\nembeder: x\n")
    assert main(["plan", "--config", str(config), "--scene", HOME, "hello"]) == 2
    assert "did you mean 'embedder'" in capsys.readouterr().err


def test_a_question_is_answered_in_the_terminal():
    command = [sys.executable, "-m", "taskground_ros.cli", "run", "--explore", "--json"]
    request = "Get me a snack from the dining table"
    result = subprocess.run(
        [*command, request], input="a donut\npink\n", capture_output=True, text=True
    )
    outcome = json.loads(result.stdout)
    assert "I found a bread and two donuts. Which one?" in result.stderr
    assert (result.returncode, outcome["questions"]) == (0, 2)
    assert "ON(pink_donut, side_table)" in outcome["done"]


def test_a_refused_run_exits_with_one(capsys):
    assert main(["run", "--json", "Microwave the fork"]) == 1
    assert json.loads(capsys.readouterr().out)["steps"] == 0


def test_a_kept_belief_spares_the_second_search(tmp_path, capsys):
    def steps():
        main(
            ["run", "--explore", "--json", "--belief", str(tmp_path / "b.json"), "Wash the teapot"]
        )
        return json.loads(capsys.readouterr().out)["steps"]

    assert steps() > steps()
