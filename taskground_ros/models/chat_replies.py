"""Getting the JSON out of a chat completion, however the model or its server wrapped it."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from taskground_ros.world.errors import TaskGroundError

Json = dict[str, Any]

_OBJECT_START = re.compile(r'\{\s*"')
_MAX_CANDIDATES = 200


class ModelError(TaskGroundError):
    """The language model gave no usable answer."""


class UnusableReply(ModelError):
    """The model answered, but not with what was asked for."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the model's reply is unusable: {cause}")
        self.cause = cause


@dataclass(frozen=True)
class Written:
    """A reply as it was generated, before anything is read from it."""

    text: str
    is_cut_off: bool = False
    prompt_tokens: int = 0
    ids: list[int] | None = None
    """Its tokens, the one that ends the turn included, where they are known."""

    def to_completion(self) -> Json:
        ending = "length" if self.is_cut_off else "stop"
        return {
            "choices": [{"message": {"content": self.text}, "finish_reason": ending}],
            "usage": {
                "prompt_tokens": self.prompt_tokens,
                "completion_tokens": len(self.ids or ()),
            },
        }


def excerpt(text: object, limit: int = 160) -> str:
    """Untrusted text as one short, printable line."""
    printable = "".join(c if c.isprintable() else " " for c in str(text)[: 8 * limit])
    line = " ".join(printable.split())
    return line if len(line) <= limit else line[: limit - 3] + "..."


def error_text(body: object) -> str:
    """The message in an error body, however deep the server nests it."""
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        body = inner
    return str(body)


def reply_object(completion: object, keys: Collection[str]) -> Json:
    """Return the one JSON object of the answer, which is known by having some of `keys`."""
    match completion:
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            cut_off = choice.get("finish_reason") == "length"
        case _:
            raise ModelError(f"the server sent no completion: {excerpt(error_text(completion))}")
    if message.get("refusal"):
        raise UnusableReply(f"it declined: {excerpt(message['refusal'])}")
    text = _text(message.get("content"))
    # A reasoning parser that never sees the end of the thinking files the whole answer under it.
    from_thinking = not text
    text = text or _text(message.get("reasoning")) or _text(message.get("reasoning_content"))
    answer = text if _is_json(text) else _after_thinking(text)
    found = _objects(answer, keys)
    if found and (cut_off or from_thinking):
        # An object with more text after it may be a draft that the model went on to reject.
        last, end = found[-1]
        is_final = not answer[end:].strip("` \t\r\n.") and not (cut_off and answer[0] not in "{`")
        found = [(last, end)] if is_final else []
    if not found:
        if cut_off:
            raise UnusableReply("it reached the token limit before finishing its JSON")
        if not answer:
            raise UnusableReply("it is empty")
        raise UnusableReply(f"expected JSON with {', '.join(keys)}, got {excerpt(answer)!r}")
    if any(other != found[0][0] for other, _ in found):
        raise UnusableReply("it holds several different answers")
    return found[0][0]


def _text(content: object) -> str:
    if isinstance(content, list):
        parts = (part for part in content if isinstance(part, dict) and part.get("type") == "text")
        return "".join(str(part.get("text", "")) for part in parts).strip()
    return content.strip() if isinstance(content, str) else ""


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _after_thinking(text: str) -> str:
    """Some chat templates open the block themselves, so `</think>` may stand alone."""
    return text.rpartition("</think>")[2].partition("<think>")[0].strip()


def _objects(text: str, keys: Collection[str]) -> list[tuple[Json, int]]:
    """Each outermost object that has some of the keys, with the index where it ends."""
    decoder = json.JSONDecoder(strict=False)
    found, position = [], 0
    for _ in range(_MAX_CANDIDATES):
        start = _OBJECT_START.search(text, position)
        if not start:
            break
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            position = max(error.pos, start.end())
            continue
        except (ValueError, RecursionError):
            break
        if not keys or not value.keys().isdisjoint(keys):
            found.append((value, position))
    return found
