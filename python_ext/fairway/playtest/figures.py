"""Each encounter's and each preset's figures."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from fairway.intervals import Z95
from fairway.odds import AVERAGE_ODDS, Estimate, logistic
from fairway.playtest.advised_strength import log_factor
from fairway.playtest.comparison import Change
from fairway.playtest.funnel import Stage
from fairway.playtest.report import EncounterReport, PresetReport
from fairway.playtest.scores import spreads
from fairway.playtest.study import Study
from fairway.playtest.win_rate import WinRate
from fairway.results.results import FAIR, NOBODY, Context, Results
from fairway.tuning.levels import capitalised

_CURVE_LEVEL = re.compile(r"Level [0-9]+")  # as the recorder names an unnamed encounter


def of_encounters(
    study: Study, stages: Sequence[Stage | None], changes: Mapping[str, Change]
) -> Iterator[EncounterReport]:
    results, tuning, sums, fit = study.results, study.tuning, study.sums, study.fit
    traffic = study.journeys.traffic
    aims = [
        won.aim if won.attempts else study.aims.of(Context(), name)
        for name, won in zip(results.encounters, sums.encounters, strict=True)
    ]
    scores = spreads(results, tuning, aims)
    seconds = _medians(results, results.seconds, results.status, FAIR)
    margins = _medians(results, results.margin, results.losses, 0)
    for name, at in results.encounters.items():
        spec = tuning.encounter(name) if tuning else None
        label = spec.label if tuning and spec and name in tuning.encounters else ""
        won, stage, (rating, error) = sums.encounters[at], stages[at], fit.rating(at)
        half = Z95 * math.sqrt(error**2 + fit.shared_variance)
        low, high = won.interval()
        on_aim = study.rating_on_aim(at, aims[at])
        own, gap = study.strengths.own[at], Estimate(rating - on_aim, error)
        factor = math.exp(log_factor(gap, fit.slope, won.wins in (0, won.attempts)))
        advised = own if factor == 1 else min(max(float(f"{own * factor:.3g}"), 0.001), 1000)
        yield EncounterReport(
            name=name,
            label=label or name or "(unnamed)",
            attempts=won.attempts,
            players=stage.players if stage else None,
            wins=won.wins,
            win_rate=won.rate,
            win_rate_low=low,
            win_rate_high=high,
            retries=traffic[at].retries / traffic[at].winners if traffic[at].winners else None,
            never_won=stage.players - stage.winners if stage else None,
            stopped=stage.stopped if stage else None,
            stopped_beaten=stage.stopped_beaten if stage else None,
            gave_up=stage.gave_up if stage else None,
            gave_up_beaten=stage.gave_up_beaten if stage else None,
            rating=rating,
            rating_low=rating - half,
            rating_high=rating + half,
            chance=logistic(AVERAGE_ODDS - rating),
            chance_low=logistic(AVERAGE_ODDS - rating - half),
            chance_high=logistic(AVERAGE_ODDS - rating + half),
            aim=round(aims[at], 4),
            rating_on_aim=on_aim,
            seconds=seconds.get(at),
            margin=margins.get(at),
            strength=own,
            advised_strength=advised,
            expected=logistic(AVERAGE_ODDS - rating - fit.slope.value * math.log(advised / own)),
            scores=scores.get(at),
            old_win_rate=changes[name].old_win_rate if name in changes else None,
            change=changes[name].logits.value if name in changes else None,
            is_curve_level=name in results.logged
            and not spec
            and bool(_CURVE_LEVEL.fullmatch(name)),
        )


def _medians(
    results: Results, values: Sequence[float], column: Sequence[int], wanted: int
) -> dict[int, float]:
    """By encounter, over the fair rows whose `column` holds `wanted`."""
    known: dict[int, list[float]] = {}
    for row, value in enumerate(values):
        if not math.isnan(value) and column[row] == wanted and results.status[row] == FAIR:
            known.setdefault(results.encounter[row], []).append(value)
    return {at: median(own) for at, own in known.items()}


def of_presets(study: Study) -> list[PresetReport]:
    """Easiest first."""
    tuning, sums, aims = study.tuning, study.sums, study.aims
    has_totals = NOBODY in study.results.players
    labels = {name: each.label for name, each in tuning.presets.items()} if tuning else {}
    presets = [
        of_preset(
            name, labels.get(name) or capitalised(name), won, None if has_totals else won.players
        )
        for name, won in sums.presets.items()
        if name
    ]
    places = {each.name: aims.place(each.name) for each in presets}
    return sorted(presets, key=lambda p: (places[p.name] is None, places[p.name], -p.target))


def of_preset(name: str, label: str, won: WinRate, players: int | None) -> PresetReport:
    return PresetReport(name, label, players, won.attempts, won.rate, round(won.aim, 4))
