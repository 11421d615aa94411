import json

import pytest
import tiny_models  # noqa: F401
import torch
from safetensors.torch import load_file

from taskground_ros.models.chat import Message
from taskground_ros.models.chat_settings import LlmSettings
from taskground_ros.models.local_model import LocalModel
from taskground_ros.train import sft
from taskground_ros.train.chat_dataset import from_row, read_split
from taskground_ros.train.curves import Curves
from taskground_ros.train.samples import NO_LABEL, collate, conversation_samples, label_log_probs

CHAT = [
    Message("system", "rules"),
    Message("user", "first"),
    Message("assistant", '{"do":"look"}'),
    Message("user", "ok"),
    Message("assistant", '{"do":"done"}'),
]


@pytest.fixture
def tune(taskground, text_data, text_model):
    def run(out, *flags, data=text_data, model=text_model, **changes):
        stage = ("train", "sft", "--data", data, "--model", model, "--out", out, *flags)
        return taskground(*stage, **{"sft__steps": 2, "sft__save_every": 2, **changes})

    return run


def changed(before, after):
    old, new = (load_file(folder / "model.safetensors") for folder in (before, after))
    assert old.keys() == new.keys()
    return {name for name in old if not torch.allclose(old[name], new[name], atol=1e-6)}


def test_only_replies_are_labelled_and_each_follows_the_prompt_that_is_served(text_model):
    model = LocalModel(str(text_model))
    [sample] = conversation_samples(model, CHAT)
    labelled = [token for token in sample.labels if token != NO_LABEL]
    assert model.tokenizer.decode(labelled) == '{"do":"look"}<|im_end|>{"do":"done"}<|im_end|>'
    assert sample.ids == model.encode(CHAT[:-1]).ids + model.encode_reply(CHAT[-1].text)


def test_the_loss_is_the_models_own_with_padding_and_pictures(vision_model, vision_data):
    model, rows = LocalModel(str(vision_model)), read_split(vision_data, "policy", "train")
    samples = [conversation_samples(model, from_row(rows[number]))[0] for number in (0, -1)]
    assert [bool(sample.pictures) for sample in samples] == [False, True]
    with torch.no_grad():
        ours = -label_log_probs(model.network, collate(samples, 0)).sum()
        theirs = sum(model.network(**collate([s], 0)).loss * s.reply_tokens for s in samples)
    assert ours.item() == pytest.approx(theirs.item(), rel=1e-5)


def test_lora_resumes_to_the_weights_of_an_unbroken_run(tune, text_model, tmp_path, monkeypatch):
    def interrupt(self, args, state, control, **_):
        if state.global_step == 3:
            raise KeyboardInterrupt

    whole, broken = tmp_path / "whole", tmp_path / "broken"
    tune(whole, sft__steps=4)
    with monkeypatch.context() as patch:
        patch.setattr(sft._Progress, "on_step_end", interrupt)
        tune(broken, sft__steps=4)
    assert not (broken / "model").exists()
    tune(broken, sft__steps=4)
    assert not changed(whole / "model", broken / "model")
    assert Curves(broken).points == Curves(whole).points and len(Curves(whole).points) == 4
    assert {name.split(".")[-2][-4:] for name in changed(text_model, whole / "model")} == {"proj"}
    assert LlmSettings(model=str(whole / "model")).style == "compact"
    assert "already at step 4" in tune(whole)


def test_full_tuning_learns_the_reasoners_calls(tune, text_model, tmp_path):
    changes = {"sft__part": "reasoner", "sft__lora_rank": 0, "sft__learning_rate": 0.01}
    figures = tune(tmp_path, sft__steps=6, sft__save_every=6, **changes)
    assert figures["validation_loss"] < Curves(tmp_path).points[0]["loss"] - 0.5
    assert "model.embed_tokens.weight" in changed(text_model, tmp_path / "model")


def test_accumulating_gives_the_loss_of_one_large_batch(tune, tmp_path, monkeypatch):
    monkeypatch.setattr(sft, "has_bf16", lambda: False)
    tune(tmp_path / "a", sft__steps=1, sft__batch=2)
    tune(tmp_path / "b", sft__steps=1, sft__accumulate=2)
    [large], [summed] = (Curves(tmp_path / name).points for name in "ab")
    assert summed == pytest.approx(large, rel=1e-4)


def test_the_gpu_recipe_tunes_a_vision_models_language_layers(
    tune, vision_data, vision_model, tmp_path
):
    given = {"data": vision_data, "model": vision_model, "sft__batch": 2, "sft__accumulate": 1}
    tune(tmp_path, "--recipe", "qwen3-vl-8b", **given)
    names = changed(vision_model, tmp_path / "model")
    assert names and all("language_model" in name for name in names)
    assert json.loads((tmp_path / "model/taskground.json").read_text())["prompt_style"] == "full"
    assert LocalModel(str(tmp_path / "model")).has_vision


def test_bad_input_is_named(tune, vision_data, tmp_path):
    out = tmp_path / "out"
    assert "run.json" in tune(out, data=tmp_path)
    assert "is a text model" in tune(out, data=vision_data)
    assert "cannot load the model" in tune(out, model=tmp_path)
