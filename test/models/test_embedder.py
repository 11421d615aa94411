import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from taskground_ros.models.embedder import Embedder


def test_what_is_stored_is_computed_once_by_those_who_start_together(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path))
    runs = []

    def compute():
        runs.append(1)
        time.sleep(0.3)
        return np.ones(2, np.float32)

    with ThreadPoolExecutor(3) as pool:
        arrays = list(pool.map(lambda _: Embedder().stored(["key"], compute), range(3)))
    assert len(runs) == 1 and [array.tolist() for array in arrays] == [[1, 1]] * 3


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "file"))
    assert Embedder().stored(["key"], lambda: np.ones(2, np.float32)).tolist() == [1, 1]
