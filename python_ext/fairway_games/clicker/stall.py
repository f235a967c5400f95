"""What a go at the fête's stall wins: a medal, and prizes for the kitchen."""

from dataclasses import dataclass
from typing import NamedTuple

MEDALS = ("bronze", "silver", "gold")


@dataclass(frozen=True)
class Go:
    """A run that was played to its end."""

    hits: int
    misses: int
    strays: int
    best_streak: int

    def __post_init__(self) -> None:
        for name, count in vars(self).items():
            if type(count) is not int or count < 0:
                raise ValueError(f"{name} must be a whole number from 0 up, not {count!r:.40}")
        if self.best_streak > self.hits:
            raise ValueError(f"a best_streak of {self.best_streak} needs at least as many hits")

    @property
    def percent(self) -> int:
        """Hits among hits, missed targets and stray clicks, rounded down."""
        return 100 * self.hits // max(self.hits + self.misses + self.strays, 1)


class Prize(NamedTuple):
    id: str
    label: str
    medal: str  # "" for a prize that comes without one
    percent: int
    streak: int
    how: str

    def is_won_by(self, go: Go) -> bool:
        return go.percent >= self.percent and go.best_streak >= self.streak


class Verdict(NamedTuple):
    medal: str  # one of MEDALS, or ""
    prizes: tuple[str, ...]


PRIZES = {
    prize.id: prize
    for prize in (
        Prize("coconut", "Coconut", "bronze", 50, 3, "Win bronze at the fête."),
        Prize("gnome", "Garden gnome", "silver", 75, 8, "Win silver at the fête."),
        Prize("goldfish", "Goldfish", "gold", 90, 15, "Win gold at the fête."),
        Prize("teddy", "Giant teddy", "", 0, 25, "Keep a long streak going at the fête."),
    )
}


def judge(go: Go) -> Verdict:
    won = [prize for prize in PRIZES.values() if prize.is_won_by(go)]
    medals = [prize.medal for prize in won if prize.medal]
    return Verdict(max(medals, key=MEDALS.index, default=""), tuple(prize.id for prize in won))
