"""A Hugging Face chat model in this process, and the one way in which messages become tokens."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import torch
import transformers
from PIL import Image

from taskground_ros.models.chat import Message
from taskground_ros.models.chat_replies import ModelError, excerpt


@dataclass(frozen=True)
class Encoded:
    """A prompt, ready for the model's reply."""

    ids: list[int]
    pictures: Mapping[str, torch.Tensor] = field(default_factory=dict)
    """The processor's further inputs, if the prompt has images."""


class LocalModel:
    def __init__(self, name: str) -> None:
        """`name` is a folder, or a model on the hub. Code that comes with a model is never run."""
        auto: Any = transformers
        auto.logging.disable_progress_bar()
        on_gpu = torch.cuda.is_available()
        dtype = torch.bfloat16 if on_gpu and torch.cuda.is_bf16_supported() else torch.float32
        safely = {"trust_remote_code": False}
        try:
            config = auto.AutoConfig.from_pretrained(name, **safely)
            self.has_vision = hasattr(config, "vision_config")
            kind, reader = (
                (auto.AutoModelForImageTextToText, auto.AutoProcessor)
                if self.has_vision
                else (auto.AutoModelForCausalLM, auto.AutoTokenizer)
            )
            self.processor: Any = reader.from_pretrained(name, **safely)
            self.network: Any = kind.from_pretrained(name, dtype=dtype, **safely)
        except Exception as error:
            # The hub, the tokenizers and safetensors each raise errors of their own.
            raise ModelError(f"cannot load the model {name}: {excerpt(error, 240)}") from None
        self.tokenizer: Any = getattr(self.processor, "tokenizer", self.processor)
        if not self.processor.chat_template:
            raise ModelError(f"the model {name} has no chat template; use an instruct model")
        if on_gpu:
            self.network.to("cuda")

    def encode(self, messages: Sequence[Message]) -> Encoded:
        """A text model is not shown the images."""
        text = self._render(messages, add_generation_prompt=True)
        files = [png for message in messages for png in message.images] if self.has_vision else []
        if not files:
            return Encoded(self._ids(text))
        images = [Image.open(io.BytesIO(png)).convert("RGB") for png in files]
        inputs = dict(
            self.processor(
                text=[text], images=images, add_special_tokens=False, return_tensors="pt"
            )
        )
        del inputs["attention_mask"]
        return Encoded(inputs.pop("input_ids")[0].tolist(), inputs)

    def encode_reply(self, text: str) -> list[int]:
        return [*self._ids(text), self.end_of_turn]

    def decode_reply(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(ids, skip_special_tokens=True))

    @cached_property
    def end_of_turn(self) -> int:
        """What the chat template puts after a reply, which is not always the end-of-text token."""
        text = self._render([Message("user", "?"), Message("assistant", "REPLY")])
        return int(
            [*self._ids(text.rpartition("REPLY")[2].strip()), self.tokenizer.eos_token_id][0]
        )

    @property
    def picture_tokens(self) -> list[int]:
        """They stand for pixels, so the network cannot read a reply that has one."""
        names = ("image_token_id", "video_token_id")
        return [i for name in names if (i := getattr(self.network.config, name, None)) is not None]

    def _ids(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def _render(self, messages: Sequence[Message], **options: bool) -> str:
        turns = [{"role": message.role, "content": self._content(message)} for message in messages]
        # A processor warns of every option that its template does not name.
        if "enable_thinking" in str(self.processor.chat_template):
            options["enable_thinking"] = False
        return str(self.processor.apply_chat_template(turns, tokenize=False, **options))

    def _content(self, message: Message) -> object:
        if not self.has_vision:
            return message.text
        return [{"type": "text", "text": message.text}, *[{"type": "image"}] * len(message.images)]
