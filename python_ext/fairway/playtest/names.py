"""Matches the names in a playtest's files to a tuning's encounters."""

from collections.abc import Mapping

from fairway.difficulty.roster import EncounterSpec


class Roster:
    """A sheet that was typed by hand may have a name in another case, or the label in its place."""

    def __init__(self, specs: Mapping[str, EncounterSpec]) -> None:
        self._specs = specs
        self._loosely = {spec.label.casefold(): key for key, spec in specs.items() if spec.label}
        self._loosely |= {key.casefold(): key for key in specs}

    def key(self, name: str) -> str:
        """The tuning's name for the encounter; `name` itself if the tuning does not have it."""
        return name if name in self._specs else self._loosely.get(name.casefold(), name)

    def spec(self, name: str) -> EncounterSpec | None:
        return self._specs.get(self.key(name))
