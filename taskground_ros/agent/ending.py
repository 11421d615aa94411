"""The end of a task that did not finish: leaving things safe, and telling how they stand."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from taskground_ros.agent.actor import Actor, Stop
from taskground_ros.agent.toolbox import Toolbox
from taskground_ros.agent.tools import Tool, ToolCall
from taskground_ros.planning.choices import choose_surface
from taskground_ros.world.goals import Goal, Predicate
from taskground_ros.world.scene import Scene
from taskground_ros.world.skills import Skill, Step
from taskground_ros.world.things import Relation
from taskground_ros.world.wording import say_goal, say_thing, tally

MAKES_SAFE = (Predicate.SWITCHED_OFF, Predicate.CLOSED)


def make_safe_in_place(toolbox: Toolbox, owed: Sequence[Goal]) -> None:
    """Without driving: put down what is held, then shut and turn off what is owed and in reach.

    This also runs after a cancel. A latched stop refuses these calls in the body itself.
    """
    toolbox.stop_proposing()
    scene, actor = toolbox.scene, Actor(toolbox)
    here = scene.robot.at
    owed = [g for g in owed if g.predicate in MAKES_SAFE and scene.station(g.subject) == here]
    surface = choose_surface(scene, scene.robot.room, here)
    steps = []
    if surface and scene.station(surface.id) == here:
        steps = [Step(Skill.PLACE, held, surface.id, Relation.ON) for held in scene.robot.held]
    for goal in owed:
        closing = goal.predicate is Predicate.CLOSED
        steps.append(
            Step(Skill.CLOSE, goal.subject)
            if closing
            else Step(Skill.SWITCH, goal.subject, on=False)
        )
    if toolbox.cancel.is_set():
        toolbox.cancel = threading.Event()
    with suppress(Stop):
        if steps:
            # A tap may be running although the look that would have shown it was cut short.
            actor.call(ToolCall(Tool.WALK_AROUND))
        for step in steps:
            actor.do(step)


def account(
    scene: Scene,
    done: Sequence[Goal],
    not_done: Sequence[Goal],
    owed: Sequence[Goal],
    found_clean: Sequence[str] = (),
) -> str:
    """What was and was not done, what is left open or running, and what is in hand."""
    sentences = {
        "Done: {}.": [say_goal(scene, goal) for goal in dict.fromkeys(done)],
        "I found {} clean already.": [say_thing(scene, t) for t in dict.fromkeys(found_clean)],
        "Not done: {}.": [say_goal(scene, goal) for goal in not_done],
        "Someone still needs to {}.": [
            say_goal(scene, g) for g in owed if g.predicate in MAKES_SAFE
        ],
        "I am holding {}.": [say_thing(scene, held) for held in scene.robot.held],
    }
    return " ".join(form.format(tally(items)) for form, items in sentences.items() if items)
