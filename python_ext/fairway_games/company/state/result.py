"""What the job scene reports. It says what happened; prices, wear and stars are worked out here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from pydantic import Field, StrictBool, TypeAdapter, ValidationError

from fairway import UsageError
from fairway.kit import OneOf, Range, Share, problems
from fairway_games.clicker.stall import Go
from fairway_games.company.state.memory import Marks, Panes
from fairway_games.company.tuning.kinds import MISHAPS, TOOLS

_Measure = Annotated[float, Range(0, 10_000_000)]
_Times = Annotated[int, Range(0, 10_000_000)]
_MOST_EVENTS = 10_000


@dataclass(slots=True)
class Hit:
    kind: Annotated[str, OneOf("slab", "root", "pebble")]
    force: Share


@dataclass(slots=True)
class JobResult:
    """What happened on a job. `engine_seconds`, `load` and `hits` are the push mower's alone.

    `tool_seconds` is by each tool's id, and `scores` by the extra that its work earns. `fair` is
    false after quitting, and `disrupted` true after something outside the player's control.
    `marks` and `panes` are what the garden will remember.
    """

    seconds: _Measure
    coverage: Share
    engine_seconds: _Measure = 0.0
    tufts: Share = 0.0
    stripes: Share = 0.0
    cut_m2: _Measure = 0.0
    distance_m: _Measure = 0.0
    load: Share = 0.5
    pulls: _Times = 0
    bags: _Times = 0
    hits: Annotated[list[Hit], Field(max_length=_MOST_EVENTS)] = field(default_factory=list)
    mishaps: Annotated[list[Annotated[str, OneOf(*MISHAPS)]], Field(max_length=_MOST_EVENTS)] = (
        field(default_factory=list)
    )
    pattern: Share = 0.0
    feat: Share = 0.0
    tool_seconds: dict[Annotated[str, OneOf(*TOOLS)], _Measure] = field(default_factory=dict)
    scores: dict[str, Share] = field(default_factory=dict)
    marks: Marks = ""
    panes: Panes = field(default_factory=list)
    found: StrictBool = False
    fair: StrictBool = True
    disrupted: StrictBool = False


_RESULT = TypeAdapter(JobResult)


def read_result(reported: Mapping[str, object]) -> JobResult:
    try:
        return _RESULT.validate_python(reported)
    except ValidationError as error:
        raise UsageError(f"this is not a job's result: {'; '.join(problems(error))}") from None


def read_go(reported: Mapping[str, Any]) -> Go:
    """What the fête's stall reports."""
    try:
        return Go(*(reported[count.name] for count in fields(Go)))
    except KeyError as error:
        raise UsageError(f"this is not a go at the stall: {error.args[0]} is missing") from None
    except ValueError as error:
        raise UsageError(f"this is not a go at the stall: {error}") from None
