"""Real architectures with a few thousand random weights. Importing this needs the train extra."""

import string
from importlib.util import find_spec

import pytest

if not find_spec("trl"):
    pytest.skip("needs the train extra", allow_module_level=True)

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from taskground_ros.agent import tool_prompt
from taskground_ros.agent.tools import TOOLS

_VISION = ["<|vision_start|>", "<|image_pad|>", "<|vision_end|>", "<|video_pad|>"]
_TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n"
    "{% if m.content is string %}{{ m.content }}{% else %}{% for part in m.content %}"
    "{{ part.text if part.type == 'text' else '" + "".join(_VISION[:3]) + "' }}"
    "{% endfor %}{% endif %}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
_SIZE = {
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "head_dim": 16,
}


def _tokenizer():
    """Byte-level, with the prompts' usual words as single tokens to keep sequences short."""
    core = Tokenizer(models.BPE())
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>", *_VISION],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    texts = [tool_prompt._RULES, *(spec.summary for spec in TOOLS.values()), string.digits]
    core.train_from_iterator([*texts, '{"do":"look"}\nassistant\nuser room shelf'], trainer)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<|endoftext|>", chat_template=_TEMPLATE
    )


def text_model(folder):
    tokenizer = _tokenizer()
    torch.manual_seed(0)
    config = transformers.LlamaConfig(
        vocab_size=len(tokenizer), bos_token_id=None, eos_token_id=0, initializer_range=0.2, **_SIZE
    )
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def vision_model(folder):
    """Qwen3-VL, as in the GPU recipe."""
    tokenizer = _tokenizer()
    start, image, end, video = tokenizer.convert_tokens_to_ids(_VISION)
    rope = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [4, 2, 2]}
    torch.manual_seed(0)
    config = transformers.Qwen3VLConfig(
        text_config={"vocab_size": len(tokenizer), "rope_parameters": rope, **_SIZE},
        vision_config={
            "depth": 1,
            "hidden_size": 16,
            "intermediate_size": 16,
            "num_heads": 2,
            "out_hidden_size": _SIZE["hidden_size"],
            "num_position_embeddings": 16,
            "deepstack_visual_indexes": [0],
        },
        image_token_id=image,
        video_token_id=video,
        vision_start_token_id=start,
        vision_end_token_id=end,
    )
    transformers.Qwen3VLForConditionalGeneration(config).save_pretrained(folder)
    pixels = {"shortest_edge": 32 * 32, "longest_edge": 96 * 96}
    transformers.Qwen3VLProcessor(
        transformers.Qwen2VLImageProcessor(patch_size=16, size=pixels),
        tokenizer,
        transformers.Qwen3VLVideoProcessor(),
        chat_template=_TEMPLATE,
    ).save_pretrained(folder)
    return folder
