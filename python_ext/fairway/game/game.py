"""One game's difficulty: what was locked at its start, and all that has moved since."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from numbers import Real
from random import Random
from types import MappingProxyType
from typing import Self

from fairway.director.director import Director, Reason, Verdict, checked_margin
from fairway.errors import UsageError
from fairway.game.events import Encounter, Result
from fairway.game.profile import Profile, Standing
from fairway.game.progression import Progression
from fairway.game.state import FORMAT, Change, GameState
from fairway.ratings.hardness import Challenge, Hardness, Learnt
from fairway.ratings.scores import surplus
from fairway.tuning.curves import Curve
from fairway.tuning.dial_table import Difficulty
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounters import MAIN_SKILL, EncounterSpec
from fairway.tuning.levels import Steering
from fairway.tuning.model import Tuning
from fairway.tuning.starters import DEFAULT_CURVE
from fairway.validation import checked_flag, suggestion

Roster = Mapping[str, EncounterSpec]


class Game:
    """Runs one encounter at a time. `encounters` stands in for the tuning's own table.

    `settings` and `adaptive` are as on a node: the level's aim, and what `preset` states, go over
    them.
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
    ) -> None:
        self._tuning, self._seed = tuning, seed
        self._lock(tuning.choose(dials), preset)
        self._curve = tuning.curve_name(curve)
        self._roster = tuning.encounters if encounters is None else encounters
        settings = settings or DirectorSettings()
        self._steer(tuning.steering(settings, adaptive, preset, self._dials.values()), {})
        self._finished = 0
        self._under_way: tuple[Encounter, Challenge] | None = None
        self.progression = Progression(tuning.curves[self._curve] if self._curve else _no_curve())
        self._last_change: Change | None = None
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
        return self._last_change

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
        director, spec = self.director_of(challenge.skill), self._hardness.spec(name)
        encounter = Encounter(
            id=self._finished + 1,
            strength=director.strength * spec.strength,
            step=director.step,
            adaptive=self._adaptive,
            name=name,
            skill=challenge.skill,
            target=challenge.aim,
            win_chance=self._chance(challenge),
            par=spec.par,
        )
        self._under_way = encounter, challenge
        if self.watcher:
            self.watcher(encounter)
        return encounter

    def end_encounter(self, won: bool, fair: bool = True, margin: float | None = None) -> Result:
        self._running()
        return self._end(checked_flag("won", won), fair, checked_margin(margin), None)

    def end_scored_encounter(self, score: float, fair: bool = True) -> Result:
        """Ends an encounter that has a `par`. It is won at par or better."""
        name = self._running()[0].name
        spec = self._hardness.spec(name)
        if spec.par is None:
            fix = "give it one in the tuning's [encounters] table, or call end_encounter()"
            raise UsageError(f"the encounter {name or 'under way'} has no par; {fix}")
        if isinstance(score, bool) or not isinstance(score, Real) or not math.isfinite(score):
            raise UsageError(f"score must be a number, not {score!r:.40}")
        return self._end(spec.is_won_by(float(score)), fair, None, float(score))

    def _running(self) -> tuple[Encounter, Challenge]:
        if self._under_way is None:
            raise UsageError("no encounter is running; call begin_encounter() first")
        return self._under_way

    def _end(self, won: bool, fair: bool, margin: float | None, score: float | None) -> Result:
        fair = checked_flag("fair", fair)
        (encounter, challenge), self._under_way = self._running(), None
        director, self._finished = self._directors[encounter.skill], encounter.id
        reason, change, _ = self._count(director, challenge, won, fair, margin, score)
        if change:
            self._last_change = Change(
                encounter=encounter.id,
                step=director.step,
                reason="eased" if change < 0 else "toughened",
            )
        result = Result(
            id=encounter.id,
            won=won,
            fair=fair,
            counted=fair and self._adaptive and not self.held,
            change=change,
            reason=reason,
            step=director.step,
            state=director.state,
            average=director.average,
            name=encounter.name,
            skill=encounter.skill,
            margin=margin,
            score=score,
        )
        if self.watcher:
            self.watcher(result)
        return result

    def report_target(self, hit: bool) -> None:
        self.progression.report(checked_flag("hit", hit), self.director.step)

    def resume(self) -> None:
        """The player returns after a break."""
        for director in self._directors.values():
            director.resume()

    def restart(self) -> None:
        """Back to the start of the curve, as a player who returns."""
        self.progression = Progression(self.progression.curve)
        self.resume()

    @property
    def is_unplayed(self) -> bool:
        return not (self._finished or self._under_way)

    def meet(self, profile: Profile) -> None:
        """Starts an unplayed game from what earlier games learnt of its player."""
        steering = Steering(self.director.settings, self._adaptive, self._aim_shift)
        self._steer(steering, profile.ratings)
        if known := profile.standing_for(self._standing()):
            for skill in known.skills.keys() & self.skills:
                known.introduce(skill, self.director_of(skill), self._adaptive)

    def profile(self, earlier: Profile) -> Profile:
        """An `earlier` profile, with what this game has learnt."""
        return earlier.after(self._standing(), self._hardness.snapshot())

    def _standing(self) -> Standing:
        return Standing(
            dials=self._dials,
            preset=self._preset or self._tuning.default_level,
            settings=self.director.settings,
            adaptive=self._adaptive,
            skills={skill: director.snapshot() for skill, director in self._directors.items()},
        )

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
            aim_shift=self._aim_shift,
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
    ) -> Self:
        """A stored game. Unless its player is `returning`, it carries on exactly."""
        game = cls(tuning, {}, seed=saved.seed, curve=saved.curve, encounters=encounters)
        game._lock(tuning.keep(saved.dials, saved.preset), saved.preset)
        game._steer(Steering(saved.settings, saved.adaptive, saved.aim_shift), saved.ratings)
        for skill, state in (saved.skills | {MAIN_SKILL: saved.director}).items():
            game._directors.setdefault(skill, Director(saved.settings)).restore(state)
        game.progression = Progression(game.progression.curve, saved.progression)
        game._finished, game._last_change = saved.encounters, saved.last_change
        if returning:
            game.resume()
        return game

    def _lock(self, levels: dict[str, str], preset: str) -> None:
        self._dials, self._preset = levels, preset
        self._difficulty = Difficulty(self._tuning, levels, preset)

    def _steer(self, steering: Steering, learnt: Mapping[str, Learnt]) -> None:
        settings, self._adaptive, self._aim_shift = steering
        self.director = Director(settings)
        self._directors = {MAIN_SKILL: self.director}
        self._hardness = Hardness(self._roster, settings.target, self._aim_shift, learnt)

    def _chance(self, challenge: Challenge) -> float:
        return self.director_of(challenge.skill).ability.win_chance(
            challenge.log_odds, challenge.variance
        )

    def _count(
        self,
        director: Director,
        challenge: Challenge,
        won: bool,
        fair: bool,
        margin: float | None,
        score: float | None,
    ) -> Verdict:
        """With the director off the player is still learnt, for `win_chance` and the pool."""
        if not fair or self.held:
            unheard = Reason.HELD if fair else Reason.UNFAIR
            return Verdict(unheard if self._adaptive else Reason.NOT_ADAPTIVE)
        lesson = director.ability.observe(won, challenge.log_odds, challenge.variance, margin)
        if challenge.name:
            self._hardness.learn(challenge.name, lesson)
        if not self._adaptive:
            return Verdict(Reason.NOT_ADAPTIVE)
        spec = self._hardness.spec(challenge.name)
        over_par = surplus(score, spec.par, spec.best) if score is not None and spec.par else None
        return director.judge(won, self._hardness.challenge(challenge.name), margin, over_par)


@cache
def _no_curve() -> Curve:
    """One level and no fields, so that a game without a curve still has a score."""
    curve = Curve(label="", thresholds=[0])
    curve.bind({})
    return curve
