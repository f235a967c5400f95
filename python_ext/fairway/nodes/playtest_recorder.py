"""Writes a node's encounters to the playtest log. Imported only when recording is switched on."""

from pathlib import Path

from fairway.binding import _log, singleton
from fairway.difficulty.encounters import Encounter, Result
from fairway.difficulty.game import Game
from fairway.playtest.log import FOLDER, Limit, PlaytestLog


def playtest_folder() -> Path:
    return Path(singleton("ProjectSettings").call("globalize_path", FOLDER))


class PlaytestRecorder:
    def __init__(self) -> None:
        self._log = PlaytestLog(playtest_folder())
        self._begun: tuple[Encounter, str, float] | None = None
        self._has_warned = False

    def begin(self, game: Game, encounter: Encounter) -> None:
        # In a game that names no encounter, the curve's levels are what a designer compares.
        level = f"Level {game.progression.stage().level}" if game.curve else ""
        self._begun = encounter, encounter.name or level, _seconds()

    def end(self, game: Game, result: Result) -> None:
        """An encounter that began before recording did is left out."""
        begun, self._begun = self._begun, None
        if begun is None or begun[0].id != result.id:
            return
        encounter, name, started = begun
        settings = game.director.settings
        limits: dict[int, Limit] = {settings.max_toughen: "ceiling", -settings.max_ease: "floor"}
        try:
            self._log.record(
                encounter=name,
                seconds=_seconds() - started,
                preset=game.difficulty.label,
                strength=encounter.strength,
                step=encounter.step,
                step_size=settings.step_size,
                limit=limits.get(encounter.step, "") if game.adaptive else "",
                won=result.won,
                fair=result.fair,
                margin=result.margin,
            )
        except OSError as error:
            if not self._has_warned:
                _log.warning("FairwayDifficulty", f"the playtest log cannot be written: {error}")
            self._has_warned = True


def _seconds() -> float:
    return float(singleton("Time").call("get_ticks_msec")) / 1000
