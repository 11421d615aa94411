"""The config file, and building a planner from it."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_state_path
from pydantic import Field

from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.models.embedder import DEFAULT_MODEL, shared_embedder
from taskground_ros.reasoning.arm_limits import ArmLimits
from taskground_ros.reasoning.learned_settings import LearnedSkills
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.reasoning.reading import Reasoner
from taskground_ros.world.documents import Section, blaming, read_document, validate_versioned
from taskground_ros.world.household import Household, default_household

FORMAT, VERSION = "taskground-config", 1


class Settings(Section):
    llm: LlmSettings = Field(default_factory=LlmSettings)
    embedder: str = DEFAULT_MODEL
    """A model on the Hugging Face hub, or a folder."""
    household: list[Path] = []
    """Files that extend the household knowledge."""
    memory: Path = Field(default_factory=lambda: user_state_path("taskground"))
    """The folder for preferences and traces."""
    max_questions: int = Field(5, ge=0)
    question_timeout_s: float = Field(120.0, gt=0)
    skill_timeout_s: float = Field(300.0, gt=0)
    confirm: bool | None = None
    """Ask before heat, running water and blades. If unset, only the real robot does."""
    arm_limits: ArmLimits = Field(default_factory=ArmLimits)
    learned_skills: LearnedSkills = Field(default_factory=LearnedSkills)

    @property
    def preferences_file(self) -> Path:
        return self.memory / "preferences.yaml"

    @property
    def traces_folder(self) -> Path:
        return self.memory / "traces"


def load_settings(path: Path | None = None) -> Settings:
    """Read `path`, else $TASKGROUND_CONFIG, else the user's config; then apply the environment."""
    default = user_config_path("taskground") / "config.yaml"
    named = path or os.environ.get("TASKGROUND_CONFIG") or (default if default.exists() else None)
    settings = Settings()
    if named:
        path = Path(named)
        data = read_document(path)
        with blaming(path):
            settings = validate_versioned(Settings, data, FORMAT, VERSION)
        settings.household = [path.parent / file.expanduser() for file in settings.household]
        settings.llm = settings.llm.beside(path.parent)
        settings.memory = path.parent / settings.memory.expanduser()
    settings.llm.url = os.environ.get("TASKGROUND_LLM_URL") or settings.llm.url
    settings.llm.model = os.environ.get("TASKGROUND_MODEL") or settings.llm.model
    return settings


def make_planner(settings: Settings | None = None, *, remember: bool = True) -> Planner:
    """Use the LLM reasoner if one is set, else the embedded one.

    With `remember` off, stored preferences are neither read nor written.
    """
    settings = settings or load_settings()
    household = Household(settings.household) if settings.household else default_household()
    matcher = Matcher(household, shared_embedder(settings.embedder))
    preferences = Preferences(matcher, settings.preferences_file if remember else None)
    reasoner: Reasoner
    if settings.llm.is_set:
        from taskground_ros.reasoning.llm import make_llm_reasoner

        reasoner = make_llm_reasoner(settings.llm, household)
    else:
        from taskground_ros.reasoning.embedded.reasoner import EmbeddedReasoner

        reasoner = EmbeddedReasoner(matcher, preferences=preferences)
    return Planner(reasoner, matcher, preferences)
