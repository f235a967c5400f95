"""Finds a table's header, its layout and the role of each column.

The header is the first line that fits a layout and has a result below it, so a title, a separator
inside a heading or a note that reads like a result cannot mislead.
"""

from collections.abc import Sequence
from typing import NamedTuple

from fairway.results.cells import OUTCOMES, SPELLED_OUT, YES_NO, CellError, ImpossibleRowError
from fairway.results.headings import COMMON, LOST, PARTS, Chosen, Places, key, locate, match, quoted
from fairway.results.layouts import LAYOUTS, single
from fairway.results.layouts.layout import Layout
from fairway.results.records import SEPARATORS, filled
from fairway.results.sample import Sample, by_role, sample_at

HEADER_WITHIN = 50  # lines
ROWS_SAMPLED = 1_000
_ROWS_TRIED = 20  # below a line, to tell whether it is the header


class Header(NamedTuple):
    sample: Sample
    layout: Layout
    places: Places
    rivals: Places  # the roles that several columns claim
    results: Sequence[int] = ()  # the lines just below that hold a result

    @property
    def fits(self) -> bool:
        """Whether the very next row holds a result."""
        return bool(self.results) and self.results[0] == self.sample.rows[0][0]


def find_header(top: Sequence[str], chosen: Chosen) -> Header | None:
    """In the first lines of a table. Raises ValueError if it is ambiguous."""
    likeliest: Header | None = None
    starts = [at for at, line in enumerate(top[:HEADER_WITHIN]) if line.strip(f" \r\n{SEPARATORS}")]
    for start in starts:
        if likeliest and likeliest.results and likeliest.results[0] <= start + 1:
            break  # results have begun: its first row is at fault, and must not pass for a title
        readings = (
            _header(sample_at(top, start, each, _ROWS_TRIED), chosen) for each in SEPARATORS
        )
        header = max(filter(None, readings), key=_promise, default=None)
        if header and (not likeliest or header.results):
            likeliest = _header(
                sample_at(top, start, header.sample.separator, ROWS_SAMPLED), chosen
            )
        if header and header.fits:
            break
        if not header and start == starts[0] and (bare := _bare_list(top[start])):
            return bare
    for role, places in likeliest.rivals.items() if likeliest else ():
        assert likeliest
        names = quoted(likeliest.sample.headings[at] for at in places[:3])
        raise ValueError(
            f"line {likeliest.sample.line}: {names} mean the same; rename all but one, or choose "
            f"with --column {role}=HEADING"
        )
    return likeliest


def _promise(header: Header) -> tuple[bool, int, int, int]:
    return header.fits, len(header.results), len(header.places), len(header.sample.headings)


def _bare_list(first: str) -> Header | None:
    """Results alone, one a line."""
    word = first.strip(f' "\r\n{SEPARATORS}').lower()
    if word == "won":
        raise ValueError("'won' could be a heading or a result; head the column 'result'")
    sample = Sample(0, max(SEPARATORS, key=first.count), ["result"], [])
    return Header(sample, single.LAYOUT, {"result": [0]}, {}) if word in OUTCOMES else None


def _header(sample: Sample, chosen: Chosen) -> Header | None:
    taken = locate(sample.headings, chosen)
    if taken.get("result") and key(sample.headings[taken["result"][0]]) in LOST:
        taken |= {"lost": taken["result"], "result": []}
    if any(map(taken.get, ("wins", "losses", "lost"))):
        taken.setdefault("result", [])
    for layout in LAYOUTS:
        places, rivals = _places(sample, layout, taken)
        rows = [by_role(cells, places) for _, cells in sample.rows]
        if layout.fits(by_role(sample.headings, places), rows):
            break
    else:
        return None
    if len(places) == 1 and _is_a_result_too(sample, *next(iter(places.values()))[:1]):
        return None
    results = []
    for (line, cells), row in zip(sample.rows[:_ROWS_TRIED], rows, strict=False):
        try:
            layout.outcome(row)
        except CellError:
            continue
        except ImpossibleRowError:
            pass
        if not filled(cells[len(sample.headings) :]):
            results.append(line)
    return Header(sample, layout, places, rivals, results)


def _is_a_result_too(sample: Sample, at: int) -> bool:
    """As `ogre,won` is, above `wolf,lost`."""
    below = {cell.lower() for cell in sample.column(at)[:_ROWS_TRIED]}
    words = OUTCOMES.keys() - YES_NO.keys()
    return sample.headings[at].lower() in words and bool(not below or below & SPELLED_OUT.keys())


def _places(sample: Sample, layout: Layout, taken: Places) -> tuple[Places, Places]:
    found = match(sample.headings, [*layout.headings, *COMMON], taken)
    if "result" in found and not any(_holds_results(sample, at) for at in found["result"]):
        # Such as a score under `result`, beside a yes or no under `solved`.
        other = match(sample.headings, layout.headings, taken | {"": found["result"]})
        if any(_holds_results(sample, at) for at in other.get("result", ())):
            found["result"] = other["result"]
    if "result" in found or taken.get("result"):
        found.pop("lost", None)
    if "encounter" in taken:
        found.pop("group", None)
    elif "encounter" not in found and "group" in found:
        found["encounter"] = found.pop("group")
    found = {role: _unlike(sample, role, own) for role, own in found.items()}
    rivals = {role: own for role, own in found.items() if len(own) > 1 and role != "group"}
    found |= {role: own[:1] for role, own in rivals.items()}
    places = {role: own for role, own in (found | taken).items() if own}
    if "encounter" in found and _holds_numbers(sample, found["encounter"][0]):
        # A bare number may be half of a name, as in level 2, wave 5.
        parts = (at for at in sample.unused(places) if key(sample.headings[at]) in PARTS)
        if group := [*places.get("group", ()), *(at for at in parts if _holds_numbers(sample, at))]:
            places["group"] = group
    return places, rivals


def _unlike(sample: Sample, role: str, places: list[int]) -> list[int]:
    """Of the columns that claim a role, those that could play it and differ."""
    if role == "result":
        places = [at for at in places if _holds_results(sample, at)] or places
    if len(places) == 1:
        return places
    columns = {
        tuple(OUTCOMES.get(cell.lower(), cell) for cell in sample.column(at)): at
        for at in reversed(places)
    }
    return sorted(columns.values())


def _holds_results(sample: Sample, at: int) -> bool:
    return 2 * sum(cell.lower() in OUTCOMES for cell in sample.column(at)) > len(sample.rows)


def _holds_numbers(sample: Sample, at: int) -> bool:
    return 2 * sum(map(str.isdigit, sample.column(at))) > len(sample.rows)
