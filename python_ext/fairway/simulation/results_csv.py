"""A record of wins and losses as CSV: written by the debugger tab or by hand, and replayed."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from fairway.difficulty.director import Director, DirectorState, Reason, State
from fairway.difficulty.settings import DirectorSettings

MAX_BYTES = 4_000_000
MAX_RESULTS = 100_000
_HEADER_WITHIN = 20  # lines; a spreadsheet often has a title above its header
_COLUMNS = {
    **dict.fromkeys(("won", "win", "result", "outcome", "winloss"), "won"),
    **{name: name for name in ("fair", "unfair", "returned")},
    "directorstep": "director_step",
}
_YES_NO = {
    **dict.fromkeys(("1", "1.0", "true", "yes", "y"), True),
    **dict.fromkeys(("0", "0.0", "false", "no", "n"), False),
}
_WIN_LOSS = {
    **dict.fromkeys(("w", "win", "won"), True),
    **dict.fromkeys(("l", "loss", "lost", "lose"), False),
    **_YES_NO,
}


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
    except (ValueError, csv.Error) as error:
        raise ResultsError(f"{source}: {error}") from None


def _parse(text: str) -> Results:
    header_line, header, delimiter = _find_header(text)
    names = [_column(heading) for heading in header]
    for name in filter(None, names):
        if names.count(name) > 1:
            twins = " and ".join(f"{h!r:.40}" for h in header if _column(h) == name)
            raise ValueError(f"line {header_line}: {twins} mean the same; rename all but one")
    headings = dict(zip(names, header, strict=True))
    played: list[Played] = []
    for line, cells in _rows(text, delimiter):
        if line <= header_line:
            continue
        try:
            if any(cells[len(header) :]):
                raise ValueError("has more cells than the header; put each result on its own line")
            row = dict(zip(names, cells + [""] * len(names), strict=False))
            played.append(_played(row, headings))
        except ValueError as error:
            raise ValueError(f"line {line}: {error}") from None
        if len(played) > MAX_RESULTS:
            raise ValueError(f"may hold at most {MAX_RESULTS:,} results")
    if not played:
        raise ValueError("has no results below its header")
    return Results(played, [heading for heading in header if heading and not _column(heading)])


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, or an unclosed quote in a note would swallow the results below it.
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num}: check its quotes ({error})") from None


def _find_header(text: str) -> tuple[int, list[str], str]:
    """The header's line, its cells and the delimiter. A bare list of results has line 0."""
    top = islice(io.StringIO(text, newline=""), _HEADER_WITHIN)
    filled = [(line, content) for line, content in enumerate(top, 1) if content.strip()]
    for index, (line, content) in enumerate(filled):
        splits = {d: next(csv.reader([content], delimiter=d)) for d in ",;\t|"}
        delimiter = max(splits, key=lambda d: len(splits[d]))
        cells = [cell.strip() for cell in splits[delimiter]]
        headings = [cell.lower() for cell in cells if _column(cell) == "won"]
        if headings and not _could_be_result(headings[0], cells, text):
            return line, cells, delimiter
        if index == 0 and len(cells) == 1 and cells[0].lower() in _WIN_LOSS:
            if headings == ["won"]:
                raise ValueError("'won' could be a heading or a result; head the column 'result'")
            return 0, ["won"], delimiter
    raise ValueError(
        "needs a header with a column named result, then one encounter a line: "
        "win or loss, or 1 or 0"
    )


def _could_be_result(heading: str, cells: list[str], text: str) -> bool:
    """Whether "win" or "won" is how this file spells a result, and not its column's name."""
    if heading not in _WIN_LOSS or sum(map(bool, map(_column, cells))) > 1:
        return False
    found = re.findall(
        rf"(?im)(?:^|[,;\t|\r])[ \"]*({heading}|loss|lost|lose)[ \"]*(?=[,;\t|\r]|$)", text
    )
    return len(found) > 1


def _column(heading: str) -> str:
    return _COLUMNS.get(re.sub(r"\(.*\)|[\W_]", "", heading[:100].lower()), "")


def _played(row: dict[str, str], headings: dict[str, str]) -> Played:
    def word(column: str, words: dict[str, bool], absent: bool, allowed: str) -> bool:
        if column not in row:
            return absent
        if row[column].lower() not in words:
            raise ValueError(f"{headings[column]:.40} must be {allowed}, not {row[column]!r:.40}")
        return words[row[column].lower()]

    yes_no, marked = "yes or no, or 1 or 0", _YES_NO | {"": False}
    step = row.get("director_step", "0").replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,2}(\.0)?", step):
        raise ValueError(f"director_step must be a whole number such as -1, not {step!r:.40}")
    return Played(
        won=word("won", _WIN_LOSS, False, "win or loss, or 1 or 0"),
        fair=word("fair", _YES_NO, True, yes_no) and not word("unfair", marked, False, yes_no),
        returned=word("returned", marked, False, yes_no),
        director_step=int(float(step)),
    )
