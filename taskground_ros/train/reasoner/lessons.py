"""Tasks, heard as the reasoner would hear them, each beside what it should have chosen."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from taskground_ros.bench.home.judge import Clause
from taskground_ros.bench.home.replay import Replay
from taskground_ros.bench.home.tasks import Task
from taskground_ros.planning.plan import Status
from taskground_ros.reasoning.embedded.classifier import need_classifier
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.weighing.deeds import Numbers
from taskground_ros.reasoning.weighing.hearing import STANCES, Hearing
from taskground_ros.reasoning.weighing.inventory import Inventory
from taskground_ros.reasoning.weighing.layout import Layout
from taskground_ros.reasoning.weighing.remedies import called_for
from taskground_ros.train.reasoner.wishes import Wishes
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import scene_from_data
from taskground_ros.world.things import STATE_WORDS, Place, Relation

_UNTIDY_SHARE = 0.3
_LEFT = {"closed": "open", "off": "on", "clean": "dirty"}


@dataclass(frozen=True)
class Lesson:
    task: Task
    home: int
    hearing: Hearing
    needs: Numbers
    stance: int
    """An index into `STANCES`."""
    wishes: Wishes


def lessons_from(tasks: Iterable[Task], matcher: Matcher, seed: int) -> Iterator[Lesson]:
    """The tasks of one home must come together."""
    classifier = need_classifier(matcher)
    home: dict[str, Any] = {}
    number = -1
    for task in tasks:
        chance = random.Random(f"{seed} {task.id}")
        if chance.random() < _UNTIDY_SHARE:
            task = _with_distractions(task, chance)
        if task.home is not home:
            scene = matcher.understand(scene_from_data(task.home, matcher.household))
            home, number, inventory = task.home, number + 1, Inventory(list(scene), matcher)
        now = _set_for(task, scene)
        layout = Layout(now, inventory)
        expected = Status(task.answer["expect"][0])
        yield Lesson(
            task,
            number,
            Hearing(task.request, now, layout, matcher),
            called_for(classifier.scores(task.request), matcher.household.needs, layout),
            STANCES.index(expected if expected in STANCES else Status.NEEDS_CLARIFICATION),
            Wishes(task.answer, Replay(task.scene).facts(), layout),
        )


def _set_for(task: Task, home: Scene) -> Scene:
    """Several times as fast as reading the task's whole scene."""
    scene = home.copy()
    for name, words in task.answer["states"].items():
        for word in words:
            scene.set_state(name, *STATE_WORDS[word])
    for name, place in task.answer["places"].items():
        ((word, host),) = place.items()
        scene.move(name, Place(Relation.ON if word == "on" else Relation.INSIDE, host))
    return scene


def _with_distractions(task: Task, chance: random.Random) -> Task:
    """Leave some unrelated things open, on or dirty. Otherwise every odd state would be a clue."""
    answer = task.answer
    facts = [
        fact for text in (*answer["goals"], *answer["may"]) for fact in Clause.parse(text).options
    ]
    involved = {*answer["states"], *answer["places"], *(name for f in facts for name in f[1:])}
    kinds = {thing.get("kind") for thing in task.home["things"] if thing["id"] in involved}
    # "Shut everything" would take in more of whatever the task itself sets right.
    in_use = {state for states in answer["states"].values() for state in states}
    changes = [
        (thing["id"], [_LEFT[state]])
        for thing in task.home["things"]
        for state in thing.get("states", ())
        if state in _LEFT and _LEFT[state] not in in_use and "unplugged" not in thing["states"]
        if thing["id"] not in involved and thing.get("kind", "") not in kinds
    ]
    added = dict(chance.sample(changes, min(len(changes), chance.randint(2, 8))))
    return replace(task, answer={**answer, "states": answer["states"] | added})
