"""`simulate campaign`: modelled owners run the mowing company until they buy the depot."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import groupby, product
from typing import Any

from fairway import load_tuning
from fairway.kit import Tuning
from fairway.simulation import (
    Cell,
    Chart,
    Column,
    Findings,
    Runner,
    Series,
    Study,
    Table,
    UsageError,
    add_director_settings,
    add_director_switch,
    director_is_on,
    director_settings,
)
from fairway_games.company.owners.campaign import MOST_DAYS, Plan, play
from fairway_games.company.owners.habits import HABITS
from fairway_games.company.owners.summary import Summary
from fairway_games.company.rules.money import ledger
from fairway_games.company.tuning.dial_rows import check_dials

_LEVELS = ("relaxed", "normal", "hard")
_COMPARISONS = ("presets", "mixes", "owners", "steps")
_ONE_OFF = ("opening", "depot")
_ROW = ("seed", "depot_day", "days", "jobs", "wins", "mishaps", "plain_repeats")
_Figures = dict[str, dict[str, Any]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--preset",
        metavar="NAME",
        help="relaxed, normal or hard, or its name in the game (default: normal)",
    )
    for axis in load_tuning().axes:
        parser.add_argument(
            f"--{axis}", type=str.lower, choices=_LEVELS, help="this dial, over the preset"
        )
    parser.add_argument(
        "--owner",
        type=str.lower,
        choices=list(HABITS),
        default="typical",
        help="who runs the company (default: typical)",
    )
    parser.add_argument(
        "--compare",
        type=str.lower,
        choices=_COMPARISONS,
        help="also run, on the same seeds: every preset, every mix of dials, every owner with the "
        "director on and off, or every preset held at the easiest and hardest step",
    )
    add_director_switch(parser)
    add_director_settings(parser)


def run(args: Namespace, runner: Runner) -> Findings:
    chosen = _chosen_plan(args, runner.tuning)
    plans = {_name(runner.tuning, plan, args.compare): plan for plan in _compared(args, chosen)}
    chosen_name = _name(runner.tuning, chosen, args.compare)
    plans.setdefault(chosen_name, chosen)
    cases = [plan._replace(seed=seed) for plan in plans.values() for seed in runner.seeds]
    summaries = {name: Summary() for name in plans}
    rows: list[tuple[Cell, ...]] = []
    campaigns = runner.map(play, cases, "Campaigns")
    for (name, seed), campaign in zip(product(plans, runner.seeds), campaigns, strict=True):
        summaries[name].add(campaign)
        rows.append((name, seed, *(getattr(campaign, key) for key in _ROW[1:])))
    figures = {name: summary.figures() for name, summary in summaries.items()}
    return Findings(
        title="Campaigns to the depot",
        method=f"{len(runner.seeds):,} campaigns a setting, from seed {runner.seeds.start}, each "
        f"played by a modelled owner through the game's own rules for at most {MOST_DAYS} days. "
        f"Unless a row says otherwise, the owner is {chosen.owner} and the director is "
        f"{args.director}.",
        data={
            **_described(chosen),
            **figures[chosen_name],
            "settings": {name: _described(plans[name]) | figures[name] for name in plans},
        },
        rows=(dict(zip(("setting", *_ROW), row, strict=True)) for row in rows),
        tables=[
            _outcome_table(figures),
            _play_table(figures),
            _money_table(figures),
            _milestones_table(figures[chosen_name], chosen_name),
        ],
        charts=[_mixes_chart(plans, figures)] if args.compare == "mixes" else _charts(summaries),
        flags=[
            f"{name}: {1 - found['reached_depot']:.0%} had no depot after {MOST_DAYS} days."
            for name, found in figures.items()
            if found["reached_depot"] < 1
        ],
    )


def _chosen_plan(args: Namespace, tuning: Tuning) -> Plan:
    level = _preset_level(tuning, args.preset or "normal")
    dials = {axis: vars(args).get(axis) or level for axis in load_tuning().axes}
    check_dials(tuning)
    settings = director_settings(args)[0]
    return Plan(dials, 0, args.owner, director_is_on(args), settings)


def _preset_level(tuning: Tuning, name: str) -> str:
    def letters(text: str) -> str:
        return re.sub(r"[\W_]", "", text.lower())

    for level in _LEVELS:
        if letters(name) in (level, letters(tuning.presets[level].label)):
            return level
    known = ", ".join(f"{level} ({tuning.presets[level].label})" for level in _LEVELS)
    raise UsageError(f"--preset: must be one of {known}, not {name!r:.40}")


def _compared(args: Namespace, chosen: Plan) -> Iterator[Plan]:
    presets = [chosen._replace(dials=dict.fromkeys(chosen.dials, level)) for level in _LEVELS]
    if args.compare == "presets":
        yield from presets
    elif args.compare == "mixes":
        for levels in product(_LEVELS, repeat=len(chosen.dials)):
            yield chosen._replace(dials=dict(zip(chosen.dials, levels, strict=True)))
    elif args.compare == "owners":
        for owner, adaptive in product(HABITS, (True, False)):
            yield chosen._replace(owner=owner, adaptive=adaptive)
    elif args.compare == "steps" and chosen.settings:
        ends = (-chosen.settings.max_ease, chosen.settings.max_toughen)
        for plan, step in product(presets, ends):
            yield plan._replace(held_step=step)


def _name(tuning: Tuning, plan: Plan, comparison: str | None) -> str:
    if comparison == "owners":
        return f"{plan.owner}, director {'on' if plan.adaptive else 'off'}"
    label = tuning.label_of(plan.dials)
    return label if plan.held_step is None else f"{label}, held at step {plan.held_step:+}"


def _described(plan: Plan) -> dict[str, Any]:
    keys = ("dials", "owner", "adaptive", "held_step")
    return {key: getattr(plan, key) for key in keys}


def _outcome_table(figures: _Figures) -> Table:
    columns = {
        "win_rate": Column("Jobs won", ".0%"),
        "mean_step": Column("Mean step", "+z.1f"),
        "mishaps_per_job": Column("Mishaps a job", ".2f"),
    }
    days = ("median", "p10", "p90")
    return Table(
        "Depot day",
        [
            Column("Setting"),
            *(Column(key.title(), ".0f") for key in days),
            *columns.values(),
            Column("Longest wait", ".0f"),
        ],
        [
            [
                name,
                *(found["depot_day"][key] for key in days),
                *(found[key] for key in columns),
                found["longest_wait"]["median"],
            ]
            for name, found in figures.items()
        ],
    )


def _play_table(figures: _Figures) -> Table:
    columns = {
        "jobs_per_day": Column("Jobs a day", ".1f"),
        "job_seconds": Column("Seconds a job", ".0f"),
        "plain_repeats": Column("Plain repeats", ".0%"),
        "weeks_with_a_choice": Column("Weeks with a choice", ".0%"),
    }
    return Table(
        "Mown in person",
        [Column("Setting"), Column("Hours", ".1f"), *columns.values()],
        [
            [name, found["hours"]["median"], *(found[key] for key in columns)]
            for name, found in figures.items()
        ],
    )


def _money_table(figures: _Figures) -> Table:
    categories = [category for category in ledger.LABELS if category not in _ONE_OFF]
    return Table(
        "Dollars a day",
        [Column("Setting"), *(Column(category.title(), "z.0f") for category in categories)],
        [
            [name, *(found["money_per_day"].get(category, 0) for category in categories)]
            for name, found in figures.items()
        ],
    )


def _milestones_table(found: dict[str, Any], setting: str) -> Table:
    by_day = groupby(found["milestones"], lambda milestone: round(milestone["day"]))
    return Table(
        f"Met for the first time: {setting}",
        [Column("Median day", ".0f"), Column("Milestones")],
        [[day, ", ".join(f"{it['name']} ({it['kind']})" for it in met)] for day, met in by_day],
    )


def _mixes_chart(plans: dict[str, Plan], figures: _Figures) -> Chart:
    days = {
        "".join(level[0].upper() for level in plan.dials.values()): day
        for name, plan in plans.items()
        if (day := figures[name]["depot_day"]["median"])
    }
    axes = ", ".join(axis.title() for axis in load_tuning().axes)
    mixes = Series("mixes", list(days), list(days.values()))
    x_label = f"{axes} (Relaxed, Normal or Hard)"
    return Chart("Median depot day of each mix", x_label, "Day", [mixes], "bars")


def _charts(summaries: dict[str, Summary]) -> list[Chart]:
    cash, bought = [], []
    for name, summary in summaries.items():
        balances = summary.cash_by_day()
        cash.append(Series(name, range(1, len(balances) + 1), balances))
        reached_on = sorted(day for day in summary.depot_days if day)
        shares = {day: rank / len(summary.depot_days) for rank, day in enumerate(reached_on, 1)}
        shares = {min(shares, default=1) - 1: 0.0} | shares
        bought.append(Series(name, list(shares), list(shares.values())))
    return [
        Chart("Cash in hand", "Day", "Median dollars", cash),
        Chart("Owners who have the depot", "Day", "Share of owners", bought, "steps", percent=True),
    ]


STUDY = Study("run the mowing company to the depot with modelled owners", 200, add_arguments, run)
