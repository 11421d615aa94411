"""An ONNX file, run on the CPU."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from taskground_ros.world.errors import InputError


class OnnxModel:
    def __init__(self, path: Path, threads: int = 0) -> None:
        """With no number of `threads`, it takes one for each core."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Spinning threads would take a core from perception and control.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # Its errors have no common base.
            raise InputError(f"{path} is no usable ONNX model: {error}") from None
        self._wanted = [given.name for given in self._session.get_inputs()]

    def run(self, inputs: Mapping[str, NDArray[Any]]) -> list[NDArray[Any]]:
        """Inputs that the model does not take are ignored."""
        return list(self._session.run(None, {name: inputs[name] for name in self._wanted}))
