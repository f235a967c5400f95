"""What became harder or easier between two builds, allowing for who played each.

Each build is rated on its own players' scale, so the scales must first be linked. Players who
played both link them if they can; otherwise the encounters that did not change do. These are the
common-person and common-item linking of test equating.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from fairway.odds import Estimate, logistic
from fairway.playtest.study import Study
from fairway.results.results import FAIR, NOBODY
from fairway.words import counted

_FEWEST_ATTEMPTS = 10
_FEWEST_LINKS = 3  # players, or encounters
_VAGUEST_LINK = 0.3  # logits of standard error
_GROUPS_DIFFER = 0.1  # the variance in skill between two groups of testers, beyond sampling
_OUTLIER = 9  # a squared z-score, past which an encounter has changed and links nothing
_NEWTON_STEPS = 12


class Change(NamedTuple):
    logits: Estimate  # how much harder it has become
    old_win_rate: float


class Comparison(NamedTuple):
    changes: dict[str, Change]  # by name, for the encounters that both builds played enough
    method: str


def compare(new: Study, old: Study) -> Comparison:
    now, before = _ratings(new), _ratings(old)
    gaps = {
        name: Estimate(rating - before[name].value, math.hypot(error, before[name].uncertainty))
        for name, (rating, error) in now.items()
        if name in before
    }
    if not gaps:
        words = f"No encounter has {_FEWEST_ATTEMPTS} attempts in both builds, so none is compared."
        return Comparison({}, words)
    link, method = _link(new, old, list(gaps.values()))
    changes = {
        name: Change(
            Estimate(gap - link.value, math.hypot(error, link.uncertainty)),
            old.sums.encounters[old.results.encounters[name]].rate,
        )
        for name, (gap, error) in gaps.items()
    }
    return Comparison(changes, f"Compared {counted(len(gaps), 'encounter')}. {method}")


def _ratings(study: Study) -> dict[str, Estimate]:
    """A log says where step 0 is in each build. A table's strengths are part of what changed."""
    ratings = {}
    for name, at in study.results.encounters.items():
        if study.sums.encounters[at].attempts >= _FEWEST_ATTEMPTS:
            rating, error = study.fit.rating(at, as_played=name not in study.results.logged)
            ratings[name] = Estimate(rating + study.sums.level_shift, error)
    return ratings


def _link(new: Study, old: Study, gaps: Sequence[Estimate]) -> tuple[Estimate, str]:
    """How much of every gap is owed to the new players being weaker, and how that is known."""
    both = new.results.players.keys() & old.results.players.keys() - {NOBODY}
    if len(both) == len(new.results.players) == len(old.results.players):
        return Estimate(0, 0), "The same players played both builds."
    if len(both) >= _FEWEST_LINKS:
        lead, old_lead = _lead(new, both), _lead(old, both)
        if (error := math.hypot(lead.uncertainty, old_lead.uncertainty)) < _VAGUEST_LINK:
            words = f"The {len(both):,} players who played both show how the others differ."
            return Estimate(lead.value - old_lead.value, error), words
    sampling = new.fit.shared_variance + old.fit.shared_variance
    if len(gaps) < _FEWEST_LINKS:
        words = "Different players played them, and are taken to be as good as each other."
        return Estimate(0, math.sqrt(sampling)), words
    words = (
        "Different players played them, so each is judged against the other encounters. A change "
        "to all alike cannot be told from the players' skill, unless some play both builds."
    )
    return _common_gap(gaps, sampling + _GROUPS_DIFFER), words


def _common_gap(gaps: Sequence[Estimate], prior_variance: float) -> Estimate:
    """A mean that skips outliers, from the likeliest of several starts."""

    def squares(shift: float) -> list[float]:
        return [((gap - shift) / error) ** 2 for gap, error in gaps]

    starts = sorted(gap for gap, _ in gaps)[:: math.ceil(len(gaps) / 50)]
    start = min(
        [0.0, *starts],
        key=lambda c: sum(min(each, _OUTLIER) for each in squares(c)) + c * c / prior_variance,
    )
    kept = [gap for gap, square in zip(gaps, squares(start), strict=True) if square < _OUTLIER]
    precision = sum(error**-2 for _, error in kept) + 1 / prior_variance
    return Estimate(sum(gap / error**2 for gap, error in kept) / precision, precision**-0.5)


def _lead(study: Study, names: Collection[str]) -> Estimate:
    """The skill of these players, over that of all."""
    results, chosen = study.results, {study.results.players[name] for name in names}
    theirs, everyone = defaultdict[float, int](int), defaultdict[float, int](int)
    their_wins = all_wins = 0
    for row, strength in enumerate(study.strengths.logs):
        if results.status[row] == FAIR:
            odds = study.fit.log_odds(
                results.encounter[row], 0 if math.isnan(strength) else strength
            )
            odds, attempts = round(odds, 2), results.wins[row] + results.losses[row]
            everyone[odds] += attempts
            all_wins += results.wins[row]
            if results.player[row] in chosen:
                theirs[odds] += attempts
                their_wins += results.wins[row]
    (skill, variance), (usual, least) = _skill(theirs, their_wins), _skill(everyone, all_wins)
    return Estimate(skill - usual, math.sqrt(max(variance - least, 0)))


def _skill(attempts: dict[float, int], wins: int) -> tuple[float, float]:
    """The one skill that explains these wins, and its variance. `attempts` are by log-odds."""
    skill = 0.0
    for _ in range(_NEWTON_STEPS):
        chances = [(logistic(odds + skill), count) for odds, count in attempts.items()]
        information = sum(count * chance * (1 - chance) for chance, count in chances) + 1
        expected = sum(count * chance for chance, count in chances)
        skill += max(-1, min((wins - expected - skill) / information, 1))
    return skill, 1 / information
