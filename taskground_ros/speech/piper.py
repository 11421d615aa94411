"""Text to speech with Piper."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from taskground_ros.speech.audio import Samples
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable, require

DEFAULT_VOICE = "en_US-ljspeech-medium"
VOICES = "rhasspy/piper-voices"
MAX_CHARACTERS = 1000
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")


class Piper:
    """`voice` is a name in Piper's collection, or an `.onnx` file beside its `.onnx.json`."""

    def __init__(self, voice: str = DEFAULT_VOICE) -> None:
        library, model = require("piper", "piper"), find_voice(voice)
        try:
            self._voice = library.PiperVoice.load(model)
        except Exception as error:  # ONNX Runtime's errors have no common base.
            raise InputError(f"{model}: not a Piper voice ({error})") from None
        self.rate = int(self._voice.config.sample_rate)

    def sentences(self, text: str) -> Iterator[Samples]:
        """The sound of each, at `rate`. Text past `MAX_CHARACTERS` is left unsaid."""
        # Piper would take what is in double brackets for phonemes.
        plain = re.sub(r"[_\[\]\x00-\x1f]", " ", text[:MAX_CHARACTERS])
        for sentence in self._voice.synthesize(plain):
            yield sentence.audio_float_array


def find_voice(voice: str) -> Path:
    path = Path(voice).expanduser()
    if path.is_file():
        return path
    if not (parts := _NAME.fullmatch(voice)):
        raise InputError(f"the voice {voice!r} is neither a file nor a name like {DEFAULT_VOICE}")
    locale, language, speaker, quality = parts.groups()
    model = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
    _fetch(f"{model}.json")
    return _fetch(model)


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    with suppress(OSError):
        return Path(hf_hub_download(VOICES, name, local_files_only=True))
    try:
        return Path(hf_hub_download(VOICES, name))
    except Exception as error:  # The hub's errors have no common base.
        cause = str(error).partition("\n")[0]
        raise Unavailable(
            f"cannot get {name} from {VOICES} ({cause}); go online once, or name an .onnx file"
        ) from None
