"""Conversations as a Hugging Face dataset: Parquet shards by part and split, and a card."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from taskground_ros.bench.policy.homes import SPLITS, Split
from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import excerpt
from taskground_ros.world.documents import write_atomically
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import require

PARTS = ("policy", "reasoner")
Row = dict[str, Any]

_CARD = """\
# Household tool-use trajectories

This dataset is model-generated: no person wrote, performed or labelled any of it. A program
composed the tasks, a planner solved them in simulation, and a simulated user answered questions.
Every trajectory was replayed to success. No home is in two splits.

`policy` holds the tool policy's conversations, and `reasoner` the ground and infer calls.

```yaml
{facts}```
"""


def to_row(messages: Sequence[Message], has_images: bool, **labels: str) -> Row:
    """With images, a message's content is a list of parts, as vision-language models take it."""
    if not has_images:
        return {"messages": [{"role": m.role, "content": m.text} for m in messages], **labels}
    turns = [
        {
            "role": m.role,
            "content": [{"type": "text", "text": m.text}]
            + [{"type": "image", "text": None}] * len(m.images),
        }
        for m in messages
    ]
    images = [{"bytes": png, "path": None} for m in messages for png in m.images]
    return {"messages": turns, "images": images, **labels}


def from_row(row: Row) -> list[Message]:
    images = (image["bytes"] for image in row.get("images", ()))
    messages = []
    for turn in row["messages"]:
        parts = turn["content"]
        parts = [{"type": "text", "text": parts}] if isinstance(parts, str) else parts
        text = "".join(part["text"] for part in parts if part["type"] == "text")
        shown = tuple(next(images) for part in parts if part["type"] == "image")
        messages.append(Message(turn["role"], text, shown))
    return messages


def write_shard(folder: Path, part: str, split: Split, number: int, rows: list[Row]) -> None:
    datasets = require("datasets", "train")
    table = datasets.Dataset.from_list(rows)
    if "images" in table.column_names:
        features = {**table.features, "images": datasets.List(datasets.Image())}
        table = datasets.Dataset.from_list(rows, datasets.Features(features))
    content = io.BytesIO()
    require("pyarrow.parquet", "train").write_table(table.data.table, content)
    write_atomically(folder / part / f"{split}-{number:05}.parquet", content.getvalue())


def read_split(folder: Path, part: str, split: Split) -> Any:
    """A `datasets.Dataset` whose images are left as PNG files, or None if there are no rows."""
    datasets = require("datasets", "train")
    shards = sorted(map(str, (folder / part).glob(f"{split}-*.parquet")))
    if not shards:
        return None
    try:
        rows = datasets.Dataset.from_parquet(shards)
    except (OSError, ValueError, datasets.exceptions.DatasetsError) as error:
        cause = excerpt(error.__cause__ or error)
        raise InputError(f"{folder / part}: a shard cannot be read: {cause}") from None
    if "images" in rows.column_names:
        rows = rows.cast_column("images", datasets.List(datasets.Image(decode=False)))
    return rows


def write_card(folder: Path, facts: Mapping[str, Any]) -> None:
    configs = [
        {
            "config_name": part,
            "default": part == PARTS[0],
            "data_files": [
                {"split": split, "path": f"{part}/{split}-*.parquet"}
                for split in SPLITS
                if any((folder / part).glob(f"{split}-*.parquet"))
            ],
        }
        for part in PARTS
    ]
    header = {
        "annotations_creators": ["machine-generated"],
        "language_creators": ["machine-generated"],
        "language": ["en"],
        "tags": ["robotics", "synthetic"],
        "configs": configs,
    }
    body = _CARD.format(facts=yaml.safe_dump(dict(facts), sort_keys=False))
    write_atomically(folder / "README.md", f"---\n{yaml.safe_dump(header)}---\n\n{body}")
