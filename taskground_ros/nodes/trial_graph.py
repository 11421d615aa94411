"""A graph of real processes for a benchmark, kept apart from any robot, and a client of it."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import rclpy
from rcl_interfaces.srv import ListParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String
from std_srvs.srv import Trigger

import taskground_ros.srv as srv
from taskground_ros.msg import BodyState, TaskStatus
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, BaseNode, wait_until
from taskground_ros.nodes.scene_messages import scene_from_message
from taskground_ros.world.errors import TaskGroundError
from taskground_ros.world.scene import Scene

WAIT_S = 180.0
RESEND_S = 10.0
_RUN = "from taskground_ros.nodes.program import run; run({!r})"


@contextmanager
def trial_graph(domain: int) -> Iterator["TrialGraph"]:
    os.environ.update(ROS_DOMAIN_ID=str(domain), ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST")
    os.environ.pop("ROS_STATIC_PEERS", None)
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    with tempfile.TemporaryDirectory() as folder:
        graph = TrialGraph(Path(folder))
        try:
            yield graph
        finally:
            graph.close()
            rclpy.shutdown()


class TrialGraph:
    """It has a namespace, a memory folder and default settings to itself."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.node = node = BaseNode("trial", namespace=f"/trial_{uuid.uuid4().hex[:8]}")
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self._commands: dict[str, list[str]] = {}
        self._clients: dict[str, Any] = {}
        self.status, self.body = TaskStatus(), BodyState()
        node.create_subscription(TaskStatus, names.STATUS, self._keeper("status"), LATCHED)
        node.create_subscription(BodyState, names.BODY_STATE, self._keeper("body"), LATCHED)
        self._microphone = node.create_publisher(String, names.SPEECH, 10)
        self._spinner = threading.Thread(target=self._spin, daemon=True)
        self._spinner.start()

    def start(
        self, name: str, other: Path | str = "", remaps: Sequence[str] = (), **parameters: Any
    ) -> None:
        """Run one of our programs, or in its place a script or another module of this folder."""
        if isinstance(other, Path):
            command = [sys.executable, str(other.absolute()), "--ros-args"]
        else:
            command = [sys.executable, "-c", _RUN.format(other or f"{name}_node"), "--ros-args"]
        for remap in (f"__ns:={self.node.get_namespace()}", *remaps):
            command += ["-r", remap]
        for parameter, value in parameters.items():
            command += ["-p", f"{parameter}:={value}"]
        self._commands[name] = command
        self.restart(name)

    def restart(self, name: str) -> None:
        own = dict.fromkeys(("XDG_STATE_HOME", "XDG_CONFIG_HOME", "ROS_LOG_DIR"), str(self.folder))
        own["PYTHONPATH"] = os.pathsep.join(str(Path(entry).absolute()) for entry in _python_path())
        kept = {k: v for k, v in os.environ.items() if not k.startswith("TASKGROUND_")}
        with (self.folder / f"{name}.out").open("a") as log:
            self.processes[name] = subprocess.Popen(
                self._commands[name], cwd=self.folder, env=kept | own, stdout=log, stderr=log
            )

    def await_node(self, name: str) -> None:
        """Until it answers, as a killed node lingers in the graph's list."""
        self.call(ListParameters, f"{name}/list_parameters")

    def kill(self, name: str) -> None:
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def cpu_seconds(self, name: str) -> float:
        fields = Path("/proc", str(self.processes[name].pid), "stat").read_text().split(")")[-1]
        return sum(map(int, fields.split()[11:13])) / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        for process in self.processes.values():
            process.send_signal(signal.SIGINT)
        for process in self.processes.values():
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()
            process.wait()
        self.node.closing = True
        self._spinner.join()
        self.node.destroy_node()

    def until(self, condition: Callable[[], object], what: str, limit_s: float = WAIT_S) -> None:
        def ended() -> list[str]:
            return [name for name, process in self.processes.items() if process.poll() is not None]

        met = wait_until(lambda: ended() or condition(), limit_s)
        for name in ended():
            last = (self.folder / f"{name}.out").read_text().strip().rpartition("\n")[2]
            raise TaskGroundError(f"{name} has ended: {last}")
        if not met:
            told = self.status.outcome.message or self.status.progress
            raise TaskGroundError(f"waited {limit_s:g} s for {what}; the robot last said: {told}")

    def call(self, kind: Any, name: str, **fields: Any) -> Any:
        if name not in self._clients:
            self._clients[name] = self.node.create_client(kind, name)
        client, deadline = self._clients[name], time.monotonic() + WAIT_S
        self.until(client.service_is_ready, name)
        # DDS drops a request that overtakes discovery, as one to a restarted node may.
        while time.monotonic() < deadline:
            if wait_until((reply := client.call_async(kind.Request(**fields))).done, RESEND_S):
                return reply.result()
        raise TaskGroundError(f"{name} does not answer")

    def trigger(self, name: str) -> None:
        self.call(Trigger, name)

    def speak(self, text: str) -> None:
        self._microphone.publish(String(data=text))

    def submit(self, request: str) -> None:
        response = self.call(srv.Submit, names.REQUEST, request=request)
        if not response.accepted:
            raise TaskGroundError(f"{request!r} was refused: {response.message}")
        self.until(lambda: self.status.task_id == response.task_id, "the task to start")

    def belief(self) -> Scene:
        return scene_from_message(self.call(srv.Observe, names.OBSERVE).scene_graph[0])

    @property
    def is_idle(self) -> bool:
        return bool(self.status.state == TaskStatus.IDLE and not self.body.call)

    @property
    def is_ready(self) -> bool:
        return (
            self.is_idle
            and bool(self.body.tools)
            and not (self.body.stopped or self.status.stopped)
        )

    def _keeper(self, attribute: str) -> Callable[[Any], None]:
        return lambda message: setattr(self, attribute, message)

    def _spin(self) -> None:
        executor = SingleThreadedExecutor()
        executor.add_node(self.node)
        while not self.node.closing:
            executor.spin_once()


def _python_path() -> list[str]:
    return [entry for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
