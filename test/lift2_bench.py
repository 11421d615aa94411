"""The adapter and watchdog against the vendor driver's model, with ideal motors and no waiting."""

import numpy as np
from lift2_driver import VendorDriver

from taskground_ros.lift2.adapter import Adapter
from taskground_ros.lift2.calibration import Calibration
from taskground_ros.lift2.memory import Memory
from taskground_ros.lift2.watchdog import Watchdog
from taskground_ros.lift2.wire import BodyReport

PERIOD_S = 0.02


class Bench:
    """Set `adapter` or `watchdog` to None to kill it."""

    def __init__(self, driver=None, **calibration):
        self.driver = driver or VendorDriver()
        self.calibration = Calibration.model_validate(calibration)
        self.now, self.memory = 100.0, Memory()
        self.lift = self.driver.lift_m
        self.joints = {side: np.zeros(6) for side in self.driver.arms}
        self.fingers = dict.fromkeys(self.driver.arms, 0.0)
        self.silent, self.jammed = set(), set()
        """Of `body`, `left` and `right`; and of those, `lift` and `base`."""
        self.sag, self.held_m = 0.0, 0.0
        """How far the lift hangs below its setpoint; half the width of what the hands hold."""
        self.torques = np.zeros(6)
        self.bodies, self.arms = [], []
        self.start_adapter()
        self.start_watchdog()

    def start_adapter(self):
        self.adapter = Adapter(
            self.calibration, self, self.memory, PERIOD_S, clock=lambda: self.now
        )
        self.adapter.hear_stop("")

    def start_watchdog(self):
        self.watchdog = Watchdog(self.calibration, lambda: self.now)

    def send_body(self, command):
        self.bodies.append(command)
        trunk = command.height, command.head_yaw, command.head_pitch
        if self.calibration.base.route == "wheels":
            self.driver.on_body_control(command.mode, command.wheels, *trunk, self.now)
        else:
            self.driver.on_twist(command.mode, command.twist, *trunk)

    def send_arm(self, side, command):
        self.arms.append(command)
        self.driver.on_arm(side, command.mode, command.joints, command.gripper)

    def run(self, seconds, twist=None, **targets):
        """Send these every period."""
        for _ in range(round(seconds / PERIOD_S)):
            if self.adapter and twist:
                self.adapter.drive(twist)
            if self.adapter and targets:
                self.adapter.move(list(targets), list(targets.values()))
            self._step()
        return self

    def ready(self):
        assert not self.run(0.2).adapter.refusal
        return self

    @property
    def is_still(self):
        return not self.driver.twist.any()

    def _step(self):
        driver, adapter, watchdog = self.driver, self.adapter, self.watchdog
        self.now += PERIOD_S
        driver.tick(self.now)
        if "lift" not in self.jammed:
            way = max(driver.lift_m - self.sag, 0) - self.lift
            self.lift += np.clip(way, -0.3 * PERIOD_S, 0.3 * PERIOD_S)
        twist = driver.twist * ("base" not in self.jammed)
        report = BodyReport(*driver.body_feedback(self.lift, twist))
        for listener in filter(None, (adapter, watchdog)):
            if "body" not in self.silent:
                listener.hear_body(report)
        for side, arm in driver.arms.items():
            if side not in self.jammed:
                self.joints[side] = np.array(arm.joints)
            self.fingers[side] = max(driver.finger_m(side), min(self.held_m, self.fingers[side]))
            if adapter and side not in self.silent:
                feedback = driver.arm_feedback(self.joints[side], self.fingers[side])
                adapter.hear_arm(side, feedback, driver.arm_currents(self.torques), self.now)
        if adapter:
            adapter.advance()
            adapter.tick()
        if watchdog:
            if adapter and adapter.trunk.is_held:
                watchdog.hear_adapter(adapter.trunk.halt)
            if halt := watchdog.tick():
                self.send_body(halt)
            if adapter:
                adapter.hear_watchdog(watchdog.is_armed)
