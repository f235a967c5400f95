"""Finds the files to read, and refuses too much before reading any."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fairway.errors import UsageError
from fairway.progress import Progress
from fairway.results import log
from fairway.results.archives import File, Opener
from fairway.results.log_reader import is_log
from fairway.words import in_natural_order, listed

MAX_LINES = 2_000_000
MAX_BYTES = 1_000_000_000
MAX_FILES = 100_000
_TABLES = (".csv", ".tsv")
_PACKED = (".zip", ".7z", ".rar", ".gz", ".xlsx", ".xls", ".ods", ".numbers")
_PACKED_FIX = "unpack an archive, and save a spreadsheet as CSV UTF-8"
_FEWER = "report on part of the playtest at a time"
_CHUNK = 1 << 20
_OWN_REPORT = b"encounter,label,"  # how the report's --csv starts


class Source(NamedTuple):
    file: File
    is_log: bool
    named: bool  # by the user; a folder or a zip may also hold files that are not results

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def is_meant(self) -> bool:
        """Whether its name says that it holds results."""
        return self.named or self.path.suffix.lower() in (*_TABLES, log.SUFFIX)


def find_sources(
    paths: Sequence[Path], without: Sequence[Path], opener: Opener, notes: list[str]
) -> list[Source]:
    """In the order of their names, with day2 before day10. Adds to `notes` what it leaves."""
    found: dict[Path, Source] = {}
    packed, others = [], []
    unwanted = [path.resolve() for path in without]
    if paths and all(any(map(path.resolve().is_relative_to, unwanted)) for path in paths):
        raise UsageError(f"{paths[0]}: is among the older files; keep the new ones apart from them")
    for seen, (file, named) in enumerate(each for path in paths for each in _files(path, opener)):
        if seen >= MAX_FILES:
            raise UsageError(f"a playtest may be at most {MAX_FILES:,} files; {_FEWER}")
        path, place = file.path, file.path.resolve()
        if path.name == log.PLAYER_FILE or any(map(place.is_relative_to, unwanted)):
            continue
        if path.suffix.lower() in _PACKED:
            if named:
                raise UsageError(f"{path}: is neither a log, CSV nor a zip; {_PACKED_FIX}")
            packed.append(path.name)
        elif not (source := _source(file, named, opener)):
            others.append(path.name)
        elif named or place not in found:
            found[place] = source
    if packed:
        notes.append(f"Did not open {listed(sorted(packed))}: {_PACKED_FIX}.")
    if others:
        notes.append(f"Passed over files that hold no results: {listed(sorted(others))}.")
    if not found:
        where = listed([str(path) for path in paths]) or "the playtest"
        raise UsageError(" ".join([f"{where}: holds no log (.jsonl) or CSV file.", *notes]))
    return _ordered(list(found.values()))


def count_rows(sources: Sequence[Source], opener: Opener, progress: Progress) -> int:
    """About how many there are, and at least 1."""
    _refuse_over_limit(sum(source.file.size for source in sources))
    rows = 1
    for source in sources:
        with opener.open(source.file) as stream:
            while chunk := stream.read(_CHUNK):
                progress(0, "Counting")
                if source.is_log:
                    rows += chunk.count(log.RESULT_KEY)
                else:
                    rows += chunk.count(b"\n") or chunk.count(b"\r")
                if rows > MAX_LINES + len(sources) + 1:  # headers are free
                    raise UsageError(f"a playtest may hold at most {MAX_LINES:,} results; {_FEWER}")
    return rows


def _refuse_over_limit(size: int) -> None:
    if size > MAX_BYTES:
        raise UsageError(f"a playtest may be at most {MAX_BYTES // 10**6:,} MB unpacked; {_FEWER}")


def _files(given: Path, opener: Opener) -> Iterator[tuple[File, bool]]:
    """Each with whether it is `given` itself. A zip inside a zip is not opened."""
    if not (given.is_dir() or given.is_file()):
        raise UsageError(f"{given}: there is no such file or folder")
    for path in filter(Path.is_file, given.rglob("*") if given.is_dir() else [given]):
        files = [File(path, path.stat().st_size)]
        if path.suffix.lower() == ".zip" and not _is_hidden(path, given):
            _refuse_over_limit(files[0].size)
            try:
                files = opener.files_in(path)
            except UsageError:  # one tester's broken zip is named, and does not stop the report
                if path == given:
                    raise
        yield from (
            (file, file.path == given) for file in files if not _is_hidden(file.path, given)
        )


def _is_hidden(path: Path, given: Path) -> bool:
    return any(part.startswith(".") and part != ".." for part in path.parts[len(given.parts) :])


def _source(file: File, named: bool, opener: Opener) -> Source | None:
    with opener.open(file) as stream:
        start = stream.read(4096)
    suffix = file.path.suffix.lower()
    if is_log(start) or suffix == log.SUFFIX:
        return Source(file, True, named)
    may_be_table = suffix in (*_TABLES, ".txt", "") or ".csv" in file.path.name.lower()
    is_table = named or (may_be_table and not start.startswith(_OWN_REPORT))
    return Source(file, False, named) if is_table else None


def _ordered(sources: list[Source]) -> list[Source]:
    """Names that differ only in their numbers are put in order, as a shell would not have.

    Other files that the user named stay in the order given.
    """
    if not all(source.named for source in sources):
        sources.sort(key=lambda source: (source.named, not source.named and str(source.path)))
    firsts: dict[str, int] = {}
    for place, source in enumerate(sources):
        firsts.setdefault(_pattern(source), place)
    return sorted(
        sources, key=lambda each: (firsts[_pattern(each)], in_natural_order(str(each.path)))
    )


def _pattern(source: Source) -> str:
    return re.sub(r"[0-9]+", "0", str(source.path).casefold())
