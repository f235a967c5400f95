"""`fairway tune game`: the settings of any Godot project, found and checked by its own bots."""

import shlex
import sys
from argparse import Namespace
from pathlib import Path

from pydantic import ValidationError

from fairway import DirectorSettings, UsageError
from fairway.bots.hosts import Patience
from fairway.bots.run_log import log_text
from fairway.bots.runs import USUAL_RUNS
from fairway.bots.stage import Venue
from fairway.bots.subject import Subject
from fairway.bots.tasks import Answer, Errand, Request, Task
from fairway.tuning.reading import read_limited
from fairway.validation import problems
from fairway.words import counted
from fairway_tools import outputs
from fairway_tools.applying import apply_edit
from fairway_tools.destinations import check_destinations
from fairway_tools.engine import find_engine
from fairway_tools.progress import progress_bar
from fairway_tools.project import Project, import_assets
from fairway_tools.simulate.report import page
from fairway_tools.simulate.sides import Side
from fairway_tools.terminal import plain_console, print_table, printable
from fairway_tools.tune.game_options import task_of
from fairway_tools.tune.project_node import ProjectNode

SUMMARY = "Have your bots play your game, to find its settings and strengths, and to check them."


def run(args: Namespace) -> int:
    root = (args.project.parent if args.project.name == "project.godot" else args.project).resolve()
    if not (root / "project.godot").is_file():
        raise UsageError(f"{args.project}: has no project.godot; name your game's folder")
    task = task_of(args)
    scene = root / _in_project(args.scene, root, "--scene") if args.scene else None
    node = ProjectNode(root, scene)
    if task != "director" or args.encounter or not args.target:
        args.tuning = args.tuning or node.tuning_file()
    if args.apply and not args.tuning:
        raise UsageError("--apply needs the file to write into; add --tuning FILE")
    check_destinations(args, ["json", "report", "playtest"], ["tuning"])
    subject = _subject(args, node, task)
    errand = Errand(_request(args, root, task), subject)
    project = Project(root, find_engine())
    _list_extensions(root)
    import_assets(project)
    patience = Patience(args.minutes, args.timeout)
    with progress_bar() as show:
        answer = errand.run(Venue(project.engine.path, root, args.seed, args.jobs, patience), show)
    makers = {
        "json": lambda: outputs.json_text(answer.data()),
        "report": lambda: page([Side("", answer.whole())], shlex.join(["fairway", *sys.argv[1:]])),
    }
    if answer.runs:
        makers["playtest"] = lambda: log_text(answer.runs)
    outputs.write_all(args, makers, lambda: _summarise(answer, args, subject))
    if args.playtest and not answer.runs:
        raise UsageError(f"{args.playtest} was not written, since no run fitted the budget")
    return _apply(answer, args, subject) if args.apply else 0


def _subject(args: Namespace, node: ProjectNode, task: Task) -> Subject:
    names = ["target"] if task == "director" else [*DirectorSettings.model_fields, "adaptive"]
    given = {"target": args.target}
    stated = {name: given.get(name) or node.setting(name) for name in names}
    adaptive = stated.pop("adaptive", None) is not False
    try:
        settings = DirectorSettings.model_validate(
            {k: v for k, v in stated.items() if v is not None}
        )
    except ValidationError as error:
        raise UsageError(f"the FairwayDifficulty node: {'; '.join(problems(error))}") from None
    if not args.tuning:
        return Subject(settings=settings, adaptive=adaptive)
    return Subject(read_limited(args.tuning), str(args.tuning), settings, adaptive)


def _request(args: Namespace, root: Path, task: Task) -> Request:
    def as_godot_names_it(bot: str) -> str:
        is_path = not (bot.isidentifier() or bot.startswith("uid://"))
        return f"res://{_in_project(bot, root, '--bot')}" if is_path else bot

    return Request(
        bots=[as_godot_names_it(bot) for bot in args.bot],
        task=task,
        names=[name for name in args.encounter or () if name],
        presets=args.preset or (),
        sweep=args.sweep or "",
        target=args.target,
        strengths=tuple(args.range),
        encounters=args.encounters,
        minutes=args.within,
        runs=USUAL_RUNS if args.runs is None else args.runs,
    )


def _in_project(file: str, root: Path, flag: str) -> str:
    """A file, however it was typed, as its path from the project's folder."""
    for path in (root / file.removeprefix("res://"), Path(file).absolute()):
        if path.is_file() and (path.is_relative_to(root) or path.resolve().is_relative_to(root)):
            inside = path if path.is_relative_to(root) else path.resolve()
            return inside.relative_to(root).as_posix()
    raise UsageError(f"{flag}: there is no {file} in {root}")


def _list_extensions(root: Path) -> None:
    """As `list_extension`, for a project that may have other extensions, or none."""
    if not (listed := root / ".godot/extension_list.cfg").exists():
        listed.parent.mkdir(exist_ok=True)
        found = (path.relative_to(root) for path in sorted(root.glob("addons/**/*.gdextension")))
        listed.write_text("".join(f"res://{path.as_posix()}\n" for path in found), "utf-8")


def _summarise(answer: Answer, args: Namespace, subject: Subject) -> None:
    console = plain_console()
    for findings in answer.findings:
        for table in findings.tables:
            print_table(console, table)
        console.print()
        for line in answer.director.words if answer.director else [findings.method]:
            console.print(printable(line))
        for flag in findings.flags:
            console.print(f" ! {printable(flag)}", style="yellow")
    for note in answer.notes:
        console.print(printable(note))
    if answer.director:
        console.print("\nSet these on your FairwayDifficulty node:", style="bold")
        for name, value in answer.director.settings.items():
            console.print(f"  {name} = {value:g}")
        if subject.names(()) and not args.encounter:
            console.print("\n--each finds a strength for each encounter.", style="dim")
    if answer.strengths and not args.apply:
        console.print(
            f"\n--apply writes {counted(len(answer.strengths), 'strength')}.", style="dim"
        )
    if args.sweep and not args.report:
        console.print("\n--report FILE.html draws the plot.", style="dim")


def _apply(answer: Answer, args: Namespace, subject: Subject) -> int:
    if not answer.strengths:
        print(f"No strength in {args.tuning} would change.", file=sys.stderr)
        return 0
    after = subject.with_strengths(answer.strengths).content
    return apply_edit(args.tuning, subject.content, after, without_asking=args.yes)
