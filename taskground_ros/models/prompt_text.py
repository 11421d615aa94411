"""Putting other people's text into a prompt as data, and keeping a prompt within a budget."""

import json
import re

# Servers turn spellings such as <|im_end|> and [INST] into the control tokens that end a turn.
_HARMLESS = str.maketrans("<>[]", "‹›()")
_TOKEN = re.compile(r"[a-z]{1,7}|[A-Z]{1,2}[a-z]{0,5}|[\"':,\[\]{}()]{1,2}|\S|\n")


def quoted(text: str, limit: int | None = None) -> str:
    """One JSON string, which no content can end early or spread over lines."""
    printable = "".join(c if c.isprintable() else " " for c in text[:limit])
    return json.dumps(" ".join(printable.split()).translate(_HARMLESS), ensure_ascii=False)


def label(text: str, limit: int = 32) -> str:
    """A few plain words, safe to write without quotes."""
    return " ".join(re.findall(r"[^\W_]+", text[:limit].lower())) or "thing"


def estimate_tokens(text: str) -> int:
    """The server's tokenizer is not at hand. This is high for prose, a tenth low for rare nouns."""
    return len(_TOKEN.findall(text))
