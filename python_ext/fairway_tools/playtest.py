"""`fairway playtest`: the report in a terminal, and its files."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.padding import Padding

from fairway import DirectorSettings, UsageError, load_tuning
from fairway.playtest import balance, table
from fairway.playtest.analysis import analyse
from fairway.playtest.flags import FLAGS
from fairway.playtest.page import page
from fairway.playtest.report import Report
from fairway.simulation import Cell, Column, Table
from fairway.tuning.reading import read_limited
from fairway.validation import suggestion
from fairway_tools import outputs
from fairway_tools.applying import apply_edit
from fairway_tools.destinations import STANDARD_OUTPUT, check_destinations
from fairway_tools.progress import progress_bar
from fairway_tools.terminal import plain_console, print_table, printable

_MOST_ROWS = 200
_COMPARING = {"harder", "easier"}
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
        help="playtest logs or CSV files of results, in zips or not",
    )
    add(
        "--column",
        type=_column,
        nargs="+",
        action="extend",
        default=[],
        metavar="ROLE=HEADING",
        help="name columns, as in player=SubNo encounter=Chapter+Level result=PassedFlag",
    )
    add("--tuning", type=Path, metavar="FILE", help="the game's tuning, for its labels and aims")
    add("--apply", action="store_true", help="write strengths and ratings into --tuning")
    add("--yes", action="store_true", help="with --apply: write without asking")
    add("--preset", default="", metavar="NAME", help="only the results played on this preset")
    add(
        "--build",
        default="",
        metavar="NAME",
        help="this build, or all (default: the current tuning)",
    )
    add(
        "--against",
        nargs="+",
        default=[],
        metavar="OLD",
        help="say what became harder or easier since these files, or this build in the logs",
    )
    add(
        "--fail-on",
        type=_flags,
        action="extend",
        default=[],
        metavar="FLAG,FLAG",
        help="exit with 1 if one of these flags is raised",
    )
    outputs.add_target(parser)
    parser.set_defaults(target=None)  # the aims in the logs then hold
    add("--report", type=Path, metavar="FILE.html", help="write the page to show the team")
    outputs.add_printable(parser, "--json", "the figures as JSON")
    outputs.add_printable(parser, "--csv", "the encounters as CSV")
    return parser


def _column(text: str) -> tuple[str, list[str]]:
    role, equals, headings = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r:.40} must be like player=SubNo; name the files first")
    return role.strip().lower(), [each for each in headings.split("+") if each.strip()]


def _flags(text: str) -> list[str]:
    flags = [each.strip().lower() for each in text.split(",")]
    for flag in set(flags) - set(FLAGS):
        raise ArgumentTypeError(f"there is no flag {flag!r:.40}. {suggestion(flag, FLAGS)}")
    return flags


def _run(args: Namespace) -> int:
    if args.apply and not args.tuning:
        raise UsageError("--apply needs the file to write into; add --tuning FILE")
    if args.yes and not args.apply:
        raise UsageError("--yes answers the question that --apply asks; add --apply")
    if _COMPARING & set(args.fail_on) and not args.against:
        raise UsageError("harder and easier compare two builds; add --against OLD")
    check_destinations(args, _OUTPUTS, ["tuning"], csv_start="encounter,label,attempts,")
    is_new = args.apply and not args.tuning.exists()
    tuning = load_tuning(args.tuning) if args.tuning and not is_new else None
    with progress_bar() as show:
        report = analyse(
            args.paths,
            tuning,
            columns=dict(args.column),
            preset=args.preset,
            build=args.build,
            against=[Path(each) if Path(each).exists() else each for each in args.against],
            target=args.target or DirectorSettings().target,
            trusts_logs=args.target is None,
            progress=show,
        )
    makers = {
        "json": lambda: outputs.json_text(report.data()),
        "csv": lambda: outputs.csv_text(_rows(report)),
        "report": lambda: page(report),
    }
    outputs.write_all(args, makers, lambda: _summarise(report, has_page=bool(args.report)))
    if args.csv == STANDARD_OUTPUT:  # the table has no place for them
        _print_lines(plain_console(stderr=True), "About these results", report.notes)
    failed = _gate(report, args.fail_on)
    return (_apply(report, args.tuning, args.yes) if args.apply else 0) or failed


def _rows(report: Report) -> Iterator[dict[str, Cell]]:
    for name, figures in report.data()["encounters"].items():
        words = {
            "flags": " ".join(figures["flags"]),
            "evidence": " ".join(figures["evidence"].values()),
        }
        spread = figures.pop("scores") or {}
        figures |= {"par": spread.get("par"), "median_score": spread.get("median")}
        rounded = {key: round(n, 4) if isinstance(n, float) else n for key, n in figures.items()}
        yield {"encounter": name, **rounded, **words}


def _summarise(report: Report, has_page: bool) -> None:
    console = plain_console()
    console.print(report.summary, style="bold")
    shown = report.encounters
    title = "In order of play" if report.ordered else "Easiest first"
    if len(shown) > _MOST_ROWS:
        shown = [each for each in shown if each.faults]
        title += ", flagged only; --report, --csv and --json have them all"
    headings = table.headings(report)
    _print_table(console, title, headings, [table.cells(each, headings) for each in shown])
    console.print(table.LEGEND, style="dim")
    _print_table(console, "Scores", table.SCORE_HEADINGS, table.score_rows(report)[:_MOST_ROWS])
    if len(report.presets) > 1:
        rows = list(map(table.preset_cells, report.presets))
        _print_table(console, "Presets (--preset reports on one)", table.PRESET_HEADINGS, rows)
    if len(report.builds) > 1:
        rows = list(map(table.build_cells, report.builds[-_MOST_ROWS:]))
        _print_table(console, "Builds (--build reports on another)", table.BUILD_HEADINGS, rows)
    _print_lines(console, "Against the older build", report.comparison)
    _print_lines(console, "The director", report.director.words)
    _print_lines(console, "About these results", report.notes)
    console.print("\nWhat to change", style="bold")
    for advice in report.advice:
        console.print(f" ! {printable(advice.title)}", style="yellow")
        console.print(
            Padding(printable(f"{advice.evidence} {advice.remedy}"), (0, 3), expand=False)
        )
    if not report.advice:
        console.print(f" {table.NOTHING_TO_CHANGE}")
    if not has_page:
        console.print("\n--report FILE.html draws the curve and the funnel.", style="dim")


def _print_table(
    console: Console, title: str, headings: Sequence[str], rows: list[list[str]]
) -> None:
    if rows:
        print_table(console, Table(title, list(map(Column, headings)), rows))


def _print_lines(console: Console, title: str, lines: list[str]) -> None:
    if lines:
        console.print(f"\n{title}", style="bold")
    for line in lines:
        console.print(Padding(printable(line), (0, 1), expand=False))


def _apply(report: Report, path: Path, without_asking: bool) -> int:
    """On the error stream, so that it goes with `--json`."""
    console, before = plain_console(stderr=True), read_limited(path) if path.exists() else b""
    changes, after, summary = balance.plan_balance(report, before, str(path))
    rows = [each.cells() for each in changes]
    _print_table(console, balance.LEGEND, balance.HEADINGS, rows)
    console.print("\n" + printable(f"{path}: {summary}"))
    return apply_edit(path, before, after, without_asking) if changes else 0


def _gate(report: Report, kinds: list[str]) -> int:
    if _COMPARING & set(kinds) and all(each.change is None for each in report.encounters):
        raise UsageError(f"--fail-on has nothing to go by. {report.comparison[-1]}")
    _print_lines(plain_console(stderr=True), "Failed on", raised := report.flagged(kinds))
    return int(bool(raised))
