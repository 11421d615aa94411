"""Whether a model learns with 16-bit arithmetic, which is several times faster where native."""

import torch

from taskground_ros.models.chat_settings import PromptStyle
from taskground_ros.models.local_model import LocalModel


def has_bf16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported())
    # Older versions of torch cannot say, and stay with 32 bits.
    describe = getattr(torch.cpu, "get_capabilities", None)
    return bool(describe and describe().get("avx512_bf16"))


def choose_attention(model: LocalModel, style: PromptStyle, has_own_homes: bool) -> None:
    """A CPU's fused attention gains nothing from bf16, but the plain kind has quadratic memory."""
    is_short = style == "compact" and not has_own_homes
    if is_short and has_bf16() and not torch.cuda.is_available():
        model.network.set_attn_implementation("eager")
