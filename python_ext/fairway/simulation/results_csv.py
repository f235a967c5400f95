"""A record of wins and losses as CSV: written by the debugger tab or by hand, and replayed."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fairway.difficulty.director import Director, DirectorState, Reason, State
from fairway.difficulty.settings import DirectorSettings
from fairway.result_table import WON, WON_HEADINGS, Layout, ResultTable

MAX_BYTES = 4_000_000
MAX_RESULTS = 100_000
_LAYOUT = Layout(
    [
        {
            WON: WON_HEADINGS,
            "director_step": ["directorstep"],
            **{name: [name] for name in ("fair", "unfair", "returned")},
        }
    ],
    needed=[WON],
    wanted="a column named result, then one encounter a line: win or loss, or 1 or 0",
    bare_list=True,
)


class ResultsError(ValueError):
    """A results file cannot be used. The message names the file, the line and the fix."""


class Played(NamedTuple):
    won: bool
    fair: bool = True
    returned: bool = False  # the player came back just before this encounter
    director_step: int = 0  # the step it was played at


class Results(NamedTuple):
    played: list[Played]
    ignored_columns: list[str]


class Replayed(NamedTuple):
    """Where a result left the director."""

    step: int
    state: State
    average: float
    reason: Reason
    change: int


def replay(played: list[Played], settings: DirectorSettings) -> Iterator[Replayed]:
    """Starts at the first result's step, as a game loaded from a save did."""
    director = Director(settings)
    step = min(max(played[0].director_step, -settings.max_ease), settings.max_toughen)
    director.restore(DirectorState(step=step, average=settings.target, results=0))
    for result in played:
        if result.returned:
            director.resume()
        reason, change, _ = director.report(result.won, result.fair)
        yield Replayed(director.step, director.state, director.average, reason, change)


def write_results(played: Iterable[Played]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Played._fields)
    writer.writerows(map(int, result) for result in played)
    return text.getvalue()


def read_results(content: bytes, source: str) -> Results:
    try:
        if len(content) > MAX_BYTES:
            raise ValueError("a results file may be at most 4 MB")
        return _parse(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ResultsError(f"{source}: is not UTF-8 text; save it as CSV UTF-8") from None
    except ValueError as error:
        raise ResultsError(f"{source}: {error}") from None


def _parse(text: str) -> Results:
    table = ResultTable(io.StringIO(text, newline=""), _LAYOUT)
    played: list[Played] = []
    for line, row in table.rows():
        try:
            returned, step = table.marked(row, "returned"), table.whole(row, "director_step")
            played.append(Played(table.won(row), table.fair(row), returned, step))
        except ValueError as error:
            raise ValueError(f"line {line}: {error}") from None
        if len(played) > MAX_RESULTS:
            raise ValueError(f"may hold at most {MAX_RESULTS:,} results")
    if not played:
        raise ValueError("has no results below its header")
    return Results(played, table.ignored)
