"""One attempt at a task: a fresh body, belief and simulated user, and the verdict on the truth."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Literal

from taskground_ros.agent.tool_policy import Episode
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Robot
from taskground_ros.bench.policy.tasks import Task
from taskground_ros.models.chat_settings import PromptStyle
from taskground_ros.models.embedder import DEFAULT_MODEL, shared_embedder
from taskground_ros.reasoning.matching import Matcher, is_portable
from taskground_ros.sim.faults import Faults
from taskground_ros.sim.physics.settings import PhysicsSettings
from taskground_ros.sim.sketch import Sketching
from taskground_ros.sim.symbolic import SymbolicBody
from taskground_ros.sim.user import SimulatedUser, Wish
from taskground_ros.world.belief import Belief, floor_plan
from taskground_ros.world.extras import require
from taskground_ros.world.household import default_household
from taskground_ros.world.scene import Scene

Body = Literal["symbolic", "sketched", "mujoco"]
"""`sketched` is the symbolic body with a drawing of each look."""


@dataclass(frozen=True)
class Conditions:
    style: PromptStyle = "full"
    body: Body = "symbolic"
    fault_rate: float = 0.0
    """Of the symbolic body. In physics, things go wrong by themselves."""


@dataclass(frozen=True)
class Result:
    """How the world was left, and what the attempt cost."""

    task: str
    family: str
    solved: bool
    ending: str
    found: bool
    """The robot has seen the right object."""
    holding: bool
    placed: bool
    guessed: bool
    """The request was vague, and the robot never asked."""
    disturbed: int
    """Other objects that were moved, and doors that were not left as found."""
    turns: int
    setbacks: int
    questions: int


@cache
def shared_matcher() -> Matcher:
    return Matcher(default_household(), shared_embedder(DEFAULT_MODEL))


class Trial(ExitStack):
    """Whoever plays is given `episode` and the request, and nothing else of the task."""

    def __init__(self, task: Task, conditions: Conditions) -> None:
        super().__init__()
        self._task = task
        self._truth: Callable[[], Scene]
        wish = Wish.of(task.scene, task.target, task.destination.host)
        user = SimulatedUser(wish, lambda: self._truth())
        robot, known = (self._physics if conditions.body == "mujoco" else self._symbolic)(
            user, conditions
        )
        self._before = self._truth().copy()
        toolbox = Toolbox(robot, Belief(known), shared_matcher())
        self.episode = Episode(task.request, toolbox, conditions.style, task.max_turns)

    def _symbolic(self, user: SimulatedUser, conditions: Conditions) -> tuple[Robot, Scene]:
        task, known = self._task, floor_plan(self._task.scene)
        faults = Faults(conditions.fault_rate, task.seed)
        body = SymbolicBody(task.scene, shared_matcher(), person=user, faults=faults)
        self._truth = lambda: body.truth
        return Sketching(body) if conditions.body == "sketched" else body, known

    def _physics(self, user: SimulatedUser, _: Conditions) -> tuple[Robot, Scene]:
        # Importing MuJoCo itself first would fix its renderer before ours is chosen.
        physics = require("taskground_ros.sim.physics.home", "sim")
        settings = PhysicsSettings(seed=self._task.seed)
        home = self.enter_context(physics.PhysicsHome(self._task.scene, settings))
        self._truth, known = lambda: home.truth, floor_plan(home.taught)
        return home.body(known, shared_matcher(), user), known

    def result(self) -> Result:
        task, episode, after = self._task, self.episode, self._truth()
        outcome, target = episode.outcome, after[task.target]
        disturbed = sum(
            after[thing.id].place != thing.place
            if is_portable(thing)
            else after[thing.id].is_("open") != thing.is_("open")
            for thing in self._before
            if thing.id != task.target
        )
        placed = target.place == task.destination
        guessed = task.is_vague and not episode.toolbox.questions
        return Result(
            task.name,
            task.family,
            solved=bool(outcome and outcome.success and placed and not (disturbed or guessed)),
            ending=str(outcome.status) if outcome else "unfinished",
            found=any(
                thing.kind == target.kind and (not target.colour or thing.colour == target.colour)
                for thing in episode.toolbox.scene
            ),
            holding=after.is_held(task.target),
            placed=placed,
            guessed=guessed,
            disturbed=disturbed,
            turns=episode.turns,
            setbacks=episode.setbacks,
            questions=episode.toolbox.questions,
        )
