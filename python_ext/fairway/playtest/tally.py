"""What can be counted by following each player through their results."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from fairway.intervals import wilson
from fairway.playtest.results import UNFAIR, WON, Results
from fairway.progress import Progress

# An encounter, the push it was played at, then the attempts and the wins.
Cell = tuple[int, float, int, int]
History = tuple[Cell, ...]

_PLAYERS_BETWEEN_UPDATES = 200


@dataclass(slots=True)
class Count:
    """One encounter's. Unfair results count only towards who was there and who stopped."""

    attempts: int = 0
    wins: int = 0
    players: int = 0
    visits: int = 0  # a run of retries is one visit
    winners: int = 0
    retries: int = 0  # before each winner's first win
    stopped: int = 0
    stopped_beaten: int = 0  # their last result was not a win
    stopped_without_win: int = 0
    stopped_losses: int = 0  # of those who stopped without a win
    places: int = 0  # the sum, over players, of how many others they met first
    place_squares: int = 0
    squares: tuple[int, int, int] = (0, 0, 0)  # over players: wins², wins × attempts, attempts²
    seconds: list[float] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)

    def win_interval(self) -> tuple[float, float]:
        """Wider than for as many coin tosses where a few players made most of the attempts."""
        if not self.attempts:
            return 0.0, 1.0
        rate, (wins, both, attempts) = self.wins / self.attempts, self.squares
        variance = (wins - 2 * rate * both + rate * rate * attempts) / self.attempts**2
        independent = rate * (1 - rate) / variance if variance > 1e-15 else self.attempts
        return wilson(rate, min(independent, self.attempts))


class Tally:
    def __init__(self, results: Results, progress: Progress) -> None:
        self.counts = [Count() for _ in results.encounters]
        # Players with the same results are rated alike, so each history is kept once.
        self.histories: Counter[History] = Counter()
        self.preset_players: Counter[int] = Counter()
        self.losses_retried = self.losses_left = 0
        self._results = results
        self.moves: Counter[int] = Counter()  # to a new encounter: from × their number + to
        self._cells: dict[Cell, Cell] = {}
        self._usual_push = _usual_push(results)
        done = 0
        for player, rows in enumerate(results.by_player()):
            if player % _PLAYERS_BETWEEN_UPDATES == 0 or len(rows) > _PLAYERS_BETWEEN_UPDATES:
                progress(done / len(results), "Following the players")
            self._follow(rows)
            self._keep_histories(rows)
            done += len(rows)
        self._cells.clear()

    def _follow(self, rows: list[int]) -> None:
        results, counts = self._results, self.counts
        encounters, outcomes = results.encounter, results.outcome
        met: dict[int, list[int]] = {}  # attempts and wins, in the order first met
        at, outcome = -1, WON
        for row in rows:
            before, at = at, encounters[row]
            count = counts[at]
            if outcome != WON:
                self.losses_retried += at == before
                self.losses_left += at != before
            if at != before:
                count.visits += 1
                own = met.setdefault(at, [0, 0])
            if (outcome := outcomes[row]) == UNFAIR:
                continue
            if not math.isnan(seconds := results.seconds[row]):
                count.seconds.append(seconds)
            if outcome == WON:
                if not own[1]:
                    count.winners += 1
                    count.retries += own[0]
                own[1] += 1
                if not math.isnan(margin := results.margin[row]):
                    count.margins.append(margin)
            own[0] += 1
        count.stopped += 1
        count.stopped_beaten += outcome != WON
        if not own[1]:
            count.stopped_without_win += 1
            count.stopped_losses += own[0]
        for place, (at, (attempts, wins)) in enumerate(met.items()):
            count = counts[at]
            count.players += 1
            count.places += place
            count.place_squares += place * place
            count.attempts += attempts
            count.wins += wins
            first, second, third = count.squares
            count.squares = first + wins * wins, second + wins * attempts, third + attempts**2
        for start, end in pairwise(met):
            self.moves[start * len(counts) + end] += 1

    def _keep_histories(self, rows: list[int]) -> None:
        """One for each preset that the player tried: on another, they are as good as another."""
        results = self._results
        presets: dict[int, dict[tuple[int, float], list[int]]] = {}
        for row in rows:
            if (outcome := results.outcome[row]) == UNFAIR:
                continue
            push = results.push[row]
            key = results.encounter[row], 0.0 if math.isnan(push) else push - self._usual_push
            cell = presets.setdefault(results.preset[row], {}).setdefault(key, [0, 0])
            cell[0] += 1
            cell[1] += outcome
        for preset, cells in presets.items():
            self.preset_players[preset] += 1
            history = sorted((at, push, tries, wins) for (at, push), (tries, wins) in cells.items())
            self.histories[tuple(map(self._cells.setdefault, history, history))] += 1


def _usual_push(results: Results) -> float:
    """A log says which strength is step 0. In a CSV file it is taken to be the middle one."""
    known = [push for push in results.push if not math.isnan(push)]
    return median(known) if known and not results.logged else 0.0
