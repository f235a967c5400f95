"""Finds a playtest's files, refuses too much before reading any, and reads each by its kind."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fairway.errors import UsageError
from fairway.playtest import log
from fairway.playtest.log_reader import LogReader
from fairway.playtest.results import Results, Row
from fairway.playtest.sheet_reader import SheetReader
from fairway.playtest.words import counted, listed
from fairway.progress import Progress
from fairway.result_table import NoHeaderError

MAX_LINES = 2_000_000
MAX_BYTES = 600_000_000
MAX_FILES = 100_000
_SUFFIXES = (log.SUFFIX, ".csv", ".tsv")
_UNREAD = (".zip", ".7z", ".rar", ".gz", ".xlsx", ".xls", ".ods", ".numbers")
_UNREAD_FIX = "unpack an archive, and save a spreadsheet as CSV UTF-8"
_FEWER = "report on part of the playtest at a time"
_CHUNK = 1 << 20
_ROWS_BETWEEN_UPDATES = 2_000


class _Source(NamedTuple):
    path: Path
    named: bool  # by the user; a folder may also hold files that are not results


def read_results(paths: Sequence[Path], preset: str, progress: Progress) -> Results:
    results, logs, sheets = Results(preset), LogReader(), SheetReader()
    passed_over: list[str] = []
    try:
        sources = _find(paths, results.notes)
        lines, read = _count_lines(sources, progress), 0
        for path, named in sources:
            progress(read / lines, "Reading")
            try:
                for row in _rows(path, logs, sheets):
                    results.add(row)
                    if (read := read + 1) % _ROWS_BETWEEN_UPDATES == 0:
                        progress(read / lines, "Reading")
                results.files += 1
            except UnicodeDecodeError:
                raise UsageError(f"{path}: is not UTF-8 text; save it as CSV UTF-8") from None
            except ValueError as error:
                if named or len(sources) == 1 or not isinstance(error, NoHeaderError):
                    raise UsageError(f"{path}: {error}") from None
                passed_over.append(path.name)
    except OSError as error:
        raise UsageError(f"{error.filename}: cannot be read: {error.strerror}") from None
    if passed_over:
        files = counted(len(passed_over), "file")
        results.notes.append(f"Passed over {files} with no result column: {listed(passed_over)}.")
    results.notes += logs.notes() + sheets.notes()
    results.logged = logs.encounters
    return results


def _rows(path: Path, logs: LogReader, sheets: SheetReader) -> Iterator[Row]:
    with path.open("rb") as file:
        # Mail and chat programs rename attachments, so a log is also known by how it starts.
        starts_like_log = file.peek().removeprefix(b"\xef\xbb\xbf").startswith(b'{"format"')
        if starts_like_log or path.suffix.lower() == log.SUFFIX:
            yield from logs.rows(file, path)
        else:
            with io.TextIOWrapper(file, "utf-8-sig", newline="") as text:
                yield from sheets.rows(text, path)


def _find(paths: Sequence[Path], notes: list[str]) -> list[_Source]:
    found: dict[Path, _Source] = {}
    unread: list[str] = []
    for given in paths:
        if not given.is_dir():
            if not given.is_file():
                raise UsageError(f"{given}: there is no such file or folder")
            if given.suffix.lower() in _UNREAD:
                raise UsageError(f"{given}: is neither a log nor CSV; {_UNREAD_FIX}")
            found[given.resolve()] = _Source(given, named=True)
            continue
        inside: list[Path] = []
        for path in given.rglob("*"):
            if any(part.startswith(".") for part in path.relative_to(given).parts):
                continue
            if path.suffix.lower() in _UNREAD:
                unread.append(path.name)
            elif path.suffix.lower() in _SUFFIXES and path.is_file():
                inside.append(path)
            if len(found) + len(inside) > MAX_FILES:
                raise UsageError(f"a playtest may be at most {MAX_FILES:,} files; {_FEWER}")
        for path in sorted(inside):
            found.setdefault(path.resolve(), _Source(path, named=False))
    if unread:
        notes.append(f"Did not open {listed(sorted(unread))}: {_UNREAD_FIX}.")
    if not found:
        where = listed([str(path) for path in paths]) or "the playtest"
        raise UsageError(" ".join([f"{where}: holds no log (.jsonl) or CSV file.", *notes]))
    return list(found.values())


def _count_lines(sources: list[_Source], progress: Progress) -> int:
    if sum(source.path.stat().st_size for source in sources) > MAX_BYTES:
        raise UsageError(f"a playtest may be at most {MAX_BYTES // 10**6} MB; {_FEWER}")
    lines = 1
    for source in sources:
        with source.path.open("rb") as file:
            while chunk := file.read(_CHUNK):
                progress(0, "Counting")
                lines += chunk.count(b"\n") or chunk.count(b"\r")
                if lines > MAX_LINES + len(sources) + 1:  # headers are free
                    raise UsageError(f"a playtest may hold at most {MAX_LINES:,} results; {_FEWER}")
    return lines
