"""The chat client: text, images and a JSON schema in; a parsed object and token counts out."""

import base64
import json
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Protocol
from urllib.parse import urlsplit

from taskground_ros.models.chat_batch import (
    ImportedReplies,
    PromptExport,
    ReplyPending,
    call_id,
    record,
)
from taskground_ros.models.chat_local import complete_locally
from taskground_ros.models.chat_replies import Json, ModelError, reply_object
from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.models.prompt_text import estimate_tokens
from taskground_ros.world.documents import blaming, validate
from taskground_ros.world.errors import InputError

if TYPE_CHECKING:
    from taskground_ros.models.chat_server import ChatServer


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str
    images: tuple[bytes, ...] = ()
    """PNG files, shown after the text so that the text can be a cached prefix."""

    def to_data(self) -> Json:
        if not self.images:
            return {"role": self.role, "content": self.text}
        urls = (f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in self.images)
        pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        return {"role": self.role, "content": [{"type": "text", "text": self.text}, *pictures]}


@dataclass(frozen=True)
class Reply:
    data: Json
    """Untrusted: not every server enforces the schema, so the caller checks it."""
    input_tokens: int = 0
    output_tokens: int = 0


class Chat(Protocol):
    def ask(
        self,
        messages: Sequence[Message],
        schema: Json,
        *,
        max_tokens: int = 1024,
        cancel: threading.Event | None = None,
    ) -> Reply:
        """Return the model's answer, an object meant to fit `schema`, or raise `ModelError`."""


def object_schema(**properties: Json) -> Json:
    """An object whose properties are all required, as OpenAI's strict mode demands."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def enum_schema(choices: Iterable[str]) -> Json:
    """Servers reject an empty enum, so with no choices the only value is the empty string."""
    return {"type": "string", "enum": [str(choice) for choice in choices] or [""]}


def list_schema(item: Json, most: int) -> Json:
    """The limit stops a model that has fallen into repeating itself."""
    return {"type": "array", "items": item, "maxItems": most}


def text_schema(most: int) -> Json:
    return {"type": "string", "maxLength": most}


class ChatClient:
    """A `Chat` at temperature 0, over a server, a model folder or files of prompts and replies."""

    def __init__(self, settings: LlmSettings) -> None:
        if not settings.is_set:
            raise InputError(
                f"{settings.model} is not a model folder; for a served model, give --llm-url"
                if settings.model
                else "no language model is set; give --llm-url or TASKGROUND_LLM_URL"
            )
        # Flags and environment variables are assigned without passing the field checks.
        with blaming("language model"):
            self._settings = validate(LlmSettings, dict(settings))
        self._imported = ImportedReplies(settings.import_replies)
        self._export = PromptExport(settings.export_prompts) if settings.export_prompts else None

    def ask(
        self,
        messages: Sequence[Message],
        schema: Json,
        *,
        max_tokens: int = 1024,
        cancel: threading.Event | None = None,
    ) -> Reply:
        body = self._body(messages, schema, max_tokens)
        completion = self._completion(body, messages, cancel)
        if self._settings.record:
            record(self._settings.record, body, completion)
        data = reply_object(completion, schema.get("properties", ()))
        match completion:
            case {"usage": {"prompt_tokens": spent, "completion_tokens": written}}:
                with suppress(TypeError, ValueError, OverflowError):
                    return Reply(data, int(spent), int(written))
        # The server reported no usage.
        estimate = sum(estimate_tokens(message.text) for message in messages)
        return Reply(data, estimate, estimate_tokens(json.dumps(data, ensure_ascii=False)))

    def _body(self, messages: Sequence[Message], schema: Json, max_tokens: int) -> Json:
        body: Json = {"model": self._settings.model} if self._settings.model else {}
        body["messages"] = [message.to_data() for message in messages]
        body["temperature"] = 0
        body["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "reply", "strict": True, "schema": schema},
        }
        if urlsplit(self._settings.url or "").hostname == "api.openai.com":
            return {**body, "max_completion_tokens": max_tokens}
        # Thinking would use up the token limit. vLLM and llama.cpp turn it off one way, and
        # Ollama another, which older releases of `vllm run-batch` reject.
        body |= {"max_tokens": max_tokens, "chat_template_kwargs": {"enable_thinking": False}}
        return body if self._export else {**body, "reasoning_effort": "none"}

    def _completion(
        self, body: Json, messages: Sequence[Message], cancel: threading.Event | None
    ) -> object:
        name = call_id(body)
        if name in self._imported.completions:
            return self._imported.completions[name]
        failure = self._imported.failures.get(name)
        if self._export:
            self._export.add(body)
            again = f" (it failed before: {failure})" if failure else ""
            raise ReplyPending(
                f"no reply yet{again}: the prompt was exported to {self._export.path}; "
                "run that file and add its output with --import-replies"
            )
        if self._settings.url:
            return self._server.complete(body, cancel)
        if self._settings.is_local:
            return complete_locally(str(self._settings.model), messages, body["max_tokens"], cancel)
        raise ModelError(
            f"the batch run failed on this prompt: {failure}"
            if failure
            else "no imported reply matches this prompt; add --export-prompts FILE to export it"
        )

    @cached_property
    def _server(self) -> "ChatServer":
        # Importing `openai` takes most of a second.
        from taskground_ros.models.chat_server import ChatServer

        settings = self._settings
        return ChatServer(str(settings.url), settings.model, settings.timeout_s)
