"""The vendor driver's topics and messages, for the adapter and its watchdog."""

from collections.abc import Callable, Set

from arm_control.msg import PosCmd
from arx5_arm_msg.msg import RobotCmd
from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.publisher import Publisher

from taskground_ros.lift2.calibration import Calibration
from taskground_ros.lift2.topics import (
    ARM_COMMANDS,
    ARM_JOY,
    BODY_FEEDBACK,
    JOY,
    OUR_NODES,
    TWIST,
    WHEELS,
)
from taskground_ros.lift2.wire import ArmCommand, BodyCommand, BodyReport
from taskground_ros.nodes.base import NEWEST
from taskground_ros.nodes.calibration_gate import announce_calibration

_UNDISCOVERED = "_NODE_NAME_UNKNOWN_"
_FLUSH = Duration(seconds=0.5)


def body_message(command: BodyCommand) -> PosCmd:
    message = PosCmd(mode1=command.mode, height=command.height)
    message.head_yaw, message.head_pit = command.head_yaw, command.head_pitch
    message.chx, message.chy, message.chz = command.twist
    message.temp_float_data[1:4] = command.wheels
    return message


def arm_message(command: ArmCommand) -> RobotCmd:
    return RobotCmd(mode=command.mode, joint_pos=command.joints, gripper=command.gripper)


def arm_publishers(node: Node) -> dict[str, Publisher]:
    return {side: node.create_publisher(RobotCmd, name, 1) for side, name in ARM_COMMANDS.items()}


def body_report(message: PosCmd) -> BodyReport:
    wheels = message.temp_float_data[1:4].tolist()
    return BodyReport(message.height, wheels, message.head_yaw, message.head_pit)


class TrunkLink:
    def __init__(
        self, node: Node, calibration: Calibration, hear: Callable[[BodyReport], None]
    ) -> None:
        self._node = node
        twist, self._wheels = (node.create_publisher(PosCmd, topic, 1) for topic in (TWIST, WHEELS))
        self._publisher = self._wheels if calibration.base.route == "wheels" else twist
        node.create_subscription(PosCmd, BODY_FEEDBACK, lambda m: hear(body_report(m)), NEWEST)

    @property
    def reaches_driver(self) -> bool:
        return bool(self._publisher.get_subscription_count())

    def send_body(self, command: BodyCommand) -> None:
        self._publisher.publish(body_message(command))

    def send_past_arms(self, halt: BodyCommand) -> None:
        (self._wheels if self._listening_arms() else self._publisher).publish(body_message(halt))

    def flush(self) -> None:
        self._publisher.wait_for_all_acked(_FLUSH)

    def rival(self, ours: Set[str] = OUR_NODES) -> str:
        """Why the driver is not ours alone to command; empty if it is."""
        if arms := self._listening_arms():
            return f"the arm driver {min(arms)} listens on {TWIST}; use arm_control_type normal"
        topics = [TWIST, WHEELS, *ARM_COMMANDS.values(), ARM_JOY]
        if self._subscribers(JOY) & self._publishers(BODY_FEEDBACK):
            topics.append(JOY)
        for topic in topics:
            if others := self._publishers(topic) - ours:
                return f"{min(others)} publishes {topic}, which the driver obeys; end it"
        return ""

    def _listening_arms(self) -> set[str]:
        """The arms' drivers that would take a base command for a pose of their own."""
        return self._subscribers(TWIST) & self._subscribers(ARM_JOY)

    def _publishers(self, topic: str) -> set[str]:
        ends = self._node.get_publishers_info_by_topic(self._node.resolve_topic_name(topic))
        return {end.node_name for end in ends} - {_UNDISCOVERED}

    def _subscribers(self, topic: str) -> set[str]:
        ends = self._node.get_subscriptions_info_by_topic(self._node.resolve_topic_name(topic))
        return {end.node_name for end in ends} - {_UNDISCOVERED}


class DriverLink(TrunkLink):
    """With the arms' commands too, it is the adapter's `Driver`."""

    def __init__(
        self, node: Node, calibration: Calibration, hear: Callable[[BodyReport], None]
    ) -> None:
        super().__init__(node, calibration, hear)
        self._arms = arm_publishers(node)
        announce_calibration(node, calibration)

    def send_arm(self, side: str, command: ArmCommand) -> None:
        self._arms[side].publish(arm_message(command))
