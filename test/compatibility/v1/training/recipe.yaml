format: taskground-training
version: 1
model: HuggingFaceTB/SmolLM2-135M-Instruct
prompt_style: compact
body: symbolic
seed: 0
data:
  tasks: 560
  held_out: 8
  faulty_share: 0.15
  fault_rate: 0.1
sft:
  lora_rank: 16
  learning_rate: 0.0006
  steps: 540
  batch: 1
  save_every: 50
gspo:
  lora_rank: 16
  learning_rate: 0.00005
  steps: 10
  groups: 6
  group_size: 4
  updates: 2
  max_reply_tokens: 48
  save_every: 1
