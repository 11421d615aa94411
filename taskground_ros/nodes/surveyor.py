"""Watches a graph for `taskground doctor`. All that it sends is a request for pictures."""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import Odometry
from rcl_interfaces.srv import GetParameters, ListParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import parameter_value_to_python
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import Bool, Empty
from tf2_ros import Buffer, TransformException, TransformListener

from taskground_ros.doctor.survey import CORE_NODES, Endpoint, Survey, Topic
from taskground_ros.nodes import names
from taskground_ros.nodes.body_link import BASE_FRAME, MAP_FRAME, ODOM_FRAME
from taskground_ros.nodes.health import ERROR, OK
from taskground_ros.nodes.joining import joined

ROUND_S = 0.5
LEAST_S = 2.0
"""Long enough to hear /diagnostics. After it, the watch ends once nothing is awaited."""
STALE_TF_S = 3.0
_ASKED = (*CORE_NODES, "segmentation", "mapping", "lift2", "watchdog")
_KINDS = {names.ODOM: Odometry, names.JOINT_STATES: JointState, "/clock": Clock} | {
    topic: kind
    for camera in names.CAMERAS
    for topic, kind in zip(names.camera_topics(camera), (Image, Image, CameraInfo), strict=True)
}


def survey_graph(namespace: str, limit_s: float) -> Survey:
    with joined(namespace) as prefix:
        return _Surveyor(prefix).watch(limit_s)


