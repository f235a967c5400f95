"""The game that bots play, as its tuning and its FairwayDifficulty node describe it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import tomlkit

from fairway.bots.trials import Override, Trial
from fairway.errors import UsageError
from fairway.game.events import Encounter
from fairway.odds import AVERAGE_ODDS, logit
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounter_edit import with_encounters
from fairway.tuning.encounters import MAX_NAME, EncounterSpec, is_pattern
from fairway.tuning.loading import parse_tuning
from fairway.tuning.model import Tuning
from fairway.tuning.reading import overlay, parse_toml
from fairway.validation import suggestion


@dataclass(frozen=True)
class Subject:
    content: bytes = b""  # of the tuning file; an empty one gives the starters
    source: str = "the starters"
    settings: DirectorSettings = field(default_factory=DirectorSettings)
    adaptive: bool = True

    @cached_property
    def tuning(self) -> Tuning:
        return parse_tuning(self.content, self.source)

    def spec(self, name: str) -> EncounterSpec:
        """Where the tuning names no encounters, any name is the bot's own business."""
        if len(name) > MAX_NAME:
            raise UsageError(f"an encounter's name may have at most {MAX_NAME} characters")
        if is_pattern(name) and name in self.tuning.encounters:
            raise UsageError(f"{name} is a pattern; name an encounter that fits it")
        spec = self.tuning.encounter(name)
        if name and self.tuning.encounters and spec is None:
            hint = suggestion(name, self.tuning.encounters)
            raise UsageError(f"there is no encounter {name!r}. {hint}")
        return spec or EncounterSpec()

    def names(self, chosen: Sequence[str]) -> list[str]:
        """The `chosen` encounters, or else all that the tuning names, in its order."""
        for name in chosen:
            self.spec(name)
        named = [name for name in self.tuning.encounters if not is_pattern(name)]
        return list(dict.fromkeys(chosen)) or named

    def presets(self, chosen: Sequence[str]) -> list[str]:
        """The `chosen` presets, or else all of them, easiest first."""
        levels, found = self.tuning.levels, {self.tuning.find_level(name): name for name in chosen}
        if None in found:
            hint = suggestion(found[None], levels)
            raise UsageError(f"there is no preset {found[None]!r:.100}. {hint}")
        return [level for level in levels if level in found or not chosen]

    def encounter(self, name: str, preset: str = "") -> Encounter:
        """As it begins at step 0, on a preset or else on the default level."""
        spec, preset = self.spec(name), preset or self.tuning.default_level
        base = self.tuning.steering(self.settings, False, preset).settings.base_strength
        aim = self.tuning.aim(preset, name, self.settings.target)
        return Encounter(1, base * spec.strength, 0, False, name, spec.skill, aim, aim, spec.par)

    def with_strengths(self, strengths: Mapping[str, float]) -> "Subject":
        """A rating told how hard the encounter was before, so it becomes that of its aim."""
        values = {name: {"strength": strength} for name, strength in strengths.items()}
        for name, own in values.items():
            if self.spec(name).rating is not None:
                own["rating"] = round(AVERAGE_ODDS - logit(self.encounter(name).target), 1) + 0.0
        return replace(self, content=with_encounters(self.content, self.source, values))

    def _dials(self, trial: Trial) -> dict[str, dict[str, Any]]:
        """The value of each row of each dial."""
        level, override = trial.preset or self.tuning.default_level, trial.override
        dials = {
            name: {key: row.at(level) for key, row in dial.rows.items()}
            for name, dial in self.tuning.dials.items()
        }
        if override and override.is_dial:
            dials[override.owner][override.key] = override.value
        return dials

    def stand_in(self, trial: Trial) -> bytes:
        """The tuning that the game's own nodes get for a trial, or nothing if theirs will do.

        Every level has the trial's dials, so it does not matter which of them the game starts on.
        Strengths are left out: the one that the bot hands to the game includes them already.
        """
        written = parse_toml(self.content, self.source)
        tables = [(spec, "strength") for spec in written.get("encounters", {}).values()]
        if trial.preset:
            presets = written.get("presets", {}).values()
            tables += [(preset.get("director", {}), "base_strength") for preset in presets]
        removed = [table.pop(key) for table, key in tables if key in table]
        if trial.preset and self.tuning.dials:
            levelled = {
                name: {key: dict.fromkeys(self.tuning.levels, value) for key, value in rows.items()}
                for name, rows in self._dials(trial).items()
            }
            written = overlay(written, {"dials": levelled})
        elif not removed:
            return b""
        return tomlkit.dumps(written).encode()

    def check(self, override: Override) -> None:
        """Refuses a value that the dial's row does not allow."""
        trial = Trial(self.encounter(""), self.tuning.default_level, override)
        parse_tuning(self.stand_in(trial), "the sweep")
