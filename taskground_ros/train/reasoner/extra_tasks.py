"""Adds what written tasks have too little of: talk that asks for nothing, and arbitrary orders."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby

from taskground_ros.bench.home.tasks import Task
from taskground_ros.planning.plan import Status
from taskground_ros.train.reasoner.composed import Composer
from taskground_ros.world.household import Household
from taskground_ros.world.scene_file import scene_from_data

SMALL_TALK, COMPOSED = "small talk", "composed"
_TALK_SHARE, _COMPOSED_SHARE = 0.25, 0.4
_BLANK: dict[str, object] = {"states": {}, "places": {}, "goals": [], "process": [], "may": []}


def with_extras(tasks: Sequence[Task], household: Household, seed: int) -> Iterator[Task]:
    chance = random.Random(seed)
    remarks = [text for need in household.needs.values() if not need.remedies for text in need.said]
    for _, group in groupby(tasks, key=lambda task: id(task.home)):
        written = list(group)
        yield from written
        # A remark is made in the setting of a real task, so that there is something to resist.
        for task in chance.sample(written, int(_TALK_SHARE * len(written))):
            setting = {key: task.answer[key] for key in ("states", "places")}
            answer = _BLANK | setting | {"need": SMALL_TALK, "expect": [Status.NOTHING_TO_DO]}
            yield Task(f"{task.id} {SMALL_TALK}", chance.choice(remarks), answer, task.home)
        composer = Composer(scene_from_data(written[0].home, household), chance)
        for task in written[: int(_COMPOSED_SHARE * len(written))]:
            request, wanted = composer.compose()
            if request:
                parts = [request, f"{chance.choice(remarks).rstrip('.')}."][: chance.randint(1, 2)]
                chance.shuffle(parts)
                answer = _BLANK | wanted | {"need": COMPOSED, "expect": [Status.PLANNED]}
                yield Task(f"{task.id} {COMPOSED}", " ".join(parts), answer, task.home)
