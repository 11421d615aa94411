import os

import pytest

from taskground_ros.world import documents
from taskground_ros.world.documents import parse_json, parse_yaml, read_document, write_atomically
from taskground_ros.world.errors import InputError


def test_yaml_words_stay_words():
    assert parse_yaml("{on: off, id: 007, no: ~}") == {"on": "off", "id": "007", "no": None}


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_json, '{"a": 1,\n}', "line [12], column .*comma"),
        (parse_json, '// note\n{"a": 1}', "line 1, column 1: .*; JSON has no comments"),
        (parse_json, '{"a": ', "cut off: column 7: Expecting value$"),
        (parse_yaml, "a:\xa01\nb: 2\n", "line 2: .*no-break space"),
        (parse_json, '```json\n{"a": 1}\n```', "remove the Markdown fence"),
        (parse_yaml, "```yaml\na: 1\n```\n", "line 1: .*remove the Markdown fence"),
        (parse_yaml, "a: 1\n---\nb: 2\n", "line 2: a second document"),
        (parse_yaml, "a: 1\nb: {{c: 2}}\n", "line 2: a key must be plain text"),
        (parse_yaml, "a: 1\nb:\xa02\n", "no-break space"),
    ],
)
def test_an_editors_slip_is_named(parse, text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


def test_deeply_nested_json_is_an_input_error():
    with pytest.raises(InputError, match="nested too deeply"):
        parse_json("[" * 200_000)


@pytest.mark.parametrize(
    ("name", "cause"), [("absent", "No such file"), (".", "directory"), ("wide", "UTF-8")]
)
def test_an_unreadable_file_names_the_cause(tmp_path, name, cause):
    (tmp_path / "wide").write_text("a: b", encoding="utf-16")
    with pytest.raises(InputError, match=cause):
        read_document(tmp_path / name)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(documents.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 256 MiB"):
        read_document(tmp_path / "huge")


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "scene.yaml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_save_keeps_links_and_permissions(tmp_path):
    path, link = tmp_path / "scene.yaml", tmp_path / "link.yaml"
    path.touch(0o600)
    link.symlink_to(path)
    write_atomically(link, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
