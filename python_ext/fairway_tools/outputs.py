"""The flags that several commands share, and where each output goes."""

import csv
import io
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from fairway import DirectorSettings, UsageError
from fairway.files import write_whole
from fairway.simulation import Cell, whole_number
from fairway_tools.workers import MAX_JOBS, usable_cores

STANDARD_OUTPUT = Path("-")


def add_seed_and_jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(0, 10**12 - 1),
        default=0,
        metavar="N",
        help="the first run's seed; the next run takes the next (default: 0)",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, MAX_JOBS),
        default=usable_cores(),
        metavar="N",
        help="processes to use; results do not depend on it (default: one a core)",
    )


def add_target(parser: ArgumentParser) -> None:
    def target(text: str) -> float:
        try:
            return DirectorSettings(target=float(text)).target
        except ValueError:
            raise ArgumentTypeError(f"must be from 0.01 to 0.99, not {text!r:.40}") from None

    usual = DirectorSettings().target
    words = f"the win rate aimed for (default: {usual})"
    parser.add_argument("--target", type=target, default=usual, metavar="N", help=words)


def add_printable(parser: ArgumentParser, flag: str, what: str) -> None:
    parser.add_argument(
        flag,
        type=Path,
        nargs="?",
        const=STANDARD_OUTPUT,
        metavar="FILE",
        help=f"write {what} to FILE, or print them in place of the summary",
    )


def check_destinations(args: Namespace, outputs: Iterable[str], inputs: Iterable[str]) -> None:
    """Refuse before the runs what would fail, or destroy an input, after them. Both are flags."""
    taken = {path.resolve(): flag for flag in inputs if (path := getattr(args, flag, None))}
    for flag in outputs:
        if (path := getattr(args, flag)) is None:
            continue
        if (other := taken.setdefault(path.resolve(), flag)) != flag:
            place = "the standard output" if path == STANDARD_OUTPUT else path
            raise UsageError(f"--{other} and --{flag} both use {place}; give --{flag} its own file")
        if path.is_dir():
            raise UsageError(f"--{flag}: {path} is a folder; name a file")
        if not path.parent.is_dir():
            raise UsageError(f"--{flag}: there is no folder {path.parent}")


def write_all(
    args: Namespace, makers: Mapping[str, Callable[[], str]], summarise: Callable[[], None]
) -> None:
    """Each flag's text to its file, and the summary unless one of them is printed."""
    wanted = {flag: path for flag in makers if (path := getattr(args, flag))}
    printed = next((flag for flag, path in wanted.items() if path == STANDARD_OUTPUT), None)
    # Files first, as a closed pipe ends the process; but one that fails must not cost the summary.
    try:
        for flag, path in wanted.items():
            if flag != printed:
                write(path, makers[flag]())
    finally:
        if printed:
            if isinstance(sys.stdout, io.TextIOWrapper):  # as in a file, whatever the locale
                sys.stdout.reconfigure(encoding="utf-8", errors="replace")
            sys.stdout.write(makers[printed]())
        else:
            summarise()


def write(path: Path, text: str) -> None:
    content = text.encode(errors="replace")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(content)
        else:
            write_whole(path.resolve(), content)
    except OSError as error:
        raise UsageError(f"{path}: cannot be written: {error.strerror}") from None
    print(f"Wrote {path}", file=sys.stderr)


def json_text(data: Mapping[str, Any]) -> str:
    return json.dumps(data, indent=2, allow_nan=False) + "\n"


def csv_text(rows: Iterable[Mapping[str, Cell]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        if not text.tell():
            writer.writerow(row)
        writer.writerow(map(_inert, row.values()))
    return text.getvalue()


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run a name that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_formula else cell


def run_plainly(command: Callable[[], int]) -> int:
    """The exit code, with a message and no traceback for bad input or Ctrl+C."""
    try:
        return command()
    except UsageError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130
