"""The simulated bodies, by the name that `--body` takes, and the built-in home."""

from collections.abc import Callable
from pathlib import Path

from taskground_ros.agent.tools import Person, Robot
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.settings import Settings
from taskground_ros.world.scene import Scene

BUILT_IN_HOME = Path(__file__).parent.parent / "maps" / "home.yaml"
PHYSICS_HOME = BUILT_IN_HOME.with_name("physics_home.yaml")


def _symbolic(
    truth: Scene, known: Scene, matcher: Matcher, person: Person | None, _: Settings
) -> Robot:
    from taskground_ros.sim.sketch import Sketching
    from taskground_ros.sim.symbolic import SymbolicBody

    return Sketching(SymbolicBody(truth, matcher, known=known, person=person))


def _mujoco(
    truth: Scene, known: Scene, matcher: Matcher, person: Person | None, config: Settings
) -> Robot:
    from taskground_ros.sim.physics.home import PhysicsHome

    return PhysicsHome(truth, config=config).body(known, matcher, person)


BODIES: dict[str, Callable[[Scene, Scene, Matcher, Person | None, Settings], Robot]] = {
    "symbolic": _symbolic,
    "mujoco": _mujoco,
}
