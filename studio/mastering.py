"""Sets a sound's level and writes it. Loudness is in LUFS, as ITU-R BS.1770 measures it."""

from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile

from studio.waves import RATE, Samples

_CEILING = 0.8  # leaves room for what lossy encoding adds to a peak
_VORBIS_COMPRESSION = 0.85


def at_peak(samples: Samples, peak: float = _CEILING) -> Samples:
    return samples * peak / float(np.abs(samples).max())


def at_loudness(samples: Samples, loudness: float) -> Samples:
    """As loud as asked, or as near to that as its peak allows."""
    measured: float = pyloudnorm.Meter(RATE).integrated_loudness(samples)
    peak = float(np.abs(samples).max()) * 10 ** ((loudness - measured) / 20)
    return at_peak(samples, min(peak, _CEILING))


def write(path: Path, samples: Samples) -> None:
    path.parent.mkdir(exist_ok=True)
    channels = 1 if samples.ndim == 1 else 2
    compression = _VORBIS_COMPRESSION if path.suffix == ".ogg" else None
    with soundfile.SoundFile(path, "w", RATE, channels, compression_level=compression) as file:
        # Given minutes at once, the Vorbis encoder overflows its stack.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])
