"""What a running game tells the editor's debugger tabs."""

import math
from typing import Literal, TypedDict

from fairway.director.director import Director, Reason
from fairway.game.events import Encounter, Result
from fairway.game.game import Game
from fairway.tuning.levels import capitalised

Arrival = Literal["started", "returned", "checkpoint"]

_BY_AVERAGE = {
    Reason.EASED: "Eased: the average fell below {low:.0%}",
    Reason.TOUGHENED: "Toughened: the average rose above {high:.0%}",
    Reason.ON_TARGET: "Holds: inside the quiet band",
    Reason.UNSURE: "Holds: outside the band, but it may be luck",
}
_BY_ESTIMATE = {
    Reason.EASED: "Eased: too hard for this player",
    Reason.TOUGHENED: "Toughened: too easy for this player",
    Reason.ON_TARGET: "Holds: no other step is nearer the aim",
    Reason.UNSURE: "Holds: a step may help, but it is not yet sure",
}
_BY_POLICY = {
    Reason.EASED: "Eased by the {policy} policy",
    Reason.TOUGHENED: "Toughened by the {policy} policy",
    Reason.ON_TARGET: "Holds: the {policy} policy wants no step",
    Reason.UNSURE: "Holds: the {policy} policy is not yet sure",
}
_JUDGEMENTS = {"band": _BY_AVERAGE, "steady": _BY_AVERAGE, "learning": _BY_ESTIMATE}
_ALWAYS = {
    Reason.SETTLING: "Settling: it waits for {min_results} new results",
    Reason.AT_FLOOR: "Holds: already at the easiest step",
    Reason.AT_CEILING: "Holds: already at the hardest step",
    Reason.UNFAIR: "Ignored: not a fair result",
    Reason.NOT_ADAPTIVE: "Ignored: the director is off",
    Reason.HELD: "Ignored: hold_step is on",
}


class GameRecord(TypedDict):
    key: int  # the same for every load of one game
    arrival: Arrival
    node: str
    label: str
    adaptive: bool
    policy: str
    judges_average: bool
    target: float
    band_low: float
    band_high: float
    max_ease: int
    max_toughen: int


class SkillRecord(TypedDict):
    name: str
    label: str
    step: int
    strength: float
    state: str
    average: float
    estimate: float
    uncertainty: float
    step_worth: float


class ResultRecord(TypedDict):
    key: int
    id: int
    name: str
    label: str
    won: bool
    margin: float  # this and the next two are NaN where there is none
    score: float
    par: float
    counted: bool
    win_chance: float
    aim: float
    judged_average: float
    change: int
    why: str
    warning: str


class PaceRecord(TypedDict):
    key: int
    node: str
    seconds: float
    phase: str  # empty once stopped
    intensity: float
    stress: float


def game_key(game: Game) -> int:
    return game.random("debugger").getrandbits(62)


def game_record(game: Game, arrival: Arrival, node: str) -> GameRecord:
    settings = game.director.settings
    low, high = _quiet_band(game.director)
    return GameRecord(
        key=game_key(game),
        arrival=arrival,
        node=node,
        label=game.difficulty.label,
        adaptive=game.adaptive,
        policy=settings.policy,
        judges_average=_JUDGEMENTS.get(settings.policy) is _BY_AVERAGE,
        target=settings.target,
        band_low=low,
        band_high=high,
        max_ease=settings.max_ease,
        max_toughen=settings.max_toughen,
    )


def skill_record(game: Game, skill: str) -> SkillRecord:
    director = game.director_of(skill)
    estimate = director.ability.lead(-director.step)
    return SkillRecord(
        name=skill,
        label=capitalised(skill) if skill else "Main",
        step=director.step,
        strength=director.strength,
        state=director.state.value,
        average=director.average,
        estimate=estimate.value,
        uncertainty=estimate.uncertainty,
        step_worth=director.ability.step_worth,
    )


def result_record(game: Game, encounter: Encounter, result: Result, warning: str) -> ResultRecord:
    director = game.director_of(result.skill)
    settings, spec = director.settings, game.tuning.encounters.get(result.name)
    low, high = _quiet_band(director)
    why = (_ALWAYS | _JUDGEMENTS.get(settings.policy, _BY_POLICY))[result.reason]
    return ResultRecord(
        key=game_key(game),
        id=result.id,
        label=spec.label if spec and spec.label else capitalised(result.name),
        name=result.name,
        won=result.won,
        margin=math.nan if result.margin is None else result.margin,
        score=math.nan if result.score is None else result.score,
        par=encounter.par or math.nan,
        counted=bool(result.fair) and not game.held,
        win_chance=encounter.win_chance,
        aim=encounter.target,
        judged_average=director.judged_average if result.change else director.average,
        change=result.change,
        why=why.format(
            low=low, high=high, min_results=settings.min_results, policy=settings.policy
        ),
        warning=warning and f"{warning[0].upper()}{warning[1:]}.",
    )


def _quiet_band(director: Director) -> tuple[float, float]:
    settings = director.settings
    return max(settings.target - settings.tolerance, 0), min(
        settings.target + settings.tolerance, 1
    )
