"""Encounters that nobody loses, although the skill of those who play them does not explain it."""

from fairway.playtest.flags.evidence import FALSE_ALARMS, Check, Evidence, Raised
from fairway.playtest.report import Flag, FlagKind
from fairway.words import percent

NEVER_LOST = FlagKind("never_lost", "Nobody loses", "is never lost")
_REMEDY = (
    "Toughen it, or cut it. If it is a tutorial or a breather, give it target = 0.99 in the "
    "tuning file."
)
_MEANT_TO_BE_WON = 0.95


def _check(evidence: Evidence) -> Raised:
    known = evidence.well_played
    on_aim = {
        at: each.rating_on_aim
        for at, each in known.items()
        if each.wins == each.attempts and each.aim < _MEANT_TO_BE_WON
    }
    for at, luck in evidence.fit.chances_of_no_loss(on_aim).items() if on_aim else ():
        if luck < FALSE_ALARMS / len(known):
            words = (
                f"Players won all {known[at].attempts:,} attempts, which their skill does not "
                f"explain at an aim of {percent(known[at].aim)}."
            )
            yield known[at], Flag(NEVER_LOST, words, _REMEDY)


CHECK = Check(_check, NEVER_LOST)
