"""Hands the weights being trained to a running vLLM, as a LoRA adapter."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from taskground_ros.models.chat_replies import ModelError
from taskground_ros.models.chat_server import ChatServer
from taskground_ros.models.local_model import LocalModel
from taskground_ros.train.remote_rollouts import TIMEOUT_S


@contextmanager
def lent_adapter(model: LocalModel, url: str, out: Path) -> Iterator[str]:
    """Yields the name to ask for. It is always new, so that no stale prefix is reused."""
    server, name = ChatServer(url, None, TIMEOUT_S), f"gspo-{uuid.uuid4().hex[:12]}"
    with TemporaryDirectory(dir=out.resolve(), prefix="adapter-") as folder:
        # The server may run as another user.
        Path(folder).chmod(0o755)
        model.network.save_pretrained(folder, save_embedding_layers=False)
        try:
            server.post("/load_lora_adapter", {"lora_name": name, "lora_path": folder})
        except ModelError as error:
            raise ModelError(
                f"{error}; vLLM needs --enable-lora, a --max-lora-rank of at least gspo.lora_rank, "
                f"VLLM_ALLOW_RUNTIME_LORA_UPDATING=True, and to see {out}"
            ) from None
        try:
            yield name
        finally:
            with suppress(ModelError):
                server.post("/unload_lora_adapter", {"lora_name": name})
