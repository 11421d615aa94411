"""Calibration's `RawRobot`, over the vendor driver's topics. It stands in for the adapter."""

import math
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
from arm_control.msg import PosCmd
from arx5_arm_msg.msg import RobotStatus
from rclpy.parameter import Parameter
from std_msgs.msg import Bool

from taskground_ros.calibration.robot import Interrupted, Picture, Readings
from taskground_ros.lift2.adapter import NO_WATCHDOG
from taskground_ros.lift2.calibration import Calibration
from taskground_ros.lift2.topics import ADAPTER_ALIVE, ARM_FEEDBACK, WATCHDOG_ARMED
from taskground_ros.lift2.watchdog import TICK_S
from taskground_ros.lift2.wire import HALT, ArmCommand, BodyCommand, BodyReport
from taskground_ros.nodes.base import NEWEST, BaseNode
from taskground_ros.nodes.calibration_cameras import CalibrationCameras
from taskground_ros.nodes.joining import joined
from taskground_ros.nodes.lift2_link import (
    TrunkLink,
    arm_message,
    arm_publishers,
    body_message,
)
from taskground_ros.nodes.stop_listener import StopListener
from taskground_ros.perception.messages import stamp_of

_PERIOD_S, _PATIENCE_S = 0.018, 3.0
_NOT_LAUNCHED = "is calibrate.launch.py running, in this namespace?"


