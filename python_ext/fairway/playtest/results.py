"""Every result of a playtest, in columns, so that a million take little room."""

import math
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from fairway.playtest.log import Limit

MAX_ENCOUNTERS = 5_000
UNKNOWN = math.nan
LOST, WON, UNFAIR = range(3)


class Row(NamedTuple):
    player: str
    encounter: str
    outcome: int
    preset: str = ""
    time: float = UNKNOWN  # seconds since 1970
    number: int = 0  # orders results of the same second
    push: float = UNKNOWN  # the logarithm of strength, over the strength at step 0
    seconds: float = UNKNOWN
    margin: float = UNKNOWN
    step_size: float | None = None
    limit: Limit | None = None


class Results:
    """Names are numbered as they first appear. With `only_preset`, the others are dropped."""

    def __init__(self, only_preset: str = "") -> None:
        self.players: dict[str, int] = {}
        self.encounters: dict[str, int] = {}
        self.presets: dict[str, int] = {}
        self.player, self.encounter, self.preset = array("i"), array("i"), array("i")
        self.outcome = bytearray()
        self.push, self.seconds, self.margin = array("d"), array("d"), array("d")
        self.step_sizes: Counter[float | None] = Counter()
        self.limits: Counter[tuple[Limit | None, int]] = Counter()  # with the outcome
        self.logged: set[str] = set()  # the encounters that a node's own log named
        self.files = 0
        self.notes: list[str] = []
        self._only_preset = only_preset.casefold()
        self._time, self._number = array("d"), array("q")

    def __len__(self) -> int:
        return len(self.outcome)

    def add(self, row: Row) -> None:
        player, encounter, outcome, preset, time, number, push, seconds, margin, size, limit = row
        preset_at = self.presets.setdefault(preset, len(self.presets))
        if self._only_preset and preset.casefold() != self._only_preset:
            return
        self.encounter.append(self.encounters.setdefault(encounter, len(self.encounters)))
        if len(self.encounters) > MAX_ENCOUNTERS:
            raise ValueError(f"a playtest may name at most {MAX_ENCOUNTERS:,} encounters")
        self.player.append(self.players.setdefault(player, len(self.players)))
        self.preset.append(preset_at)
        self.outcome.append(outcome)
        self.push.append(push)
        self.seconds.append(seconds)
        self.margin.append(margin)
        self._time.append(time)
        self._number.append(number)
        self.step_sizes[size] += 1
        self.limits[limit, outcome] += 1

    def by_player(self) -> Iterator[list[int]]:
        """Each player's rows as played: by time if all have one, else as they were read."""
        player_of, time, number = self.player.__getitem__, self._time, self._number
        for _, group in groupby(array("i", sorted(range(len(self)), key=player_of)), player_of):
            rows = list(group)
            if len(rows) > 1 and not math.isnan(sum(map(time.__getitem__, rows))):
                rows.sort(key=number.__getitem__)
                rows.sort(key=time.__getitem__)
            yield rows
