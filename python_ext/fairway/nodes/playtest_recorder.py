"""Writes a node's encounters to the playtest log. Imported only when recording is switched on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from fairway.errors import UsageError
from fairway.files import write_whole
from fairway.game.events import Encounter, Result
from fairway.game.game import Game
from fairway.results.log import CUSTOM, FOLDER, Began, Limit, PlaytestLog
from godot import Engine, ProjectSettings, SceneTree, SceneTreeTimer, push_warning

_STOPWATCH_SECONDS = 1e8  # three years


def playtest_folder() -> Path:
    return Path(ProjectSettings.globalize_path(FOLDER))


def zip_logs() -> Path:
    """Beside the folder, so that it does not count towards the folder's cap."""
    try:
        if not (zipped := _shared_log().zipped()):
            raise UsageError("nothing is recorded yet; turn on record_playtest, and play")
        write_whole(path := playtest_folder().with_name(zipped[0]), zipped[1])
    except OSError as error:
        raise UsageError(f"the playtest logs cannot be zipped: {error}") from None
    return path


class PlaytestRecorder:
    def __init__(self) -> None:
        self._begun: tuple[int, Began, float | None] | None = None
        self._has_warned = False

    def begin(self, game: Game, encounter: Encounter, player: str) -> None:
        # In a game that names no encounter, the curve's levels are what a designer compares.
        level = f"Level {game.progression.stage().level}" if game.curve else ""
        settings = game.director.settings
        limits: dict[int, Limit] = {settings.max_toughen: "ceiling", -settings.max_ease: "floor"}
        self._begun = None
        with self._writing() as log:
            began = log.begin(
                encounter=encounter.name or level,
                preset=_preset(game),
                target=encounter.target,
                strength=encounter.strength,
                step=encounter.step,
                step_size=settings.step_size,
                limit=limits.get(encounter.step, "") if game.adaptive else "",
                own_strength=encounter.strength / game.director_of(encounter.skill).strength,
                par=encounter.par,
                version=str(ProjectSettings.get_setting("application/config/version", "")),
                tuning=game.tuning.mark,
                player=player,
            )
            self._begun = encounter.id, began, _game_seconds()

    def end(self, result: Result) -> None:
        """An encounter that began before recording did is left out."""
        begun, self._begun = self._begun, None
        if begun is None or begun[0] != result.id:
            return
        (_, began, started), now = begun, _game_seconds()
        seconds = None if started is None or now is None else now - started
        with self._writing() as log:
            log.end(
                began,
                seconds=seconds,
                won=result.won,
                fair=result.fair,
                margin=result.margin,
                score=result.score,
            )

    @contextmanager
    def _writing(self) -> Iterator[PlaytestLog]:
        try:
            yield _shared_log()
        except OSError as error:
            if not self._has_warned:
                push_warning(f"FairwayDifficulty: the playtest log cannot be written: {error}")
            self._has_warned = True


def _preset(game: Game) -> str:
    levels = set(game.dials.values()) or {game.preset or game.tuning.default_level}
    return levels.pop() if len(levels) == 1 else CUSTOM


@cache
def _shared_log() -> PlaytestLog:
    """One for all nodes, or a game with a node in each scene would leave a file for each."""
    return PlaytestLog(playtest_folder())


def _game_seconds() -> float | None:
    """It stands still while the game is paused, and follows `Engine.time_scale`."""
    if not isinstance(Engine.get_main_loop(), SceneTree):
        return None
    return _STOPWATCH_SECONDS - float(_stopwatch().get_time_left())


@cache
def _stopwatch() -> SceneTreeTimer:
    """The tree's, as the node may be outside the tree, or set to run during a pause."""
    return Engine.get_main_loop().create_timer(_STOPWATCH_SECONDS, process_always=False)
