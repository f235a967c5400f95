"""Rates every encounter and every player together, from all the results at once.

A win's log-odds are the player's skill, less the encounter's rating, less `slope` times the
logarithm of strength. Skills are drawn from one bell curve, whose width is learnt too. So a level
that only strong players reach is judged against what those players did everywhere else.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping

from fairway.difficulty.odds import AVERAGE_ODDS, Estimate, logistic
from fairway.playtest.tally import History
from fairway.progress import Progress

_RATING_VARIANCE = 9.0  # weak: it only keeps an encounter that nobody loses finite
_SLOPE_VARIANCE = 400.0
_FIRST_SKILL_VARIANCE, _ITS_WEIGHT = 0.7, 2.0  # a guess, worth this many players
_LARGEST_MOVE = 1.5  # logits, in one sweep
_SETTLED = 0.005  # logits
_MOST_SWEEPS = 200
_MOST_WORK = 10_000_000  # cells visited
_FEWEST_SWEEPS = 10
_MOMENTUM = 0.4
_CELLS_BETWEEN_UPDATES = 20_000


class Fit:
    """Newton steps, for the players and the encounters in turn."""

    def __init__(self, histories: Counter[History], encounters: int, progress: Progress) -> None:
        self._histories, self._encounters, self._progress = histories, encounters, progress
        self._skills = [0.0] * len(histories)
        self._doubts = [_FIRST_SKILL_VARIANCE] * len(histories)
        self._skill_variance = _FIRST_SKILL_VARIANCE
        self._slope = 0.0
        # Each encounter is rated at its own mean push, so that the slope does not drag on it.
        self._centres, self._ratings = self._first_guess()
        self._moves = [0.0] * encounters
        work = sum(map(len, histories)) + 2 * len(histories)
        sweeps = min(max(_MOST_WORK // (work or 1), _FEWEST_SWEEPS), _MOST_SWEEPS)
        for sweep in range(sweeps):
            if self._sweep(sweep / (sweep + 4)) < _SETTLED:
                break
        self._variances, slope_variance = self._uncertainties()
        self.slope = Estimate(self._slope, math.sqrt(slope_variance))

    def rating(self, encounter: int) -> Estimate:
        """At step 0."""
        centre = self._centres[encounter]
        variance = self._variances[encounter] + (centre * self.slope.uncertainty) ** 2
        return Estimate(self._ratings[encounter] - self._slope * centre, math.sqrt(variance))

    @property
    def shared_variance(self) -> float:
        """Of all ratings alike: these players are only a sample."""
        return self._skill_variance / self._histories.total()

    def chances_of_no_loss(self, ratings: Mapping[int, float]) -> dict[int, float]:
        """For those who played each of these encounters, had it had the rating given."""
        logs = dict.fromkeys(ratings, 0.0)
        for skill, (history, players) in zip(self._skills, self._histories.items(), strict=True):
            for at, push, attempts, _ in history:
                if at in logs:
                    chance = logistic(AVERAGE_ODDS + skill - ratings[at] - self._slope * push)
                    logs[at] += players * attempts * math.log(chance)
        return {at: math.exp(log) for at, log in logs.items()}

    def _first_guess(self) -> tuple[list[float], list[float]]:
        pushes, tries, wins = ([0.0] * self._encounters for _ in range(3))
        for history, players in self._histories.items():
            for at, push, attempts, won in history:
                pushes[at] += players * attempts * push
                tries[at] += players * attempts
                wins[at] += players * won
        return (
            [push / (count or 1) for push, count in zip(pushes, tries, strict=True)],
            [
                AVERAGE_ODDS - math.log((won + 0.7) / (count - won + 0.3))
                for won, count in zip(wins, tries, strict=True)
            ],
        )

    def _eases(self) -> list[float]:
        """Each encounter's log-odds for a player of skill 0, at step 0."""
        pairs = zip(self._ratings, self._centres, strict=True)
        return [AVERAGE_ODDS - rating + self._slope * centre for rating, centre in pairs]

    def _sweep(self, share: float) -> float:
        """Gives the largest move. This loop is most of a large report's time."""
        eases, centres, slope, tanh = self._eases(), self._centres, self._slope, math.tanh
        skills, doubts, prior = self._skills, self._doubts, 1 / self._skill_variance
        surprises, weights = [0.0] * self._encounters, [0.0] * self._encounters
        slope_surprise = slope_weight = 0.0
        visited = 0
        for index, (history, players) in enumerate(self._histories.items()):
            if (visited := visited - len(history)) < 0:
                visited = _CELLS_BETWEEN_UPDATES
                self._progress(share, "Rating")
            skill = skills[index]
            # Doubt about the skill draws each chance towards a half.
            half = 0.5 / math.sqrt(1 + doubts[index] * math.pi / 8)
            pull, information, terms = -skill * prior, 0.0, []
            for at, push, attempts, wins in history:
                chance = 0.5 + 0.5 * tanh((skill + eases[at] - slope * push) * half)
                expected = attempts * chance
                surprise, weight = wins - expected, expected * (1 - chance)
                pull += surprise
                information += weight
                terms.append((at, push - centres[at], surprise, weight))
            information = prior + information * 2 * half
            move = pull / information
            if not -_LARGEST_MOVE < move < _LARGEST_MOVE:
                move = math.copysign(_LARGEST_MOVE, move)
            skills[index], doubts[index] = skill + move, 1 / information
            for at, push, surprise, weight in terms:
                surprise = (surprise - weight * move) * players
                weight *= players
                surprises[at] += surprise
                weights[at] += weight
                if push:
                    slope_surprise += surprise * push
                    slope_weight += weight * push * push
        slope_weight += 1 / _SLOPE_VARIANCE
        slope_move = -(slope_surprise + slope / _SLOPE_VARIANCE) / slope_weight
        self._slope += slope_move
        usual_push = math.sqrt(slope_weight / (sum(weights) + 1))
        moves = self._move_ratings(surprises, weights), self._learn_skill_variance()
        return max(*moves, abs(slope_move) * usual_push)

    def _move_ratings(self, surprises: Collection[float], weights: Collection[float]) -> float:
        pairs = zip(self._skills, self._histories.values(), strict=True)
        # Raising every skill and rating alike changes no chance: the average player is 0.
        shift = sum(skill * players for skill, players in pairs) / self._histories.total()
        self._skills = [skill - shift for skill in self._skills]
        usual = sum(self._ratings) / self._encounters
        for at, (surprise, weight) in enumerate(zip(surprises, weights, strict=True)):
            pull = -surprise - (self._ratings[at] - usual) / _RATING_VARIANCE
            move = pull / (weight + 1 / _RATING_VARIANCE) + _MOMENTUM * self._moves[at]
            self._moves[at] = move = max(-_LARGEST_MOVE, min(move, _LARGEST_MOVE))
            self._ratings[at] += move - shift
        return max(abs(move - shift) for move in self._moves)

    def _learn_skill_variance(self) -> float:
        """The skills' squares, over how many of them the results have really settled."""
        old = self._skill_variance
        squares, settled = _FIRST_SKILL_VARIANCE * _ITS_WEIGHT, _ITS_WEIGHT
        for skill, doubt, players in zip(
            self._skills, self._doubts, self._histories.values(), strict=True
        ):
            squares += players * skill * skill
            settled += players * (1 - doubt / old)
        self._skill_variance = squares / settled
        return abs(math.sqrt(self._skill_variance) - math.sqrt(old))

    def _uncertainties(self) -> tuple[list[float], float]:
        """Variances. One player's tries at one encounter may be alike beyond what the model
        expects, so each takes the larger of the model's figure and the one that players show."""
        eases, slope = self._eases(), self._slope
        informations, scatters = [1 / _RATING_VARIANCE] * len(eases), [0.0] * len(eases)
        slope_information, slope_scatter = 1 / _SLOPE_VARIANCE, 0.0
        for index, (history, players) in enumerate(self._histories.items()):
            if index % 500 == 0:
                self._progress(1, "Rating")
            skill = self._skills[index]
            sums: dict[int, tuple[float, float]] = {}
            lean = square = pushed = total = 0.0
            for at, push, attempts, wins in history:
                chance = logistic(skill + eases[at] - slope * push)
                surprise, weight = wins - attempts * chance, attempts * chance * (1 - chance)
                before = sums.get(at, (0.0, 0.0))
                sums[at] = before[0] + surprise, before[1] + weight
                push -= self._centres[at]
                lean += weight * push
                square += weight * push * push
                pushed += surprise * push
                total += weight
            doubt = 1 / (total + 1 / self._skill_variance)
            for at, (surprise, weight) in sums.items():
                informations[at] += players * weight * (1 - weight * doubt)
                scatters[at] += players * surprise * surprise
            slope_information += players * (square - lean * lean * doubt)
            slope_scatter += players * pushed * pushed
        pairs = zip([*informations, slope_information], [*scatters, slope_scatter], strict=True)
        *ratings, slope_variance = (max(1, scatter / known) / known for known, scatter in pairs)
        return ratings, slope_variance
