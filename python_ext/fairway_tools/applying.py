"""Shows a change to a tuning file, asks, and writes it; `fairway undo` takes it back."""

import hashlib
import sys
from argparse import ArgumentParser
from pathlib import Path

from fairway import UsageError
from fairway.files import write_if_unchanged, write_whole
from fairway.tuning.encounter_edit import changed_lines
from fairway.tuning.reading import read_limited
from fairway_tools import outputs
from fairway_tools.steps import cache_dir
from fairway_tools.terminal import plain_console, printable

_STYLES = {"+": "green", "-": "red", "@": "dim", " ": "dim"}


def apply_edit(path: Path, before: bytes, after: bytes, without_asking: bool) -> int:
    """Gives the exit code. It talks on the error stream, so that it goes with `--json`."""
    _show(before, after)
    if not without_asking:
        print(f"Write this to {path}? [y/N] ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()
        if answer.strip().lower() not in ("y", "yes"):
            words = "Nothing was written." if answer else "\nNothing was written; add --yes."
            print(words, file=sys.stderr)
            return 0 if answer else 1
    try:
        (kept := _kept_before(path, after)).parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, before)
    except OSError as error:
        raise UsageError(f"{error.filename}: cannot be written: {error.strerror}") from None
    _write(path, before, after)
    print(f"Wrote {path}. To take it back: fairway undo {path}", file=sys.stderr)
    return 0


def main(argv: list[str]) -> int:
    parser = ArgumentParser(prog="fairway undo", description="Take back the last --apply.")
    parser.add_argument("tuning", type=Path, metavar="FILE", help="the tuning file that it wrote")
    return outputs.run_plainly(lambda: _undo(parser.parse_args(argv).tuning))


def _undo(path: Path) -> int:
    after = read_limited(path)
    if not (kept := _kept_before(path, after)).is_file():
        raise UsageError(f"{path} is not as an --apply left it, so it was left as it is")
    _show(after, before := kept.read_bytes())
    _write(path, after, before)
    if not before:  # --apply started the file
        path.unlink()
    print(f"Put {path} back as it was.", file=sys.stderr)
    return 0


def _kept_before(path: Path, after: bytes) -> Path:
    """Named for what was written, so that a file edited since is never undone."""
    return cache_dir() / "undo" / hashlib.sha256(bytes(path.resolve()) + after).hexdigest()


def _show(before: bytes, after: bytes) -> None:
    console = plain_console(stderr=True)
    for line in changed_lines(before, after):
        console.print("…" if line[0] == "@" else printable(line), style=_STYLES[line[0]])


def _write(path: Path, before: bytes, after: bytes) -> None:
    try:
        is_written = write_if_unchanged(path.resolve(), before, after)
    except OSError as error:
        raise UsageError(f"{path}: cannot be written: {error.strerror}") from None
    if not is_written:
        raise UsageError(f"{path} has changed meanwhile, so it was left as it is; run this again")
