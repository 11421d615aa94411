import json
import os
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest
import tiny_models  # noqa: F401
import torch
from bench.test_home import ray_cluster  # noqa: F401
from chat_stub import Http, serving
from safetensors.torch import load_file

from taskground_ros.bench.policy.rollouts import Rollout
from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import Written
from taskground_ros.models.local_model import LocalModel
from taskground_ros.train import gspo, gspo_learner
from taskground_ros.train.curves import Curves
from taskground_ros.train.gspo_learner import Learner
from taskground_ros.train.recipe import GspoStage

PROMPT = [Message("user", "Go on")]
SMALL = {"gspo__groups": 1, "gspo__group_size": 3, "gspo__max_reply_tokens": 4, "gspo__steps": 2}


@pytest.fixture
def improve(taskground, text_model):
    def run(out, *flags, model=text_model, **changes):
        return taskground(
            "train", "gspo", "--model", model, "--out", out, *flags, **SMALL | changes
        )

    return run


def weights(folder):
    return torch.cat([w.flatten() for w in load_file(folder / "model.safetensors").values()])


def played(text):
    return Rollout(None, [(PROMPT, Written(text))])


def mean_log_prob(model, text):
    prompt, reply = model.encode(PROMPT).ids, model.encode_reply(text)
    logits = model.network(torch.tensor([prompt + reply])).logits[0, len(prompt) - 1 : -1]
    return logits.log_softmax(-1)[range(len(reply)), reply].mean()


@pytest.mark.parametrize(("bf16", "error"), [(False, 1e-4), (True, 0.02)])
def test_the_first_update_is_the_length_normalised_policy_gradient(
    text_model, monkeypatch, bf16, error
):
    monkeypatch.setattr(gspo_learner, "has_bf16", lambda: bf16)
    good, bad = "look", "a much longer reply"
    model, plain = LocalModel(str(text_model)), LocalModel(str(text_model))
    (-(1.5 * mean_log_prob(plain, good) - 0.5 * mean_log_prob(plain, bad)) / 2).backward()
    expected = torch.cat([weight.grad.flatten() for weight in plain.network.parameters()])
    learner = Learner(model, GspoStage(lora_rank=0, updates=1, learning_rate=1e-3))
    figures = learner.learn([played(good), played(bad), played("neither")], [1.5, -0.5, 0.0])
    assert figures["gradient_norm"] == pytest.approx(expected.norm().item(), rel=error)
    assert figures["loss"] == pytest.approx(-0.5) and figures["episodes_learnt_from"] == 2
    assert mean_log_prob(model, good) > mean_log_prob(plain, good)
    assert mean_log_prob(model, bad) < mean_log_prob(plain, bad)


def test_a_later_update_is_clipped_against_the_weights_that_played(text_model):
    learner = Learner(LocalModel(str(text_model)), GspoStage(updates=2, learning_rate=1e-3))
    assert learner.learn([played("look")] * 2, [1.0, 1.0])["clipped"] == 0.5


def test_a_resumed_run_ends_as_an_unbroken_one(improve, text_model, tmp_path, monkeypatch):
    # Random weights fail every task alike, which leaves nothing to learn from.
    rewards = cycle([0.0, 1.0, 0.4])
    monkeypatch.setattr(gspo, "reward", lambda *_: next(rewards))
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    improve(whole)
    improve(broken, gspo__steps=1)
    halfway = weights(broken / "model")
    assert improve(broken)["last_step"]["episodes_learnt_from"] == 3
    assert [point["step"] for point in Curves(broken).points] == [1, 2]
    assert weights(broken / "model").equal(weights(whole / "model"))
    assert not halfway.equal(weights(whole / "model")) and not halfway.equal(weights(text_model))
    (broken / "checkpoint.pt").write_text("cut off")
    assert "not a checkpoint of this run" in improve(broken)


def test_a_vision_model_plays_by_itself(improve, vision_model, tmp_path):
    flags = ("--recipe", "qwen3-vl-8b")
    figures = improve(tmp_path, *flags, model=vision_model, body="sketched", gspo__steps=1)
    assert figures["last_step"]["setbacks"] == 3


class Vllm:
    """Serves adapters as vLLM does. Its model looks, then gives up or asks, as the seed falls."""

    def __init__(self):
        self.loaded, self.sizes = set(), []

    def __call__(self, body):
        if "lora_path" in body:
            self.loaded.add(body["lora_name"])
            adapter = load_file(Path(body["lora_path"], "adapter_model.safetensors"))
            self.sizes.append(sum(w.abs().sum() for n, w in adapter.items() if "lora_B" in n))
            return Http(b"Success", headers={"Content-Type": "text/plain"})
        if "lora_name" in body:
            self.loaded.remove(body["lora_name"])
            return Http(b"Success", headers={"Content-Type": "text/plain"})
        assert body["model"] in self.loaded and "response_format" not in body
        if isinstance(body["messages"][1]["content"], str):
            return {"call": {"tool": "walk_around"}}
        if body["seed"] % 3:
            return {"call": {"tool": "ask", "question": "Which?"}}
        return {"call": {"tool": "finish", "status": "cannot"}}


def test_a_vision_model_learns_from_episodes_played_on_a_server(improve, vision_model, tmp_path):
    vllm = Vllm()
    with serving(vllm) as stub:
        flags = ("--recipe", "qwen3-vl-8b", "--vllm-url", stub.url)
        improve(tmp_path, *flags, model=vision_model, body="sketched")
    assert vllm.sizes[0] == 0 < vllm.sizes[1] and not vllm.loaded
    assert not weights(tmp_path / "model").equal(weights(vision_model))


def test_bad_input_is_named(improve, tmp_path):
    assert "give --vllm-url too" in improve(tmp_path, "--ray-address", "127.0.0.1:1")
    with serving(Http({"detail": "Not Found"}, 404)) as stub:
        assert "set gspo.lora_rank" in improve(tmp_path, "--vllm-url", stub.url, gspo__lora_rank=0)
        assert "--enable-lora" in improve(tmp_path, "--vllm-url", stub.url)


@pytest.mark.skipif(not os.environ.get("SLOW_TESTS"), reason="slow; set SLOW_TESTS=1")
def test_the_episodes_can_be_played_on_ray(ray_cluster, vision_model, tmp_path):  # noqa: F811
    (address, environment), vllm, out = ray_cluster, Vllm(), tmp_path / "out"
    changes = ["body=sketched", "gspo.groups=2", "gspo.group_size=3", "gspo.steps=1"]
    with serving(vllm) as stub:
        command = [sys.executable, "-m", "taskground_ros.cli", "train", "gspo", "--json"]
        command += ["--recipe", "qwen3-vl-8b", "--model", vision_model, "--out", out]
        command += ["--vllm-url", stub.url, "--ray-address", address]
        command += [f"--set={change}" for change in changes]
        figures = json.loads(subprocess.check_output(command, env=environment))
    assert figures["last_step"]["episodes_learnt_from"] >= 3
    seeds = [body["seed"] for body in stub.requests if "seed" in body]
    assert len(set(seeds)) == len(seeds) >= 12
