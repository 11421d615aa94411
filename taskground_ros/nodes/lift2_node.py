"""The ARX LIFT2 as a body: our topics on one side, the vendor driver's on the other."""

import time
from functools import partial

from arm_control.msg import PosCmd
from arx5_arm_msg.msg import RobotStatus
from geometry_msgs.msg import TransformStamped, Twist
from nav_msgs.msg import Odometry
from rclpy.time import Time
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Header, String
from std_srvs.srv import Trigger
from tf2_ros import TransformBroadcaster

from taskground_ros.lift2.adapter import Adapter
from taskground_ros.lift2.calibration import load_calibration
from taskground_ros.lift2.memory import MemoryFile
from taskground_ros.lift2.topics import ADAPTER_ALIVE, ARM_FEEDBACK, GUIDE, GUIDED, WATCHDOG_ARMED
from taskground_ros.lift2.watchdog import TICK_S
from taskground_ros.lift2.wire import BodyReport
from taskground_ros.nodes import names
from taskground_ros.nodes.base import LATCHED, NEWEST, BaseNode
from taskground_ros.nodes.body_link import BASE_FRAME, ODOM_FRAME
from taskground_ros.nodes.body_messages import set_planar, twist_from_message, twist_to_message
from taskground_ros.nodes.health import ERROR, OK, WARN, Health
from taskground_ros.nodes.lift2_link import DriverLink, body_message
from taskground_ros.nodes.ros_drives import control_period
from taskground_ros.nodes.stop_latch import STOPPED
from taskground_ros.nodes.stop_listener import StopListener
from taskground_ros.perception.messages import stamp_of
from taskground_ros.world.things import Pose

COMPLAINT_SHOWN_S = 5.0
HEAD_ASTRAY = "the head is not at its calibrated angles, so its camera's pose is wrong"


class Lift2Node(BaseNode):
    def __init__(self) -> None:
        super().__init__("lift2")
        calibration = load_calibration(self.path_setting("calibration", "As in config/lift2.yaml"))
        self._file = MemoryFile(self.read_config().memory, self.get_logger().warning)
        self._link = DriverLink(self, calibration, self._hear_body)
        simulated = bool(self.get_parameter("use_sim_time").value)
        memory, period_s = self._file.memory, control_period(self)
        self._adapter = adapter = Adapter(calibration, self._link, memory, period_s, simulated)
        self._complaints, self._complaint_due = 0, 0.0
        self._has_begun = False
        self._told_height: float | None = None
        self._health = Health(self)
        self._alive = self.create_publisher(PosCmd, ADAPTER_ALIVE, 1)
        self._guided, self._told_guided = self.create_publisher(String, GUIDED, LATCHED), "?"
        self._faults = self.create_publisher(String, names.BODY_FAULT, LATCHED)
        self._joints = self.create_publisher(JointState, names.JOINT_STATES, 10)
        self._odometry = self.create_publisher(Odometry, names.ODOM, 10)
        self._transforms = TransformBroadcaster(self)
        self._stopper = self.create_client(Trigger, names.STOP)
        self._stop = StopListener(self, lambda _: adapter.hear_stop(self._stop.reason))
        for side, topic in ARM_FEEDBACK.items():
            self.create_subscription(RobotStatus, topic, partial(self._hear_arm, side), NEWEST)
        self.create_subscription(Bool, WATCHDOG_ARMED, lambda m: adapter.hear_watchdog(m.data), 1)
        self.create_subscription(Twist, names.CMD_VEL, self._hear_twist, 1)
        self.create_subscription(JointState, names.JOINT_COMMAND, self._hear_targets, 10)
        self.create_subscription(String, GUIDE, lambda m: adapter.guide(m.data), 10)
        self.every(TICK_S, self._tick)

    def beat(self) -> None:
        adapter = self._adapter
        adapter.rival = self._link.rival()
        self._faults.publish(String(data=adapter.fault))
        if adapter.fault and not self._stop.is_set and self._stopper.service_is_ready():
            self._stopper.call_async(Trigger.Request())
        self._file.save_soon()
        if adapter.complaints != self._complaints:
            self._complaints = adapter.complaints
            self._complaint_due = time.monotonic() + COMPLAINT_SHOWN_S
        if cause := adapter.refusal:
            level = WARN if cause == STOPPED else ERROR
        elif time.monotonic() < self._complaint_due:
            level, cause = WARN, adapter.complaint
        else:
            level, cause = (WARN, HEAD_ASTRAY) if adapter.trunk.is_head_astray else (OK, "ready")
        self._health.report(level, cause, complaints=adapter.complaints, last=adapter.complaint)

    def close(self) -> None:
        self._adapter.hear_stop("the adapter is shutting down")
        self._link.flush()
        self._file.close()

    def _tick(self) -> None:
        self._adapter.tick()
        if (side := self._adapter.guiding.side) != self._told_guided:
            self._told_guided = side
            self._guided.publish(String(data=side))
        self._show_life()

    def _show_life(self) -> None:
        if self._adapter.trunk.is_held:
            self._alive.publish(body_message(self._adapter.trunk.halt))

    def _hear_twist(self, twist: Twist) -> None:
        self._adapter.drive(twist_from_message(twist))

    def _hear_targets(self, targets: JointState) -> None:
        self._adapter.move(targets.name, targets.position)
        self._tell_height()

    def _tell_height(self) -> None:
        """At once, so that the watchdog's halt never takes a rising lift back down."""
        if (height := self._file.memory.lift_setpoint) != self._told_height:
            self._told_height = height
            self._show_life()

    def _hear_body(self, report: BodyReport) -> None:
        self._adapter.hear_body(report)
        self._advance()

    def _hear_arm(self, side: str, status: RobotStatus) -> None:
        joints = status.joint_pos.tolist(), status.joint_cur.tolist()
        self._adapter.hear_arm(side, *joints, stamp_of(status))
        self._advance()

    def _advance(self) -> None:
        if not self._adapter.advance():
            return
        self._tell_height()
        # Others begin to command once they hear the state, and must not be refused for haste.
        self._has_begun |= self._adapter.is_guarded and self._stop.has_heard
        if self._has_begun:
            self._publish_state()

    def _publish_state(self) -> None:
        trunk, positions = self._adapter.trunk, self._adapter.positions
        stamp = Time(nanoseconds=round(self._adapter.stamp * 1e9)).to_msg()
        x, y, yaw = trunk.pose.tolist()
        pose, header = Pose(x, y, 0.0, yaw), Header(stamp=stamp, frame_id=ODOM_FRAME)
        stamped = TransformStamped(header=header, child_frame_id=BASE_FRAME)
        set_planar(stamped.transform.translation, stamped.transform.rotation, pose)
        self._transforms.sendTransform(stamped)
        odometry = Odometry(header=header, child_frame_id=BASE_FRAME)
        set_planar(odometry.pose.pose.position, odometry.pose.pose.orientation, pose)
        forward, left, turn = trunk.measured.tolist()
        odometry.twist.twist = twist_to_message((forward, left, turn))
        self._odometry.publish(odometry)
        joints = JointState(name=list(positions), position=list(positions.values()))
        joints.header.stamp, joints.effort = stamp, list(self._adapter.efforts.values())
        self._joints.publish(joints)


NODE = Lift2Node
