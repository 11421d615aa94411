"""The one owner of the belief: it takes observations, saves, and publishes the scene graph."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from taskground_ros.agent.corrections import Correction, GivenNames, correct
from taskground_ros.msg import SceneGraph, SegmentedFrame
from taskground_ros.nodes import health, names
from taskground_ros.nodes.base import LATCHED, BaseNode
from taskground_ros.nodes.markers import markers_of
from taskground_ros.nodes.scene_messages import (
    belief_to_message,
    observation_from_message,
    scene_from_message,
)
from taskground_ros.nodes.sight import Sight
from taskground_ros.sim.bodies import BUILT_IN_HOME
from taskground_ros.srv import Correct, Observe
from taskground_ros.world.belief import Belief, floor_plan
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.household import Household
from taskground_ros.world.observation import Observation
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene, scene_from_data, scene_to_data


class SceneGraphNode(BaseNode):
    def __init__(self) -> None:
        super().__init__("scene_graph")
        settings = self.read_config()
        self._household = Household(settings.household)
        self._frame = self.setting("map_frame", "map", "The frame that poses are in")
        file = self.path_setting("belief", "Where to save, relative to the memory folder")
        self._path = settings.memory / (file or "belief.json")
        self._names = GivenNames(self._path.with_suffix(".names.json"))
        self._belief = self._open_belief()
        self._sight = Sight(self, self._household)
        self._health = health.Health(self)
        self._fault = ""
        # From the wall clock, so that no revision of an earlier run comes again.
        self._revision, self._drawn_revision = time.time_ns(), 0
        self._graphs = self.create_publisher(SceneGraph, names.SCENE_GRAPH, LATCHED)
        self._markers = self.create_publisher(MarkerArray, "taskground/markers", LATCHED)
        self._publish()
        self.create_service(Observe, names.OBSERVE, self._on_observe)
        self.create_service(Correct, names.CORRECT, self._on_correct)
        self.create_service(Trigger, names.FORGET, self._on_forget)
        self.create_subscription(SegmentedFrame, names.SEGMENTED, self._on_frame, 1)

    def _open_belief(self) -> Belief:
        self._home = self.path_setting("scene", "The home at the start; empty for the built-in one")
        self._explore = self.setting("explore", False, "Start knowing only the rooms and furniture")
        self._complete = self.setting("complete", True, "The scene lists every object; no map does")
        keep = self.setting("keep_belief", True, "Go on from the saved belief, if there is one")
        if self.setting("follow_map", False, "Start empty, and take each map of the mapping node"):
            self.create_subscription(SceneGraph, names.MAP, self._on_map, LATCHED)
            return Belief(Scene())
        if keep and self._path.exists():
            self.get_logger().info(f"going on from {self._path}")
            belief = Belief.load(self._path, self._household)
            belief.doubt_station()
            return belief
        return self._first_belief()

    def _first_belief(self) -> Belief:
        home = load_scene(self._home or BUILT_IN_HOME, self._household)
        known = floor_plan(home) if self._explore else home
        return self._new_belief(known, complete=self._complete and not self._explore)

    def _new_belief(self, scene: Scene, *, complete: bool) -> Belief:
        scene = self._names.applied_to(scene)
        belief = Belief(scene, complete=complete, path=self._path, household=self._household)
        # Saves at once, so that a path that cannot be written stops the start and not a task.
        belief.observe(Observation(self.seconds()))
        return belief

    def beat(self) -> None:
        level = health.ERROR if self._fault else health.OK
        self._health.report(level, self._fault or "ok", things=len(self._graph.things))
        if self._drawn_revision != self._revision and self._markers.get_subscription_count():
            self._drawn_revision = self._revision
            self._markers.publish(markers_of(self._belief.snapshot(), self._graph.header))

    def _on_observe(self, request: Observe.Request, response: Observe.Response) -> Observe.Response:
        for message in request.observations:
            with self._noting_faults():
                observation = observation_from_message(message)
                self._rehearse(observation)
                self._belief.observe(observation)
            response.error = self._fault or response.error
        if request.observations:
            self._publish()
        if request.known_revision != self._revision:
            response.scene_graph = [self._graph]
        return response

    def _on_correct(self, request: Correct.Request, _: Correct.Response) -> Correct.Response:
        try:
            correct(
                self._belief, Correction(request.thing, request.name, request.state), self._names
            )
        except TaskGroundError as error:
            return Correct.Response(message=str(error))
        self._publish()
        return Correct.Response(accepted=True)

    def _on_forget(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        with self._noting_faults():
            self._belief = self._first_belief()
            self._sight.forget()
            self._publish()
        response.success, response.message = not self._fault, self._fault
        return response

    def _on_frame(self, message: SegmentedFrame) -> None:
        with self._noting_faults():
            scene = self._belief.snapshot()
            seen = self._sight.observe(message, scene)
            # Until there is a map, there is nothing for an object to be on or in.
            if seen.things and scene.rooms:
                self._belief.observe(seen)
                self._publish()

    def _on_map(self, message: SceneGraph) -> None:
        with self._noting_faults():
            self._belief = self._new_belief(scene_from_message(message), complete=False)
            self._sight.forget()
            self._publish()

    def _rehearse(self, observation: Observation) -> None:
        """Anyone may send an observation, and the belief that it leaves must load again."""
        trial = Belief(self._belief.snapshot(), household=self._household)
        trial.observe(observation)
        scene_from_data(scene_to_data(trial.snapshot(), self._household), self._household)

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        self._fault = ""
        try:
            yield
        except (KeyError, ValueError) as error:
            self._fault = f"a message was left out for an unknown id or word: {error}"
        except TaskGroundError as error:
            self._fault = str(error)

    def _publish(self) -> None:
        self._revision += 1
        self._graph = belief_to_message(self._belief)
        self._graph.revision, self._graph.header = self._revision, self.header(self._frame)
        self._graphs.publish(self._graph)


NODE = SceneGraphNode
