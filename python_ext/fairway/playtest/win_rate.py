"""A win rate, its aim, and how sure the players behind it let one be.

One player's attempts are alike, so they tell less than as many coin tosses would. The ratio is the
design effect of a cluster sample (Kish, Survey Sampling, 1965), with each player as a cluster.
"""

from dataclasses import dataclass

from fairway.intervals import Z95, wilson

# A few players show little of how players differ, so a usual figure stands in for this many more.
_USUAL_CORRELATION, _ITS_WEIGHT = 0.1, 4


@dataclass(slots=True)
class WinRate:
    players: int = 0
    attempts: int = 0
    wins: int = 0
    aimed_wins: float = 0.0
    # Sums over the players.
    _wins_squared: float = 0.0
    _wins_by_attempts: float = 0.0
    _attempts_squared: float = 0.0

    def add(self, attempts: int, wins: int, aimed_wins: float, players: int = 1) -> None:
        """For `players` who each had these results."""
        self.players += players
        self.attempts += players * attempts
        self.wins += players * wins
        self.aimed_wins += players * aimed_wins
        self._wins_squared += players * wins * wins
        self._wins_by_attempts += players * wins * attempts
        self._attempts_squared += players * attempts * attempts

    def add_totals(self, attempts: int, wins: int, aimed_wins: float, players: int) -> None:
        """For `players` who had these results between them, and differ as players usually do."""
        rate, each = wins / attempts, attempts / players
        self.players += players
        self.attempts += attempts
        self.wins += wins
        self.aimed_wins += aimed_wins
        scatter = attempts * rate * (1 - rate) * _usual_design_effect(each)
        self._wins_squared += wins * wins / players + scatter
        self._wins_by_attempts += wins * each
        self._attempts_squared += attempts * each

    @property
    def rate(self) -> float:
        return self.wins / (self.attempts or 1)

    @property
    def aim(self) -> float:
        return self.aimed_wins / (self.attempts or 1)

    @property
    def design_effect(self) -> float:
        rate, usual = self.rate, _usual_design_effect(self._attempts_squared / self.attempts)
        if self.wins in (0, self.attempts):
            return usual
        scatter = (
            self._wins_squared
            - 2 * rate * self._wins_by_attempts
            + rate**2 * self._attempts_squared
        )
        seen, weight = max(scatter / (self.attempts * rate * (1 - rate)), 1), self.players - 1
        return max(seen, (weight * seen + _ITS_WEIGHT * usual) / (weight + _ITS_WEIGHT))

    def interval(self, z: float = Z95) -> tuple[float, float]:
        return wilson(self.rate, self.attempts / self.design_effect, z) if self.attempts else (0, 1)


def _usual_design_effect(attempts_each: float) -> float:
    return 1 + max(attempts_each - 1, 0) * _USUAL_CORRELATION
