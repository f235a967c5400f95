"""Rates every encounter and every player together, from all the results at once.

A win's log-odds are the player's skill, less the encounter's rating, less `slope` times the
logarithm of strength. So a level that only strong players reach is judged against what those
players did everywhere else.

This is a Rasch model (Rasch, 1960) whose skills are a normal random effect. Each skill's posterior
is a Laplace approximation. Their variance is re-estimated, and each chance is moderated for its
skill's uncertainty, as in MacKay's evidence framework (Neural Computation 4, 1992).
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping

from fairway.odds import AVERAGE_ODDS, Estimate, logistic, logit
from fairway.progress import Progress

# An encounter, the logarithm of the strength it was played at, then the attempts and the wins.
Cell = tuple[int, float, int, int]
History = tuple[Cell, ...]

_RATING_VARIANCE = 9.0  # weak: it only keeps an encounter that nobody loses finite
_SLOPE_VARIANCE = 400.0
_VAGUEST_SLOPE = 5.0  # a standard error
_PRIOR_VARIANCE, _ITS_WEIGHT = 0.7, 2.0  # a guess, worth this many players
# Where most players never lose, the likeliest variance has no bound, and the ratings would follow.
_LARGEST_VARIANCE = 4.0
_LARGEST_MOVE = 1.5  # logits, in one sweep
_SETTLED = 0.005  # logits
_MOST_SWEEPS = 200
_MOST_WORK = 10_000_000  # cells visited
_FEWEST_SWEEPS = 10
_MOMENTUM = 0.4
_CELLS_BETWEEN_UPDATES = 20_000


def rating_at(chance: float) -> float:
    """Of an encounter that an average player wins with this chance."""
    return AVERAGE_ODDS - logit(chance)


class Fit:
    """Newton steps, for the players and the encounters in turn. A given `slope` is held."""

    def __init__(
        self,
        histories: Counter[History],
        encounters: int,
        progress: Progress,
        slope: Estimate | None = None,
    ) -> None:
        self._histories, self._encounters, self._progress = histories, encounters, progress
        self._skills = [0.0] * len(histories)
        self._skill_variances = [_PRIOR_VARIANCE] * len(histories)
        self._population_variance = _PRIOR_VARIANCE
        self._slope, self._holds_slope = slope.value if slope else 0.0, bool(slope)
        # Each encounter is rated at its own mean strength, so that the slope does not drag on it.
        self._centres, self._ratings = self._first_guess()
        self._moves = [0.0] * encounters
        work = sum(map(len, histories)) + 2 * len(histories)
        sweeps = min(max(_MOST_WORK // (work or 1), _FEWEST_SWEEPS), _MOST_SWEEPS)
        for sweep in range(sweeps):
            if self._sweep(sweep / (sweep + 4)) < _SETTLED:
                break
        self._rating_variances, slope_variance = self._uncertainties()
        self.slope = slope or Estimate(self._slope, math.sqrt(slope_variance))

    def rating(self, encounter: int, as_played: bool = False) -> Estimate:
        """At step 0; but at its mean strength if `as_played`, or if nothing shows the slope."""
        is_moved = not as_played and self.slope.uncertainty < _VAGUEST_SLOPE
        centre = self._centres[encounter] * is_moved
        variance = self._rating_variances[encounter] + (centre * self.slope.uncertainty) ** 2
        return Estimate(self._ratings[encounter] - self._slope * centre, math.sqrt(variance))

    def log_odds(self, encounter: int, strength: float) -> float:
        """Of an average player's win, at this logarithm of strength."""
        above = strength - self._centres[encounter]
        return AVERAGE_ODDS - self._ratings[encounter] - self._slope * above

    @property
    def shared_variance(self) -> float:
        """Of all ratings alike: these players are only a sample."""
        return self._population_variance / self._histories.total()

    def chances_of_no_loss(self, ratings: Mapping[int, float]) -> dict[int, float]:
        """For those who played each of these encounters, had it had the rating given."""
        logs = dict.fromkeys(ratings, 0.0)
        for skill, (history, players) in zip(self._skills, self._histories.items(), strict=True):
            for at, strength, attempts, _ in history:
                if at in logs:
                    chance = logistic(AVERAGE_ODDS + skill - ratings[at] - self._slope * strength)
                    logs[at] += players * attempts * math.log(chance)
        return {at: math.exp(log) for at, log in logs.items()}

    def mean_skills(self, groups: Mapping[str, Counter[History]]) -> dict[str, float]:
        """Of each group of the histories that were rated."""
        skills = dict(zip(self._histories, self._skills, strict=True))
        return {
            name: sum(skills[history] * players for history, players in own.items()) / own.total()
            for name, own in groups.items()
        }

    def _first_guess(self) -> tuple[list[float], list[float]]:
        strengths, tries, wins = ([0.0] * self._encounters for _ in range(3))
        for history, players in self._histories.items():
            for at, strength, attempts, won in history:
                strengths[at] += players * attempts * strength
                tries[at] += players * attempts
                wins[at] += players * won
        return (
            [strength / (count or 1) for strength, count in zip(strengths, tries, strict=True)],
            [
                AVERAGE_ODDS - math.log((won + 0.7) / (count - won + 0.3))
                for won, count in zip(wins, tries, strict=True)
            ],
        )

    def _intercepts(self) -> list[float]:
        """Each encounter's log-odds for a player of skill 0, at step 0."""
        pairs = zip(self._ratings, self._centres, strict=True)
        return [AVERAGE_ODDS - rating + self._slope * centre for rating, centre in pairs]

    def _sweep(self, share: float) -> float:
        """Gives the largest move. This loop is most of a large report's time."""
        intercepts, centres, slope, tanh = self._intercepts(), self._centres, self._slope, math.tanh
        skills, variances, prior = (
            self._skills,
            self._skill_variances,
            1 / self._population_variance,
        )
        residuals, weights = [0.0] * self._encounters, [0.0] * self._encounters
        slope_residual = slope_weight = 0.0
        visited = 0
        for index, (history, players) in enumerate(self._histories.items()):
            if (visited := visited - len(history)) < 0:
                visited = _CELLS_BETWEEN_UPDATES
                self._progress(share, "Rating")
            skill = skills[index]
            # Uncertainty about the skill draws each chance towards a half.
            half = 0.5 / math.sqrt(1 + variances[index] * math.pi / 8)
            gradient, information, terms = -skill * prior, 0.0, []
            for at, strength, attempts, wins in history:
                chance = 0.5 + 0.5 * tanh((skill + intercepts[at] - slope * strength) * half)
                expected = attempts * chance
                residual, weight = wins - expected, expected * (1 - chance)
                gradient += residual
                information += weight
                terms.append((at, strength - centres[at], residual, weight))
            information = prior + information * 2 * half
            move = gradient / information
            if not -_LARGEST_MOVE < move < _LARGEST_MOVE:
                move = math.copysign(_LARGEST_MOVE, move)
            skills[index], variances[index] = skill + move, 1 / information
            for at, strength, residual, weight in terms:
                residual = (residual - weight * move) * players
                weight *= players
                residuals[at] += residual
                weights[at] += weight
                if strength:
                    slope_residual += residual * strength
                    slope_weight += weight * strength * strength
        slope_weight += 1 / _SLOPE_VARIANCE
        slope_move = -(slope_residual + slope / _SLOPE_VARIANCE) / slope_weight
        slope_move *= not self._holds_slope
        self._slope += slope_move
        usual_strength = math.sqrt(slope_weight / (sum(weights) + 1))
        moves = self._move_ratings(residuals, weights), self._learn_population_variance()
        return max(*moves, abs(slope_move) * usual_strength)

    def _move_ratings(self, residuals: Collection[float], weights: Collection[float]) -> float:
        pairs = zip(self._skills, self._histories.values(), strict=True)
        # Raising every skill and rating alike changes no chance: the average player is 0.
        shift = sum(skill * players for skill, players in pairs) / self._histories.total()
        self._skills = [skill - shift for skill in self._skills]
        # The ratings share a mean, whose own prior is 0: a game that is never lost stays finite.
        usual = sum(self._ratings) / (self._encounters + 1)
        for at, (residual, weight) in enumerate(zip(residuals, weights, strict=True)):
            gradient = -residual - (self._ratings[at] - usual) / _RATING_VARIANCE
            move = gradient / (weight + 1 / _RATING_VARIANCE) + _MOMENTUM * self._moves[at]
            self._moves[at] = move = max(-_LARGEST_MOVE, min(move, _LARGEST_MOVE))
            self._ratings[at] += move - shift
        return max(abs(move - shift) for move in self._moves)

    def _learn_population_variance(self) -> float:
        """The skills' squares, over the effective number of skills that the results determine."""
        old = self._population_variance
        squares, effective_players = _PRIOR_VARIANCE * _ITS_WEIGHT, _ITS_WEIGHT
        for skill, variance, players in zip(
            self._skills, self._skill_variances, self._histories.values(), strict=True
        ):
            squares += players * skill * skill
            effective_players += players * (1 - variance / old)
        self._population_variance = min(squares / effective_players, _LARGEST_VARIANCE)
        return abs(math.sqrt(self._population_variance) - math.sqrt(old))

    def _uncertainties(self) -> tuple[list[float], float]:
        """Variances. One player's tries at one encounter may be alike beyond what the model
        expects, so each takes the larger of the model's and the sandwich estimate by player."""
        intercepts, slope = self._intercepts(), self._slope
        informations, squared_scores = (
            [1 / _RATING_VARIANCE] * len(intercepts),
            [0.0] * len(intercepts),
        )
        slope_information, slope_squared_score = 1 / _SLOPE_VARIANCE, 0.0
        for index, (history, players) in enumerate(self._histories.items()):
            if index % 500 == 0:
                self._progress(1, "Rating")
            skill = self._skills[index]
            sums: dict[int, tuple[float, float]] = {}
            cross = square = strength_score = total = 0.0
            for at, strength, attempts, wins in history:
                chance = logistic(skill + intercepts[at] - slope * strength)
                residual, weight = wins - attempts * chance, attempts * chance * (1 - chance)
                before = sums.get(at, (0.0, 0.0))
                sums[at] = before[0] + residual, before[1] + weight
                strength -= self._centres[at]
                cross += weight * strength
                square += weight * strength * strength
                strength_score += residual * strength
                total += weight
            variance = 1 / (total + 1 / self._population_variance)
            for at, (residual, weight) in sums.items():
                informations[at] += players * weight * (1 - weight * variance)
                squared_scores[at] += players * residual * residual
            slope_information += players * (square - cross * cross * variance)
            slope_squared_score += players * strength_score * strength_score
        pairs = zip(
            [*informations, slope_information], [*squared_scores, slope_squared_score], strict=True
        )
        *ratings, slope_variance = (max(1, scatter / known) / known for known, scatter in pairs)
        return ratings, slope_variance
