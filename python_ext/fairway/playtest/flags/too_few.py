"""Encounters that were played too little to be rated."""

from fairway.playtest.flags.evidence import FEWEST_ATTEMPTS, FEWEST_PLAYERS, Check, Evidence, Raised
from fairway.playtest.report import Flag, FlagKind
from fairway.words import counted

TOO_FEW = FlagKind(
    "too_few", "Too few results", "has too few results", is_minor=True, is_fault=False
)
_REMEDY = (
    f"Collect at least {FEWEST_ATTEMPTS} attempts from {FEWEST_PLAYERS} players; "
    "start some testers from a later save."
)


def _check(evidence: Evidence) -> Raised:
    well_played = evidence.well_played
    for at, each in evidence.encounters.items():
        if at not in well_played:
            players = f" by {counted(each.players, 'player')}" if each.players else ""
            yield (
                each,
                Flag(TOO_FEW, f"Only {counted(each.attempts, 'attempt')}{players}.", _REMEDY),
            )


CHECK = Check(_check, TOO_FEW)
