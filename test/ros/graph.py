"""Starts nodes as processes of their own, and talks to them as a user's node would."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import uuid
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from ament_index_python.packages import get_package_prefix
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from std_srvs.srv import Trigger

from taskground_ros import msg, srv
from taskground_ros.nodes.base import LATCHED, BaseNode, wait_until
from taskground_ros.nodes.scene_messages import scene_from_message

HERE = Path(__file__).parent
PROGRAMS = Path(get_package_prefix("taskground_ros"), "lib", "taskground_ros")
WAIT_S = 90
STAND_INS = []
"""The folders to put on a process's path; conftest.py fills it."""


class Graph:
    """Has a namespace, a memory folder and a working folder to itself."""

    def __init__(self, folder, namespace=None):
        self.folder = folder
        self.namespace = f"/test_{uuid.uuid4().hex[:8]}" if namespace is None else namespace
        self.processes = {}
        # Fast DDS reads this from the working folder, besides the profile that a node names.
        shutil.copy(HERE / "patient_services.xml", folder / "DEFAULT_FASTRTPS_PROFILES.xml")
        self.node = BaseNode("probe", namespace=self.namespace)
        self._clients = {}
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self.node)
        self._closed = False
        self._spinner = threading.Thread(target=self._spin, daemon=True)
        self._spinner.start()
        self.statuses = self.listen(msg.TaskStatus, "taskground/status", LATCHED)
        self.bodies = self.listen(msg.BodyState, "taskground/body/state", LATCHED)
        self.graphs = self.listen(msg.SceneGraph, "taskground/scene_graph", LATCHED)

    def _spin(self):
        while not self._closed:
            self._executor.spin_once()

    def start(self, program, script=None, **parameters):
        """Run an installed program, or a script of the tests' in its place."""
        command = [sys.executable, HERE / script] if script else [PROGRAMS / program]
        command += ["--ros-args", "-r", f"__ns:={self.namespace}"]
        for name, value in parameters.items():
            command += ["-p", f"{name}:={value}"]
        return self.run(program, command)

    def launch(self, file, **arguments):
        words = ["taskground_ros", file, *(f"{name}:={v}" for name, v in arguments.items())]
        real = shutil.which("ros2")
        return self.run(
            file, [real, "launch", *words] if real else [sys.executable, "-m", "launch", *words]
        )

    def run(self, name, command):
        path = [os.environ["PYTHONPATH"], HERE.parent, *STAND_INS]
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(str, path)),
            "XDG_STATE_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
            "ROS_LOG_DIR": str(self.folder),
        }
        environment = {k: v for k, v in environment.items() if not k.startswith("TASKGROUND_")}
        with (self.folder / f"{name}.out").open("a") as log:
            self.processes[name] = subprocess.Popen(
                command,
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.processes[name]

    def log(self, name):
        return (self.folder / f"{name}.out").read_text()

    def kill(self, name, number=signal.SIGKILL):
        self.processes[name].send_signal(number)
        return self.processes[name].wait(WAIT_S)

    def close(self):
        for process in self.processes.values():
            process.send_signal(signal.SIGINT)
        for process in self.processes.values():
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        self._closed = True
        self._spinner.join()
        self.node.destroy_node()

    def until(self, condition, limit_s=WAIT_S):
        def has_crashed():
            return any((process.poll() or 0) > 0 for process in self.processes.values())

        met = wait_until(lambda: has_crashed() or condition(), limit_s) and not has_crashed()
        assert met, "\n".join(self.log(name)[-3000:] for name in self.processes)

    def on_executor(self, work):
        done = Future()
        self.node.soon(lambda: done.set_result(work()))
        return done.result(WAIT_S)

    def finish(self, future):
        self.until(future.done)
        return future.result()

    def listen(self, kind, topic, qos=10):
        heard = []
        self.node.create_subscription(kind, topic, heard.append, qos)
        return heard

    def publisher(self, kind, topic, qos=10):
        publisher = self.node.create_publisher(kind, topic, qos)
        self.until(publisher.get_subscription_count)
        return publisher

    def call(self, kind, name, **fields):
        if name not in self._clients:
            self._clients[name] = self.node.create_client(kind, f"taskground/{name}")
        self.until(self._clients[name].service_is_ready)
        return self.finish(self._clients[name].call_async(kind.Request(**fields)))

    def trigger(self, name):
        return self.call(Trigger, name)

    def send_goal(self, kind, name, feedback=None, **fields):
        if name not in self._clients:
            self._clients[name] = ActionClient(self.node, kind, f"taskground/{name}")
        client, goal = self._clients[name], kind.Goal(**fields)
        self.until(client.server_is_ready)
        return self.finish(self.on_executor(lambda: client.send_goal_async(goal, feedback)))

    def result(self, handle):
        return self.finish(self.on_executor(handle.get_result_async))

    def submit(self, request):
        response = self.call(srv.Submit, "request", request=request)
        assert response.accepted, response.message
        return response.task_id

    def outcome(self, task_id):
        self.until(lambda: self.status.task_id == task_id and self.status.outcome.status)
        return self.status.outcome

    @property
    def status(self):
        return self.statuses[-1] if self.statuses else msg.TaskStatus()

    @property
    def body(self):
        return self.bodies[-1] if self.bodies else msg.BodyState()

    def scene(self):
        return scene_from_message(self.call(srv.Observe, "observe").scene_graph[0])
