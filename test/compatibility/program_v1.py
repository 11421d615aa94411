"""A user's program, written against release 0.1. It takes a folder that it may write in."""

import sys
import threading
from dataclasses import replace
from pathlib import Path

import taskground_ros as tg


class Resident:
    def answer(self, question: str, context: tg.CallContext) -> str | None:
        return "the pink donut"


class Codewords:
    name = "codewords"

    def read(
        self, request: str, scene: tg.Scene, *, complete: bool = True, critic: object = None
    ) -> tg.Reading:
        if request != "bedtime":
            return tg.Reading(tg.Status.CANNOT, message="I know only 'bedtime'.")
        lit = [thing for thing in scene if "television" in thing.tags and thing.is_("on")]
        goals = tuple(tg.Goal.parse(f"SWITCHED_OFF({thing.id})") for thing in lit)
        return tg.Reading(tg.Status.PLANNED, goals)


class WindowCloser:
    """A body with one window in reach."""

    capabilities = frozenset({tg.Tool.NAV_TO, tg.Tool.WALK_AROUND, tg.Tool.GAZE_AT, tg.Tool.CLOSE})

    def __init__(self, window: tg.Thing) -> None:
        self.window = window

    def call(self, call: tg.ToolCall, context: tg.CallContext) -> tg.ToolResult:
        if interrupted := context.interruption():
            return interrupted
        if call.tool not in self.capabilities:
            return tg.ToolResult(tg.Cause.UNSUPPORTED, "I only close windows")
        if call.tool is tg.Tool.CLOSE:
            self.window = replace(self.window, states={tg.State.OPEN: False})
        here = tg.RobotState(room="study", at=self.window.id)
        seen = tg.Observation(
            context.clock(), things=(self.window,), marks={1: self.window.id}, robot=here
        )
        return tg.ToolResult(observation=seen)


def main(folder: Path) -> None:
    settings: tg.Settings = tg.load_settings()
    settings.memory = folder
    planner: tg.Planner = tg.make_planner(settings, remember=False)
    home: tg.Scene = tg.load_scene(tg.BUILT_IN_HOME, planner.household)

    plan: tg.Plan = planner.plan("Close the study window", home)
    last: tg.Step = plan.steps[-1]
    print(plan.status, plan.reasoner, *plan.goals, last.skill, last.target, *sorted(plan.to_data()))

    home.move("newspaper", tg.Place(tg.Relation.ON, "hall_table"))
    tg.save_scene(home, folder / "home.json")
    home = tg.load_scene(folder / "home.json")
    print(home.room_of("newspaper"), "newspaper" in [t.id for t in home.children("hall_table")])
    print(planner.plan_goals([tg.Goal.parse("ON(newspaper, hall_table)")], home).status)

    person: tg.Person = Resident()
    agent: tg.Agent = tg.make_agent(home, person=person, explore=True, settings=settings)
    told: list[str] = []
    outcome: tg.Outcome = agent.run("Bring me a donut from the dining table", feedback=told.append)
    place = agent.belief.snapshot()["pink_donut"].place
    print(outcome.status, outcome.success, outcome.questions, bool(told), place and place.host)

    cancel = threading.Event()
    cancel.set()
    print(agent.run("Close the study window", cancel=cancel).status is tg.Ending.CANCELLED)

    reasoner: tg.Reasoner = Codewords()
    planner.reasoner = reasoner
    plan = planner.plan("bedtime", home)
    print(plan.reasoner, *plan.goals)

    robot: tg.Robot = WindowCloser(home["study_window"])
    outcome = tg.make_agent(home, robot=robot, settings=settings).run("Close the study window")
    print(outcome.status, *outcome.done, len(outcome.not_done))

    try:
        tg.load_scene(folder / "nowhere.yaml")
    except tg.InputError as error:
        print(isinstance(error, tg.TaskGroundError))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
