"""Reading and writing the project's files: limits, versions, one-line errors, atomic saves."""

import json
import os
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import EnumType
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from taskground_ros.world.errors import InputError, suggest

MAX_FILE_BYTES = 256 * 2**20
MAX_DEPTH = 32
_NULLS = frozenset({"", "~", "null"})
_FENCE, _FENCE_HINT = "```", "; remove the Markdown fence (```)"

Model = TypeVar("Model", bound=BaseModel)


class Section(BaseModel):
    """A mapping in a file that people write: keys and choices ignore case; unknown keys fail."""

    model_config = ConfigDict(
        extra="forbid",
        populate_by_name=True,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = _keys(cls)
        tidy = {}
        for written, value in data.items():
            key = str(written).strip().lower()
            if key not in keys:
                spelt = (info.alias or name for name, info in cls.model_fields.items())
                raise ValueError(f"unknown key {written!r}{suggest(key, spelt)}")
            if key in tidy:
                raise ValueError(f"the key {key!r} is given twice")
            is_list, choices = keys[key]
            if isinstance(value, str) and is_list:
                value = [item.strip() for item in value.split(",")]
            tidy[key] = _respelt(value, choices) if choices else value
        return {key: value for key, value in tidy.items() if value is not None}


@cache
def _keys(section: type[BaseModel]) -> dict[str, tuple[bool, dict[str, str]]]:
    """Every key that a section takes, whether it takes a list, and its fixed choices if any."""
    return {
        key: (_is_list(info.annotation), {word.lower(): word for word in _choices(info.annotation)})
        for name, info in section.model_fields.items()
        for key in filter(None, (name, info.alias))
    }


def _choices(annotation: Any) -> list[str]:
    if isinstance(annotation, EnumType):
        return list(map(str, annotation))
    if get_origin(annotation) is Literal:
        return [word for word in get_args(annotation) if isinstance(word, str)]
    return [word for inner in get_args(annotation) for word in _choices(inner)]


def _respelt(value: Any, choices: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_respelt(item, choices) if isinstance(item, str) else item for item in value]
    return choices.get(value.strip().lower(), value) if isinstance(value, str) else value


def _is_list(annotation: Any) -> bool:
    options = (annotation, *get_args(annotation))
    return any(getattr(option, "__origin__", None) is list for option in options)


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Put the name of a file or line in front of any input error."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            # A pipe has no size, so the read is bounded as well.
            is_small = path.stat().st_size <= MAX_FILE_BYTES
            if is_small and len(text := file.read(MAX_FILE_BYTES + 1)) <= MAX_FILE_BYTES:
                return text
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValueError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        cause = f"{line}column {error.colno}: {error.msg}{_json_hint(text, error.pos)}"
        raise InputError(f"not valid JSON, or cut off: {cause}") from None
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}") from None


def _json_hint(text: str, at: int) -> str:
    if text.startswith(("#", "//", "/*"), at):
        return "; JSON has no comments"
    if text.startswith(_FENCE, at):
        return _FENCE_HINT
    if text.startswith(("}", "]"), at) and text[:at].rstrip().endswith(","):
        return "; remove the comma before it"
    return ""


def parse_yaml(text: str) -> Any:
    try:
        return _build(yaml.parse(text, Loader=yaml.CBaseLoader))
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line if error.problem_mark else 0
        # A no-break space after a key shows only on the next line.
        lines = "".join(text.split("\n")[max(number - 1, 0) : number + 1])
        hint = "; use plain spaces" if "\t" in lines or "\xa0" in lines else ""
        hint += ", as there is a no-break space here or just above" * ("\xa0" in lines)
        hint += _FENCE_HINT * (_FENCE in lines)
        cause = f"line {number + 1}: {error.problem}{hint}"
        raise InputError(f"not valid YAML, or cut off: {cause}") from None
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML, or cut off: {' '.join(str(error).split())}") from None


def _build(events: Iterable[yaml.Event]) -> Any:
    """Scalars stay text: YAML 1.1 would read the key `on` and the state `off` as booleans."""
    items: list[Any] = []
    around: list[tuple[list[Any], yaml.Event]] = []
    for event in events:
        if type(event) is yaml.ScalarEvent:
            items.append(None if not event.style and event.value in _NULLS else event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(around) == MAX_DEPTH:
                raise InputError(f"nested more than {MAX_DEPTH} deep")
            around.append((items, event))
            items = []
        elif isinstance(event, yaml.CollectionEndEvent):
            inner, (items, start) = items, around.pop()
            items.append(_mapping(inner, start) if type(event) is yaml.MappingEndEvent else inner)
        elif isinstance(event, yaml.AliasEvent):
            raise InputError(f"YAML aliases (*{event.anchor}) are not supported")
        elif isinstance(event, yaml.DocumentStartEvent) and items:
            raise _at(event, "a second document starts here; remove the '---'")
    return items[0] if items else None


def _mapping(items: list[Any], start: yaml.Event) -> dict[str | None, Any]:
    keys = items[::2]
    try:
        mapping = dict(zip(keys, items[1::2], strict=True))
    except TypeError:
        raise _at(start, "a key must be plain text") from None
    if len(mapping) < len(keys):
        [(twice, _)] = Counter(keys).most_common(1)
        raise _at(start, f"the key {twice!r} is given twice")
    return mapping


def _at(event: yaml.Event, cause: str) -> InputError:
    assert event.start_mark
    return InputError(f"line {event.start_mark.line + 1}: {cause}")


def read_document(path: Path) -> Any:
    """Parse a `.json` file as JSON, and any other as YAML."""
    text = read_text(path)
    with blaming(path):
        if not text.strip():
            raise InputError("the file is empty")
        return parse_json(text) if path.suffix.lower() == ".json" else parse_yaml(text)


def validate(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as errors:
        error = errors.errors()[0]
        where = " ".join(f"#{p + 1}" if isinstance(p, int) else p for p in error["loc"])
        cause = error["msg"].removeprefix("Value error, ")
        if error["type"] == "model_type":
            cause = "expected a mapping of keys to values"
        raise InputError(f"{where}: {cause}" if where else cause) from None


def validate_versioned(model: type[Model], data: Any, name: str, version: int) -> Model:
    """Check the `format` and `version` keys of a stored file, then the rest against `model`."""
    if not isinstance(data, dict):
        raise InputError(f"expected a mapping that starts with 'format: {name}'")
    is_header = {key: str(key).strip().lower() in ("format", "version") for key in data}
    header = {key.strip().lower(): str(data[key]).strip().lower() for key in data if is_header[key]}
    if header.get("format") != name:
        raise InputError(f"expected 'format: {name}', found {header.get('format')!r}")
    found = header.get("version", "").removesuffix(".0")
    if found != str(version):
        if found.isdecimal() and len(found) < 9 and int(found) > version:
            raise InputError(f"version {found} is newer than this release reads ({version})")
        raise InputError(f"expected 'version: {version}', found {found!r}")
    return validate(model, {key: value for key, value in data.items() if not is_header[key]})


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file so that a kill or power cut leaves either the old or the new one."""
    path = path.resolve()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def write_document(path: Path, data: Any) -> None:
    """Save atomically: as JSON if the name ends in `.json`, else as YAML."""
    if path.suffix.lower() == ".json":
        text = json.dumps(data, ensure_ascii=False) + "\n"
    else:
        text = yaml.dump(
            data,
            Dumper=yaml.CSafeDumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
    write_atomically(path, text)
