"""No command writes over an input, or over a file that Fairway did not make."""

import re
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from fairway import UsageError

STANDARD_OUTPUT = Path("-")
_HEAD_BYTES = 4096
# How Fairway's own files begin, by the flag that writes them. A tuning file has no such mark,
# since its owner goes on to edit it.
_MARKS = {
    "json": rb'\{\s*"generator": "Fairway"',
    "playtest": rb'\{[^\n]*"player":"bot:',
    "report": rb'(?s).*<meta name="generator" content="Fairway">',
}


def check_destinations(
    args: Namespace, outputs: Iterable[str], inputs: Iterable[str], csv_start: str | None = None
) -> None:
    """Refuse before the runs what would fail, or destroy something, after them.

    `outputs` and `inputs` are flags. Without `csv_start`, the way that this command's CSV begins,
    that file is checked only as it is written.
    """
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
        if path != STANDARD_OUTPUT and (flag != "csv" or csv_start):
            refuse_unless_ours(flag, path, csv_start or "")


def refuse_unless_ours(flag: str, path: Path, csv_start: str) -> None:
    """A file may be replaced if it is empty, or an earlier output of the same kind."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    mark = re.escape(csv_start.encode()[:_HEAD_BYTES]) if flag == "csv" else _MARKS.get(flag)
    if head and not (mark and re.match(mark, head)):
        raise UsageError(
            f"--{flag} names the file to write, and {path} would be lost; "
            f"give --{flag} its own file, or delete that one"
        )
