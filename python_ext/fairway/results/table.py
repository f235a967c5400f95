"""A table of results, as a spreadsheet saves it or a person types it."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from fairway.results.cells import Cells, other_scale, thousands_mark
from fairway.results.guess import not_understood, with_names
from fairway.results.header import HEADER_WITHIN, ROWS_SAMPLED, find_header
from fairway.results.headings import RACE_TIMES, Chosen, key, name_parts
from fairway.results.records import filled, lines_of, records
from fairway.results.sample import by_role

_SPACERS = " \u00a0\u202f'’"
_POINTED = re.compile(r"^([0-9]+)[.,]0$")


class Table:
    """Raises ValueError, with the line and the fix. `file` must be opened with `newline=""`."""

    def __init__(self, file: TextIO, chosen: Chosen) -> None:
        lines = lines_of(file)
        top = list(islice(lines, HEADER_WITHIN + ROWS_SAMPLED))
        header = find_header(top, chosen)
        while header and (named := with_names(header, chosen)) != chosen:
            header, chosen = find_header(top, named), named
        if header is None:
            raise not_understood(top, chosen)
        self._sample, self.layout, self._places = sample, _, places = header[:3]
        self._below = chain(top[sample.line :], lines)
        self.headings = [heading for heading in sample.headings if heading]
        self.columns = sample.named(places)
        self.unused = [sample.headings[at] for at in sample.unused(places)]
        self._name = name_parts(sample.headings, places)
        self._scores = [*places.get("score", ()), *places.get("par", ())]
        scores = (cell for at in self._scores for cell in sample.column(at))
        thousands = thousands_mark(scores, sample.separator)
        self._no_thousands = str.maketrans("", "", thousands + _SPACERS)
        own = places.get("score", ())
        self.other_scale = other_scale([c for at in own for c in sample.column(at)], thousands)
        self.best = "low" if any(key(sample.headings[at]) in RACE_TIMES for at in own) else "high"
        # Some programs write every whole number as 12.0, the names of levels among them.
        names = [*self._name, *places.get("player", ())]
        self._pointed = [at for at in names if all(map(_POINTED.fullmatch, sample.column(at)))]

    def rows(self) -> Iterator[tuple[int, Cells, int]]:
        """Each row's line, its cells by role, and a hash of all that it holds.

        Under `group` is the whole name of an encounter that has several parts. The name is
        empty if it lacks a world that earlier rows gave: that may mean "as above", or none.
        """
        sample = self._sample
        places = self._places | ({"group": self._name} if "group" in self._places else {})
        plain = [(role, own[0]) for role, own in places.items() if len(own) == 1]
        joined = {role: own for role, own in places.items() if len(own) > 1}
        width, reach = len(sample.headings), max(map(max, places.values())) + 1
        last = sample.headings[reach - 1] if sample.line else None
        whole_name, given = "group" if "group" in places else "encounter", set[int]()
        for line, cells in records(self._below, sample.separator, sample.line):
            if len(cells) > width and filled(cells[width:]):
                raise ValueError(
                    f"line {line}: has more cells than the header; put each result on its own line"
                )
            if len(cells) < reach:
                cells += [""] * (reach - len(cells))
            if cells[reach - 1].strip("\ufeff ") == last and self._repeats_header(cells):
                continue
            for at in self._pointed:
                cells[at] = _POINTED.sub(r"\1", cells[at].strip())
            for at in self._scores:
                cells[at] = cells[at].translate(self._no_thousands)
            row = {role: cells[at].strip() for role, at in plain}
            if joined:
                row |= by_role(cells, joined)
                for at in self._name[:-1]:
                    if cells[at].strip():
                        given.add(at)
                    elif at in given:
                        row[whole_name] = ""
            yield line, row, hash(tuple(cells))

    def _repeats_header(self, cells: list[str]) -> bool:
        """As where several files were pasted into one."""
        places = (at for own in self._places.values() for at in own)
        return all(cells[at].strip("\ufeff ") == self._sample.headings[at] for at in places)
