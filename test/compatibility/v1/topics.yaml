format: taskground-topics
version: 1
topics:
  joint_states: /isaac/joint_states
  camera/head/rgb: /rgb
