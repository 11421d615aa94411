"""An agent in one call, for the public API."""

from taskground_ros.agent.agent import Agent
from taskground_ros.agent.tools import Person, Robot
from taskground_ros.reasoning.settings import Settings, load_settings, make_planner
from taskground_ros.sim.bodies import BODIES
from taskground_ros.world.belief import Belief, floor_plan
from taskground_ros.world.errors import InputError
from taskground_ros.world.scene import Scene


def make_agent(
    scene: Scene,
    *,
    person: Person | None = None,
    robot: Robot | None = None,
    explore: bool = False,
    settings: Settings | None = None,
    remember: bool = True,
) -> Agent:
    """An agent that believes `scene` or, if it is to `explore`, only its rooms and furniture.

    Without a `robot` it drives the symbolic body in a copy of `scene`, and `person` answers it.
    """
    if robot and person:
        raise InputError("give 'robot' or 'person': a robot of your own asks its own person")
    settings = settings or load_settings()
    planner = make_planner(settings, remember=remember)
    known = floor_plan(scene) if explore else scene
    belief = Belief(known, complete=not explore, household=planner.household)
    robot = robot or BODIES["symbolic"](scene, known, planner.matcher, person, settings)
    return Agent.from_settings(robot, belief, planner, settings)
