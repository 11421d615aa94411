"""Input tokens of the LLM reasoner's prompts, counted by a real tokenizer. No model is needed.

A stand-in answers the first call. Picking every kind gives the largest slice that any model could
ask for, so `broad` is an upper bound; `focused` picks ten kinds at random.
"""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any

from taskground_ros.bench.homes import add_homes_argument, read_homes
from taskground_ros.models.chat import Message, Reply
from taskground_ros.models.chat_replies import Json, excerpt
from taskground_ros.reasoning.llm import LlmReasoner
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import scene_from_data
from taskground_ros.world.things import Affordance, Place, Relation, State, Thing

EXAMPLE = "example:\n  taskground bench tokens --homes virtualhome_homes"
DEFAULT_TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEMPLATE_TOKENS = 5
"""What a ChatML template puts round each message, and once more to open the reply."""
REQUESTS = (
    "It's too dark to read in here.",
    "It has started to rain, my cup is still on the desk, and the table needs a wipe before lunch.",
    "We're off for the weekend. Go round the whole house, switch everything off except the fridge, "
    "shut whatever is open, and put all the food, dishes and clothes back where they belong.",
    "我要睡觉了，把所有的灯和电视都关掉，再把杯子放到厨房的桌子上。",
)
_COMPLAINT = "I cannot put the mug in the ceiling lamp, because it holds nothing."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_homes_argument(parser)
    parser.add_argument(
        "--tokenizer", default=DEFAULT_TOKENIZER, help="a model on the hub, or a tokenizer.json"
    )
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def measure(options: argparse.Namespace) -> dict[str, Any]:
    homes = [scene_from_data(graph) for graph in read_homes(options.homes).values()]
    count = token_counter(options.tokenizer)
    rng = random.Random(options.seed)
    cluttered = [with_clutter(home, 25, rng) for home in homes]
    cases = {
        "homes": homes,
        "with_25_objects": cluttered,
        "ten_times": [joined([with_clutter(home, 25, rng) for _ in range(10)]) for home in homes],
    }
    return {"tokenizer": options.tokenizer} | {
        name: {
            "focused": spend(scenes, count, rng, kinds=10),
            "broad": spend(scenes, count, rng, kinds=None),
        }
        for name, scenes in cases.items()
    }


def spend(
    scenes: Sequence[Scene], count: Callable[[str], int], rng: random.Random, kinds: int | None
) -> dict[str, int]:
    """Tokens a request in both calls; and, apart from that, in a repair call and in the schemas."""
    both, repairs, schemas = [], [], []
    for scene in scenes:
        for request in REQUESTS:
            meter = _Meter(count, rng, kinds)
            LlmReasoner(meter).read(request, scene, critic=lambda _: _COMPLAINT)
            both.append(sum(meter.prompts[:2]))
            repairs.append(meter.prompts[2])
            schemas.append(sum(meter.schemas[:2]))
    return {
        "mean": round(mean(both)),
        "max": max(both),
        "mean_repair_call": round(mean(repairs)),
        "mean_schemas": round(mean(schemas)),
    }


class _Meter:
    """A `Chat` that counts what it is sent."""

    def __init__(self, count: Callable[[str], int], rng: random.Random, kinds: int | None) -> None:
        self._count, self._rng, self._kinds = count, rng, kinds
        self.prompts: list[int] = []
        self.schemas: list[int] = []

    def ask(self, messages: Sequence[Message], schema: Json, **_: object) -> Reply:
        texts = sum(self._count(message.text) for message in messages)
        self.prompts.append(texts + TEMPLATE_TOKENS * (len(messages) + 1))
        self.schemas.append(self._count(json.dumps(schema, separators=(",", ":"))))
        if "$defs" in schema:
            goal = {"do": "CLEAN", "thing": self._rng.choice(schema["$defs"]["id"]["enum"])}
            return Reply({"status": "act", "goals": [goal] * 3, "ordered": False, "message": ""})
        kinds, rooms = (schema["properties"][name]["items"]["enum"] for name in ("kinds", "rooms"))
        if self._kinds is not None:
            kinds, rooms = self._rng.sample(kinds, min(self._kinds, len(kinds))), rooms[:1]
        return Reply({"kinds": kinds, "rooms": rooms})


def token_counter(name: str) -> Callable[[str], int]:
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    try:
        file = name if Path(name).is_file() else hf_hub_download(name, "tokenizer.json")
        tokenizer = Tokenizer.from_file(file)
    except Exception as error:  # Neither library has a base class for its errors.
        raise InputError(f"cannot load the tokenizer {name!r}: {excerpt(error)}") from None
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return lambda text: len(tokenizer.encode(text, add_special_tokens=False).ids)


def with_clutter(scene: Scene, count: int, rng: random.Random) -> Scene:
    """Add objects that are all of different kinds, a third of them dirty: the costliest case."""
    taxonomy = default_household().kinds
    portable = [kind.name for kind in taxonomy if Affordance.GRAB in kind.can]
    surfaces = scene.tagged("surface") or list(scene)
    scene = scene.copy()
    for number, kind in enumerate(rng.sample(portable, count)):
        place = Place(Relation.ON, rng.choice(surfaces).id)
        states = {State.CLEAN: False} if number % 3 == 0 else {}
        scene.put(taxonomy.inform(Thing(f"added_{number}", kind, place, states=states)))
    return scene


def joined(scenes: Sequence[Scene]) -> Scene:
    """One home made of several, each of whose rooms has a name of its own."""

    def renamed(thing: Thing, part: int) -> Thing:
        return replace(
            thing,
            id=f"{part}_{thing.id}",
            name=f"{thing.kind} {part + 1}" if thing.is_room else thing.name,
            place=thing.place and Place(thing.place.relation, f"{part}_{thing.place.host}"),
            near=tuple(f"{part}_{other}" for other in thing.near),
            connects=tuple(f"{part}_{room}" for room in thing.connects),
            also=(),
        )

    return Scene(renamed(thing, part) for part, scene in enumerate(scenes) for thing in scene)
