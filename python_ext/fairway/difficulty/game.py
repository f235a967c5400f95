"""One game's difficulty: what was locked at its start, and all that has moved since."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from random import Random
from types import MappingProxyType
from typing import Literal, Self

from fairway.difficulty.curves import Curve
from fairway.difficulty.dial_table import Difficulty
from fairway.difficulty.director import Director, Reason, Verdict, checked_margin
from fairway.difficulty.encounters import Encounter, Result
from fairway.difficulty.game_state import FORMAT, Change, GameState
from fairway.difficulty.hardness import Challenge, Hardness
from fairway.difficulty.progression import Progression
from fairway.difficulty.roster import MAIN_SKILL, EncounterSpec
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning
from fairway.difficulty.validation import suggestion
from fairway.errors import UsageError
from fairway.starters import DEFAULT_CURVE

Roster = Mapping[str, EncounterSpec]
_Way = Literal["eased", "toughened"]


class Game:
    """Runs one encounter at a time. `encounters` stands in for the tuning's own table.

    A simulation that reads no win chances runs faster with `predicts=False`: the player is then
    learnt only if the policy needs that, and an encounter's `win_chance` is its aim.
    """

    def __init__(
        self,
        tuning: Tuning,
        dials: Mapping[str, str],
        *,
        seed: int,
        settings: DirectorSettings | None = None,
        adaptive: bool = True,
        curve: str = DEFAULT_CURVE,
        preset: str = "",
        encounters: Roster | None = None,
        predicts: bool = True,
    ) -> None:
        self._tuning, self._seed, self._adaptive, self._preset = tuning, seed, adaptive, preset
        self._lock(tuning.choose(dials))
        self._curve = tuning.curve_name(curve)
        self._roster = tuning.encounters if encounters is None else encounters
        self.director = Director(settings)
        self._directors = {MAIN_SKILL: self.director}
        self._hardness = Hardness(self._roster, self.director.settings.target, {})
        self._predicts, self._learns = predicts, predicts or self.director.needs_ability
        self._finished = 0
        self._under_way: tuple[Encounter, Challenge] | None = None
        self.progression = Progression(tuning.curves[self._curve] if self._curve else _no_curve())
        self._last_step: tuple[int, int, _Way] | None = None
        self.watcher: Callable[[Encounter | Result], None] | None = None
        self.held = False  # while true, results are not counted

    @property
    def tuning(self) -> Tuning:
        return self._tuning

    @property
    def dials(self) -> Mapping[str, str]:
        return MappingProxyType(self._dials)

    @property
    def difficulty(self) -> Difficulty:
        return self._difficulty

    @property
    def preset(self) -> str:
        """The preset that the game was started on, or "" if it was started from dials."""
        return self._preset

    @property
    def adaptive(self) -> bool:
        return self._adaptive

    @property
    def curve(self) -> str:
        """The curve's name, or "" in a game that has none."""
        return self._curve

    @property
    def encounter(self) -> Encounter | None:
        """The encounter under way."""
        return self._under_way[0] if self._under_way else None

    @property
    def last_change(self) -> Change | None:
        if self._last_step is None:
            return None
        encounter, step, reason = self._last_step
        return Change(encounter=encounter, step=step, reason=reason)

    @property
    def skills(self) -> list[str]:
        named = (spec.skill for spec in self._roster.values())
        return list(dict.fromkeys([MAIN_SKILL, *named, *self._directors]))

    def director_of(self, skill: str) -> Director:
        if skill not in self._directors:
            if skill not in self.skills:
                hint = suggestion(skill, self.skills[1:]) or "No encounter names one."
                raise UsageError(f"there is no skill {skill!r:.100}. {hint}")
            self._directors[skill] = Director(self.director.settings)
        return self._directors[skill]

    def random(self, *key: str | int) -> Random:
        """The seeded generator for one purpose, such as `("loot", room)`.

        Nothing but the seed needs saving, and a draw for one purpose never shifts another's.
        """
        return Random("/".join(map(str, (self._seed, *key))))

    def win_chance(self, name: str = "") -> float:
        """This player's chance at the encounter, at its skill's present step."""
        return self._chance(self._hardness.challenge(name))

    def pick_encounter(self, names: Iterable[str]) -> str:
        """The name whose chance lies nearest its aim; of equals, the first."""
        pool = [self._hardness.challenge(name) for name in names]
        if not pool:
            raise UsageError("there is nothing to pick from; pass at least one name")
        return min(pool, key=lambda challenge: abs(self._chance(challenge) - challenge.aim)).name

    def begin_encounter(self, name: str = "") -> Encounter:
        if self._under_way:
            raise UsageError("an encounter is already running; call end_encounter() first")
        challenge = self._hardness.challenge(name)
        skill, aim = challenge.skill, challenge.aim
        director = self._directors.get(skill) or self.director_of(skill)
        encounter = Encounter(
            self._finished + 1,
            director.strength,
            director.step,
            self._adaptive,
            name,
            skill,
            aim,
            self._chance(challenge) if self._predicts else aim,
        )
        self._under_way = encounter, challenge
        if self.watcher:
            self.watcher(encounter)
        return encounter

    def end_encounter(self, won: bool, fair: bool = True, margin: float | None = None) -> Result:
        if self._under_way is None:
            raise UsageError("no encounter is running; call begin_encounter() first")
        if margin is not None:
            margin = checked_margin(margin)
        (encounter, challenge), self._under_way = self._under_way, None
        number, _, _, _, name, skill, _, _ = encounter
        director, self._finished = self._directors[skill], number
        reason, change, _ = self._count(director, challenge, won, fair, margin)
        step = director.step
        if change:
            self._last_step = number, step, "eased" if change < 0 else "toughened"
        counted = fair and self._adaptive and not self.held
        result = Result(
            number,
            won,
            fair,
            counted,
            change,
            reason,
            step,
            director.state,
            director.average,
            name,
            skill,
            margin,
        )
        if self.watcher:
            self.watcher(result)
        return result

    def report_target(self, hit: bool) -> None:
        self.progression.report(hit, self.director.step)

    def resume(self) -> None:
        """The player returns after a break."""
        for director in self._directors.values():
            director.resume()

    def restart(self) -> None:
        """Back to the start of the curve, as a player who returns."""
        self.progression = Progression(self.progression.curve)
        self.resume()

    def snapshot(self) -> GameState:
        skills = {skill: director.snapshot() for skill, director in self._directors.items()}
        return GameState(
            format=FORMAT,
            seed=self._seed,
            dials=self._dials,
            curve=self._curve,
            adaptive=self._adaptive,
            settings=self.director.settings,
            director=skills.pop(MAIN_SKILL),
            progression=self.progression.snapshot(),
            encounters=self._finished,
            last_change=self.last_change,
            preset=self._preset,
            skills=skills,
            ratings=self._hardness.snapshot(),
        )

    @classmethod
    def restored(
        cls,
        tuning: Tuning,
        saved: GameState,
        *,
        returning: bool = True,
        encounters: Roster | None = None,
        predicts: bool = True,
    ) -> Self:
        """A stored game. Unless its player is `returning`, it carries on exactly."""
        game = cls(
            tuning,
            {},
            seed=saved.seed,
            settings=saved.settings,
            adaptive=saved.adaptive,
            curve=saved.curve,
            preset=saved.preset,
            encounters=encounters,
            predicts=predicts,
        )
        game._lock(tuning.keep(saved.dials))
        for skill, state in (saved.skills | {MAIN_SKILL: saved.director}).items():
            director = game._directors.setdefault(skill, Director(saved.settings))
            director.restore(state)
        game._hardness = Hardness(game._roster, saved.settings.target, saved.ratings)
        game.progression = Progression(game.progression.curve, saved.progression)
        game._finished = saved.encounters
        if change := saved.last_change:
            game._last_step = change.encounter, change.step, change.reason
        if returning:
            game.resume()
        return game

    def _lock(self, levels: dict[str, str]) -> None:
        self._dials, self._difficulty = levels, Difficulty(self._tuning, levels, self._preset)

    def _chance(self, challenge: Challenge) -> float:
        return self.director_of(challenge.skill).ability.win_chance(challenge.odds, challenge.doubt)

    def _count(
        self, director: Director, challenge: Challenge, won: bool, fair: bool, margin: float | None
    ) -> Verdict:
        """With the director off the player is still learnt, for `win_chance` and the pool."""
        if not fair or self.held:
            unheard = Reason.HELD if fair else Reason.UNFAIR
            return Verdict(unheard if self._adaptive else Reason.NOT_ADAPTIVE)
        if self._learns:
            lesson = director.ability.observe(bool(won), challenge.odds, challenge.doubt, margin)
            if challenge.name:
                self._hardness.learn(challenge.name, lesson)
                challenge = self._hardness.challenge(challenge.name)
        if not self._adaptive:
            return Verdict(Reason.NOT_ADAPTIVE)
        return director.judge(bool(won), challenge, margin)


@cache
def _no_curve() -> Curve:
    """One level and no fields, so that a game without a curve still has a score."""
    curve = Curve(label="", thresholds=[0])
    curve.bind({})
    return curve
