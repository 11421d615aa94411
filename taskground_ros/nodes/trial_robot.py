"""The robot of a benchmark's graph: the MuJoCo home, and what is commanded of its wheels."""

import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from geometry_msgs.msg import Twist
from rclpy.action import ActionClient
from rclpy.qos import QoSProfile
from rclpy.task import Future
from sensor_msgs.msg import JointState

import taskground_ros.srv as srv
from taskground_ros.action import Skill
from taskground_ros.lift2 import topics
from taskground_ros.lift2.calibration import FORMAT, VERSION
from taskground_ros.lift2.emulated import as_calibrated
from taskground_ros.lift2.wire import BY_TWIST, BY_WHEELS
from taskground_ros.msg import SegmentedFrame
from taskground_ros.nodes import names
from taskground_ros.nodes.body_messages import twist_from_message
from taskground_ros.nodes.scene_messages import scene_from_message
from taskground_ros.nodes.trial_graph import TrialGraph
from taskground_ros.nodes.trial_segmenter import SIMULATORS
from taskground_ros.sim.bodies import PHYSICS_HOME
from taskground_ros.sim.surveyed import write_map
from taskground_ros.world.documents import write_document
from taskground_ros.world.scene import Scene
from taskground_ros.world.scene_file import load_scene

CAMERA_HZ = 2.0
_EVERY_COMMAND = QoSProfile(depth=100)


class TrialRobot:
    """`driver` is a program that emulates the LIFT2's, to run in the plain bridge's place.

    With `segmenter`, that model also works on the head camera's stream for the scene graph. The
    skills go by the simulator's masks either way.
    """

    def __init__(
        self, graph: TrialGraph, patience_s: float, driver: Path | None, segmenter: str | None
    ) -> None:
        self._graph, self._has_adapter = graph, driver is not None
        self._driver = ActionClient(graph.node, Skill, f"{names.SKILLS}/nav_to")
        self.commands: deque[tuple[float, bool]] = deque(maxlen=10_000)
        """When each command to the wheels arrived here, and whether it was to move."""
        self.frames_segmented = 0
        map_file = graph.folder / "map.yaml"
        write_map(load_scene(PHYSICS_HOME), 0, map_file)
        real: dict[str, Any] = {
            "patience_s": patience_s,
            "startup_s": 180,
            "control_period_s": 0.04,
        }
        simulated: dict[str, Any] = real | {"use_sim_time": True}
        rate_hz = CAMERA_HZ if segmenter else 0
        masks = [] if segmenter else [f"{names.SEGMENT}:={SIMULATORS}"]
        graph.start(
            "mujoco", driver or "", masks, **real, clock_period_s=0.2, camera_rate_hz=rate_hz
        )
        graph.start("stop", **real)
        graph.start("scene_graph", **simulated, scene=map_file, complete=False)
        graph.start("skills", **simulated, body="robot", map=map_file)
        graph.start("planner", **simulated)
        if driver:
            self._start_adapter(real, patience_s)
        else:
            graph.node.create_subscription(Twist, names.CMD_VEL, self._on_twist, _EVERY_COMMAND)
        if segmenter:
            self._start_segmenter(simulated | {"segmenter": segmenter})
        else:
            graph.start("segmentation", "trial_segmenter", **real)
        graph.until(lambda: graph.is_ready, "the nodes to start")

    def _start_adapter(self, parameters: dict[str, Any], patience_s: float) -> None:
        from arm_control.msg import PosCmd

        graph = self._graph
        # The emulator is silent while it renders. The other time-outs are the robot's own.
        timeouts = {"feedback_s": min(patience_s, 10)}
        calibration = graph.folder / "lift2.yaml"
        header = {"format": FORMAT, "version": VERSION}
        write_document(calibration, header | as_calibrated() | {"timeouts": timeouts})
        graph.start("lift2", **parameters, calibration=calibration, use_sim_time=True)
        graph.start("watchdog", **parameters, calibration=calibration)
        for topic in (topics.TWIST, topics.WHEELS):
            graph.node.create_subscription(PosCmd, topic, self._on_vendor, _EVERY_COMMAND)

    def _start_segmenter(self, parameters: dict[str, Any]) -> None:
        ours = zip(("colour", "depth", "camera_info"), names.camera_topics("head"), strict=True)
        remaps = [f"{name}:={topic}" for name, topic in ours]
        remaps.append(f"{names.SEGMENT}:={names.SEGMENT}_unused")
        self._graph.start("segmentation", remaps=remaps, **parameters)
        self._graph.node.create_subscription(
            SegmentedFrame, names.SEGMENTED, self._on_frame, 1, raw=True
        )
        self._graph.until(lambda: self.frames_segmented, "the first segmented frame", 600)

    @property
    def is_driving(self) -> bool:
        at, moves = self.commands[-1] if self.commands else (0.0, False)
        return moves and time.monotonic() < at + 0.2

    def truth(self) -> tuple[Scene, bool]:
        """The simulator's own scene, and whether its wheels are being driven."""
        state = self._graph.call(srv.Truth, names.TRUTH)
        return scene_from_message(state.scene), any(twist_from_message(state.twist))

    def watch_joints(self) -> dict[str, Sequence[float]]:
        """By topic, the positions that the simulator last sent, kept up to date."""
        joints: dict[str, Sequence[float]] = {}

        def keep(topic: str, field: str, message: Any) -> None:
            joints[topic] = list(getattr(message, field))

        kind, field, sources = JointState, "position", [names.JOINT_STATES]
        if self._has_adapter:
            from arx5_arm_msg.msg import RobotStatus

            kind, field, sources = RobotStatus, "joint_pos", [*topics.ARM_FEEDBACK.values()]
        for topic in sources:
            self._graph.node.create_subscription(kind, topic, partial(keep, topic, field), 1)
        self._graph.until(lambda: len(joints) == len(sources), "the joints")
        return joints

    def drive_to(self, target: str) -> Future:
        """Call the skill directly. The future is done once it has ended, however."""
        ended = Future()

        def on_reply(reply: Future) -> None:
            result = reply.result().get_result_async()
            result.add_done_callback(lambda done: ended.set_result(done.result().result))

        def send() -> None:
            self._driver.send_goal_async(Skill.Goal(target=target)).add_done_callback(on_reply)

        self._graph.until(self._driver.server_is_ready, "the nav_to server")
        self._graph.node.soon(send)
        return ended

    def _on_twist(self, twist: Twist) -> None:
        self.commands.append((time.monotonic(), any(twist_from_message(twist))))

    def _on_vendor(self, command: Any) -> None:
        speeds = {
            BY_TWIST: (command.chx, command.chy, command.chz),
            BY_WHEELS: command.temp_float_data[1:4],
        }
        self.commands.append((time.monotonic(), any(speeds.get(command.mode1, ()))))

    def _on_frame(self, _: bytes) -> None:
        self.frames_segmented += 1
