format: taskground-config
version: 1
llm: {url: "http://localhost:8000", model: Qwen/Qwen3-8B, timeout_s: 90}
embedder: Xenova/all-MiniLM-L6-v2
household: [household.yaml]
memory: memory
max_questions: 3
question_timeout_s: 45
skill_timeout_s: 200
confirm: true
arm_limits: {push_n: 20, payload_kg: 0.5}
learned_skills:
  pick: {url: "ws://localhost:8001", horizon: 10}
