import re
import shlex

import pytest

from taskground_ros.cli.main import COMMANDS, parse


def helps(words, capsys):
    """The --help of a command, and of each one under it."""
    with pytest.raises(SystemExit) as ending:
        parse([*words, "--help"])
    assert ending.value.code == 0
    text = capsys.readouterr().out
    yield words, text
    if words and re.search(r"[A-Z]\s+\.\.\.\n", text):
        for name in re.findall(r"^    ([a-z][\w-]+)(?:  |$)", text, re.MULTILINE):
            yield from helps([*words, name], capsys)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_has_examples_that_parse(command, capsys):
    found = list(helps(command.split(), capsys))
    assert (len(found) > 1) == (command in ("bench", "preferences", "train"))
    for words, text in found:
        lines = re.findall(r"^  taskground (.*)", text.replace("\\\n", ""), re.MULTILINE)
        examples = list(map(shlex.split, lines))
        assert any(example[: len(words)] == words for example in examples), words
        for example in examples:
            assert parse(example).command == example[0]
