"""Bots play the whole game on each preset, first encounter to last, under the real director."""

from collections.abc import Sequence
from typing import NamedTuple

from fairway.bots.budget import Budget, Turn
from fairway.bots.subject import Subject
from fairway.bots.trials import Outcome, Play, Trial
from fairway.game.events import Encounter
from fairway.game.game import Game
from fairway.progress import Progress, part_of
from fairway.tuning.director_settings import DirectorSettings

USUAL_RUNS = 20
TRIES = 5  # then the bot is stuck, and moves on so that later encounters are played too
_UNNAMED = [""] * 20  # the run of a game that names no encounters


class Attempt(NamedTuple):
    encounter: Encounter
    outcome: Outcome


class Run:
    """One playthrough by one bot."""

    def __init__(self, subject: Subject, bot: str, preset: str, names: Sequence[str]) -> None:
        self.subject, self.bot, self.preset = subject, bot, preset
        self.attempts: list[Attempt] = []
        self.stuck_at: list[str] = []
        self._ahead, self._tries = list(names or _UNNAMED), 0
        self._game = Game(
            subject.tuning,
            dict.fromkeys(subject.tuning.axes, preset),
            seed=0,  # the director draws nothing
            settings=subject.settings,
            adaptive=subject.adaptive,
            preset=preset,
            encounters={name: subject.spec(name) for name in names},
        )

    @property
    def settings(self) -> DirectorSettings:
        return self._game.director.settings

    @property
    def is_over(self) -> bool:
        return not self._ahead

    def begin(self) -> Trial:
        return Trial(self._game.begin_encounter(self._ahead[0]), self.preset)

    def end(self, trial: Trial, outcome: Outcome) -> None:
        if outcome.score is None:
            self._game.end_encounter(outcome.won)
        else:
            self._game.end_scored_encounter(outcome.score)
        self.attempts.append(Attempt(trial.encounter, outcome))
        self._tries += 1
        if outcome.won or self._tries == TRIES:
            name, self._tries = self._ahead.pop(0), 0
            self.stuck_at += [name] * (not outcome.won)


def usual_length(subject: Subject, names: Sequence[str], presets: Sequence[str]) -> int:
    """The encounters in one run of each preset, for a bot that is on every aim."""
    aims = (subject.encounter(name, p).target for p in presets for name in names or _UNNAMED)
    return round(sum(min(1 / aim, TRIES) for aim in aims))


def play_runs(
    play: Play,
    subject: Subject,
    bots: Sequence[str],
    budget: Budget,
    *,
    names: Sequence[str],
    presets: Sequence[str],
    count: int,
    progress: Progress,
) -> list[Run]:
    """`count` runs by each bot on each preset, or as many as fit, and at least one.

    A run that has begun is played to its end: cutting it short would favour the lucky ones.
    """
    runs: list[Run] = []
    for place, bot in enumerate(bots):
        shown = part_of(progress, place / len(bots), (place + 1) / len(bots))
        turn = Turn(play, bot, budget.share_of_time(1 / (len(bots) - place)), shown)
        done, length = 0, float(usual_length(subject, names, presets))
        # In waves that double, since a weak bot's runs are longer than was thought.
        while wave := min(count - done, done * 2, int(turn.room() / length)) if done else 1:
            turn.expected = round(length * count)
            begun = [Run(subject, bot, preset, names) for preset in presets for _ in range(wave)]
            _play_out(turn, begun)
            runs += begun
            done += wave
            length = turn.played / done
    return runs


def _play_out(turn: Turn, runs: Sequence[Run]) -> None:
    while runs := [run for run in runs if not run.is_over]:
        trials = [run.begin() for run in runs]
        for run, trial, outcome in zip(runs, trials, turn.play(trials), strict=True):
            run.end(trial, outcome)
