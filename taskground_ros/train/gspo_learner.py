"""The model being trained by GSPO: its updates, and its checkpoint."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device

from taskground_ros.bench.policy.rollouts import Rollout
from taskground_ros.models.chat_replies import ModelError, Written, excerpt
from taskground_ros.models.local_model import LocalModel
from taskground_ros.train.gspo_loss import gspo_loss
from taskground_ros.train.precision import has_bf16
from taskground_ros.train.recipe import GspoStage
from taskground_ros.train.samples import Sample, collate, join_turns, label_log_probs
from taskground_ros.train.weights import make_trainable
from taskground_ros.world.documents import Section, blaming, validate_versioned
from taskground_ros.world.errors import InputError

FORMAT, VERSION = "taskground-gspo-checkpoint", 1
_MAX_GRADIENT_NORM = 1.0


class _Header(Section):
    step: int


@dataclass
class _Episode:
    samples: list[Sample]
    advantage: float
    old_log_probs: torch.Tensor | None = None


class Learner:
    def __init__(self, model: LocalModel, stage: GspoStage) -> None:
        self.model, self._stage = model, stage
        self._accelerator = Accelerator()
        if self._accelerator.num_processes > 1:
            raise InputError("GSPO learns in one process; the other GPUs are for vLLM")
        make_trainable(model, stage.lora_rank)
        if stage.activation_checkpointing:
            model.network.activation_checkpointing_enable({"use_reentrant": False})
        self._weights = {n: w for n, w in model.network.named_parameters() if w.requires_grad}
        self._optimiser = torch.optim.AdamW(
            self._weights.values(), stage.learning_rate, weight_decay=0.0
        )

    def learn(self, rollouts: Sequence[Rollout], advantages: Sequence[float]) -> dict[str, float]:
        """The rollouts must come from the present weights."""
        pairs = zip(rollouts, advantages, strict=True)
        episodes = [_Episode(self._samples(rollout), gain) for rollout, gain in pairs if gain]
        order = torch.randperm(len(episodes)).tolist()
        count = min(self._stage.updates, len(episodes))
        batches = [[episodes[i] for i in order[first::count]] for first in range(count)]
        self.model.network.train()
        with torch.no_grad():
            # The first update sees the old weights itself.
            for episode in (episode for batch in batches[1:] for episode in batch):
                episode.old_log_probs = self._log_probs(episode)
        updates = [self._update(batch) for batch in batches]
        means = {name: fmean(u[name] for u in updates) for name in (updates[0] if updates else ())}
        return {"episodes_learnt_from": len(episodes), **means}

    def _update(self, batch: Sequence[_Episode]) -> dict[str, float]:
        total, clipped = 0.0, 0
        for episode in batch:
            now = self._log_probs(episode)
            old = now.detach() if episode.old_log_probs is None else episode.old_log_probs
            loss, is_clipped = gspo_loss(
                now, old, episode.advantage, self._stage.clip_low, self._stage.clip_high
            )
            if not is_clipped:
                self._accelerator.backward(loss / len(batch))
            total, clipped = total + loss.item(), clipped + is_clipped
        norm = torch.nn.utils.clip_grad_norm_(self._weights.values(), _MAX_GRADIENT_NORM)
        if not norm.isfinite():
            raise ModelError("the gradient is not finite; start anew with a lower learning rate")
        self._optimiser.step()
        self._optimiser.zero_grad()
        shares = {"loss": total / len(batch), "clipped": clipped / len(batch)}
        return {**shares, "gradient_norm": norm.item()}

    def _log_probs(self, episode: _Episode) -> torch.Tensor:
        network, parts = self.model.network, []
        for sample in episode.samples:
            batch = send_to_device(collate([sample], self.model.end_of_turn), network.device)
            with torch.autocast(network.device.type, torch.bfloat16, enabled=has_bf16()):
                parts.append(label_log_probs(network, batch, self._stage.temperature))
        return torch.cat(parts)

    def _samples(self, rollout: Rollout) -> list[Sample]:
        return join_turns((self.model.encode(m), self._ids(reply)) for m, reply in rollout.turns)

    def _ids(self, reply: Written) -> list[int]:
        ids = reply.ids or self.model.encode_reply(reply.text)[: -1 if reply.is_cut_off else None]
        known = range(self.model.network.get_input_embeddings().num_embeddings)
        if not all(token in known for token in ids):
            raise ModelError("the server's tokens are not this model's; serve the same one")
        return [token for token in ids if token not in self.model.picture_tokens]

    def save(self, path: Path, step: int) -> None:
        state = {"weights": self._weights, "optimiser": self._optimiser.state_dict()}
        draft = path.with_suffix(".draft")
        torch.save({"header": {"format": FORMAT, "version": VERSION, "step": step}, **state}, draft)
        draft.replace(path)

    def resume(self, path: Path) -> int:
        """Return the step that was reached; 0 if there is no checkpoint."""
        if not path.exists():
            return 0
        with blaming(path):
            try:
                state = torch.load(path, map_location="cpu", weights_only=True)
                header = validate_versioned(_Header, state["header"], FORMAT, VERSION)
                for name, weight in self._weights.items():
                    weight.data.copy_(state["weights"][name])
                self._optimiser.load_state_dict(state["optimiser"])
            except (OSError, EOFError, RuntimeError, KeyError, pickle.UnpicklingError) as error:
                raise InputError(f"not a checkpoint of this run: {excerpt(error)}") from None
        return header.step
