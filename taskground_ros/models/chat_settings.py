"""Where a language model's replies come from: a server, a local model, or files of replies."""

from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from taskground_ros.world.documents import Section, blaming, read_document, validate_versioned

PromptStyle = Literal["full", "compact"]

TRAINED_FILE = "taskground.json"
TRAINED_FORMAT, TRAINED_VERSION = "taskground-model", 1


class Trained(Section):
    """Kept beside the weights of a model that `taskground train` wrote."""

    prompt_style: PromptStyle


def trained_style(model: str | None) -> PromptStyle | None:
    """The prompt style that the model in this folder was trained on, if it says."""
    if not _has_file(model, TRAINED_FILE):
        return None
    path = Path(str(model), TRAINED_FILE)
    data = read_document(path)
    with blaming(path):
        return validate_versioned(Trained, data, TRAINED_FORMAT, TRAINED_VERSION).prompt_style


class LlmSettings(Section):
    """A call is answered from `import_replies`, else exported, else sent to `url` or a folder."""

    url: str | None = None
    """The base of an OpenAI-compatible API, such as http://localhost:8000/v1."""
    model: str | None = None
    """If left out, the only model that the server lists. With no `url`, a folder to load."""
    prompt_style: PromptStyle | None = None
    """Of the tool policy. If left out, the one that the model's folder names, else full."""
    timeout_s: float = Field(60.0, gt=0, le=3600)
    """For one call, with all its retries."""
    export_prompts: Path | None = None
    import_replies: list[Path] = []
    record: Path | None = None

    @property
    def is_set(self) -> bool:
        return bool(self.url or self.export_prompts or self.import_replies or self.is_local)

    @property
    def is_local(self) -> bool:
        return not self.url and _holds_model(self.model)

    @property
    def style(self) -> PromptStyle:
        return self.prompt_style or trained_style(self.model) or "full"

    def beside(self, folder: Path) -> "LlmSettings":
        """With relative paths taken from the folder of the config file."""
        files = {name: getattr(self, name) for name in ("export_prompts", "record")}
        moved = {name: folder / path.expanduser() for name, path in files.items() if path}
        replies = [folder / path.expanduser() for path in self.import_replies]
        near = str(folder / Path(self.model or "").expanduser())
        model = near if self.model and not self.url and _holds_model(near) else self.model
        return self.model_copy(update={**moved, "import_replies": replies, "model": model})

    @field_validator("url")
    @classmethod
    def _check_url(cls, url: str | None) -> str | None:
        return api_base(url) if url else None


def _holds_model(folder: str | None) -> bool:
    return _has_file(folder, "config.json")


def _has_file(folder: str | None, name: str) -> bool:
    """A model's name on a server need not even be a valid path."""
    with suppress(OSError, ValueError):
        return bool(folder and Path(folder, name).is_file())
    return False


def api_base(url: str) -> str:
    """Accept a server's bare address, its API base or its chat endpoint; return the base."""
    parts = urlsplit(url)
    # The URL is quoted in error messages, so it must hold no secret.
    if "@" in parts.netloc or parts.query:
        raise ValueError("leave passwords and queries out; the key goes in TASKGROUND_LLM_API_KEY")
    is_plain = all("!" <= character <= "~" for character in url)
    if not (is_plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0):
        raise ValueError("expected an address such as http://localhost:8000/v1")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return f"{parts.scheme}://{parts.netloc}{path}"
