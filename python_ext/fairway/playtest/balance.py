"""What a report would write into a tuning file: each encounter's strength and its rating."""

import math
from typing import NamedTuple

from fairway.odds import logit
from fairway.playtest.names import encounter_names
from fairway.playtest.report import EncounterReport, Report
from fairway.tuning.encounter_edit import NEW_FILE, with_encounters
from fairway.tuning.encounters import MAX_NAME, MAX_RATING, EncounterSpec
from fairway.tuning.loading import parse_tuning
from fairway.words import counted, percent

HEADINGS = ("Encounter", "Strength", "Rating", "Wins now", "Expect", "Aim")
LEGEND = "Wins are an average player's, before the director helps."


class Change(NamedTuple):
    name: str
    old: EncounterSpec
    new: dict[str, float]
    encounter: EncounterReport

    def cells(self) -> list[str]:
        old_rating = "none" if self.old.rating is None else f"{self.old.rating:+g}"
        strength, rating, each = f"{self.old.strength:g}", old_rating, self.encounter
        if "strength" in self.new:
            strength += f" → {self.new['strength']:g}"
        if "rating" in self.new:
            rating += f" → {self.new['rating']:+g}"
        chances = each.chance, each.expected, each.chance_on_aim
        return [self.name, strength, rating, *map(percent, chances)]


class Balance(NamedTuple):
    changes: list[Change]
    after: bytes
    summary: str


def plan_balance(report: Report, before: bytes, source: str) -> Balance:
    """Writes nothing. An encounter with too few results is left as it is."""
    tuning = parse_tuning(before or NEW_FILE, source)
    key_of = encounter_names(tuning)
    # Of two spellings of one encounter, the more played is the later, and wins.
    by_attempts = sorted(report.encounters, key=lambda each: each.attempts)
    chosen = {key_of(each.name): each for each in by_attempts}
    changes = []
    for each in report.encounters:
        name = key_of(each.name)
        is_rated = not (each.has("too_few") or each.is_curve_level)
        if is_rated and chosen[name] is each and 0 < len(name) <= MAX_NAME:
            old = tuning.encounter(name) or EncounterSpec()
            new = _new_values(each, old, report)
            # A made-up name is learnt in play, and needs no key for a rating alone.
            if "strength" in new or (
                new and (name in tuning.encounters or not tuning.encounter(name))
            ):
                changes.append(Change(name, old, new, each))
    after = with_encounters(before, source, {each.name: each.new for each in changes})
    return Balance(changes, after, _summary(changes, report))


def _new_values(each: EncounterReport, old: EncounterSpec, report: Report) -> dict[str, float]:
    is_advised = each.advised_strength != each.strength
    if not is_advised and not math.isclose(old.strength, each.strength):
        return {}  # it has been changed since, so these results do not rate it
    if each.scores and old.par not in (None, each.scores.par):
        return {}  # they were won and lost against another par
    eased = logit(each.expected) - logit(each.chance)
    rating = max(-MAX_RATING, min(each.rating - eased + report.level_shift, MAX_RATING))
    values = {"strength": each.advised_strength, "rating": round(rating, 1) + 0.0}
    return {key: value for key, value in values.items() if value != getattr(old, key)}


def _summary(changes: list[Change], report: Report) -> str:
    counts = {key: sum(key in each.new for each in changes) for key in ("strength", "rating")}
    changed = " and ".join(counted(count, key) for key, count in counts.items() if count)
    summary = f"{changed} will change." if changes else "It has all that these results support."
    return f"{summary} {report.director.strength_needs}".strip()
