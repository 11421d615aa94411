"""What the nodes share: described parameters, and a bridge between ROS and blocking work.

Every ROS call runs on the one executor thread, which never blocks, so a stop is always heard.
The core blocks, and so runs on worker threads.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.event_handler import PublisherEventCallbacks
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.task import Future
from std_msgs.msg import Header

from taskground_ros.reasoning.settings import Settings, load_settings
from taskground_ros.world.errors import InputError

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
BEAT_S = 0.25
POLL_S = 0.01
RESULT_KEPT_S = 10
"""Every status message lists each goal that is kept, so rclpy's 15 minutes would slow calls."""

Value = TypeVar("Value", str, bool, float, list[str])


class BaseNode(Node):
    sends_pictures = False

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self.closing = False
        """True once the process has been told to end."""
        self.side_nodes: list[Node] = []
        """Destroyed with this one."""
        self._errands: deque[Callable[[], object]] = deque()
        self._bell = self.create_guard_condition(self._run_errands)
        self.every(BEAT_S, self.beat)
        self.startup_s = self.setting(
            "startup_s", 30.0, "How long to wait for a node that has not been seen yet"
        )
        self.patience_s = self.setting(
            "patience_s", 3.0, "How long another node may be silent before it counts as dead"
        )
        if self.patience_s < 4 * BEAT_S:
            raise InputError(f"patience_s must be at least {4 * BEAT_S}")

    @property
    def busy(self) -> bool:
        """Whether work that `close` interrupted is still ending."""
        return False

    def beat(self) -> None:
        """Called every `BEAT_S`."""

    def close(self) -> None:
        """Called when the process is told to end."""

    def create_publisher(self, *arguments: Any, **options: Any) -> Any:
        """rclpy's watchers of mismatched QoS slow every spin, and subscribers have them too."""
        options.setdefault("event_callbacks", PublisherEventCallbacks(use_default_callbacks=False))
        return super().create_publisher(*arguments, **options)

    def destroy_node(self) -> None:
        for node in self.side_nodes:
            node.destroy_node()
        super().destroy_node()

    def spin_in_thread(self, news: threading.Condition) -> threading.Thread:
        """Spin until `closing`, and notify `news` after every callback."""

        def spin() -> None:
            executor = SingleThreadedExecutor()
            executor.add_node(self)
            while not self.closing:
                executor.spin_once()
                with news:
                    news.notify_all()

        spinner = threading.Thread(target=spin, daemon=True)
        spinner.start()
        return spinner

    def seconds(self) -> float:
        """ROS time, which follows /clock under `use_sim_time`."""
        return float(self.get_clock().now().nanoseconds / 1e9)

    def every(self, period_s: float, callback: Callable[[], None]) -> None:
        """On the steady clock, so that signs of life go on while a simulator is paused."""
        self.create_timer(period_s, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def header(self, frame: str) -> Header:
        return Header(stamp=self.get_clock().now().to_msg(), frame_id=frame)

    def setting(self, name: str, default: Value, description: str) -> Value:
        """Declare a parameter that is read once. A whole number will do for a float."""
        is_number = isinstance(default, float)
        about = ParameterDescriptor(
            description=description, read_only=True, dynamic_typing=is_number
        )
        value = self.declare_parameter(name, default, about).value
        if is_number and not (type(value) in (int, float) and 0 <= value < float("inf")):
            raise InputError(f"{name} must be a number of 0 or more, not {value!r}")
        return cast(Value, float(value) if is_number else value)

    def path_setting(self, name: str, description: str) -> Path | None:
        text = self.setting(name, "", description)
        return Path(text).expanduser() if text else None

    def read_config(self) -> Settings:
        return load_settings(self.path_setting("config", "The taskground config file"))

    def soon(self, errand: Callable[..., object], *arguments: object) -> None:
        """From any thread, have the executor call something. Errands keep their order."""
        self._errands.append(partial(errand, *arguments))
        self._bell.trigger()

    def _run_errands(self) -> None:
        while self._errands:
            self._errands.popleft()()

    def in_thread(self, work: Callable[[], object]) -> Future:
        """Start blocking work, for a callback in a reentrant group to await."""
        future = Future()

        def run() -> None:
            try:
                self.soon(future.set_result, work())
            except Exception as error:
                self.soon(future.set_exception, error)

        threading.Thread(target=run, daemon=True).start()
        return future


def wait_until(condition: Callable[[], object], timeout_s: float) -> bool:
    """Block a worker thread, never the executor's."""
    deadline = time.monotonic() + timeout_s
    while not (met := bool(condition())) and time.monotonic() < deadline:
        time.sleep(POLL_S)
    return met


def end_goal(goal: Any, success: bool) -> None:
    if success:
        goal.succeed()
    elif goal.is_cancel_requested:
        goal.canceled()
    else:
        goal.abort()
