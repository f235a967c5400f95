"""A table of wins and losses, as a spreadsheet saves it or a person types it.

The header is the first line that names the needed columns and has a result below it, so a title,
a separator inside a heading or a note that reads like a result cannot mislead.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple, TextIO

MAX_COLUMNS = 1_000
MAX_LINE = 100_000  # characters
WON = "won"
WON_HEADINGS = ("won", "win", "result", "outcome", "winloss")
_HEADER_WITHIN = 50  # lines
_ROWS_TRIED = 50  # below a line, to tell whether it is the header
_SEPARATORS = ",;\t|"
_YES_NO = {
    **dict.fromkeys(("1", "1.0", "true", "yes", "y"), True),
    **dict.fromkeys(("0", "0.0", "false", "no", "n"), False),
}
_SPELLED_OUT = {"win": True, "won": True, "loss": False, "lost": False, "lose": False}
_WIN_LOSS = {"w": True, "l": False, **_SPELLED_OUT, **_YES_NO}


class NoHeaderError(ValueError):
    """The text is no table of results at all."""


class Layout(NamedTuple):
    """Each tier gives columns their headings. A later tier fills only what is still missing."""

    tiers: Sequence[Mapping[str, Sequence[str]]]
    needed: Sequence[str]
    wanted: str  # ends the sentence "needs a header with…"
    bare_list: bool = False  # whether results alone, one a line, are a table
    more_words: Mapping[str, bool] = {}  # for a win or a loss


class _Header(NamedTuple):
    line: int  # its last, when a heading wraps; 0 for a bare list
    cells: list[str]
    separator: str
    places: dict[str, list[int]]  # more than one for a column that is named twice
    results: Sequence[int] = ()  # the lines just below that hold a result
    fits: bool = False  # whether the very next row does


class ResultTable:
    """Raises ValueError, with the line and the fix. `file` must be opened with `newline=""`."""

    def __init__(self, file: TextIO, layout: Layout) -> None:
        lines = _lines(file)
        top = list(islice(lines, _HEADER_WITHIN + 4 * _ROWS_TRIED))
        self._header = header = _find_header(top, layout)
        self._outcomes = {**_WIN_LOSS, **layout.more_words}
        self._below = chain(top[header.line :], lines)
        for column, places in header.places.items():
            if len(places) > 1:
                twins = " and ".join(f"{header.cells[place]!r:.40}" for place in places[:3])
                raise ValueError(
                    f"line {header.line}: {twins} mean the same ({column}); rename all but one"
                )
        self._places = {column: places[0] for column, places in header.places.items()}
        self.headings = {column: _one_line(header.cells[at]) for column, at in self._places.items()}
        used = set(self._places.values())
        self.ignored = [_one_line(c) for at, c in enumerate(header.cells) if c and at not in used]

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line, and its cell for every column that the header has."""
        header, places = self._header, list(self._places.items())
        width, reach = len(header.cells), max(self._places.values()) + 1
        won_at = self._places[WON]
        heading = header.cells[won_at] if header.line else None
        for line, cells in _records(self._below, header.separator, header.line):
            if len(cells) > width and _filled(cells[width:]):
                raise ValueError(
                    f"line {line}: has more cells than the header; put each result on its own line"
                )
            if len(cells) < reach:
                cells += [""] * (reach - len(cells))
            if cells[won_at].strip("\ufeff ") == heading and self._repeats_header(cells):
                continue
            yield line, {column: cells[at].strip() for column, at in places}

    def won(self, row: Mapping[str, str]) -> bool:
        return self._word(row, WON, self._outcomes, "win or loss, or 1 or 0")

    def fair(self, row: Mapping[str, str]) -> bool:
        said = "fair" not in row or self._word(row, "fair", _YES_NO, "yes or no, or 1 or 0")
        return said and not self.marked(row, "unfair")

    def marked(self, row: Mapping[str, str], column: str) -> bool:
        """A yes or no, where an empty cell or no such column is a no."""
        return bool(row.get(column)) and self._word(row, column, _YES_NO, "yes or no, or 1 or 0")

    def whole(self, row: Mapping[str, str], column: str) -> int:
        text = row.get(column, "0").replace("−", "-")
        if not re.fullmatch(r"[-+]?[0-9]{1,2}([.,]0+)?", text):
            raise self.refusal(row, column, "a whole number such as -1")
        return int(float(text.replace(",", ".")))

    def refusal(self, row: Mapping[str, str], column: str, allowed: str) -> ValueError:
        return ValueError(f"{self.headings[column]:.40} must be {allowed}, not {row[column]!r:.40}")

    def _word(
        self, row: Mapping[str, str], column: str, words: Mapping[str, bool], allowed: str
    ) -> bool:
        meaning = words.get(row[column].lower())
        if meaning is None:
            raise self.refusal(row, column, allowed)
        return meaning

    def _repeats_header(self, cells: list[str]) -> bool:
        """As where several files were pasted into one."""
        return all(
            cells[at].strip("\ufeff ") == self._header.cells[at] for at in self._places.values()
        )


