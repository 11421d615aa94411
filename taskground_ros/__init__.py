"""A home robot stack that acts on what people really say.

The names in `__all__` are the public API: see docs/python-api.md. Submodules are internal.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# ONNX Runtime, under the embedder and the voice, reports to its maker unless told before it loads.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

_NAMES = {
    "agent.agent": ["Agent"],
    "agent.outcome": ["Ending", "Outcome"],
    "agent.tools": ["CallContext", "Cause", "Person", "Robot", "Tool", "ToolCall", "ToolResult"],
    "planning.plan": ["Plan", "Status"],
    "reasoning.planner": ["Planner"],
    "reasoning.reading": ["Reading", "Reasoner"],
    "reasoning.settings": ["Settings", "load_settings", "make_planner"],
    "sim.agents": ["make_agent"],
    "sim.bodies": ["BUILT_IN_HOME"],
    "world.errors": ["InputError", "TaskGroundError"],
    "world.goals": ["Goal"],
    "world.observation": ["Observation"],
    "world.scene": ["RobotState", "Scene"],
    "world.scene_file": ["load_scene", "save_scene"],
    "world.steps": ["Step"],
    "world.things": ["Place", "Relation", "State", "Thing"],
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}

if TYPE_CHECKING:
    from taskground_ros.agent.agent import Agent as Agent
    from taskground_ros.agent.outcome import Ending as Ending
    from taskground_ros.agent.outcome import Outcome as Outcome
    from taskground_ros.agent.tools import CallContext as CallContext
    from taskground_ros.agent.tools import Cause as Cause
    from taskground_ros.agent.tools import Person as Person
    from taskground_ros.agent.tools import Robot as Robot
    from taskground_ros.agent.tools import Tool as Tool
    from taskground_ros.agent.tools import ToolCall as ToolCall
    from taskground_ros.agent.tools import ToolResult as ToolResult
    from taskground_ros.planning.plan import Plan as Plan
    from taskground_ros.planning.plan import Status as Status
    from taskground_ros.reasoning.planner import Planner as Planner
    from taskground_ros.reasoning.reading import Reading as Reading
    from taskground_ros.reasoning.reading import Reasoner as Reasoner
    from taskground_ros.reasoning.settings import Settings as Settings
    from taskground_ros.reasoning.settings import load_settings as load_settings
    from taskground_ros.reasoning.settings import make_planner as make_planner
    from taskground_ros.sim.agents import make_agent as make_agent
    from taskground_ros.sim.bodies import BUILT_IN_HOME as BUILT_IN_HOME
    from taskground_ros.world.errors import InputError as InputError
    from taskground_ros.world.errors import TaskGroundError as TaskGroundError
    from taskground_ros.world.goals import Goal as Goal
    from taskground_ros.world.observation import Observation as Observation
    from taskground_ros.world.scene import RobotState as RobotState
    from taskground_ros.world.scene import Scene as Scene
    from taskground_ros.world.scene_file import load_scene as load_scene
    from taskground_ros.world.scene_file import save_scene as save_scene
    from taskground_ros.world.steps import Step as Step
    from taskground_ros.world.things import Place as Place
    from taskground_ros.world.things import Relation as Relation
    from taskground_ros.world.things import State as State
    from taskground_ros.world.things import Thing as Thing
else:
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        """Import on first use, so that a node or a ROS message does not pay for the library."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
