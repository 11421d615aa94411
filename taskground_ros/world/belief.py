"""The robot's picture of its home, built from observations and kept across restarts."""

import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from taskground_ros.world.bearing import Bearing
from taskground_ros.world.documents import (
    Section,
    blaming,
    read_document,
    validate_versioned,
    write_document,
)
from taskground_ros.world.errors import InputError
from taskground_ros.world.household import Household, default_household
from taskground_ros.world.observation import Observation
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import scene_from_data, scene_to_data
from taskground_ros.world.skills import Step, apply
from taskground_ros.world.things import Affordance, Place, Relation, State, Thing

FORMAT, VERSION = "taskground-belief", 1


class _Searched(Section):
    relation: Relation
    host: str
    time: float


class _BeliefFile(Section):
    complete: bool
    searched: list[_Searched] = []
    scene: dict[str, Any]


class Belief:
    """Owns the believed scene. Others send observations and read snapshots, from any thread.

    With a `path`, every change is saved atomically before `observe` returns.
    """

    def __init__(
        self,
        scene: Scene,
        *,
        complete: bool = False,
        path: Path | None = None,
        household: Household | None = None,
    ) -> None:
        self.complete = complete
        """True if the scene lists every object, so that what it lacks is not worth a search."""
        self._scene = scene.copy()
        self._searched: dict[Place, float] = {}
        self._expected: dict[str, Step] = {}
        self._path = path
        self._household = household or default_household()
        self._lock = threading.Lock()

    @classmethod
    def load(cls, path: Path, household: Household | None = None) -> "Belief":
        """Open a saved belief, and go on saving to the same file."""
        data = read_document(path)
        with blaming(path):
            file = validate_versioned(_BeliefFile, data, FORMAT, VERSION)
            scene = scene_from_data(file.scene, household)
        belief = cls(scene, complete=file.complete, path=path, household=household)
        belief._searched = {Place(s.relation, s.host): s.time for s in file.searched}
        return belief

    def doubt_station(self) -> None:
        """After a restart the robot may have been moved, so it drives up before it reaches."""
        with self._lock:
            self._scene.robot = replace(self._scene.robot, at=None)

    def amend(self, thing_id: str, **fields: Any) -> None:
        """Change a thing on a person's word. It does not count as seen. Unsaved, it is undone."""
        with self._lock:
            before = self._scene[thing_id]
            self._scene.put(replace(before, **fields))
            try:
                self._save()
            except InputError:
                self._scene.put(before)
                raise

    def snapshot(self) -> Scene:
        with self._lock:
            return self._scene.copy()

    def expect(self, step: Step) -> None:
        """Note a placing or switching on that was tried, and whose effect has not been seen."""
        with self._lock:
            if step.relation and step.other:
                self._searched.pop(Place(step.relation, step.other), None)
            if step.relation or step.setting == (State.ON, True):
                self._expected[step.target] = step
                self._save()

    def cautious_snapshot(self) -> Scene:
        """The scene as it is if every unconfirmed step worked, for the safety rules to judge."""
        with self._lock:
            scene = self._scene.copy()
            for step in self._expected.values():
                if not (step.relation and scene.is_held(step.target)):
                    apply(scene, step)
            return scene

    def searched_at(self, place: Place) -> float | None:
        """When the place was last seen whole."""
        return self._searched.get(place)

    def observe(self, observation: Observation) -> None:
        with self._lock:
            scene = self._scene.copy()
            for thing in observation.things:
                _update(scene, thing, observation.time)
            if observation.robot:
                for held in set(scene.robot.held) - set(observation.robot.held):
                    scene.move(held, None)
                for hand, held_now in observation.robot.hands.items():
                    if held_now is not None and scene.robot.hands.get(hand) != held_now:
                        scene.move(held_now, None, hand)
                scene.robot = observation.robot
            seen = {thing.id for thing in observation.things}
            for thing in observation.things:
                step = self._expected.get(thing.id)
                if step and (step.relation or State.ON in thing.states):
                    del self._expected[thing.id]
            for place in observation.searched:
                self._searched[place] = observation.time
                for thing in scene.children(place.host, place.relation):
                    if thing.id not in seen and Affordance.GRAB in thing.can:
                        scene.move(thing.id, None)
            self._scene = scene
            self._save()

    def _save(self) -> None:
        if self._path is None:
            return
        searched = [
            {"relation": str(place.relation), "host": place.host, "time": time}
            for place, time in self._searched.items()
        ]
        scene = scene_to_data(self._scene, self._household)
        header = {"format": FORMAT, "version": VERSION, "complete": self.complete}
        write_document(self._path, {**header, "searched": searched, "scene": scene})


def floor_plan(scene: Scene) -> Scene:
    """What mapping gives: rooms, carriers and other fixed things, with no objects or states."""

    def is_fixed(thing: Thing) -> bool:
        lineage = (thing, *(scene[place.host] for place in scene.hosts(thing.id)))
        return all(Affordance.GRAB not in t.can and "living" not in t.tags for t in lineage)

    kept = {thing.id for thing in scene if is_fixed(thing) or thing.id == scene.speaker}
    things = (
        replace(
            thing,
            states={},
            place=thing.place if thing.place and thing.place.host in kept else None,
            near=tuple(other for other in thing.near if other in kept),
            also=tuple(place for place in thing.also if place.host in kept),
        )
        for thing in scene
        if thing.id in kept
    )
    at = scene.robot.at if scene.robot.at in kept else None
    robot = replace(scene.robot, at=at, hands=dict.fromkeys(scene.robot.hands), bearing=Bearing())
    return Scene(things, robot, speaker=scene.speaker, contents_follow=scene.contents_follow)


def _update(scene: Scene, seen: Thing, time: float) -> None:
    """Take what a look can tell, and keep what only people or earlier acts could."""
    if seen.id not in scene:
        scene.put(replace(seen, seen_at=time))
        return
    known = scene[seen.id]
    if seen.place != known.place:
        if seen.place and any(link.host == seen.id for link in scene.hosts(seen.place.host)):
            scene.move(seen.place.host, None)
        scene.move(seen.id, seen.place)
        known = scene[seen.id]
    scene.put(
        replace(
            known,
            states={**known.states, **seen.states},
            colour=seen.colour or known.colour,
            look=seen.look or known.look,
            pose=seen.pose or known.pose,
            size=seen.size or known.size,
            seen_at=time,
        )
    )
