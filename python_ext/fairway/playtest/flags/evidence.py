"""What a check is given, and what it gives back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from fairway.playtest.aims import Aims
from fairway.playtest.comparison import Change
from fairway.playtest.fit import Fit
from fairway.playtest.funnel import Stage
from fairway.playtest.journeys import Journeys
from fairway.playtest.report import EncounterReport, Flag, FlagKind, PresetReport
from fairway.playtest.sums import Sums

# For each check: the chance that it raises any flag in a game with no such fault. A check divides
# it among its comparisons (the Bonferroni correction).
FALSE_ALARMS = 0.02
FEWEST_ATTEMPTS, FEWEST_PLAYERS = 10, 3

Raised = Iterator[tuple[EncounterReport | PresetReport, Flag]]


class Evidence(NamedTuple):
    game: PresetReport  # all results together
    presets: Sequence[PresetReport]
    # By their numbers in `sums`, `stages` and `fit`, and in order of play if `ordered`.
    encounters: Mapping[int, EncounterReport]
    ordered: bool
    sums: Sums
    stages: Sequence[Stage | None]
    fit: Fit
    aims: Aims
    journeys: Journeys
    changes: Mapping[str, Change]  # since the build that the report is against

    @property
    def well_played(self) -> dict[int, EncounterReport]:
        """The encounters with enough results to be rated."""
        return {
            at: each
            for at, each in self.encounters.items()
            if each.attempts >= FEWEST_ATTEMPTS
            and (each.players or each.attempts) >= FEWEST_PLAYERS
        }


class Check:
    def __init__(self, raised: Callable[[Evidence], Raised], *kinds: FlagKind) -> None:
        self.raised, self.kinds = raised, kinds
