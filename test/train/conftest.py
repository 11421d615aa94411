import contextlib
import io
import json

import pytest

from taskground_ros.cli.main import main


def _taskground(*arguments, **changes):
    settings = [f"--set={key.replace('__', '.')}={value}" for key, value in changes.items()]
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as err,
    ):
        status = main([*map(str, arguments), *settings, "--json"])
    return err.getvalue() if status else json.loads(out.getvalue())


@pytest.fixture(scope="session")
def taskground(tmp_path_factory):
    """Runs a command, with `sft__steps=2` for `--set sft.steps=2`. Gives figures or the error."""
    datasets = pytest.importorskip("datasets", reason="needs the train extra")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path_factory.mktemp("cache"))
        # `load_dataset` would tell the hub of each use.
        patch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
        yield _taskground


@pytest.fixture(scope="session")
def text_data(taskground, tmp_path_factory):
    folder = tmp_path_factory.mktemp("text_data")
    made = taskground("train", "data", "--out", folder, data__tasks=4, data__held_out=1)
    assert made["train"]["kept"] == 4
    return folder


@pytest.fixture(scope="session")
def vision_data(taskground, tmp_path_factory):
    folder = tmp_path_factory.mktemp("vision_data")
    stage = ("train", "data", "--recipe", "qwen3-vl-8b", "--out", folder)
    assert taskground(*stage, body="sketched", data__tasks=1, data__held_out=1)["train"]["kept"]
    return folder


@pytest.fixture(scope="session")
def text_model(tmp_path_factory):
    import tiny_models

    return tiny_models.text_model(tmp_path_factory.mktemp("text_model"))


@pytest.fixture(scope="session")
def vision_model(tmp_path_factory):
    import tiny_models

    return tiny_models.vision_model(tmp_path_factory.mktemp("vision_model"))
