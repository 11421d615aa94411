"""Sound from a file or a microphone, as Whisper wants it: mono, 16 kHz, floats from -1 to 1."""

import queue
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable, require

RATE = 16_000
Samples = NDArray[np.float32]
DEAD_MICROPHONE_S = 2.0


def read_audio(path: Path) -> Iterator[Samples]:
    """The first sound track of anything that FFmpeg reads, a piece at a time."""
    av = require("av", "speech")
    try:
        # Opened here and given no protocols, so neither a name nor a playlist can be a URL.
        with path.open("rb") as file, av.open(file, options={"protocol_whitelist": "none"}) as box:
            if not box.streams.audio:
                raise InputError(f"{path}: the file holds no sound")
            yield from _resampled(box.decode(box.streams.audio[0]))
    except av.FFmpegError as error:
        raise InputError(f"{path}: not an audio file, or damaged ({error.strerror})") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def record(device: str) -> Iterator[Samples]:
    """Raises `Unavailable` if the microphone cannot be opened, or stops sending."""
    sound, av = sound_system(), require("av", "speech")
    blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()

    def frames(rate: float) -> Iterator[Any]:
        while True:
            block = blocks.get(timeout=DEAD_MICROPHONE_S)
            frame = av.AudioFrame.from_ndarray(block.T, format="flt", layout="mono")
            frame.sample_rate = round(rate)
            yield frame

    try:
        # At the device's own rate, as many refuse any other.
        with sound.InputStream(
            device=device_named(device),
            channels=1,
            dtype="float32",
            callback=lambda block, *_: blocks.put(block.copy()),
        ) as stream:
            yield from _resampled(frames(stream.samplerate))
    except queue.Empty:
        raise Unavailable("the microphone has stopped sending") from None
    except (sound.PortAudioError, ValueError) as error:
        raise no_device("microphone", error) from None


def sound_system() -> Any:
    try:
        return require("sounddevice", "speech")
    except OSError as error:
        raise Unavailable(f"{error}; on Debian or Ubuntu, run: apt install libportaudio2") from None


def device_named(device: str) -> str | int | None:
    return int(device) if device.isdecimal() else device or None


def no_device(kind: str, error: Exception) -> Unavailable:
    return Unavailable(
        f"cannot open the {kind} ({error}); set 'device' to one from: python -m sounddevice"
    )


def _resampled(frames: Iterable[Any]) -> Iterator[Samples]:
    av = require("av", "speech")
    form, resampler = None, None
    for frame in frames:
        # Files that were joined end to end change form midway.
        if form != (form := (frame.format.name, frame.layout.name, frame.sample_rate)):
            resampler = av.AudioResampler("flt", "mono", RATE)
        assert resampler
        yield from map(_samples, resampler.resample(frame))
    if resampler:
        yield from map(_samples, resampler.resample(None))


def _samples(frame: Any) -> Samples:
    return np.asarray(np.clip(np.nan_to_num(frame.to_ndarray()[0]), -1, 1), np.float32)