def _lines(file: TextIO) -> Iterator[str]:
    number = 0
    while line := file.readline(MAX_LINE + 2):
        number += 1
        if len(line) > MAX_LINE and len(line.rstrip("\r\n")) > MAX_LINE:
            raise ValueError(f"line {number}: a line may be at most {MAX_LINE:,} characters wide")
        yield line


def _records(lines: Iterable[str], separator: str, above: int) -> Iterator[tuple[int, list[str]]]:
    # Strict, or an unclosed quote in a note would swallow the results below it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if _filled(cells):
                yield above + reader.line_num, cells
    except csv.Error as error:
        raise ValueError(f"line {above + reader.line_num}: check its quotes ({error})") from None


def _filled(cells: list[str]) -> bool:
    return bool("".join(cells).strip())


def _find_header(top: list[str], layout: Layout) -> _Header:
    likeliest: _Header | None = None
    starts = [
        at for at, line in enumerate(top[:_HEADER_WITHIN]) if line.strip(f" \r\n{_SEPARATORS}")
    ]
    for start in starts:
        if likeliest and likeliest.results and likeliest.results[0] <= start + 1:
            break  # results have begun: its first row is at fault, and must not pass for a title
        readings = filter(None, (_read_header(top, start, s, layout) for s in _SEPARATORS))
        header = max(readings, key=_promise, default=None)
        if header and header.fits:
            return header
        if header and (not likeliest or header.results):
            likeliest = header
        if not header and start == starts[0] and layout.bare_list:
            word = top[start].strip(f' "\r\n{_SEPARATORS}').lower()
            if word == "won":
                raise ValueError("'won' could be a heading or a result; head the column 'result'")
            if word in _WIN_LOSS:
                return _Header(0, [WON], max(_SEPARATORS, key=top[start].count), {WON: [0]})
    if likeliest is None:
        raise NoHeaderError(f"needs a header with {layout.wanted}")
    return likeliest


def _promise(header: _Header) -> tuple[bool, int, int, int]:
    return header.fits, len(header.results), len(header.places), len(header.cells)


def _read_header(top: list[str], start: int, separator: str, layout: Layout) -> _Header | None:
    """The header that starts on this line, if it can be one with this separator."""
    records = _readable(_records(top[start:], separator, start))
    line, cells = next(records, (0, []))
    cells = [cell.strip() for cell in cells]
    # A spreadsheet may pad every line to its own last column, so empty ones are free.
    if sum(map(bool, cells)) > MAX_COLUMNS:
        raise ValueError(f"line {line}: a table may be at most {MAX_COLUMNS:,} columns wide")
    places = _places(cells, layout)
    if not places.keys() >= set(layout.needed):
        return None
    won_at = places[WON][0]
    below = {
        number: "".join(row[won_at : won_at + 1]).strip().lower()
        if not _filled(row[len(cells) :])
        else ""
        for number, row in islice(records, _ROWS_TRIED)
    }
    is_also_result = len(places) == 1 and cells[won_at].lower() in _SPELLED_OUT
    if is_also_result and not _SPELLED_OUT.keys().isdisjoint(below.values()):
        return None
    results = [at for at, word in below.items() if word in _WIN_LOSS or word in layout.more_words]
    fits = bool(results) and results[0] == min(below)
    return _Header(line, cells, separator, places, results, fits)


def _readable(records: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    """Up to a broken quote, which is reported only if it lies below the real header."""
    try:
        yield from records
    except ValueError:
        return


def _places(cells: list[str], layout: Layout) -> dict[str, list[int]]:
    free = {at: _letters(cell) for at, cell in enumerate(cells) if cell}
    places: dict[str, list[int]] = {}
    for tier in layout.tiers:
        for column, headings in tier.items():
            if column not in places and (found := [at for at in free if free[at] in headings]):
                places[column] = found
                free = {at: letters for at, letters in free.items() if at not in found}
    return places


def _letters(heading: str) -> str:
    """`Won? (1/0)` is `won`."""
    return re.sub(r"\([^)]*\)|\[[^]]*\]|[\W_]", "", heading[:100].lower())


def _one_line(heading: str) -> str:
    return " ".join(heading.split())
