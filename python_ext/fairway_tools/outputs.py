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
from fairway.words import inert
from fairway_tools.destinations import STANDARD_OUTPUT, refuse_unless_ours
from fairway_tools.workers import MAX_JOBS, usable_cores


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


def add_target(parser: ArgumentParser, otherwise: str = "") -> None:
    """`otherwise` says where the aim comes from when the flag is left out, and so None."""

    def target(text: str) -> float:
        try:
            return DirectorSettings(target=float(text)).target
        except ValueError:
            raise ArgumentTypeError(f"must be from 0.01 to 0.99, not {text!r:.40}") from None

    usual = DirectorSettings().target
    words = f"the win rate aimed for (default: {otherwise or usual})"
    default = None if otherwise else usual
    parser.add_argument("--target", type=target, default=default, metavar="N", help=words)


def add_printable(parser: ArgumentParser, flag: str, what: str) -> None:
    parser.add_argument(
        flag,
        type=Path,
        nargs="?",
        const=STANDARD_OUTPUT,
        metavar="FILE",
        help=f"write {what} to FILE, or print them in place of the summary",
    )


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
                text = makers[flag]()
                refuse_unless_ours(flag, path, csv_start=text.partition("\n")[0])
                write(path, text)
    finally:
        if printed:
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
    return json.dumps({"generator": "Fairway", **data}, indent=2, allow_nan=False) + "\n"


def csv_text(rows: Iterable[Mapping[str, Cell]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        if not text.tell():
            writer.writerow(row)
        writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in row.values())
    return text.getvalue()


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
