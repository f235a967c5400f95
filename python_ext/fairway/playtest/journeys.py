"""Follows each player through their results: where they went, and where they stopped."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from fairway.results.results import FAIR, UNFINISHED, Results


class Stop(NamedTuple):
    """How a player's results end."""

    encounters: int  # that they met, in all
    attempts: int  # that they made, in all
    has_won: bool  # their last encounter, at any time
    on_a_win: bool
    is_unfinished: bool  # they closed the game during it
    losses: int  # at their last encounter
    preset: str  # that they played last


@dataclass(slots=True)
class Traffic:
    """Who came through one encounter. Unfair results count only towards who was there."""

    players: int = 0
    visits: int = 0  # a run of retries is one visit
    winners: int = 0
    winners_by_preset: Counter[str] = field(default_factory=Counter)
    retries: int = 0  # before each winner's first win
    places: int = 0  # the sum, over players, of how many others they met first
    place_squares: int = 0
    stops: Counter[Stop] = field(default_factory=Counter)
    # For each player who won it or went on from it: their encounters and attempts, in all.
    passers_encounters: "array[int]" = field(default_factory=lambda: array("i"))
    passers_attempts: "array[int]" = field(default_factory=lambda: array("q"))


class Journeys:
    def __init__(self, results: Results) -> None:
        self.traffic = [Traffic() for _ in results.encounters]
        self.moves: Counter[int] = Counter()  # to a new encounter: from × their number + to
        self._results = results
        self._presets = [each.preset for each in results.contexts]
        self._losses_retried = self._losses_left = 0

    @property
    def losses_are_retried(self) -> bool:
        return self._losses_retried > self._losses_left

    def follow(self, rows: Sequence[int], players: int) -> None:
        """For `players` who each played these rows. In a row of counts, a win comes last."""
        results = self._results
        met: dict[int, list[int]] = {}  # attempts and wins, in the order first met
        at, on_a_win, attempts = -1, True, 0
        for row in rows:
            before, at = at, results.encounter[row]
            traffic = self.traffic[at]
            if not on_a_win:
                self._losses_retried += players * (at == before)
                self._losses_left += players * (at != before)
            if at != before:
                traffic.visits += players
                own = met.setdefault(at, [0, 0])
            if results.status[row] != FAIR:
                on_a_win = False
                continue
            wins, losses = results.wins[row], results.losses[row]
            on_a_win = wins > 0
            self._losses_retried += players * (losses - (not wins))
            if wins and not own[1]:
                traffic.winners += players
                traffic.retries += players * (own[0] + round(losses / wins))
            own[0] += wins + losses
            own[1] += wins
            attempts += wins + losses
        is_unfinished = results.status[rows[-1]] == UNFINISHED
        preset, losses = self._presets[results.context[rows[-1]]], own[0] - own[1]
        stop = Stop(len(met), attempts, own[1] > 0, on_a_win, is_unfinished, losses, preset)
        traffic.stops[stop] += players
        for place, (each, (_, wins)) in enumerate(met.items()):
            traffic = self.traffic[each]
            traffic.players += players
            traffic.places += players * place
            traffic.place_squares += players * place * place
            if wins:
                traffic.winners_by_preset[preset] += players
            if wins or each != at:
                traffic.passers_encounters.extend([len(met)] * players)
                traffic.passers_attempts.extend([attempts] * players)
        for start, end in pairwise(met):
            self.moves[start * len(self.traffic) + end] += players
