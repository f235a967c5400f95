"""The one reader of results: logs and tables, in files, folders or zips."""

from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from fairway.errors import UsageError
from fairway.progress import Progress, silent
from fairway.results.archives import Opener
from fairway.results.guess import ColumnsError, NoResultsError
from fairway.results.headings import COMMON, Chosen
from fairway.results.layouts import LAYOUTS
from fairway.results.log_reader import LogReader
from fairway.results.results import Results
from fairway.results.sources import Source, count_rows, find_sources
from fairway.results.table_reader import TableReader
from fairway.validation import suggestion
from fairway.words import listed

_TIERS = [*COMMON, *(tier for layout in LAYOUTS for tier in layout.headings)]
ROLES = list(dict.fromkeys(role for tier in _TIERS for role in tier))
_ROWS_BETWEEN_UPDATES = 2_000


def read_results(
    paths: Sequence[Path],
    columns: Chosen | None = None,
    *,
    without: Sequence[Path] = (),
    is_known: Callable[[str], bool] = lambda name: False,
    kind_of: Callable[[str], str | None] = lambda name: None,
    progress: Progress = silent,
) -> Results:
    """`columns` names the headings of roles. `without` are files and folders to leave out.

    `is_known` tells the game's own encounters, and `kind_of` the pattern that a made-up name fits.
    Raises `UsageError`, which is a `ColumnsError` if naming the columns would help.
    """
    for role in (columns or {}).keys() - set(ROLES):
        raise UsageError(f"a column cannot be the {role!r:.40}. {suggestion(role, ROLES)}")
    results, opener = Results(kind_of), Opener()
    logs, tables = LogReader(results), TableReader(results, columns or {})
    passed_over: dict[Path, ValueError] = {}

    def on_row() -> None:
        if len(results) % _ROWS_BETWEEN_UPDATES == 0:
            progress(len(results) / rows, "Reading")

    try:
        sources = find_sources(paths, without, opener, results.notes)
        rows = count_rows(sources, opener, progress)
        for source in sources:
            progress(len(results) / rows, "Reading")
            before = len(results)
            with opener.open(source.file) as stream:
                try:
                    if source.is_log:
                        logs.read(stream, source.path, on_row)
                    else:
                        with TextIOWrapper(stream, "utf-8-sig", newline="") as text:
                            tables.read(text, source.path, on_row)
                    results.files += 1
                except ValueError as error:
                    if len(results) > before or not _may_pass_over(source, error):
                        raise _blamed(source.path, error) from None
                    passed_over[source.path] = error
    except OSError as error:
        raise UsageError(f"{error.filename}: cannot be read: {error.strerror}") from None
    finally:
        opener.close()
    if not results.files:
        tabular = (path for path, error in passed_over.items() if isinstance(error, ColumnsError))
        path = next(tabular, next(iter(passed_over)))
        raise _blamed(path, passed_over[path])
    if passed_over:
        names = listed([path.name for path in passed_over])
        results.notes.append(f"Passed over files with no result column: {names}.")
    try:
        logs.finish()
    except ValueError as error:
        raise UsageError(str(error)) from None
    tables.finish(is_known)
    if results.kinds:
        kinds = listed(list(results.kinds))
        results.notes.append(f"With so many made-up names, counted the later ones as {kinds}.")
    return results


def _may_pass_over(source: Source, error: ValueError) -> bool:
    """A folder may hold other files, but one that looks like results must not be lost."""
    if isinstance(error, ColumnsError):
        has_result = error.guess.keys() & {"result", "lost", "wins"}
        return not source.named and not (has_result and len(error.guess) > 1)
    return not source.named and (isinstance(error, NoResultsError) or not source.is_meant)


def _blamed(path: Path, error: ValueError) -> UsageError:
    if isinstance(error, ColumnsError):
        return ColumnsError(f"{path}: {error.args[0]}", error.headings, error.guess)
    if isinstance(error, UnicodeDecodeError):
        return UsageError(f"{path}: is not UTF-8 text; save it as CSV UTF-8")
    return UsageError(f"{path}: {error}")
