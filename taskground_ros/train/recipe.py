"""A training recipe: the model, the prompt style and the settings of each stage."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from taskground_ros.bench.policy.trial import Body, Conditions
from taskground_ros.models.chat_settings import PromptStyle
from taskground_ros.world.documents import (
    Section,
    blaming,
    read_document,
    validate,
    validate_versioned,
)
from taskground_ros.world.errors import InputError, suggest

FORMAT, VERSION = "taskground-training", 1
SHIPPED = Path(__file__).with_name("recipes")


class DataStage(Section):
    tasks: int = Field(1000, ge=1)
    """For training. The other two splits get `held_out` each."""
    held_out: int = Field(40, ge=1)
    faulty_share: float = Field(0.2, ge=0, le=1)
    fault_rate: float = Field(0.1, ge=0, le=1)


class Optimising(Section):
    lora_rank: int = Field(16, ge=0)
    """With 0, every weight is trained."""
    learning_rate: float = Field(1e-4, gt=0)
    steps: int = Field(100, ge=1)
    save_every: int = Field(50, ge=1)
    activation_checkpointing: bool = False


class SftStage(Optimising):
    part: Literal["policy", "reasoner"] = "policy"
    batch: int = Field(1, ge=1)
    """Rows on each device at once."""
    accumulate: int = Field(1, ge=1)


class Rewards(Section):
    question_budget: int = Field(1, ge=0)
    question_cost: float = Field(0.1, ge=0)
    setback_cost: float = Field(0.02, ge=0)
    turn_cost: float = Field(0.002, ge=0)


class GspoStage(Optimising):
    groups: int = Field(4, ge=1)
    """Tasks in each step."""
    group_size: int = Field(4, ge=2)
    updates: int = Field(2, ge=1)
    """A step's rollouts are shared among this many updates."""
    temperature: float = Field(1.0, gt=0)
    clip_low: float = Field(3e-4, gt=0, lt=1)
    clip_high: float = Field(4e-4, gt=0)
    fault_rate: float = Field(0.0, ge=0, le=1)
    max_reply_tokens: int = Field(256, ge=1)
    reward: Rewards = Field(default_factory=Rewards)


class Recipe(Section):
    model: str = Field(min_length=1)
    prompt_style: PromptStyle = "full"
    body: Body = "symbolic"
    seed: int = Field(0, ge=0, lt=2**31)
    scenes: list[Path] = []
    """Homes of one's own."""
    data: DataStage = Field(default_factory=DataStage)
    sft: SftStage = Field(default_factory=SftStage)
    gspo: GspoStage = Field(default_factory=GspoStage)

    @model_validator(mode="after")
    def _check_pictures(self) -> Self:
        if self.prompt_style == "compact" and self.body == "sketched":
            raise ValueError("the compact prompt style shows no pictures; use body: symbolic")
        return self

    def conditions(self, fault_rate: float) -> Conditions:
        return Conditions(self.prompt_style, self.body, fault_rate)


def load_recipe(name: str, changes: Sequence[str] = ()) -> Recipe:
    """Read a shipped recipe or a file, and apply changes such as "sft.steps=10"."""
    shipped = {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}
    path = shipped.get(name, Path(name))
    if name not in shipped and not path.exists():
        raise InputError(f"no recipe or file is called {name!r}{suggest(name, shipped)}")
    data = read_document(path)
    with blaming(path):
        recipe = validate_versioned(Recipe, data, FORMAT, VERSION)
    recipe.scenes = [path.parent / scene.expanduser() for scene in recipe.scenes]
    for change in changes:
        with blaming(f"--set {change}"):
            recipe = validate(Recipe, _changed(recipe.model_dump(), change))
    return recipe


def _changed(values: dict[str, Any], change: str) -> dict[str, Any]:
    key, equals, value = change.partition("=")
    if not equals:
        raise InputError("expected KEY=VALUE, such as sft.steps=10")
    *sections, last = key.strip().lower().split(".")
    section = values
    for name in sections:
        if not isinstance(section.get(name), dict):
            raise InputError(f"there is no section {name!r}{suggest(name, section)}")
        section = section[name]
    section[last] = value
    return values
