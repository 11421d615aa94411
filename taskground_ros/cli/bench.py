"""`taskground bench SUITE`. A suite is a module in `bench` with `add_arguments` and `measure`."""

import argparse
import json
from importlib import import_module

import yaml

SUITES = {
    "home": "situated requests in whole homes, by each method of the TaskGround paper",
    "eai": "Embodied Agent Interface's VirtualHome tasks",
    "behavior": "BEHAVIOR's activities, judged by bddl",
    "compiler": "the compiler's speed and plan length, beside Fast Downward",
    "goals": "random goal sets, judged by VirtualHome's executor",
    "requests": "spoken-style requests in the VirtualHome homes",
    "speed": "time and memory of planning",
    "tokens": "input tokens of the LLM reasoner's prompts",
    "real-bench": "REAL-Bench's tasks on the symbolic body",
    "policy": "a model that drives the tools, in unseen homes",
    "faults": "tasks with failing skills, closed loop beside blind",
    "search": "distance travelled to find an object",
    "tidybot": "predicting where a household keeps things",
    "perception": "time and memory of the perception pipeline",
    "physics": "requests in seeded MuJoCo homes",
    "people": "journeys that a person or a cat crosses",
    "jam": "time from a jammed door to a still arm",
    "doors": "doors and drawers taught from noisy demonstrations",
    "ros": "requests to a launched MuJoCo or Isaac Sim home, over ROS",
    "survey": "the scene graph that a tour of a MuJoCo home gives",
    "stop": "time from a stop to zero velocity, over ROS",
    "kill": "SIGKILL of each ROS node in the middle of a task",
    "soak": "memory of the ROS nodes over many requests",
}

EXAMPLE = "example:\n  taskground bench speed --json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Each suite adds its own."""


def run(options: argparse.Namespace) -> int:
    suite = import_module(f"taskground_ros.bench.{options.suite.replace('-', '_')}")
    figures = suite.measure(options)
    if options.json:
        print(json.dumps(figures))
    elif hasattr(suite, "as_text"):
        print(suite.as_text(figures))
    else:
        print(yaml.safe_dump(figures, sort_keys=False).rstrip())
    return 0
