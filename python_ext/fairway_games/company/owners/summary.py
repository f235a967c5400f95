"""Many campaigns at one setting, summed as they come so that memory stays small."""

from collections import Counter, defaultdict
from operator import itemgetter
from statistics import median
from typing import Any

from fairway.simulation import share, spread
from fairway_games.company.owners.campaign import MOST_DAYS, Campaign

_CURVES_KEPT = 200
_SUMMED = (
    *("days", "jobs", "wins", "mishaps", "seconds", "steps"),
    *("plain_repeats", "weeks", "torn_weeks"),
)


class Summary:
    def __init__(self) -> None:
        self.depot_days: list[int | None] = []
        self._sums: dict[str, float] = dict.fromkeys(_SUMMED, 0)
        self._hours: list[float] = []
        self._money: Counter[str] = Counter()
        self._met: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._waits: Counter[int] = Counter()
        self._curves: list[list[int]] = []

    def add(self, campaign: Campaign) -> None:
        self.depot_days.append(campaign.depot_day)
        self._hours.append(campaign.seconds / 3600)
        for key in self._sums:
            self._sums[key] += getattr(campaign, key)
        for category, amount in campaign.totals.items():
            self._money[category] += amount
        for milestone, day in campaign.milestones.items():
            self._met[milestone][day] += 1
        self._waits[campaign.longest_wait] += 1
        if len(self._curves) < _CURVES_KEPT:
            self._curves.append(campaign.cash_by_day)

    def figures(self) -> dict[str, Any]:
        sums = self._sums
        return {
            "depot_day": self._depot_day(),
            "reached_depot": 1 - self.depot_days.count(None) / len(self.depot_days),
            "hours": spread(self._hours)._asdict(),
            "plain_repeats": share(sums["plain_repeats"], sums["jobs"]),
            "weeks_with_a_choice": share(sums["torn_weeks"], sums["weeks"]),
            "win_rate": share(sums["wins"], sums["jobs"]),
            "mean_step": share(sums["steps"], sums["jobs"]),
            "jobs_per_day": sums["jobs"] / sums["days"],
            "job_seconds": share(sums["seconds"], sums["jobs"]),
            "mishaps_per_job": share(sums["mishaps"], sums["jobs"]),
            "longest_wait": spread(self._waits.elements())._asdict(),
            "milestones": self._milestones(),
            "money_per_day": {key: total / sums["days"] for key, total in self._money.items()},
        }

    def cash_by_day(self) -> list[float]:
        """The median balance, for as long as most campaigns are still saving."""
        curves = sorted(self._curves, key=len)
        days = len(curves[len(curves) // 10])
        return [median(c[day] for c in curves if day < len(c)) for day in range(days)]

    def _milestones(self) -> list[dict[str, Any]]:
        """Those that at least half the owners met, each on the median day of those who did."""
        found = [
            {"name": name, "kind": kind, "day": median(days.elements()), "met_by": met_by}
            for milestone, days in sorted(self._met.items())
            for kind, name in [milestone.split("/", 1)]
            if (met_by := days.total() / len(self.depot_days)) >= 0.5
        ]
        return sorted(found, key=itemgetter("day"))

    def _depot_day(self) -> dict[str, float | None]:
        """A figure that depends on a campaign which never got there is None."""
        lowest, higher = (
            spread(day or MOST_DAYS + beyond for day in self.depot_days) for beyond in (1, 2)
        )
        return {
            name: value if value == other else None
            for name, value, other in zip(lowest._fields, lowest, higher, strict=True)
        }
