# `taskground calibrate` rewrites this file. config/lift2.yaml explains each value.
format: taskground-lift2
version: 1
base:
  robot_type: 0
  route: twist
  twist_scale: [4.84, -4.84, 3.2]
  wheel_feedback: true
  wheel_order: [rear, front_right, front_left]
  wheel_scale: [0.075, 0.075, 0.075]
  checked: false
lift:
  command_per_m: 40.0
  feedback_per_m: 40.5
  checked: true
head:
  yaw: 0.0
  pitch: 0.0
gripper:
  generation: '2025'
  closed: 0.0
  open: null
arm:
  torque_per_current: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
cameras:
  head:
    serial: '0123'
    position: null
    rpy: null
  left:
    serial: ''
    position: null
    rpy: null
  right:
    serial: ''
    position: null
    rpy: null
limits:
  base_speed: 0.5
  base_acceleration: 1.0
  turn_speed: 1.0
  turn_acceleration: 2.0
  lift_speed: 0.2
  lift_acceleration: 1.5
  arm_speed: 2.0
  arm_acceleration: 10.0
  finger_speed: 0.08
  torque_share: 0.9
timeouts:
  command_s: 0.3
  feedback_s: 0.25
  watchdog_s: 0.25
measured:
  lift:
    date: '2026-12-30'
    residuals:
      height_m: 0.002
    setup: ''
