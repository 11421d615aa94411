"""Random goal sets on the VirtualHome homes, compiled here and judged by VirtualHome's executor."""

import argparse
import random
from collections.abc import Iterator
from typing import Any

from tqdm import trange

from taskground_ros.bench.homes import Graph, add_homes_argument, execute, is_met, read_homes
from taskground_ros.planning.plan import Status, plan_goals
from taskground_ros.world.goals import Goal
from taskground_ros.world.scene_file import scene_from_data
from taskground_ros.world.virtualhome import to_script

EXAMPLE = "example:\n  taskground bench goals --homes virtualhome_homes"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_homes_argument(parser)
    parser.add_argument("--sets", type=int, default=1000, help="how many goal sets to draw")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def measure(options: argparse.Namespace) -> dict[str, Any]:
    homes = [(n, graph, scene_from_data(graph)) for n, graph in read_homes(options.homes).items()]
    rng = random.Random(options.seed)
    failures, refusals = [], []
    for number in trange(options.sets, disable=None, leave=False):
        name, graph, scene = homes[number % len(homes)]
        goals = draw_goals(graph, rng)
        plan = plan_goals(scene, [Goal.parse(goal) for goal in goals])
        record = {"home": name, "goals": goals}
        if plan.status is Status.REFUSED:
            refusals.append({**record, "cause": plan.message})
            continue
        after = execute(graph, to_script(scene, plan.steps)) if plan.steps else graph
        if isinstance(after, str) or not all(is_met(after, goal) for goal in goals):
            failures.append({**record, "cause": after if isinstance(after, str) else plan.message})
    judged = options.sets - len(refusals)
    return {
        "sets": options.sets,
        "refused_as_unsafe": refusals,
        "success_rate": (judged - len(failures)) / max(judged, 1),
        "failures": failures,
    }


def draw_goals(graph: Graph, rng: random.Random) -> list[str]:
    """One to five goals about different things, from the graph's properties and states alone."""
    offers: dict[str, list[tuple[int, ...]]] = {}
    for predicate, node in _state_goals(graph):
        offers.setdefault(predicate, []).append((node,))
    nodes = {node["id"]: node for node in graph["nodes"]}
    # No script can open these, so nothing can be put in or taken out.
    jammed = {i for i, n in nodes.items() if ("CAN_OPEN" in n["properties"]) != _has_door_state(n)}
    trapped = {
        edge["from_id"]
        for edge in graph["edges"]
        if edge["relation_type"] == "INSIDE" and edge["to_id"] in jammed
    }

    def having(property_: str) -> list[int]:
        return [i for i, node in nodes.items() if property_ in node["properties"]]

    movable = [i for i in having("GRABBABLE") if i not in trapped]
    hosts = {
        "ON": having("SURFACES"),
        "INSIDE": [i for i in having("CONTAINERS") if i not in jammed],
    }
    goals: dict[int, str] = {}
    for _ in range(rng.randint(1, 5)):
        predicate = rng.choice([*offers, *hosts, *hosts, "HOLDING"])
        if predicate in offers:
            args = rng.choice(offers[predicate])
        elif predicate in hosts:
            thing = rng.choice(movable)
            args = thing, rng.choice([host for host in hosts[predicate] if host != thing])
        elif any(goal.startswith("HOLDING") for goal in goals.values()):
            continue
        else:
            args = (rng.choice(movable),)
        goals.setdefault(args[0], f"{predicate}({', '.join(map(str, args))})")
    return list(goals.values())


def _has_door_state(node: dict[str, Any]) -> bool:
    return bool({"OPEN", "CLOSED"} & set(node["states"]))


def _state_goals(graph: Graph) -> Iterator[tuple[str, int]]:
    for node in graph["nodes"]:
        if "CAN_OPEN" in node["properties"] and _has_door_state(node):
            yield from ((predicate, node["id"]) for predicate in ("OPEN", "CLOSED"))
        if "HAS_SWITCH" in node["properties"] and {"ON", "OFF"} & set(node["states"]):
            yield from ((predicate, node["id"]) for predicate in ("SWITCHED_ON", "SWITCHED_OFF"))
