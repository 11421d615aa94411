# REAL's model on 80 GB GPUs, with the MuJoCo home's marked images. It has never been run.
# docs/training.md describes each key.
format: taskground-training
version: 1
model: Qwen/Qwen3-VL-8B-Instruct
prompt_style: full
body: mujoco
seed: 0
data:
  tasks: 4000
  held_out: 40
sft:
  lora_rank: 32
  learning_rate: 0.0001
  steps: 1000
  batch: 4
  accumulate: 4
  save_every: 100
  activation_checkpointing: true
gspo:
  lora_rank: 32
  learning_rate: 0.00001
  steps: 200
  groups: 16
  group_size: 8
  updates: 4
  max_reply_tokens: 320
  save_every: 5
  activation_checkpointing: true
