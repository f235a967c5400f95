"""One set of results, followed player by player and rated."""

from collections import Counter
from functools import cached_property

from fairway.errors import UsageError
from fairway.odds import AVERAGE_ODDS, logistic
from fairway.playtest.aims import Aims
from fairway.playtest.fit import Fit, rating_at
from fairway.playtest.journeys import Journeys
from fairway.playtest.strengths import Strengths
from fairway.playtest.sums import Sums
from fairway.progress import Progress, part_of
from fairway.results.chronology import by_player
from fairway.results.results import FAIR, NOBODY, Results
from fairway.tuning.model import Tuning

_ROWS_BETWEEN_UPDATES = 2_000
_SHORT_JOURNEY = 3  # rows; many players are likely to share one
_CLOSE_ENOUGH = 0.001  # logits


class Study:
    def __init__(
        self, results: Results, tuning: Tuning | None, aims: Aims, progress: Progress
    ) -> None:
        if FAIR not in results.status:
            raise UsageError(" ".join(["there is no fair result to report on.", *results.notes]))
        self.results, self.tuning, self.aims = results, tuning, aims
        self.strengths = Strengths(results, tuning)
        self.journeys, self.sums = Journeys(results), Sums(results, aims, self.strengths.logs)
        self._follow_players(part_of(progress, 0, 0.3))
        self.fit = self._fit(part_of(progress, 0.3, 1))

    def rating_on_aim(self, at: int, aim: float) -> float:
        """The rating at which an encounter's attempts would meet `aim`, which is their mean aim.

        A rating is for the average player of all presets, and this encounter may have been played
        more on some than on others.
        """
        sums = self.sums
        if len(sums.presets) < 2 or not (attempts := sums.encounters[at].attempts):
            return rating_at(aim)
        counts = {name: own[at][0] for name, own in sums.by_preset.items() if at in own}
        counts[""] = attempts - sum(counts.values())
        leads = [(self._preset_leads[name], count) for name, count in counts.items() if count]
        low, high = (rating_at(aim) + end(lead for lead, _ in leads) for end in (min, max))
        while high - low > _CLOSE_ENOUGH:
            middle = (low + high) / 2
            wins = sum(count * logistic(AVERAGE_ODDS + lead - middle) for lead, count in leads)
            low, high = (middle, high) if wins > aim * attempts else (low, middle)
        return (low + high) / 2

    @cached_property
    def _preset_leads(self) -> dict[str, float]:
        """How many logits better than the average player each preset's players do."""
        return self.fit.mean_skills(self.sums.preset_histories)

    def _follow_players(self, progress: Progress) -> None:
        results = self.results
        columns = results.encounter, results.context, results.wins, results.losses, results.status
        alike: Counter[tuple[int, ...]] = Counter()
        examples: dict[tuple[int, ...], list[int]] = {}
        nobody, done, told = results.players.get(NOBODY), 0, -_ROWS_BETWEEN_UPDATES
        for rows in by_player(results):
            if (done := done + len(rows)) - told > _ROWS_BETWEEN_UPDATES:
                progress((told := done) / len(results), "Following the players")
            if results.player[rows[0]] == nobody:
                for row in rows:
                    self.sums.add_totals(row)
            elif len(rows) <= _SHORT_JOURNEY and not any(results.strength[row] > 0 for row in rows):
                alike[key := tuple(column[row] for row in rows for column in columns)] += 1
                examples.setdefault(key, rows)
            else:
                self.journeys.follow(rows, 1)
                self.sums.add(rows, 1)
        for key, players in alike.items():
            progress(1, "Following the players")
            self.journeys.follow(examples[key], players)
            self.sums.add(examples[key], players)

    def _fit(self, progress: Progress) -> Fit:
        """Results that have no strength say nothing about what strength does."""
        sums, encounters = self.sums, len(self.results.encounters)
        if not sums.with_strength:
            return Fit(sums.histories, encounters, progress)
        slope = Fit(sums.with_strength, encounters, part_of(progress, 0, 0.5)).slope
        return Fit(sums.histories, encounters, part_of(progress, 0.5, 1), slope)
