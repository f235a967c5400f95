"""Tunes a Godot project with its own bots."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from fairway.bots.hosts import Hosts, Patience
from fairway.bots.search import MAX_ENCOUNTERS, STRENGTHS, Found, StrengthSearch
from fairway.bots.tuned import TunedGame, tuned_game
from fairway.errors import UsageError
from fairway.progress import Progress, part_of, silent

MAX_BOTS = 20
PATIENCE = Patience()
_SEEDS = 2**31


def tune_game(
    godot: Path,
    project: Path,
    bots: Sequence[str],
    *,
    target: float = 0.7,
    encounter: str = "",
    seed: int = 0,
    jobs: int = 2,
    strengths: tuple[float, float] = STRENGTHS,
    most: int = MAX_ENCOUNTERS,
    patience: Patience = PATIENCE,
    progress: Progress = silent,
) -> TunedGame:
    """The project must have been imported. Raises `UsageError`, and leaves no process behind."""
    bots = list(dict.fromkeys(bots))
    if not 0 < len(bots) <= MAX_BOTS:
        raise UsageError(f"give from 1 to {MAX_BOTS} bots")
    # What encounter_started brings, with the director off.
    usual = {"name": encounter, "skill": "", "step": 0, "adaptive": False}
    usual |= {"target": target, "win_chance": target}
    found, errors = {}, []
    for place, bot in enumerate(bots):
        own = part_of(progress, place / len(bots), (place + 1) / len(bots))
        random = Random(seed)
        with Hosts(godot, project, bot, jobs, random.randrange(_SEEDS), patience) as hosts:
            run = _Run(bot, hosts, usual, random, own)
            found[bot] = run.search(target, strengths, most)
        if hosts.first_error:
            errors.append(f"While {bot} played, Godot logged {hosts.first_error}")
    tuned = tuned_game(found, target)
    tuned.words.extend(errors)
    return tuned


class _Run:
    """One bot's search, played by its hosts."""

    def __init__(
        self, bot: str, hosts: Hosts, usual: dict[str, Any], random: Random, progress: Progress
    ) -> None:
        self._bot, self._hosts, self._usual = bot, hosts, usual
        self._random, self._progress = random, progress
        self._share = 0.0

    def search(self, target: float, strengths: tuple[float, float], most: int) -> Found:
        self._search = StrengthSearch(self._bot, self._play, target, strengths, most)
        self._shown = 0
        try:
            return self._search.run()
        except UsageError as error:
            logged = self._hosts.first_error
            if logged and logged not in str(error):
                raise UsageError(f"{error}\nGodot logged {logged}") from None
            raise

    def _play(self, strengths: Sequence[float]) -> list[bool]:
        encounters = [
            {"id": number, "strength": strength, "seed": self._random.randrange(_SEEDS)}
            for number, strength in enumerate(strengths, self._search.played + 1)
        ]
        return self._hosts.play([self._usual | each for each in encounters], self._tick)

    def _tick(self, done: int) -> None:
        """The guess at what is left may grow; the bar then slows, and never goes back."""
        played, guess = self._search.played + done, self._search.guess
        left = max(self._search.expected - self._shown, 2 * (played - self._shown), 20)
        self._share += (1 - self._share) * (played - self._shown) / left
        self._shown = played
        about = f", on target near {guess:.3g}" if guess else ""
        self._progress(self._share, f"{self._bot.rpartition('/')[2]}: {played:,} played{about}")
