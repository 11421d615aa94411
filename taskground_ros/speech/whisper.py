"""Speech to text with Whisper, which is made to say nothing where it would invent words."""

import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from taskground_ros.speech.audio import RATE, Samples
from taskground_ros.speech.phrases import words_of
from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.extras import Unavailable, require

DEFAULT_MODELS = {"cuda": "openai/whisper-small", "cpu": "openai/whisper-base"}
"""By device. A spoken stop waits for the model, and a CPU takes seconds over the larger."""
LANGUAGES = ["en", "zh"]
TOKENS_PER_S = 12
"""More than anybody says, so that a model that repeats itself is cut short."""
# The thresholds of OpenAI's own decoder.
NO_SPEECH, LEAST_LOG_CHANCE, MOST_COMPRESSION = 0.6, -1.0, 2.4

_SOUND_TAG = re.compile(r"\[[^]]*]|\([^)]*\)|（[^）]*）|\*[^*]*\*|♪[^♪]*♪?")
_FROM_SUBTITLES = re.compile(
    r"^(you|bye|thank you|thanks|the end|so|oh|uh|um|hmm)$|for watching|subscribe|subtitles? by"
    r"|amara org|[谢謝]{2}(大家|[观觀]看|收看)|字幕|订阅|訂閱"
)
"""Whisper learnt from subtitles, and writes their sign-offs over noise."""


class Whisper:
    """`model` is on the Hugging Face hub, or a folder. It runs on a GPU if there is one."""

    def __init__(self, model: str = "", languages: Sequence[str] = LANGUAGES) -> None:
        self._torch, library = require("torch", "speech"), require("transformers", "speech")
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        device = "cuda" if self._torch.cuda.is_available() else "cpu"
        model = model or DEFAULT_MODELS[device]
        self._processor = _load(library.WhisperProcessor, model)
        self._model = _load(library.WhisperForConditionalGeneration, model)
        self._model.to(device)
        if device == "cpu":
            self._model.float()
        known = getattr(self._model.generation_config, "lang_to_id", None) or {}
        codes = {token.strip("<|>"): number for token, number in known.items()}
        wanted = [code.strip().lower() for code in languages if code.strip()]
        for code in set(wanted) - set(codes) if codes else ():
            raise InputError(f"Whisper has no language {code!r}{suggest(code, codes)}")
        self._languages = {code: codes[code] for code in wanted or codes if codes}
        """Their tokens. An English-only model has none."""

    def transcribe(self, samples: Samples) -> tuple[str, bool]:
        """Up to 30 s of sound as text, and whether the model is sure enough of it to act on."""
        torch, model = self._torch, self._model
        level = np.float32(0.9 / max(float(np.abs(samples).max(initial=0)), 0.01))
        features = self._processor(samples * level, sampling_rate=RATE, return_tensors="pt")
        with torch.inference_mode():
            heard = model.get_encoder()(features.input_features.to(model.device, model.dtype))
            start = torch.tensor([[model.config.decoder_start_token_id]], device=model.device)
            first = model(encoder_outputs=heard, decoder_input_ids=start).logits[0, 0].softmax(-1)
            # The token for "no speech" comes just before the one for "no timestamps".
            no_speech = float(first[model.generation_config.no_timestamps_token_id - 1])
            language = max(self._languages, key=lambda c: first[self._languages[c]], default=None)
            made = model.generate(
                encoder_outputs=heard,
                **({"language": language, "task": "transcribe"} if language else {}),
                max_new_tokens=8 + round(TOKENS_PER_S * len(samples) / RATE),
                force_unique_generate_call=True,
                return_dict_in_generate=True,
                output_scores=True,
            )
        log_chance = np.mean([float(step[0].log_softmax(-1).max()) for step in made.scores])
        text = self._processor.decode(made.sequences[0], skip_special_tokens=True)
        is_sure = bool(no_speech < NO_SPEECH and log_chance > LEAST_LOG_CHANCE)
        text = without_inventions(text)
        return text, is_sure and not is_looping(text)


def without_inventions(text: str) -> str:
    """Leave out descriptions of sounds, and the sentences that Whisper writes over noise."""
    sentences = re.split(r"(?<=[.!?]) +|(?<=[。！？])", _SOUND_TAG.sub(" ", text))
    kept = [s.strip() for s in sentences if words_of(s) and not _FROM_SUBTITLES.search(words_of(s))]
    return " ".join(kept)


def is_looping(text: str) -> bool:
    return len(text.encode()) > MOST_COMPRESSION * len(zlib.compress(text.encode()))


def _load(kind: Any, model: str) -> Any:
    """The hub is asked only if the model is not cached, so a robot starts without a network."""
    folder = Path(model).expanduser()
    source = folder if folder.is_dir() else model
    with suppress(Exception):
        return kind.from_pretrained(source, local_files_only=True)
    try:
        return kind.from_pretrained(source)
    except Exception as error:  # The hub's and the library's errors have no common base.
        cause = str(error).strip().partition("\n")[0]
        raise Unavailable(
            f"cannot load the Whisper model {model!r} ({cause}); go online once, or name a folder"
        ) from None
