"""Gives each encounter and each preset one name, however the files spell it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from fairway.results.log import CUSTOM
from fairway.results.results import Results
from fairway.tuning.model import Tuning
from fairway.words import listed


class Names:
    """A file may have a name in another letter case, or the label in its place."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self._names = labels.keys()
        self._loosely = {label.casefold(): name for name, label in labels.items() if label}
        self._loosely |= {name.casefold(): name for name in labels}

    def __contains__(self, typed: str) -> bool:
        return typed.casefold() in self._loosely

    def __call__(self, typed: str) -> str:
        """A name that is not known keeps the spelling that it was first given in."""
        return typed if typed in self._names else self._loosely.setdefault(typed.casefold(), typed)

    def prefer(self, spellings: Iterable[str]) -> None:
        for spelling in spellings:
            self(spelling)


def encounter_names(tuning: Tuning | None) -> Names:
    return Names({name: spec.label for name, spec in tuning.encounters.items()} if tuning else {})


def preset_names(tuning: Tuning | None) -> Names:
    return Names({name: preset.label for name, preset in tuning.presets.items()} if tuning else {})


def unify_encounters(results: Results, names: Names) -> None:
    """The tuning's spelling comes first, and then the logs'."""
    names.prefer(name for name in results.encounters if name in results.logged)
    spellings = defaultdict(list)
    for typed in results.encounters:
        spellings[names(typed)].append(typed)
    if merged := [" = ".join(each) for each in spellings.values() if len(each) > 1]:
        results.notes.append(f"Took these spellings for one encounter: {listed(merged)}.")
    results.rename_encounters(names)


def unify_presets(results: Results, names: Names) -> None:
    """A log of format 1 holds a preset's label, which for a mix of dials spells the mix out."""
    names.prefer(each.preset for each in results.contexts if each.aim is not None)
    labels = (each.preset for each in results.contexts if each.step_size is not None)
    names.prefer(label.lower() for label in labels if label.isalpha())
    results.rename_presets(lambda typed: names(CUSTOM if typed.startswith("Custom: ") else typed))
