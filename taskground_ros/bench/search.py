"""Metres driven to find one placed object, in the robot's order beside nearest-first order."""

import argparse
import random
import statistics
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field
from tqdm import tqdm

from taskground_ros.agent.actor import Actor
from taskground_ros.agent.explorer import Chooser, Explorer
from taskground_ros.agent.search import next_place
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.reasoning.likelihood import places_of
from taskground_ros.reasoning.matching import Matcher, is_portable
from taskground_ros.reasoning.options import add_config_argument
from taskground_ros.reasoning.planner import Planner
from taskground_ros.reasoning.settings import load_settings, make_planner
from taskground_ros.sim.bodies import BUILT_IN_HOME
from taskground_ros.sim.symbolic import SymbolicBody
from taskground_ros.world.belief import Belief, floor_plan
from taskground_ros.world.documents import Section, blaming, read_document, validate_versioned
from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.kinds import plain
from taskground_ros.world.routes import travel_from
from taskground_ros.world.scene import RobotState, Scene
from taskground_ros.world.scene_file import load_scene
from taskground_ros.world.things import Affordance, Place, Relation, Thing

EXAMPLE = "example:\n  taskground bench search --json"
FORMAT, VERSION = "taskground-placements", 1
PLACEMENTS = Path(__file__).parent / "placements"
SOUGHT = "sought_object"


class Hiding(Section):
    kind: str = Field(min_length=1)
    relation: Relation
    host: str


class _PlacementsFile(Section):
    author: str = ""
    placements: list[Hiding] = Field(min_length=1)


class Episode(NamedTuple):
    found: bool
    metres: float
    calls: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for flag, default, text in (
        ("--placements", PLACEMENTS / "test.json", "default: those that nothing was tuned on"),
        ("--scene", BUILT_IN_HOME, "default: the built-in home"),
    ):
        parser.add_argument(flag, type=Path, default=default, metavar="FILE", help=text)
    parser.add_argument("--starts", type=int, default=3, help="random starts for each placement")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    add_config_argument(parser)


def measure(options: argparse.Namespace) -> dict[str, Any]:
    if options.starts < 1:
        raise InputError("--starts must be at least 1")
    planner = make_planner(load_settings(options.config), remember=False)
    home = load_scene(options.scene, planner.household)
    stations = sorted({home.station(carrier.id) for carrier in home.carriers})
    rng = random.Random(options.seed)
    choices_s = []

    def timed(words: str, places: Sequence[Place], scene: Scene, planner: Planner) -> Place:
        began = time.thread_time()
        place = next_place(words, places, scene, planner)
        choices_s.append(time.thread_time() - began)
        return place

    ours, nearest = [], []
    for hiding in tqdm(read_placements(options.placements, home), disable=None, leave=False):
        truth = hide(hiding, home, planner.matcher)
        for _ in range(options.starts):
            start = rng.choice(stations)
            truth.robot = RobotState(truth.room_of(start), start)
            ours.append(run_episode(hiding.kind, truth, planner, timed))
            nearest.append(run_episode(hiding.kind, truth, planner, nearest_first))
    baseline_m = sum(episode.metres for episode in nearest)
    return {
        "episodes": len(ours),
        "ratio": round(sum(e.metres for e in ours) / baseline_m, 3) if baseline_m else None,
        "by_likelihood": _summary(ours),
        "nearest_first": _summary(nearest),
        "median_choice_ms": round(1000 * statistics.median(choices_s), 2),
    }


def read_placements(path: Path, home: Scene) -> list[Hiding]:
    data = read_document(path)
    with blaming(path):
        hidings = validate_versioned(_PlacementsFile, data, FORMAT, VERSION).placements
        carriers = {carrier.id for carrier in home.carriers}
        for number, hiding in enumerate(hidings, 1):
            if hiding.host not in carriers:
                hint = suggest(hiding.host, carriers)
                raise InputError(f"placement #{number}: {hiding.host!r} is no carrier{hint}")
    return hidings


def hide(hiding: Hiding, home: Scene, matcher: Matcher) -> Scene:
    """The home with the object in its place, and without any that could be taken for it."""
    scene = home.copy()
    portable = [thing for thing in home if is_portable(thing)]
    for thing, fit in zip(portable, matcher.fits(hiding.kind, portable), strict=True):
        if fit:
            for held in scene.children(thing.id):
                scene.move(held.id, scene[thing.id].place)
            scene.remove(thing.id)
    # A carrier may have only one side, as a sideboard without doors does.
    sides, wanted = places_of(home[hiding.host]), Place(hiding.relation, hiding.host)
    sought = Thing(SOUGHT, plain(hiding.kind), wanted if wanted in sides else sides[0])
    scene.put(matcher.household.kinds.inform(sought, can=[Affordance.GRAB]))
    return scene


def run_episode(words: str, truth: Scene, planner: Planner, choose: Chooser) -> Episode:
    """Search from the floor plan alone, until the placed object has been seen."""
    body, belief = SymbolicBody(truth, planner.matcher), Belief(floor_plan(truth))
    toolbox = Toolbox(body, belief, planner.matcher)

    def found() -> bool:
        return SOUGHT in belief.snapshot()

    Explorer(Actor(toolbox), planner, choose).search(words, (), found)
    return Episode(found(), body.travelled_m, len(toolbox.calls))


def nearest_first(words: str, places: Sequence[Place], scene: Scene, planner: Planner) -> Place:
    distance = travel_from(scene, None)
    return min(places, key=lambda place: distance(place.host))


def _summary(episodes: Sequence[Episode]) -> dict[str, float]:
    return {
        "found_rate": round(statistics.fmean(e.found for e in episodes), 3),
        "mean_m": round(statistics.fmean(e.metres for e in episodes), 2),
        "mean_calls": round(statistics.fmean(e.calls for e in episodes), 1),
    }
