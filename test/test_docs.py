"""The README and docs/: links lead somewhere, and examples work."""

import re
import shlex
import shutil
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest

from taskground_ros.cli.main import main, parse
from taskground_ros.cli.understudy import Understudy
from taskground_ros.lift2.calibration import load_calibration
from taskground_ros.nodes.topic_file import load_topics
from taskground_ros.reasoning.preference_file import PreferenceFile
from taskground_ros.reasoning.settings import load_settings
from taskground_ros.world.household import Household
from taskground_ros.world.scene_file import load_scene

ROOT = Path(__file__).parent.parent
PAGES = {
    str(path.relative_to(ROOT)): path.read_text("utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
READERS = {
    "config": load_settings,
    "household": lambda path: Household([path]),
    "lift2": load_calibration,
    "preferences": lambda path: PreferenceFile(path).read().placements,
    "scene": load_scene,
    "topics": load_topics,
}


def blocks(page, *languages):
    return [code for language, code in FENCE.findall(PAGES[page]) if language in languages]


def commands(page):
    """The arguments of each `taskground` command in the page's shell blocks."""
    lines = "".join(blocks(page, "sh", "")).replace("\\\n", " ").split("\n")
    calls = (re.match(r"(?:\w+=\S+ )*taskground ([^|>&]*)", line) for line in lines)
    return [shlex.split(call[1], comments=True) for call in calls if call]


def is_self_contained(words):
    """Whether it is quick, and needs no server, ROS graph, recording or data set."""
    files = {word for word in words if word.endswith((".yaml", ".jsonl", ".json"))}
    flags = {"--llm-url", "--model", "--body", "--policy"}
    quick = {"plan", "run", "preferences", *(["isaac"] if find_spec("pxr") else [])}
    return words[0] in quick and files <= {"maps/home.yaml"} and flags.isdisjoint(words)


def anchors(text):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "maps", tmp_path / "maps")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"({page})" not in PAGES["README.md"]] == ["README.md"]


@pytest.mark.parametrize("page", PAGES)
def test_links_and_the_names_of_launch_files_targets_and_extras_exist(page):
    text, broken = PAGES[page], []
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", FENCE.sub("", text)):
        target = (ROOT / page).parent / file if file else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target.read_text("utf-8"))):
            broken.append(f"{file}#{anchor}")
    launched = re.findall(r"ros2 launch taskground_ros (\S+\.py)", text)
    broken += [name for name in launched if not (ROOT / "launch" / name).exists()]
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    made = re.findall(r"^make ([\w-]+)", "".join(blocks(page, "sh")), re.MULTILINE)
    broken += [name for name in made if name not in targets]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = ",".join(re.findall(r'pip install "[\w./]*\[(.*?)\]"', text)).split(",")
    broken += [name for name in extras if name and name not in project["optional-dependencies"]]
    assert broken == []


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_commands_parse_and_those_that_need_nothing_succeed(page, checkout, monkeypatch, capsys):
    monkeypatch.setattr("taskground_ros.cli.run.TerminalPerson", Understudy)
    monkeypatch.setattr("sys.stdin", None)
    for words in commands(page):
        assert parse(words).command == words[0]
        if is_self_contained(words):
            assert main(words) == 0, words
            statuses = re.findall(r"^(\w+) \(\w+ reasoner\)", capsys.readouterr().out, re.MULTILINE)
            assert set(statuses) <= {"planned", "done"}, words


def test_the_readmes_quick_commands_are_among_those_that_are_run():
    assert [w[0] for w in commands("README.md") if is_self_contained(w)] == ["plan", "run"]


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(code, id=f"{page}-{number}")
        for page in PAGES
        for number, code in enumerate(blocks(page, "python"))
        if "import taskground_ros as tg" in code
    ],
)
def test_python_examples_pass_their_own_assertions(code, checkout):
    assert "\nassert " in code
    exec(code, {"__name__": "example"})


@pytest.mark.parametrize(
    ("read", "text"),
    [
        pytest.param(read, text, id=f"{page}-{name}")
        for page in PAGES
        for text in blocks(page, "yaml")
        for name, read in READERS.items()
        if text.startswith(f"format: taskground-{name}\n")
    ],
)
def test_example_files_load(read, text, tmp_path):
    (tmp_path / "example.yaml").write_text(text, "utf-8")
    assert read(tmp_path / "example.yaml")
