"""The folder that a stage writes: what it was started with, so that only the same run resumes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from taskground_ros.world.documents import (
    Section,
    blaming,
    read_document,
    validate_versioned,
    write_document,
)
from taskground_ros.world.errors import InputError

FORMAT, VERSION = "taskground-run", 1
RUN_FILE = "run.json"
_LOCK_FILE = ".lock"


class Run(Section):
    stage: str
    settings: dict[str, Any]


def read_run(folder: Path) -> Run:
    data = read_document(folder / RUN_FILE)
    with blaming(folder / RUN_FILE):
        return validate_versioned(Run, data, FORMAT, VERSION)


@contextmanager
def run_folder(folder: Path, stage: str, settings: Mapping[str, Any]) -> Iterator[None]:
    """Hold a folder that is new, empty, or that of a run with these very settings."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = {path.name for path in folder.iterdir()} - {_LOCK_FILE}
        if names and RUN_FILE not in names:
            raise InputError(f"{folder} holds other files; give --out a new or empty folder")
        lock = FileLock(folder / _LOCK_FILE).acquire(blocking=False)
    except Timeout:
        raise InputError(f"another run is writing to {folder}") from None
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
    with lock:
        if names:
            _check_same(folder, Run(stage=stage, settings=dict(settings)))
        else:
            header = {"format": FORMAT, "version": VERSION, "stage": stage}
            write_document(folder / RUN_FILE, {**header, "settings": dict(settings)})
        yield


def _check_same(folder: Path, run: Run) -> None:
    earlier = read_run(folder)
    before, now = ({"stage": each.stage, **each.settings} for each in (earlier, run))
    for key in (*before, *now):
        if before.get(key) != now.get(key):
            raise InputError(
                f"{folder} was started with {key} = {before.get(key)}, not {now.get(key)}; "
                "resume it as it was, or give --out a new folder"
            )
