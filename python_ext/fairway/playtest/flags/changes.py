"""Encounters that are harder or easier than in the build that the report is against."""

from statistics import NormalDist

from fairway.odds import logistic, logit
from fairway.playtest.flags.evidence import FALSE_ALARMS, Check, Evidence, Raised
from fairway.playtest.report import Flag, FlagKind
from fairway.words import percent

HARDER = FlagKind("harder", "Harder than before", "has become harder", is_fault=False)
EASIER = FlagKind("easier", "Easier than before", "has become easier", is_fault=False)
_FELT = 0.05  # of the chance to win
_REMEDY = "Check that this was meant."


def _check(evidence: Evidence) -> Raised:
    for each in evidence.encounters.values():
        if each.name not in evidence.changes:
            continue
        logits, error = evidence.changes[each.name].logits
        needed = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(evidence.changes))
        before = logistic(logit(each.chance) + logits)
        if abs(logits) > needed * error and abs(before - each.chance) > _FELT:
            words = (
                f"A player who wins it {percent(each.chance)} of the time now would have won "
                f"{percent(before)} before."
            )
            yield each, Flag(HARDER if logits > 0 else EASIER, words, _REMEDY)


CHECK = Check(_check, HARDER, EASIER)
