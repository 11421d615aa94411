"""Sentence embeddings on a CPU, from a model on the Hugging Face hub or in a folder."""

import hashlib
import io
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from taskground_ros.models.onnx_model import OnnxModel
from taskground_ros.world.documents import write_atomically
from taskground_ros.world.errors import TaskGroundError

if TYPE_CHECKING:
    from tokenizers import Tokenizer

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 96
_WEIGHTS = ("onnx/model.onnx", "model.onnx", "model.safetensors")
_LONGEST_INPUT = 512
_BATCH = 32
_REMEMBERED = 20_000
_PATIENCE_S = 120

Vectors = NDArray[np.float32]
Encoder = Callable[[NDArray[np.int64], NDArray[np.int64]], Vectors]
"""From token ids and their mask, both (texts, tokens), to (texts, tokens, width)."""


class ModelUnavailable(TaskGroundError):
    """The embedding model could not be found or downloaded."""


class Embedder:
    """Mean-pooled unit vectors. Nothing is downloaded or loaded until the first use."""

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self.model = model
        self._known: dict[str, Vectors] = {}
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Return one row for each text."""
        with self._lock:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            new = sorted({text for text in texts if text not in self._known}, key=len)
            for start in range(0, len(new), _BATCH):
                batch = new[start : start + _BATCH]
                self._known.update(zip(batch, self._encode(batch), strict=True))
            return np.array([self._known[text] for text in texts], np.float32)

    def embed_in_context(self, words: Sequence[str]) -> Vectors:
        """A row for each word, as it is meant in the sentence that they make. Not unit vectors."""
        encoded = self._tokenizer.encode(list(words), is_pretokenized=True)
        ids = np.array([encoded.ids], np.int64)
        shares = np.array([[own == i for own in encoded.word_ids] for i in range(len(words))])
        shares = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1)
        return np.asarray(shares @ self._encoder(ids, np.ones_like(ids))[0], np.float32)

    def embed_stored(self, texts: Sequence[str]) -> Vectors:
        """Like `embed`, but kept on disk: for large sets that are the same at every start."""
        return self.stored(texts, lambda: self.embed(texts))

    def stored(self, key: Sequence[str], compute: Callable[[], Vectors]) -> Vectors:
        """Keep an array that depends on this model and on `key` beside the hub's own cache."""
        from huggingface_hub.constants import HF_ASSETS_CACHE

        text = "\0".join([str(self._weights), str(self._weights.stat().st_mtime_ns), *key])
        name = f"{hashlib.sha256(text.encode()).hexdigest()}.npy"
        path = Path(HF_ASSETS_CACHE, "taskground", name)
        with ExitStack() as stack:
            if not path.exists():
                from filelock import FileLock

                # Processes that start together would each do the same minute of work.
                with suppress(OSError):
                    stack.enter_context(FileLock(path.with_suffix(".lock"), timeout=_PATIENCE_S))
            with suppress(OSError, ValueError, EOFError):
                return np.asarray(np.load(path), np.float32)
            array = compute()
            buffer = io.BytesIO()
            np.save(buffer, array)
            with suppress(TaskGroundError):  # A read-only cache only costs time.
                write_atomically(path, buffer.getvalue())
            return array

    def knows_word(self, word: str) -> bool:
        """Whether the model's vocabulary has it whole, which makes it unlikely to be a typo."""
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def _encode(self, texts: list[str]) -> Vectors:
        rows = [self._tokenizer.encode(text[: 10 * MAX_TOKENS]).ids[:MAX_TOKENS] for text in texts]
        ids = np.zeros((len(rows), max(map(len, rows))), np.int64)
        mask = np.zeros_like(ids)
        for index, row in enumerate(rows):
            ids[index, : len(row)] = row
            mask[index, : len(row)] = 1
        pooled = (self._encoder(ids, mask) * mask[..., None]).sum(axis=1)
        return np.asarray(pooled / np.linalg.norm(pooled, axis=1, keepdims=True), np.float32)

    @cached_property
    def _tokenizer(self) -> "Tokenizer":
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(self._fetch("tokenizer.json")))
        tokenizer.no_padding()
        tokenizer.enable_truncation(_LONGEST_INPUT)
        return tokenizer

    @cached_property
    def _weights(self) -> Path:
        return self._fetch(*_WEIGHTS)

    @cached_property
    def _encoder(self) -> Encoder:
        if self._weights.suffix == ".safetensors":
            from taskground_ros.models.bert import Bert

            return Bert(self._weights, self._fetch("config.json"))
        model = OnnxModel(self._weights)

        def encode(ids: NDArray[np.int64], mask: NDArray[np.int64]) -> Vectors:
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            return model.run(inputs)[0]

        return encode

    def _fetch(self, *names: str) -> Path:
        """The first of these files that the model has. The hub is asked only if none is cached."""
        folder = Path(self.model).expanduser()
        if folder.is_dir():
            for name in names:
                if (folder / name).is_file():
                    return folder / name
            raise ModelUnavailable(f"the model folder {folder} has no {' or '.join(names)}")
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cause = ""
        for fetch in (try_to_load_from_cache, hf_hub_download):
            for name in names:
                try:
                    if isinstance(path := fetch(self.model, name), str):
                        return Path(path)
                except Exception as error:  # The hub's errors have no common base.
                    cause = str(error).partition("\n")[0]
        raise ModelUnavailable(
            f"cannot get the embedding model {self.model!r} ({cause}); "
            "go online once, or name a folder as 'embedder' in the config"
        )


@cache
def shared_embedder(model: str = DEFAULT_MODEL) -> Embedder:
    """One instance for each model, since each holds its weights in memory."""
    return Embedder(model)
