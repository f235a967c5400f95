"""JSON and CSV, and where each output goes."""

import csv
import io
import json
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from fairway.files import write_whole
from fairway.simulation import Cell, UsageError
from fairway_tools.simulate.sides import Side
from fairway_tools.simulate.summary import print_summary

STANDARD_OUTPUT = Path("-")
_JSON_FORMAT = 1
_OUTPUT_FLAGS = ("json", "csv", "report")
_INPUT_FLAGS = ("tuning", "against", "replay")


def check_destinations(args: Namespace) -> None:
    """Refuse before the runs what would fail, or destroy an input, after them."""
    taken = {path.resolve(): flag for flag in _INPUT_FLAGS if (path := getattr(args, flag, None))}
    for flag in _OUTPUT_FLAGS:
        if (path := getattr(args, flag)) is None:
            continue
        if (other := taken.setdefault(path.resolve(), flag)) != flag:
            place = "the standard output" if path == STANDARD_OUTPUT else path
            raise UsageError(f"--{other} and --{flag} both use {place}; give --{flag} its own file")
        if path.is_dir():
            raise UsageError(f"--{flag}: {path} is a folder; name a file")
        if not path.parent.is_dir():
            raise UsageError(f"--{flag}: there is no folder {path.parent}")


def write_all(args: Namespace, sides: Sequence[Side], argv: list[str]) -> None:
    makers: dict[str, Callable[[], str]] = {
        "json": lambda: _json(args, sides),
        "csv": lambda: _csv(sides),
        "report": lambda: _report(sides, argv),
    }
    wanted = {flag: path for flag in makers if (path := getattr(args, flag))}
    printed = next((flag for flag, path in wanted.items() if path == STANDARD_OUTPUT), None)
    # Files first, as a closed pipe ends the process; but one that fails must not cost the summary.
    try:
        for flag, path in wanted.items():
            if flag != printed:
                _write(path, makers[flag]())
    finally:
        if printed:
            sys.stdout.write(makers[printed]())
        else:
            print_summary(sides)


def _write(path: Path, text: str) -> None:
    try:
        write_whole(path, text.encode(errors="replace"))
    except OSError as error:
        raise UsageError(f"{path}: cannot be written: {error.strerror}") from None
    print(f"Wrote {path}", file=sys.stderr)


def _json(args: Namespace, sides: Sequence[Side]) -> str:
    first, *others = (
        {"tuning": name, **findings.data, "flags": list(findings.flags)} for name, findings in sides
    )
    header = {"format": _JSON_FORMAT, "study": args.name, "runs": args.runs, "seed": args.seed}
    against = {"against": others[0]} if others else {}
    return json.dumps(header | first | against, indent=2, allow_nan=False) + "\n"


def _csv(sides: Sequence[Side]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for name, findings in sides:
        for row in findings.rows:
            row = {"tuning": name, **row} if len(sides) > 1 else row
            if not text.tell():
                writer.writerow(row)
            writer.writerow(map(_inert, row.values()))
    return text.getvalue()


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run a name that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_formula else cell


def _report(sides: Sequence[Side], argv: list[str]) -> str:
    from fairway_tools.simulate.report import page  # matplotlib takes a second to import

    return page(sides, shlex.join(["fairway", "simulate", *argv]))
