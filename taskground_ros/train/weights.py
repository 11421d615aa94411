"""Which weights are trained, and writing the result as an ordinary model folder."""

import shutil
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model

from taskground_ros.models.chat_settings import (
    TRAINED_FILE,
    TRAINED_FORMAT,
    TRAINED_VERSION,
    PromptStyle,
)
from taskground_ros.models.local_model import LocalModel
from taskground_ros.world.documents import write_document


def make_trainable(model: LocalModel, lora_rank: int) -> None:
    """Adapters go on the language model's linear layers, which is where vLLM can load them."""
    network = model.network
    if not lora_rank:
        # Small updates vanish in 16-bit weights.
        network.float()
        return
    inner = set(network.get_decoder().modules()) - {network.get_output_embeddings()}
    layers = [
        name
        for name, module in network.named_modules()
        if isinstance(module, torch.nn.Linear) and module in inner
    ]
    config = LoraConfig(
        task_type="CAUSAL_LM", r=lora_rank, lora_alpha=2 * lora_rank, target_modules=layers
    )
    model.network = get_peft_model(network, config)


def export(model: LocalModel, folder: Path, style: PromptStyle) -> None:
    """With any adapter merged in, so that vLLM serves the folder as it is."""
    network: Any = model.network
    merged = network.merge_and_unload() if isinstance(network, PeftModel) else network
    merged.config.get_text_config().use_cache = True
    draft = folder.with_name(f".{folder.name}")
    shutil.rmtree(draft, ignore_errors=True)
    merged.save_pretrained(draft)
    model.processor.save_pretrained(draft)
    header = {"format": TRAINED_FORMAT, "version": TRAINED_VERSION}
    write_document(draft / TRAINED_FILE, {**header, "prompt_style": style})
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