@contextmanager
def connected(calibration: Calibration, namespace: str, wait_s: float) -> Iterator["RosLift2"]:
    """However it is left, the base is halted and the lift and arms keep their setpoints."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with joined(namespace) as prefix:
        robot = RosLift2(calibration, prefix)
        try:
            robot.await_graph(wait_s)
            yield robot
        finally:
            robot.close()


class RosLift2(BaseNode):
    """It spins on a thread of its own. Call it from another."""

    def __init__(self, calibration: Calibration, namespace: str) -> None:
        patience = Parameter("patience_s", value=max(_PATIENCE_S, calibration.timeouts.feedback_s))
        # A name of its own makes another computer's command a rival.
        name = f"calibrate_{os.getpid()}"
        super().__init__(name, namespace=namespace, parameter_overrides=[patience])
        self._timeouts = calibration.timeouts
        self._body: BodyReport | None = None
        self._arms: dict[str, RobotStatus] = {}
        self._heard = dict.fromkeys(("body", *(f"{s} arm" for s in ARM_FEEDBACK)), -math.inf)
        self._halt: BodyCommand | None = None
        self._time = self._guarded = -math.inf
        self._twist_ends = math.inf
        self._rival = self._lost = ""
        self._is_ready = False
        self._news = threading.Condition()
        # Whatever the file's route, since the wheels' order and scale are yet to be measured.
        self._link = TrunkLink(self, Calibration(), self._hear_body)
        self._arm_commands = arm_publishers(self)
        self._alive = self.create_publisher(PosCmd, ADAPTER_ALIVE, 1)
        self._cameras = CalibrationCameras(self, self._wait)
        self._stop = StopListener(self, self._hear_stop)
        for side, topic in ARM_FEEDBACK.items():
            self.create_subscription(RobotStatus, topic, partial(self._hear_arm, side), NEWEST)
        self.create_subscription(Bool, WATCHDOG_ARMED, self._hear_watchdog, 1)
        self.every(TICK_S, self._show_life)
        self._spinner = self.spin_in_thread(self._news)

    def await_graph(self, limit_s: float) -> None:
        def absent() -> str:
            unheard = [part for part, at in self._heard.items() if at == -math.inf]
            if unheard:
                return f"no feedback from the {unheard[0]}"
            publishers = self._arm_commands.values()
            if not (
                self._link.reaches_driver and all(p.get_subscription_count() for p in publishers)
            ):
                return "the vendor's drivers are not listening"
            if not self._alive.get_subscription_count():
                return NO_WATCHDOG
            return "" if self._stop.has_heard else self._stop.reason

        self._wait(lambda: not absent(), limit_s)
        if cause := absent():
            raise Interrupted(f"{cause}; {_NOT_LAUNCHED}")
        self.beat()
        self._is_ready = True
        self._check()

    def read(self) -> Readings:
        def stamp() -> float:
            return min(map(stamp_of, self._arms.values()))

        def is_new() -> bool:
            is_fresh = time.monotonic() - min(self._heard.values()) <= self._timeouts.feedback_s
            return is_fresh and not 0 <= stamp() - self._time < _PERIOD_S

        if not self._wait(is_new, self._timeouts.feedback_s):
            oldest = min(self._heard, key=self._heard.__getitem__)
            raise Interrupted(f"feedback from the {oldest} has stopped")
        self._check()
        assert self._body
        self._time, arms = stamp(), dict(self._arms)
        joints = {side: np.array(status.joint_pos) for side, status in arms.items()}
        currents = {side: np.array(status.joint_cur) for side, status in arms.items()}
        return Readings(self._time, self._body, joints, currents)

    def picture(self, camera: str) -> Picture:
        return self._cameras.picture(camera, self.read().time)

    def send_body(self, command: BodyCommand) -> None:
        """A twist waits for the watchdog. A halt goes out even when the robot is stopped."""
        if self._lost or self._rival:
            self._check()
        still = (0.0,) * 3
        halt = BodyCommand(HALT, still, still, command.height, command.head_yaw, command.head_pitch)
        if halt != self._halt:
            # At once, so that the watchdog's halt never takes a moving lift back.
            self._halt = halt
            self._show_life()
        if command.mode != HALT and not self._is_guarded():
            self._link.send_body(halt)
            self._twist_ends = math.inf
            if not self._wait(self._is_guarded, self.patience_s):
                raise Interrupted(NO_WATCHDOG)
        lasts_s = math.inf if command.mode == HALT else self._timeouts.command_s
        self._twist_ends = time.monotonic() + lasts_s
        self._link.send_body(command)

    def send_arm(self, side: str, command: ArmCommand) -> None:
        self._arm_commands[side].publish(arm_message(command))

    def beat(self) -> None:
        self._rival = self._link.rival(ours={self.get_name(), "watchdog"})

    def close(self) -> None:
        self._send_halt()
        self._link.flush()
        self.closing = True
        self._spinner.join()
        self.destroy_node()

    def _check(self) -> None:
        if self._rival.startswith("lift2 "):
            raise Interrupted(
                "the adapter is running; end its launch, and start calibrate.launch.py"
            )
        if cause := self._lost or self._rival or self._stop.reason:
            raise Interrupted(cause)

    def _is_guarded(self) -> bool:
        return time.monotonic() - self._guarded <= self._timeouts.watchdog_s

    def _send_halt(self) -> None:
        if self._halt and not self._lost:
            self._link.send_past_arms(self._halt)

    def _show_life(self) -> None:
        silence_s = time.monotonic() - self._heard["body"]
        if self._is_ready and silence_s > self.patience_s:
            # A driver that starts again lowers the lift, and our height would shoot it back up.
            self._lost = "the body's driver fell silent, and may have restarted"
        # The driver keeps a twist for ever, so a caller that hangs is left to the watchdog.
        if self._halt and not self._lost and time.monotonic() < self._twist_ends:
            self._alive.publish(body_message(self._halt))

    def _hear_stop(self, is_stopped: bool) -> None:
        if is_stopped:
            self._send_halt()

    def _hear_watchdog(self, armed: Bool) -> None:
        self._guarded = time.monotonic() if armed.data else -math.inf

    def _hear_body(self, report: BodyReport) -> None:
        self._body, self._heard["body"] = report, time.monotonic()

    def _hear_arm(self, side: str, status: RobotStatus) -> None:
        self._arms[side], self._heard[f"{side} arm"] = status, time.monotonic()

    def _wait(self, condition: Callable[[], object], limit_s: float) -> bool:
        with self._news:
            return bool(self._news.wait_for(condition, limit_s))