class _Surveyor(Node):
    def __init__(self, namespace: str) -> None:
        super().__init__(f"doctor_{time.time_ns()}", namespace=namespace)
        self._survey = Survey(namespace)
        self._prefix = f"{namespace.rstrip('/')}/"
        self._arrivals: dict[str, list[float]] = defaultdict(list)
        self._listened: set[str] = set()
        self._askers: dict[str, tuple[Any, Any]] = {}
        self._transforms = Buffer()
        self._listener = TransformListener(self._transforms, self)
        self._triggers = {
            camera: self.create_publisher(Empty, names.camera_trigger(camera), 1)
            for camera in names.CAMERAS
        }
        # Not latched, as a dead owner's last word would pass for its present one.
        self.create_subscription(Bool, names.STOPPED, self._on_stopped, 1)
        self.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 50)

    def watch(self, limit_s: float) -> Survey:
        executor, began = SingleThreadedExecutor(), time.monotonic()
        executor.add_node(self)
        complete_rounds = 0
        while time.monotonic() < began + limit_s and complete_rounds * ROUND_S < LEAST_S:
            self._ask()
            end = time.monotonic() + ROUND_S
            while (left_s := end - time.monotonic()) > 0:
                executor.spin_once(left_s)
            self._read_graph()
            complete_rounds = complete_rounds + 1 if self._is_complete() else 0
        self.destroy_node()
        return self._survey

    def _is_complete(self) -> bool:
        survey = self._survey
        has_nodes = {*CORE_NODES} <= {*survey.parameters} and survey.is_stopped is not None
        has_topics = all(survey.topic(name).rate_hz for name in _KINDS if name != "/clock")
        has_body = has_topics and not any(survey.transforms.values())
        return has_nodes and (has_body or not survey.has_body)

    def _ask(self) -> None:
        """Again at each round, as DDS drops what overtakes discovery."""
        survey = self._survey
        for node in {*_ASKED} & {*survey.nodes} - {*survey.parameters}:
            self._ask_parameters(node)
        for name, kind in _KINDS.items():
            if (senders := survey.topic(name).publishers) and name not in self._listened:
                self._listened.add(name)
                # Large images get through only reliably, where that is offered.
                reliable = all(sender.is_reliable for sender in senders)
                policy = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
                qos = QoSProfile(depth=2, reliability=policy)
                self.create_subscription(kind, name, partial(self._on_message, name), qos)
        for camera, trigger in self._triggers.items():
            if not all(self._arrivals[name] for name in names.camera_topics(camera)):
                trigger.publish(Empty())

    def _ask_parameters(self, node: str) -> None:
        if node not in self._askers:
            self._askers[node] = (
                self.create_client(ListParameters, f"{node}/list_parameters"),
                self.create_client(GetParameters, f"{node}/get_parameters"),
            )
        lister, getter = self._askers[node]

        def on_names(listed: Any) -> None:
            asked = listed.result.names
            _call(getter, GetParameters.Request(names=asked), partial(on_values, asked))

        def on_values(asked: list[str], got: Any) -> None:
            values = map(parameter_value_to_python, got.values)
            self._survey.parameters[node] = dict(zip(asked, values, strict=False))

        _call(lister, ListParameters.Request(), on_names)

    def _read_graph(self) -> None:
        survey, everyone = self._survey, self.get_node_names_and_namespaces()
        survey.nodes = [n for n, at in everyone if at == survey.namespace and n != self.get_name()]
        survey.other_namespaces = sorted({at for name, at in everyone if name in CORE_NODES})
        for full_name, _ in self.get_topic_names_and_types():
            if full_name.startswith(self._prefix) or full_name in ("/tf", "/tf_static", "/clock"):
                name = full_name if full_name == "/clock" else full_name.removeprefix(self._prefix)
                topic = survey.topics.setdefault(name, Topic())
                topic.publishers = self._ends(self.get_publishers_info_by_topic(full_name))
                topic.subscribers = self._ends(self.get_subscriptions_info_by_topic(full_name))
        frames = {survey.topic(names.camera_topics(camera)[1]).frame for camera in names.CAMERAS}
        links = [(MAP_FRAME, ODOM_FRAME), (ODOM_FRAME, BASE_FRAME)]
        links += [(BASE_FRAME, frame) for frame in sorted(frames - {""})]
        survey.transforms = {link: self._why_apart(*link) for link in links}

    def _ends(self, infos: list[Any]) -> list[Endpoint]:
        return [
            Endpoint(
                info.node_name,
                info.topic_type,
                info.qos_profile.reliability == ReliabilityPolicy.RELIABLE,
                info.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL,
            )
            for info in infos
            if info.node_name != self.get_name()
        ]

    def _why_apart(self, parent: str, child: str) -> str:
        try:
            stamp = self._transforms.lookup_transform(parent, child, Time()).header.stamp
        except TransformException as error:
            return str(error)
        # A static transform has no stamp, and a simulated camera's comes only with its picture.
        age_s = self._survey.topic(names.ODOM).stamp - _seconds(stamp)
        is_stale = parent != BASE_FRAME and _seconds(stamp) and age_s > STALE_TF_S
        return f"it is {age_s:.0f} s older than odom" if is_stale else ""

    def _on_message(self, name: str, message: Any) -> None:
        topic, arrivals = self._survey.topics[name], self._arrivals[name]
        arrivals.append(time.monotonic())
        topic.rate_hz = max(len(arrivals) - 1, 1) / max(arrivals[-1] - arrivals[0], 1.0)
        topic.stamp = _seconds(message.clock if name == "/clock" else message.header.stamp)
        topic.age_s = time.time() - topic.stamp
        if name.startswith("camera/"):
            topic.frame = message.header.frame_id.lstrip("/")
            topic.size = message.width, message.height
            topic.encoding = getattr(message, "encoding", "")

    def _on_stopped(self, stopped: Bool) -> None:
        self._survey.is_stopped = stopped.data

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        for status in report.status:
            node = status.name.removeprefix(self._prefix)
            if status.hardware_id == "taskground" and "/" not in node:
                self._survey.faults.pop(node, None)
                if status.level != OK:
                    self._survey.faults[node] = status.level >= ERROR, status.message


def _call(client: Any, request: Any, on_response: Callable[[Any], None]) -> None:
    if client.service_is_ready():
        client.call_async(request).add_done_callback(lambda done: on_response(done.result()))


def _seconds(stamp: Any) -> float:
    return float(stamp.sec + stamp.nanosec / 1e9)
