"""Every result that was read, in columns, so that a million take little room."""

import math
from array import array
from collections.abc import Callable, Hashable, Sequence
from itertools import compress
from typing import NamedTuple, TypeVar

from fairway.results.log import Limit

MAX_ENCOUNTERS = 5_000
_MOST_MADE_UP = 1_000
UNKNOWN = math.nan
NOBODY = ""  # the player of a row of totals
FAIR, UNFAIR, UNFINISHED, UNJUDGED = range(4)  # the last is a score that awaits its par

_Name = TypeVar("_Name", bound=Hashable)


class Context(NamedTuple):
    """What many rows have in common. None is for what the file does not say."""

    preset: str = ""
    aim: float | None = None
    step: int | None = None
    step_size: float | None = None  # only a log has one
    limit: Limit | None = None
    own_strength: float | None = None  # the encounter's, from the tuning
    par: float | None = None
    version: str = ""  # of the game
    mark: str = ""  # of its tuning
    returned: bool = False  # the player came back just before this
    players: int | None = None  # behind a row of totals
    winners: int | None = None
    best: str = "high"  # which scores are the better, going by their heading
    other_scale: float = 1  # of scores, if 88.250 may have been misread by a factor of 1,000


class Row(NamedTuple):
    """One attempt, or the counts of several. Only `FAIR` wins and losses are judged."""

    player: str
    encounter: str
    wins: int
    losses: int
    status: int = FAIR
    context: Context = Context()
    time: float = UNKNOWN  # seconds since 1970
    number: int = 0  # orders the rows of one time
    strength: float = UNKNOWN
    seconds: float = UNKNOWN
    margin: float = UNKNOWN
    score: float = UNKNOWN


class Results:
    """A column for each field of `Row`. Names and contexts are numbered as they first appear.

    A game may make up names without end, so after very many, `kind_of` gives each a shared one.
    """

    def __init__(self, kind_of: Callable[[str], str | None] = lambda name: None) -> None:
        self._kind_of = kind_of
        self.kinds: dict[str, None] = {}  # the shared names that were needed
        self.players: dict[str, int] = {}
        self.encounters: dict[str, int] = {}
        self.contexts: dict[Context, int] = {}
        self.player, self.encounter, self.context = array("i"), array("i"), array("i")
        self.wins, self.losses, self.status = array("i"), array("i"), array("b")
        self.time, self.number = array("d"), array("q")
        self.strength, self.seconds, self.margin = array("d"), array("d"), array("d")
        self.score = array("d")
        self.logged: set[str] = set()  # the encounters that a node's own log named
        self.files = 0
        self.notes: list[str] = []
        self.headings: list[str] = []  # of all the tables
        self.columns: dict[str, list[str]] = {}  # the headings that each role was read from

    def __len__(self) -> int:
        return len(self.status)

    def add(self, row: Row) -> None:
        if (at := self.encounters.get(name := row.encounter)) is None:
            if len(self.encounters) >= _MOST_MADE_UP and (kind := self._kind_of(name)):
                self.kinds[name := kind] = None
            at = self.encounters.setdefault(name, len(self.encounters))
            if at >= MAX_ENCOUNTERS:
                raise ValueError(f"a playtest may name at most {MAX_ENCOUNTERS:,} encounters")
        if row.context.step_size is not None:
            self.logged.add(name)
        self.encounter.append(at)
        self.player.append(self.players.setdefault(row.player, len(self.players)))
        self.context.append(self.contexts.setdefault(row.context, len(self.contexts)))
        self.wins.append(row.wins)
        self.losses.append(row.losses)
        self.status.append(row.status)
        self.time.append(row.time)
        self.number.append(row.number)
        self.strength.append(row.strength)
        self.seconds.append(row.seconds)
        self.margin.append(row.margin)
        self.score.append(row.score)

    def keep(self, wanted: Sequence[int]) -> None:
        """Drops each row for which `wanted` is false, and the names that only those had."""
        for field in Row._fields:
            column = getattr(self, field)
            column[:] = array(column.typecode, compress(column, wanted))
        self.players = _renumbered(self.player, self.players, lambda name: name)
        self.rename_encounters(lambda name: name)
        self.rename_presets(lambda name: name)

    def rename_encounters(self, rename: Callable[[str], str]) -> None:
        """Those that get the same name become one."""
        self.encounters = _renumbered(self.encounter, self.encounters, rename)
        self.logged = set(map(rename, self.logged))

    def rename_presets(self, rename: Callable[[str], str]) -> None:
        self.contexts = _renumbered(
            self.context, self.contexts, lambda each: each._replace(preset=rename(each.preset))
        )


def _renumbered(
    column: "array[int]", names: dict[_Name, int], rename: Callable[[_Name], _Name]
) -> dict[_Name, int]:
    old, new = list(names), dict[_Name, int]()
    numbers = [0] * len(old)
    for number in dict.fromkeys(column):
        numbers[number] = new.setdefault(rename(old[number]), len(new))
    column[:] = array("i", map(numbers.__getitem__, column))
    return new
