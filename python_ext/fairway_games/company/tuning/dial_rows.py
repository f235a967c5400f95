"""The rows of the dials that the company reads, typed and locked: `difficulty.machine.wear`."""

from dataclasses import dataclass, fields
from typing import Any

from fairway import UsageError, load_tuning
from fairway.kit import Game, Tuning


@dataclass(slots=True, frozen=True)
class MoneyRows:
    bills: float
    generosity: float
    late_invoices: float
    tax: float


@dataclass(slots=True, frozen=True)
class MachineRows:
    wear: float
    care_interval: float
    blade_hit: float
    blade_toughness: float
    crankshaft_bend: float
    start_pulls: int
    neglect: float
    hidden_faults: float


@dataclass(slots=True, frozen=True)
class MishapRows:
    repairs: float
    forgiveness: str
    service: float
    payment_plans: bool
    ears: float
    muscle_fade: float


@dataclass(slots=True, frozen=True)
class WorkRows:
    offer_half_life: float
    demand_growth: float


@dataclass(slots=True, frozen=True)
class AssistRows:
    line_assist: bool
    wheel_tracks: bool
    gauges: bool


@dataclass(slots=True, frozen=True)
class DialRows:
    label: str
    money: MoneyRows
    machine: MachineRows
    mishaps: MishapRows
    work: WorkRows
    assists: AssistRows
    usual_tax: float  # the rate on Normal, against which a bill shows the dial's share


def check_dials(tuning: Tuning) -> None:
    """For a new company. One that is already in business opens whatever has been switched off."""
    in_play = tuning.in_play(tuning.choose({}))
    for dial in ("money", "machine", "mishaps", "work", "assists"):
        if dial not in in_play:
            raise UsageError(f"the mowing game needs the dial {dial}; enable it in the tuning")


def dial_rows(game: Game) -> DialRows:
    """A row that the tuning no longer has takes its shipped Normal value."""
    shipped = load_tuning().difficulty({})

    def rows(dial: str, kind: type) -> Any:
        tuned, usual = getattr(game.difficulty, dial, None), getattr(shipped, dial)
        return kind(*(getattr(tuned, row.name, getattr(usual, row.name)) for row in fields(kind)))

    normal = getattr(game.tuning.difficulty({}), "money", None)
    return DialRows(
        game.difficulty.label,
        rows("money", MoneyRows),
        rows("machine", MachineRows),
        rows("mishaps", MishapRows),
        rows("work", WorkRows),
        rows("assists", AssistRows),
        getattr(normal, "tax", shipped.money.tax),
    )
