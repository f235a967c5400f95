"""One game's difficulty: what was locked at its start, and all that has moved since."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Annotated, Literal, Self

from fairway.difficulty.dial_table import Difficulty
from fairway.difficulty.dials import Dials
from fairway.difficulty.director import Director, DirectorState
from fairway.difficulty.encounters import Encounter, Encounters, Result
from fairway.difficulty.progression import Progression, ProgressionState
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning
from fairway.difficulty.validation import Model, Range

DEFAULT_CURVE = "earned"
MAX_SEED = 2**53 - 1  # survives JSON readers that hold numbers as doubles, such as Godot's
_Count = Annotated[int, Range(0, 10**15)]


class Change(Model):
    """The director's most recent step."""

    encounter: _Count
    step: Annotated[int, Range(-50, 50)]
    reason: Literal["eased", "toughened"]


class GameState(Model):
    """The stored form of a game. An encounter under way is not stored, so it is not counted."""

    format: Literal[1]
    seed: Annotated[int, Range(0, MAX_SEED)]
    dials: dict[str, str]
    curve: str
    adaptive: bool
    settings: DirectorSettings
    director: DirectorState
    progression: ProgressionState
    encounters: _Count
    last_change: Change | None


class Game:
    def __init__(
        self,
        tuning: Tuning,
        dials: Mapping[str, str],
        *,
        seed: int,
        settings: DirectorSettings | None = None,
        adaptive: bool = True,
        curve: str = DEFAULT_CURVE,
    ) -> None:
        self._tuning = tuning
        self._dials = Dials(dict.fromkeys(tuning.axes, "normal") | dict(Dials(dials)))
        self._difficulty = tuning.difficulty(self._dials)
        self._seed, self._adaptive, self._curve = seed, adaptive, curve
        self.director = Director(settings)
        self.progression = Progression(tuning.curve(curve))
        self.last_change: Change | None = None
        self.watcher: Callable[[Encounter | Result], None] | None = None
        self._encounters = Encounters(self.director, adaptive)

    @property
    def tuning(self) -> Tuning:
        return self._tuning

    @property
    def dials(self) -> Dials:
        return self._dials

    @property
    def difficulty(self) -> Difficulty:
        return self._difficulty

    @property
    def adaptive(self) -> bool:
        return self._adaptive

    @property
    def curve(self) -> str:
        return self._curve

    @property
    def encounter(self) -> Encounter | None:
        """The encounter under way."""
        return self._encounters.current

    def random(self, *key: str | int) -> Random:
        """The seeded generator for one purpose, such as `("offers", day)`.

        Nothing but the seed needs saving, and a draw for one purpose never shifts another's.
        """
        return Random("/".join(map(str, (self._seed, *key))))

    def begin_encounter(self) -> Encounter:
        encounter = self._encounters.begin()
        if self.watcher:
            self.watcher(encounter)
        return encounter

    def end_encounter(self, won: bool, fair: bool = True) -> Result:
        result = self._encounters.end(won, fair)
        if result.change:
            reason: Literal["eased", "toughened"] = "eased" if result.change < 0 else "toughened"
            self.last_change = Change(encounter=result.id, step=result.step, reason=reason)
        if self.watcher:
            self.watcher(result)
        return result

    def report_target(self, hit: bool) -> None:
        self.progression.report(hit, self.director.step)

    def restart(self) -> None:
        """Back to the start of the curve, as a player who returns."""
        self.progression = Progression(self.progression.curve)
        self.director.resume()

    def snapshot(self) -> GameState:
        return GameState(
            format=1,
            seed=self._seed,
            dials=dict(self._dials),
            curve=self._curve,
            adaptive=self._adaptive,
            settings=self.director.settings,
            director=self.director.snapshot(),
            progression=self.progression.snapshot(),
            encounters=self._encounters.finished,
            last_change=self.last_change,
        )

    @classmethod
    def restored(cls, tuning: Tuning, saved: GameState) -> Self:
        """A stored game, whose player has just returned."""
        game = cls(
            tuning,
            saved.dials,
            seed=saved.seed,
            settings=saved.settings,
            adaptive=saved.adaptive,
            curve=saved.curve,
        )
        game.director.restore(saved.director)
        game.director.resume()
        game.progression = Progression(game.progression.curve, saved.progression)
        game.last_change = saved.last_change
        game._encounters.finished = saved.encounters
        return game
