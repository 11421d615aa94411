"""One OpenAI-compatible server: its key, its model, retries, and a deadline that always holds."""

import json
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any
from urllib.parse import urlsplit

import openai

from taskground_ros.models.chat_replies import Json, ModelError, error_text, excerpt
from taskground_ros.world.errors import InputError

KEY_VARIABLE = "TASKGROUND_LLM_API_KEY"
MAX_REPLY_BYTES = 4 * 2**20
RETRY_DELAYS_S = (0.5, 1.0)
_POLL_S = 0.05
# No two servers accept the same set of these. One that is complained of is left out from then on.
_OPTIONAL = ("chat_template_kwargs", "reasoning_effort", "temperature")


def api_key(url: str) -> str:
    """OpenAI's own variable is used for OpenAI alone, so its key never goes to another host."""
    parts = urlsplit(url)
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not key and (parts.scheme, parts.hostname) == ("https", "api.openai.com"):
        key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError("the API key holds a line break or a character that is not ASCII")
    return key


class ChatServer:
    """Sends request bodies and returns completions. Every failure is a one-line `ModelError`."""

    def __init__(self, url: str, model: str | None, timeout_s: float) -> None:
        self._url, self._model, self._timeout_s = url, model, timeout_s
        self._key = api_key(url)
        self._rejected: set[str] = set()
        is_local = urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
        self._client = openai.OpenAI(
            base_url=url,
            api_key=self._key or "none",
            max_retries=0,
            # A proxy named in the environment could not reach this machine's loopback.
            http_client=openai.DefaultHttpxClient(trust_env=not is_local),
        )

    def complete(self, body: Json, cancel: threading.Event | None = None) -> object:
        """Wait on a thread: socket time-outs alone never end a reply that trickles in."""
        deadline = time.monotonic() + self._timeout_s
        outcome: Future[object] = Future()
        abandoned = threading.Event()

        def work() -> None:
            try:
                outcome.set_result(self._complete(body, deadline, abandoned))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=work, name="chat", daemon=True).start()
        try:
            while not wait([outcome], _POLL_S).done:
                if cancel and cancel.is_set():
                    raise ModelError("the call to the model was cancelled")
                if time.monotonic() > deadline:
                    raise self._timed_out()
            return outcome.result()
        finally:
            abandoned.set()

    def post(self, path: str, body: Json) -> None:
        """Send one of the server's own commands, such as vLLM's to load an adapter."""
        try:
            self._client.with_options(timeout=self._timeout_s).post(path, body=body, cast_to=str)
        except openai.APIStatusError as error:
            said = error_text(error.body or "")
            raise self._error(f"answered HTTP {error.status_code}", said) from None
        except openai.APIConnectionError as error:
            raise self._error("cannot be reached", error.__cause__ or error) from None

    def _complete(self, body: Json, deadline: float, abandoned: threading.Event) -> object:
        def chat(timeout: float) -> Any:
            fields = {key: value for key, value in body.items() if key not in self._rejected}
            if "max_tokens" in self._rejected and "max_tokens" in body:
                fields["max_completion_tokens"] = body["max_tokens"]
            messages = fields.pop("messages")
            return self._client.chat.completions.with_streaming_response.create(
                model=str(self._model), messages=messages, extra_body=fields, timeout=timeout
            )

        def models(timeout: float) -> Any:
            return self._client.models.with_streaming_response.list(timeout=timeout)

        self._model = self._model or self._only_model(self._fetch(models, deadline, abandoned))
        return self._fetch(chat, deadline, abandoned)

    def _fetch(
        self, send: Callable[[float], Any], deadline: float, abandoned: threading.Event
    ) -> object:
        delays = list(RETRY_DELAYS_S)
        while (left := deadline - time.monotonic()) > 0 and not abandoned.is_set():
            asked_delay = 0.0
            try:
                with send(left) as response:
                    return self._read(response, abandoned)
            except openai.APITimeoutError:
                break
            except openai.APIStatusError as error:
                status, said = error.status_code, error_text(error.body or "")
                if status in (400, 422) and self._learn_from(str(error.body)):
                    continue
                hint = f"; check {KEY_VARIABLE}" if status in (401, 403) else ""
                failure = self._error(f"answered HTTP {status}", said, hint)
                if status not in (408, 429) and status < 500:
                    raise failure from None
                asked_delay = _seconds(error.response.headers.get("retry-after", ""))
            except (openai.APIConnectionError, ConnectionError) as error:
                failure = self._error("cannot be reached", error.__cause__ or error)
            delay = max(delays.pop(0), asked_delay) if delays else float("inf")
            if time.monotonic() + delay >= deadline:
                raise failure
            abandoned.wait(delay)
        raise self._timed_out()

    def _read(self, response: Any, abandoned: threading.Event) -> object:
        content = bytearray()
        try:
            for chunk in response.iter_bytes():
                content += chunk
                if abandoned.is_set() or len(content) > MAX_REPLY_BYTES:
                    break
        except Exception as error:
            # Mid-body, the client lets through the errors of whichever HTTP library it is built on.
            raise ConnectionError from error
        if len(content) > MAX_REPLY_BYTES:
            raise self._error(f"sent more than the limit of {MAX_REPLY_BYTES // 2**20} MiB")
        text = content.decode("utf-8-sig", errors="replace")
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            raise self._error("did not answer with JSON", text) from None
        if isinstance(data, dict) and data.get("error"):
            raise self._error("reported an error", error_text(data))
        return data

    def _learn_from(self, complaint: str) -> bool:
        named = {field for field in _OPTIONAL if field in complaint}
        if "max_completion_tokens" in complaint and "unsupported" in complaint.lower():
            named.add("max_tokens")
        is_news = not named <= self._rejected
        self._rejected |= named
        return is_news

    def _only_model(self, listing: object) -> str:
        entries = listing.get("data") if isinstance(listing, dict) else None
        entries = entries if isinstance(entries, list) else []
        names = [str(entry["id"]) for entry in entries if isinstance(entry, dict) and "id" in entry]
        if len(names) != 1:
            hint = "; name one with --model"
            raise self._error(f"lists {len(names)} models", ", ".join(names), hint)
        return names[0]

    def _timed_out(self) -> ModelError:
        return self._error(f"timed out after {self._timeout_s:g} s")

    def _error(self, what: str, detail: object = "", hint: str = "") -> ModelError:
        # Servers quote the key that they turn down.
        said = excerpt(str(detail).replace(self._key, "***") if self._key else detail, 240)
        return ModelError(f"the model server at {self._url} {what}{said and ': '}{said}{hint}")


def _seconds(header: str) -> float:
    try:
        return float(header)
    except ValueError:
        return 0.0
