"""The lines of a table, split into cells."""

import csv
from collections.abc import Iterable, Iterator
from typing import TextIO

MAX_LINE = 100_000  # characters
SEPARATORS = ",;\t|"

Record = tuple[int, list[str]]  # the line that it ends on, and its cells


def lines_of(file: TextIO) -> Iterator[str]:
    number = 0
    while line := file.readline(MAX_LINE + 2):
        number += 1
        if len(line) > MAX_LINE and len(line.rstrip("\r\n")) > MAX_LINE:
            raise ValueError(f"line {number}: a line may be at most {MAX_LINE:,} characters wide")
        yield line


def records(lines: Iterable[str], separator: str, above: int) -> Iterator[Record]:
    """All but the empty ones. `above` is the number of lines that came before `lines`."""
    # Strict, or an unclosed quote in a note would swallow the results below it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if filled(cells):
                yield above + reader.line_num, cells
    except csv.Error as error:
        raise ValueError(f"line {above + reader.line_num}: check its quotes ({error})") from None


def readable(lines: Iterable[str], separator: str, above: int) -> Iterator[Record]:
    """Up to a broken quote, which is reported only if it lies below the real header."""
    try:
        yield from records(lines, separator, above)
    except ValueError:
        return


def filled(cells: list[str]) -> bool:
    return bool("".join(cells).strip())
