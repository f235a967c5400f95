"""`fairway playtest`: the report in a terminal, and its files."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.padding import Padding

from fairway import UsageError, load_tuning
from fairway.difficulty.tuning_file import read_limited
from fairway.playtest.analysis import analyse
from fairway.playtest.page import page
from fairway.playtest.rating_edit import plan_ratings
from fairway.playtest.report import Report
from fairway.playtest.table import HEADINGS, LEGEND, NOTHING_TO_CHANGE, cells
from fairway.playtest.words import counted, percent
from fairway.simulation import Cell, Column, Table
from fairway_tools import outputs
from fairway_tools.progress import progress_bar
from fairway_tools.terminal import plain_console, print_table, printable

_MOST_ROWS = 200
_OUTPUTS = ("json", "csv", "report")


def main(argv: list[str]) -> int:
    return outputs.run_plainly(lambda: _run(_parser().parse_args(argv)))


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="fairway playtest", description="Find where players get stuck, from their results."
    )
    add = parser.add_argument
    add(
        "paths",
        nargs="+",
        type=Path,
        metavar="FOLDER_OR_FILE",
        help="playtest logs, or CSV files with columns for the player, encounter and result",
    )
    add("--tuning", type=Path, metavar="FILE", help="the game's tuning, for its labels and aims")
    add("--apply", action="store_true", help="show the ratings, then write them into --tuning")
    add("--yes", action="store_true", help="with --apply: write without asking")
    add("--preset", default="", metavar="NAME", help="only the results played on this preset")
    outputs.add_target(parser)
    add("--report", type=Path, metavar="FILE.html", help="write the page to show the team")
    outputs.add_printable(parser, "--json", "the figures as JSON")
    outputs.add_printable(parser, "--csv", "the encounters as CSV")
    return parser


def _run(args: Namespace) -> int:
    if args.apply and not args.tuning:
        raise UsageError("--apply needs the file to write into; add --tuning FILE")
    if args.yes and not args.apply:
        raise UsageError("--yes answers the question that --apply asks; add --apply")
    outputs.check_destinations(args, _OUTPUTS, ["tuning"])
    _protect_results(args)
    is_new = args.apply and not args.tuning.exists()
    tuning = load_tuning(args.tuning) if args.tuning and not is_new else None
    with progress_bar() as show:
        report = analyse(args.paths, tuning, preset=args.preset, target=args.target, progress=show)
    makers = {
        "json": lambda: outputs.json_text(report.data()),
        "csv": lambda: outputs.csv_text(_rows(report)),
        "report": lambda: page(report),
    }
    outputs.write_all(args, makers, lambda: _summarise(report, has_page=bool(args.report)))
    if args.csv == outputs.STANDARD_OUTPUT:  # the table has no place for them
        _print_lines(plain_console(stderr=True), "About these results", report.notes)
    return _apply(report, args.tuning, args.yes) if args.apply else 0


def _protect_results(args: Namespace) -> None:
    """`--csv results.csv` is an easy slip, and would replace the results with their summary."""
    for flag in _OUTPUTS:
        if not (path := getattr(args, flag)) or not path.is_file():
            continue
        is_given = any(path.resolve() == given.resolve() for given in args.paths)
        if not is_given and path.suffix.lower() in (".csv", ".tsv", ".jsonl"):
            with path.open("rb") as file:
                is_ours = file.read(16) == b"encounter,label,"
            inside = (path.resolve().is_relative_to(given.resolve()) for given in args.paths)
            is_given = not is_ours and any(inside)
        if is_given:
            raise UsageError(f"--{flag}: {path} is one of the results; give it its own file")


def _rows(report: Report) -> Iterator[dict[str, Cell]]:
    for name, figures in report.data()["encounters"].items():
        words = {
            "flags": " ".join(figures["flags"]),
            "evidence": " ".join(figures["evidence"].values()),
        }
        rounded = {key: round(n, 4) if isinstance(n, float) else n for key, n in figures.items()}
        yield {"encounter": name, **rounded, **words}


def _summarise(report: Report, has_page: bool) -> None:
    console = plain_console()
    console.print(report.summary, style="bold")
    shown = report.encounters
    title = "In order of play" if report.ordered else "Easiest first"
    if len(shown) > _MOST_ROWS:
        shown = [each for each in shown if each.flags and not each.has("too_few")]
        title += ", flagged only; --report, --csv and --json have them all"
    columns = [Column(heading) for heading in HEADINGS]
    print_table(console, Table(title, columns, [cells(each) for each in shown]))
    console.print(LEGEND, style="dim")
    if len(report.presets) > 1:
        columns = [Column("Preset"), Column("Players", ","), Column("Attempts", ","), Column("Won")]
        rows: list[list[Cell]] = [
            [each.name, each.players, each.attempts, percent(each.win_rate)]
            for each in report.presets
        ]
        print_table(console, Table("Presets (--preset reports on one)", columns, rows))
    _print_lines(console, "The director", report.director.words)
    _print_lines(console, "About these results", report.notes)
    console.print("\nWhat to change", style="bold")
    for advice in report.advice:
        console.print(f" ! {printable(advice.title)}", style="yellow")
        console.print(
            Padding(printable(f"{advice.evidence} {advice.remedy}"), (0, 3), expand=False)
        )
    if not report.advice:
        console.print(f" {NOTHING_TO_CHANGE}")
    if not has_page:
        console.print("\n--report FILE.html draws the curve and the funnel.", style="dim")


def _print_lines(console: Console, title: str, lines: list[str]) -> None:
    if lines:
        console.print(f"\n{title}", style="bold")
    for line in lines:
        console.print(Padding(printable(line), (0, 1), expand=False))


def _apply(report: Report, path: Path, without_asking: bool) -> int:
    """On the error stream, so that it goes with `--json`."""

    def read() -> bytes:
        return read_limited(path) if path.exists() else b""

    console, before = plain_console(stderr=True), read()
    edit = plan_ratings(report, before, str(path))
    if not edit.changes:
        console.print(f"\nNo rating in {path} would change.")
        return 0
    columns = [Column("Encounter"), Column("Now", "+g"), Column("New", "+.1f")]
    print_table(console, Table(f"Ratings for {path}", columns, edit.changes))
    if not without_asking:
        print(f"Write {counted(len(edit.changes), 'rating')}? [y/N] ", end="", file=sys.stderr)
        sys.stderr.flush()
        answer = sys.stdin.readline()
        if answer.strip().lower() not in ("y", "yes"):
            console.print("Nothing was written." if answer else "\nNothing was written; add --yes.")
            return 0 if answer else 1
    if read() != before:
        raise UsageError(f"{path} has changed meanwhile, so it was left as it is; run this again")
    outputs.write(path, edit.after.decode())
    return 0
