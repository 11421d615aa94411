"""A folder of fitted models: a manifest, the listener network and two sets of boosted trees."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np

from taskground_ros.models.embedder import Embedder
from taskground_ros.models.onnx_model import OnnxModel
from taskground_ros.reasoning.weighing.deeds import Numbers
from taskground_ros.reasoning.weighing.hearing import Cues, Hearing
from taskground_ros.world.documents import Section, blaming, read_document, validate_versioned

FORMAT, VERSION = "taskground-weighing", 1
BUILT_IN = Path(__file__).parent / "fitted"
MANIFEST, LISTENER, DEEDS, HOSTS = "manifest.json", "listener.onnx", "deeds.onnx", "hosts.onnx"


class Manifest(Section):
    embedder: str
    fingerprint: list[float]
    """It tells that embedder under any name, such as a folder's."""
    tasks: int
    words: list[str]
    """Those that the listener knows by their spelling."""

    @cached_property
    def vocabulary(self) -> dict[str, int]:
        """0 stands for any other word."""
        return {word: number for number, word in enumerate(self.words, start=1)}


class FittedModels:
    def __init__(self, folder: Path) -> None:
        data = read_document(folder / MANIFEST)
        with blaming(folder / MANIFEST):
            self.manifest = validate_versioned(Manifest, data, FORMAT, VERSION)
        self._listener, self._deeds, self._hosts = (
            OnnxModel(folder / name, threads=1) for name in (LISTENER, DEEDS, HOSTS)
        )

    def takes(self, embedder: Embedder) -> bool:
        return np.allclose(fingerprint(embedder), self.manifest.fingerprint, atol=0.005)

    def listen(self, hearing: Hearing) -> Cues:
        return Cues(*self._listener.run(hearing.inputs(self.manifest.vocabulary)))

    def judge_deeds(self, features: Numbers) -> Numbers:
        return np.asarray(self._deeds.run({"features": features})[1][:, 1])

    def judge_hosts(self, features: Numbers) -> Numbers:
        return np.asarray(self._hosts.run({"features": features})[1][:, 1])


def fingerprint(embedder: Embedder) -> list[float]:
    return [round(float(part), 4) for part in embedder.embed(["Put the kettle on"])[0, :8]]


@cache
def shared_models(folder: Path) -> FittedModels:
    return FittedModels(folder)
