"""`taskground isaac`: write the physics home and the robot as a stage for Isaac Sim."""

import argparse
from pathlib import Path

from taskground_ros.reasoning.settings import load_settings
from taskground_ros.sim.bodies import PHYSICS_HOME
from taskground_ros.sim.physics.layout import lay_out
from taskground_ros.sim.physics.settings import PhysicsSettings
from taskground_ros.sim.physics.simulator import Simulator
from taskground_ros.world.documents import blaming, write_atomically
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import require
from taskground_ros.world.household import Household
from taskground_ros.world.scene_file import load_scene

EXAMPLE = "example:\n  taskground isaac --seed 3 --out home.usda"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scene", type=Path, metavar="FILE", help="default: the built-in home")
    parser.add_argument("--seed", type=int, default=0, help="of the layout; default: %(default)s")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("home.usda"),
        metavar="FILE.usda",
        help="default: %(default)s",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help="for household knowledge")


def run(options: argparse.Namespace) -> int:
    if options.out.suffix != ".usda":
        raise InputError(f"{options.out}: a stage's file name must end in .usda")
    require("pxr", "isaac")
    from taskground_ros.sim.isaac.stage import stage_text

    path, settings = options.scene or PHYSICS_HOME, PhysicsSettings(options.seed)
    scene = load_scene(path, Household(load_settings(options.config).household))
    with blaming(path):
        simulator = Simulator(lay_out(scene, settings.seed), settings)
    write_atomically(options.out, stage_text(simulator).encode())
    print(f"wrote {options.out}; launch with the same scene, and seed:={settings.seed}")
    return 0
