"""Writes the named sounds into the Godot project, or all of them."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from studio.ambience import AMBIENCE
from studio.interface import interface_sounds
from studio.machines import cutting_loops, machine_loops, machine_sounds
from studio.mastering import at_loudness, at_peak, write
from studio.music import SCORES, Score
from studio.waves import Samples

_PROJECT = Path(__file__).parents[1] / "godot_project"
_KIT, _JOB = _PROJECT / "ui/sounds", _PROJECT / "mower/sound"
_MUSIC_LOUDNESS, _AMBIENCE_LOUDNESS, _CUT_LOUDNESS = -20, -34, -23


def _levelled(make: Callable[[], Samples], loudness: float) -> Samples:
    return at_loudness(make(), loudness)


def recipes() -> dict[Path, Callable[[], Samples]]:
    """Each file, and how to make its samples."""
    made: dict[Path, Callable[[], Samples]] = {}
    for name, (peak, samples) in interface_sounds().items():
        made[_KIT / f"{name}.wav"] = partial(at_peak, samples, peak)
    for name, samples in (machine_sounds() | machine_loops()).items():
        made[_JOB / f"{name}.wav"] = partial(at_peak, samples)
    for name, samples in cutting_loops().items():
        made[_JOB / f"{name}.wav"] = partial(at_loudness, samples, _CUT_LOUDNESS)
    for name, make in AMBIENCE.items():
        made[_JOB / f"ambience/{name}.ogg"] = partial(_levelled, make, _AMBIENCE_LOUDNESS)
    for path in sorted(SCORES.glob("*.toml")):
        perform = Score(path).perform
        made[_KIT / f"music/{path.stem}.ogg"] = partial(_levelled, perform, _MUSIC_LOUDNESS)
    return made


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m studio", description=__doc__)
    parser.add_argument("names", nargs="*", help="files without their endings, such as spring_1")
    names, made = parser.parse_args().names, recipes()
    if unknown := set(names) - {path.stem for path in made}:
        parser.error(f"there is no sound called {', '.join(sorted(unknown))}")
    for path, make in made.items():
        if not names or path.stem in names:
            write(path, make())
            print(path.relative_to(_PROJECT))


main()
