"""What the page is told. It is built from the belief, the looks and the task's briefing alone."""

import threading
import uuid
from dataclasses import asdict
from typing import Any

from taskground_ros.agent.supervision import Overview, RobotLink
from taskground_ros.reasoning.questions import whereabouts
from taskground_ros.serve.console.album import Album
from taskground_ros.serve.console.floor_view import FloorView
from taskground_ros.world.scene import Scene
from taskground_ros.world.things import Thing

MAX_CANDIDATES = 12


class ConsoleState:
    """The page asks for `now` often, and for the rest only when its number there has changed."""

    def __init__(self, link: RobotLink) -> None:
        self.album = Album()
        self._link = link
        link.on_look = self.album.add
        self._run = uuid.uuid4().hex
        self._drawn: tuple[list[Thing], list[str]] | None = None
        self._floor, self._revision = FloorView(Scene()), 0
        self._lock = threading.Lock()

    def now(self) -> dict[str, Any]:
        with self._lock:
            overview = self._link.overview()
            floor, revision = self._floor_of(overview.scene), self._revision
            frame = self.album.frame_number(self._link.camera())
        scene, task, look = overview.scene, overview.task, self.album.look
        ahead = [s for s in task.steps if s.state in ("running", "planned")] if task else []
        pose, robot = floor.robot(scene, overview.pose), scene.robot
        return {
            "name": self._link.name,
            "run": self._run,
            "stopped": overview.is_stopped,
            "stopping": overview.is_stopping,
            "trouble": overview.trouble,
            "left_running": list(overview.left_running),
            "task": task and task.model_dump(),
            "progress": overview.progress,
            "question": self._question(overview),
            "robot": {
                "pose": pose and asdict(pose),
                "is_tracked": overview.pose is not None,
                "room": robot.room and scene[robot.room].noun,
                "at": robot.at and scene[robot.at].noun,
                "holding": [scene[held].noun for held in robot.held],
            },
            "route": floor.route(robot.room, [s.drives_to for s in ahead if s.drives_to]),
            "home": revision,
            "frame": frame,
            "look": look.number,
            "marks": [[n, scene[t].noun] for n, t in sorted(look.marks.items()) if t in scene],
        }

    def floor(self) -> FloorView:
        with self._lock:
            return self._floor_of(self._link.overview().scene)

    def _floor_of(self, scene: Scene) -> FloorView:
        if (drawn := (list(scene), scene.robot.held)) != self._drawn:
            self._drawn, self._floor, self._revision = drawn, FloorView(scene), self._revision + 1
        return self._floor

    def _question(self, overview: Overview) -> dict[str, Any] | None:
        scene, task, question = overview.scene, overview.task, overview.question
        if question is None:
            return None
        ids = task.candidates if task and task.question == question.text else []
        things = [scene[thing_id] for thing_id in ids if thing_id in scene]
        candidates = [
            {
                "id": thing.id,
                "noun": thing.noun,
                "where": whereabouts(scene, thing),
                "is_photo": self.album.has_photo(thing.id),
                "answer": answer_for(scene, thing) if len(things) > 1 else "yes",
            }
            for thing in things[:MAX_CANDIDATES]
        ]
        return asdict(question) | {"candidates": candidates, "more": len(things[MAX_CANDIDATES:])}


def answer_for(scene: Scene, thing: Thing) -> str:
    """What a person would say to choose it, since answers are words on every body."""
    cleanliness = [word for word in thing.state_words if word in ("clean", "dirty")]
    words = ["the", *cleanliness, thing.noun, whereabouts(scene, thing), thing.look]
    return " ".join(filter(None, words))
