"""What the bots found, as the tables, charts and words that the terminal, page and editor show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise
from statistics import fmean, median
from typing import Any, NamedTuple

from fairway.bots.runs import TRIES, Attempt, Run
from fairway.bots.strengths import TunedEncounter, TunedEncounters
from fairway.bots.sweep import Sweep, Swept
from fairway.bots.trials import short_name
from fairway.bots.tuned import TunedGame
from fairway.bots.win_curve import Interval
from fairway.intervals import wilson
from fairway.simulation.findings import Cell, Chart, Column, Findings, Series, Table
from fairway.words import counted, listed, percent

_FAR = 0.15  # of the win rate, from its aim
_SURE = 3.3  # standard deviations, since many rates are judged at once


class _Tally(NamedTuple):
    attempts: int
    win_rate: float
    low: float
    high: float

    @classmethod
    def of(cls, results: Sequence[bool]) -> "_Tally":
        return cls(len(results), fmean(results), *wilson(fmean(results), len(results)))

    def text(self) -> str:
        return _rate(Interval(self.win_rate, self.low, self.high))

    def surely(self) -> tuple[float, float]:
        return wilson(self.win_rate, self.attempts, _SURE)


def of_director(tuned: TunedGame) -> Findings:
    columns = [Column("Strength", "g"), Column("Wins"), Column("95% interval")]
    tables, series = [], []
    for bot in tuned.bots:
        rows: list[list[Cell]] = [
            [point.strength, percent(point.chance), f"{percent(point.low)}–{percent(point.high)}"]
            for point in bot.curve
        ]
        tables.append(Table(f"The win curve of {bot.bot}", columns, rows))
        rates = [Interval(point.chance, point.low, point.high) for point in bot.curve]
        series.append(_series(short_name(bot.bot), [point.strength for point in bot.curve], rates))
    settings = ", ".join(f"{name} = {value:g}" for name, value in tuned.settings.items())
    return Findings(
        title=f"The director's settings: {settings}",
        method=" ".join(tuned.words),
        data=asdict(tuned),
        rows=[],
        tables=tables,
        charts=[Chart("Wins by strength", "strength", "wins", series, percent=True)],
    )


def of_encounters(tuned: TunedEncounters) -> Findings:
    columns = [Column("Encounter"), Column("Aim", ".0%"), Column("Wins now")]
    columns += [Column("Strength", "g"), Column("On its aim at"), Column("New", "g")]
    columns += [Column("Wins then"), Column("Played", ",")]
    flags = [each.problem for each in tuned.encounters if each.problem]
    if unsure := [e.name for e in tuned.encounters if not (e.settled or e.problem)]:
        flags.append(
            f"The win rate is not known to within 4 points at {listed(unsure)}, so a strength "
            "there changes only if it is surely off. A larger budget narrows the intervals."
        )
    known = [each for each in tuned.encounters if each.wins and each.wins_now]
    names = [each.name for each in known]
    series = [
        _series("now", names, [each.wins_now for each in known if each.wins_now]),
        _series("with the new strengths", names, [each.wins for each in known if each.wins]),
    ]
    return Findings(
        title="Each encounter's strength",
        method=f"{short_name(tuned.bot)} played {counted(tuned.played, 'encounter')} on the "
        "default level, at step 0. Brackets hold 95% intervals.",
        data={"bot": tuned.bot, "encounters": {e.name: _data(e) for e in tuned.encounters}},
        rows=[],
        tables=[Table("Strengths", columns, [_cells(each) for each in tuned.encounters])],
        charts=[Chart("Before and after", "encounter", "wins", series, "bars", percent=True)],
        flags=flags,
    )


def of_runs(runs: Sequence[Run], wanted: int, with_strengths: str = "") -> Findings:
    """`with_strengths` says which were played, if they are not the tuning's."""
    groups = defaultdict[tuple[str, str], list[Run]](list)
    for run in runs:
        groups[run.preset, run.bot].append(run)
    presets, bots = (list(dict.fromkeys(names)) for names in zip(*groups, strict=True))
    bots.sort(key=lambda bot: _tally(_attempts(r for r in runs if r.bot == bot)).win_rate)
    middle = bots[(len(bots) - 1) // 2]
    data = {preset: {bot: _run_data(groups[preset, bot]) for bot in bots} for preset in presets}
    columns = [Column("Preset"), Column("Bot"), Column("Runs", ","), Column("Aim", ".0%")]
    columns += [Column("Wins"), Column("Last step", "+g"), Column("Never stuck", ".0%")]
    rows = [_run_cells(preset, bot, data[preset][bot]) for preset in presets for bot in bots]
    tables = [Table("Each preset", [*columns, Column("Most often stuck at")], rows, keys=2)]
    own = {preset: data[preset][middle] for preset in presets}
    names = [name for name in own[presets[0]]["encounters"] if name]
    tallies = {p: [_read(own[p]["encounters"][name]) for name in names] for p in presets}
    charts = []
    if names:
        title = f"The wins of {short_name(middle)}"
        cells = [[name, *(tallies[p][at].text() for p in presets)] for at, name in enumerate(names)]
        tables.append(Table(title, [Column("Encounter"), *map(Column, presets)], cells))
        series = [_series(p, names, [Interval(*t[1:]) for t in tallies[p]]) for p in presets]
        charts.append(
            Chart("From first to last", "encounter", "wins", series, "bars", percent=True)
        )
    flags = list(_run_flags(short_name(middle), own))
    if (fewest := min(map(len, groups.values()))) < wanted:
        flags.append(f"The budget had room for {counted(fewest, 'run')} of the {wanted:,} wanted.")
    settings = runs[0].settings
    return Findings(
        title=f"The whole run{with_strengths}",
        method=f"The bots played {counted(len(runs), 'run')}, with base_strength "
        f"{settings.base_strength:g} and step_size {settings.step_size:g}. A bot that loses an "
        f"encounter {TRIES} times is stuck there, and moves on. Brackets hold 95% intervals.",
        data={"presets": data},
        rows=[],
        tables=tables,
        charts=charts,
        flags=flags,
    )


def of_sweep(sweep: Sweep, swept: Sequence[Swept], preset: str, names: Sequence[str]) -> Findings:
    values = [override.value for override in sweep.overrides]
    labels = [str(v).lower() if isinstance(v, bool) else str(v) for v in values]
    numbers = [each for each in values if not isinstance(each, bool | str)]
    are_numbers = len(numbers) == len(values)
    tallies, data = defaultdict[str, list[_Tally]](list), defaultdict[str, list[Any]](list)
    for bot, override, outcomes in swept:
        tallies[bot].append(tally := _Tally.of([each.won for each in outcomes]))
        scores = [each.score for each in outcomes if each.score is not None]
        score = median(scores) if scores and len(names) == 1 else None
        data[bot].append({"value": override.value, **tally._asdict(), "median_score": score})
    columns = [Column(sweep.key), *(Column(short_name(bot)) for bot in tallies)]
    rows = [
        [label, *(own[at].text() for own in tallies.values())] for at, label in enumerate(labels)
    ]
    tables = [Table("Wins", columns, rows)]
    medians = [[own[at]["median_score"] for own in data.values()] for at in range(len(values))]
    if any(score is not None for row in medians for score in row):
        scored = [[label, *row] for label, row in zip(labels, medians, strict=True)]
        tables.append(Table("Median score", [Column(c.heading, ".4g") for c in columns], scored))
    x = numbers if are_numbers else labels
    series = [
        _series(short_name(b), x, [Interval(*t[1:]) for t in own]) for b, own in tallies.items()
    ]
    kind: Any = "lines" if are_numbers else "bars"
    flags = []
    if not any(_differ(min(own, key=_wins), max(own, key=_wins)) for own in tallies.values()):
        flags.append(
            f"No value of {sweep.key} is surely harder than another. Try a wider range or a larger "
            "budget, and check that the game reads it and does not set it itself."
        )
    where = f" at {listed(names)}" if names else ""
    return Findings(
        title=f"Wins by {sweep.key}",
        method=f"Each bot played {counted(min(len(each.outcomes) for each in swept), 'encounter')} "
        f"or more for each value{where}, on {preset}, at step 0. Brackets hold 95% intervals.",
        data={"sweep": sweep.key, "preset": preset, "bots": dict(data)},
        rows=[],
        tables=tables,
        charts=[Chart(f"Wins by {sweep.key}", sweep.key, "wins", series, kind, percent=True)],
        flags=flags,
    )


def _cells(each: TunedEncounter) -> list[Cell]:
    on_aim = "{:g} ({:g}–{:g})".format(*each.on_aim) if each.on_aim else None
    now, then = (_rate(wins) if wins else None for wins in (each.wins_now, each.wins))
    figures = [now, each.strength_now, on_aim, each.strength, then, each.encounters]
    return [each.name, each.target, *figures]


def _data(each: TunedEncounter) -> dict[str, Any]:
    return {k: v._asdict() if isinstance(v, Interval) else v for k, v in asdict(each).items()}


def _run_data(runs: Sequence[Run]) -> dict[str, Any]:
    by_name = defaultdict[str, list[Attempt]](list)
    for attempt in (attempts := _attempts(runs)):
        by_name[attempt.encounter.name].append(attempt)
    stuck = Counter(name for run in runs for name in run.stuck_at)
    return {
        "runs": len(runs),
        **_against_aim(attempts),
        "last_step": median(run.attempts[-1].encounter.step for run in runs),
        "never_stuck": fmean(not run.stuck_at for run in runs),
        "encounters": {n: _against_aim(own) | {"stuck": stuck[n]} for n, own in by_name.items()},
    }


def _run_cells(preset: str, bot: str, data: dict[str, Any]) -> list[Cell]:
    name, worst = max(data["encounters"].items(), key=lambda item: item[1]["stuck"])
    figures = [data["target"], _read(data).text(), data["last_step"], data["never_stuck"]]
    stuck_at = name if name and worst["stuck"] else None
    return [preset, short_name(bot), data["runs"], *figures, stuck_at]


def _run_flags(bot: str, presets: dict[str, dict[str, Any]]) -> Iterator[str]:
    for (easier, first), (harder, second) in pairwise(presets.items()):
        if _differ(_read(first), _read(second)):
            yield f"{harder} is easier than {easier}: {bot} wins {_read(second).text()} on it."
    for preset, data in presets.items():
        if verdict := _off_aim(data):
            yield (
                f"{preset} is {verdict}: {bot} wins {_read(data).text()}, and the aim is "
                f"{percent(data['target'])}. Change its dials, or its encounters."
            )
        for word in ("too hard", "too easy"):
            off = [name for name, own in data["encounters"].items() if _off_aim(own) == word]
            if any(off) and (word != verdict or len(off) < len(data["encounters"]) / 2):
                yield f"On {preset}, {listed(off)} {'are' if off[1:] else 'is'} {word} for {bot}."


def _off_aim(data: dict[str, Any]) -> str:
    (low, high), miss = _read(data).surely(), data["win_rate"] - data["target"]
    if low <= data["target"] <= high or abs(miss) <= _FAR:
        return ""
    return "too easy" if miss > 0 else "too hard"


def _differ(lower: _Tally, higher: _Tally) -> bool:
    """Whether `higher` surely wins more."""
    return lower.high < higher.low


def _wins(tally: _Tally) -> float:
    return tally.win_rate


def _attempts(runs: Iterable[Run]) -> list[Attempt]:
    return [attempt for run in runs for attempt in run.attempts]


def _tally(attempts: Sequence[Attempt]) -> _Tally:
    return _Tally.of([each.outcome.won for each in attempts])


def _against_aim(attempts: Sequence[Attempt]) -> dict[str, Any]:
    aim = round(fmean(each.encounter.target for each in attempts), 4)
    return {"target": aim, **_tally(attempts)._asdict()}


def _read(data: dict[str, Any]) -> _Tally:
    return _Tally(*(data[key] for key in _Tally._fields))


def _series(name: str, x: Sequence[float] | Sequence[str], rates: Sequence[Interval]) -> Series:
    return Series(name, x, [rate.value for rate in rates], [rate[1:] for rate in rates])


def _rate(rate: Interval) -> str:
    return f"{rate.value:.0%} ({rate.low * 100:.0f}–{rate.high * 100:.0f})"
