"""openpi's messages: MessagePack, with each NumPy array as a map of its bytes, type and shape."""

import math
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from taskground_ros.perception.frame import Floats
from taskground_ros.world.extras import require

_FLOAT = re.compile(r"[<>]f[248]")


class PolicyFault(Exception):
    """What the server or its model did wrong, as words that can follow "the policy"."""


def pack(observation: Mapping[str, Any]) -> bytes:
    """A dot in a key nests."""
    nested: dict[str, Any] = {}
    for key, value in observation.items():
        *parents, name = key.split(".")
        inner = nested
        for parent in parents:
            inner = inner.setdefault(parent, {})
        inner[name] = value
    return bytes(require("msgpack", "policy").packb(nested, default=_array_to_map))


def _array_to_map(array: Any) -> dict[bytes, Any]:
    layout = {b"dtype": array.dtype.str, b"shape": array.shape}
    return {b"__ndarray__": True, b"data": array.tobytes(), **layout}


def unpack(message: bytes | str) -> dict[Any, Any]:
    """Arrays stay as maps. A server sends text only to report an error, as a traceback."""
    if isinstance(message, str):
        raise PolicyFault(f"failed: {printable(message.strip().rpartition(chr(10))[2])}")
    try:
        data = require("msgpack", "policy").unpackb(message, strict_map_key=False)
    except (ValueError, TypeError):
        data = None
    if not isinstance(data, dict):
        raise PolicyFault("sent something that is not a MessagePack map")
    return data


def actions_in(reply: dict[Any, Any]) -> Floats:
    """(n, width). One action alone counts as a chunk of one."""
    array = reply.get("actions")
    if not isinstance(array, dict) or b"__ndarray__" not in array:
        raise PolicyFault("sent no array named `actions`")
    data, dtype, shape = (array.get(key) for key in (b"data", b"dtype", b"shape"))
    if not (isinstance(dtype, str) and _FLOAT.fullmatch(dtype)):
        raise PolicyFault("sent actions that are not floating-point numbers")
    is_table = isinstance(shape, list) and len(shape) in (1, 2)
    if not (is_table and shape and all(type(side) is int and side > 0 for side in shape)):
        raise PolicyFault("sent actions that are not a table of one or more rows")
    if not isinstance(data, bytes) or len(data) != math.prod(shape) * np.dtype(dtype).itemsize:
        raise PolicyFault("sent actions whose bytes do not fit their shape")
    return np.frombuffer(data, dtype).reshape(-1, shape[-1]).astype(float)


def printable(text: str) -> str:
    """A server's words are shown and spoken, so they get one short line."""
    return "".join(c if c.isprintable() else " " for c in text[:200])
