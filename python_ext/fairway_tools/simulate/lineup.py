"""The directors that `simulate director` compares: its flags, under each preset's own settings."""

from argparse import Namespace
from typing import NamedTuple

from fairway.simulation import UsageError, director_settings
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning
from fairway.validation import suggestion

Directors = dict[str, DirectorSettings]
_OFF = "off"
_MOST = 100


class Lineup(NamedTuple):
    directors: Directors
    still: Directors  # those that never move
    notes: list[str]


def line_up(args: Namespace, tuning: Tuning) -> Lineup:
    has_own = any(preset.director.written() for preset in tuning.presets.values())
    by_preset = bool(args.preset or has_own or tuning.aim_gap) or tuning.format > 1
    policies = args.policy or ["learning", "band", "steady"]
    flagged = director_settings(Namespace(**vars(args) | {"policy": policies}))
    if not by_preset:
        note = "No preset in this file has director settings of its own; compare by their flags."
        notes = [note] if args.tuning or args.against else []
        return Lineup(_named(flagged), {_OFF: flagged[0]}, notes)
    lineup = Lineup({}, {}, [])
    for label, level in _groups(tuning, args.preset).items():
        own = tuning.presets[level].director
        steered = (tuning.steering(each, True, level).settings for each in flagged)
        candidates = list(dict.fromkeys(steered))
        lineup.still[f"{label}: {_OFF}"] = candidates[0]
        if own.adapts(otherwise=True):
            lineup.directors.update({f"{label}: {n}": s for n, s in _named(candidates).items()})
        else:
            lineup.notes.append(f"The director is off on {label}.")
    if not lineup.directors:
        raise UsageError(f"{' '.join(lineup.notes)} There is nothing to simulate.")
    if len(lineup.directors) > _MOST:
        raise UsageError(f"at most {_MOST} directors can be compared; pick some with --preset")
    return lineup


def _groups(tuning: Tuning, wanted: list[str] | None) -> dict[str, str]:
    """Presets with the same director are run once: their labels together, and one's level."""
    by_label = {preset.label.casefold(): level for level, preset in tuning.presets.items()}
    groups: dict[str, dict[str, str]] = {}
    for name in wanted or tuning.levels:
        if not (level := tuning.find_level(name) or by_label.get(name.casefold())):
            hint = suggestion(name, tuning.levels)
            raise UsageError(f"--preset: there is no preset {name!r:.100}. {hint}")
        preset = tuning.presets[level]
        director = str([preset.director.written(), tuning.aim(level)])
        groups.setdefault(director, {})[level] = preset.label
    labelled: dict[str, str] = {}
    for group in groups.values():
        label, level = ", ".join(group.values()), next(iter(group))
        labelled[f"{label} ({level})" if label in labelled else label] = level
    return labelled


def _named(candidates: list[DirectorSettings]) -> Directors:
    """Each by its policy and the settings in which it differs from the others."""
    tables = [settings.model_dump(exclude={"policy"}) for settings in candidates]
    varied = [key for key in tables[0] if len({table[key] for table in tables}) > 1]
    return {
        " ".join([settings.policy, *(f"{key}={table[key]}" for key in varied)]): settings
        for settings, table in zip(candidates, tables, strict=True)
    }
