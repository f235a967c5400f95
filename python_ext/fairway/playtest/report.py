"""What a playtest showed: the one record that the terminal, the page and the editor draw."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from fairway.odds import AVERAGE_ODDS, logistic


@dataclass(frozen=True)
class FlagKind:
    name: str
    title: str
    verdict: str  # follows the name of what is flagged
    is_minor: bool = False  # any other fault would explain it
    is_fault: bool = True


@dataclass(frozen=True)
class Flag:
    kind: FlagKind
    evidence: str
    remedy: str


@dataclass(frozen=True)
class Flagged:
    flags: list[Flag] = field(default_factory=list, kw_only=True)

    def has(self, kind: str) -> bool:
        return any(flag.kind.name == kind for flag in self.flags)

    @property
    def faults(self) -> list[Flag]:
        """A minor one is left out beside a major one."""
        faults = [flag for flag in self.flags if flag.kind.is_fault]
        return [flag for flag in faults if not flag.kind.is_minor] or faults


@dataclass(frozen=True)
class Advice:
    kind: str  # a flag's, or "step", "floor" or "ceiling"
    encounter: str  # empty when it concerns the whole game, or several encounters
    title: str
    evidence: str
    remedy: str
    is_fault: bool = True


@dataclass(frozen=True)
class ScoreSpread:
    par: float
    best: str  # "high" or "low"
    tenth: float  # percentiles, from the lowest scores to the highest
    quarter: float
    median: float
    three_quarters: float
    nine_tenths: float
    par_for_aim: float  # the par that these scores would have made as often as is aimed for


@dataclass(frozen=True)
class EncounterReport(Flagged):
    """Each `low` and `high` is an end of a 95% interval. None is for what the files do not say."""

    name: str
    label: str
    attempts: int
    players: int | None
    wins: int
    win_rate: float
    win_rate_low: float
    win_rate_high: float
    retries: float | None  # losses before the first win: the mean, of those who won
    never_won: int | None
    stopped: int | None  # players whose last encounter it was
    stopped_beaten: int | None  # those of them whose last result was not a win
    gave_up: int | None  # those who stopped without having played all that they were given
    gave_up_beaten: int | None
    rating: float
    rating_low: float
    rating_high: float
    chance: float  # an average player's, at step 0
    chance_low: float
    chance_high: float
    aim: float  # the mean, over its attempts
    rating_on_aim: float  # the rating at which those attempts would meet it
    seconds: float | None  # the median
    margin: float | None  # the median, of wins
    strength: float  # its own, as played
    advised_strength: float
    expected: float  # `chance`, at the advised strength
    scores: ScoreSpread | None
    old_win_rate: float | None  # in the build that the report is against
    change: float | None  # how many logits harder it has become since
    is_curve_level: bool  # named by the log after the curve's level, not by the game

    @property
    def chance_on_aim(self) -> float:
        """What `chance` would be if its attempts met their aim."""
        return logistic(AVERAGE_ODDS - self.rating_on_aim)


@dataclass(frozen=True)
class StepWorth:
    """What one step easier does: in logits, and to a player who was on target."""

    step_size: float
    logits: float
    logits_low: float
    logits_high: float
    chance: float
    chance_low: float
    chance_high: float


@dataclass(frozen=True)
class DirectorReport:
    step: StepWorth | None
    at_floor: float | None  # the share of results; None if the files do not say
    at_ceiling: float | None
    words: list[str]
    strength_needs: str  # what would show what strength is worth; empty if these results do


@dataclass(frozen=True)
class PresetReport(Flagged):
    name: str
    label: str
    players: int | None
    attempts: int
    win_rate: float
    target: float  # the mean aim, over its attempts


@dataclass(frozen=True)
class BuildReport:
    name: str
    players: int
    attempts: int
    win_rate: float
    is_shown: bool  # whether the rest of the report takes in its results


@dataclass(frozen=True)
class Report(Flagged):
    summary: str
    results: int
    players: int | None
    files: int
    win_rate: float
    target: float  # the mean aim, over all attempts
    level_shift: float  # added to a rating, it gives the rating on the default preset
    ordered: bool  # if not, players meet encounters in no fixed order, and these are by rating
    encounters: list[EncounterReport]
    advice: list[Advice]  # the most pressing first
    director: DirectorReport
    presets: list[PresetReport]
    builds: list[BuildReport]  # oldest first
    comparison: list[str]  # with the build that the report is against, in words
    notes: list[str]
    headings: list[str]  # of the tables that were read
    columns: dict[str, list[str]]  # the headings that each role was read from

    def flagged(self, kinds: Collection[str]) -> list[str]:
        """A sentence for each flag of these kinds that is raised."""
        subjects: list[tuple[str, Flagged]] = [("The game", self)]
        subjects += ((each.label, each) for each in self.presets)
        subjects += ((each.label, each) for each in self.encounters)
        return [
            f"{label} {flag.kind.verdict}. {flag.evidence}"
            for label, subject in subjects
            for flag in subject.flags
            if flag.kind.name in kinds
        ]

    def data(self) -> dict[str, Any]:
        """As `--json` prints it."""
        data = _flags_by_name(asdict(self))
        for subjects in "encounters", "presets":
            data[subjects] = {each.pop("name"): _flags_by_name(each) for each in data[subjects]}
        data["builds"] = {each.pop("name"): each for each in data["builds"]}
        for each in data["encounters"].values():
            del each["is_curve_level"], each["rating_on_aim"]
        return data


def _flags_by_name(data: dict[str, Any]) -> dict[str, Any]:
    evidence = {flag["kind"]["name"]: flag["evidence"] for flag in data.pop("flags")}
    return data | {"flags": list(evidence), "evidence": evidence}
