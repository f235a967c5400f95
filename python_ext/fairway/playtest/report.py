"""What a playtest showed: the one record that the terminal, the page and the editor draw."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

FlagKind = Literal["spike", "wall", "drop_off", "never_lost", "too_few"]
TITLES: dict[FlagKind, str] = {
    "wall": "Wall",
    "spike": "Spike",
    "drop_off": "Drop-off",
    "never_lost": "Nobody loses",
    "too_few": "Too few results",
}


@dataclass(frozen=True)
class Flag:
    kind: FlagKind
    evidence: str
    remedy: str

    @property
    def title(self) -> str:
        return TITLES[self.kind]


@dataclass(frozen=True)
class Advice:
    kind: str  # a flag's, or "step", "floor" or "ceiling"
    encounter: str  # empty when it concerns the whole game, or several encounters
    title: str
    evidence: str
    remedy: str


@dataclass(frozen=True)
class EncounterReport:
    """Each `low` and `high` is an end of a 95% interval."""

    name: str
    label: str
    attempts: int
    players: int
    wins: int
    win_rate: float
    win_rate_low: float
    win_rate_high: float
    retries: float | None  # losses before the first win: the mean, of those who won
    never_won: int
    stopped: int  # players whose last encounter it was
    stopped_beaten: int  # those of them whose last result was not a win
    rating: float
    rating_low: float
    rating_high: float
    chance: float  # an average player's, at step 0
    chance_low: float
    chance_high: float
    aim: float
    seconds: float | None  # the median
    margin: float | None  # the median, of wins
    is_curve_level: bool  # named by the log after the curve's level, not by the game
    flags: list[Flag]

    def has(self, kind: FlagKind) -> bool:
        return any(flag.kind == kind for flag in self.flags)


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


@dataclass(frozen=True)
class PresetReport:
    name: str
    players: int
    attempts: int
    win_rate: float


@dataclass(frozen=True)
class Report:
    summary: str
    results: int
    players: int
    files: int
    win_rate: float
    target: float
    ordered: bool  # if not, players meet encounters in no fixed order, and these are by rating
    encounters: list[EncounterReport]
    advice: list[Advice]  # the most pressing first
    director: DirectorReport
    presets: list[PresetReport]
    notes: list[str]

    def data(self) -> dict[str, Any]:
        """As `--json` prints it."""
        data = asdict(self)
        data["encounters"] = {each["name"]: each for each in data["encounters"]}
        for each in data["encounters"].values():
            each["evidence"] = {flag["kind"]: flag["evidence"] for flag in each["flags"]}
            each["flags"] = list(each["evidence"])
            del each["name"], each["is_curve_level"]
        return data
