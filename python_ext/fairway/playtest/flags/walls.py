"""Encounters at which far more players give up than elsewhere."""

from collections.abc import Collection, Sequence

from fairway.intervals import chance_of_as_many
from fairway.playtest.flags.evidence import FALSE_ALARMS, FEWEST_PLAYERS, Check, Evidence, Raised
from fairway.playtest.funnel import Stage
from fairway.playtest.report import Flag, FlagKind
from fairway.words import percent

WALL = FlagKind("wall", "Wall", "is a wall")
DROP_OFF = FlagKind("drop_off", "Drop-off", "loses players who have won it")
_SMALLEST_SHARE = 0.15  # of those who reached it
_TIMES_USUAL = 2
_NEIGHBOURS = 3  # on each side
_BEATEN_SHARE = 0.25  # of those who give up; with fewer, difficulty is not why they left


def _check(evidence: Evidence) -> Raised:
    encounters = list(evidence.encounters.values())
    stages = [evidence.stages[at] or Stage() for at in evidence.encounters]
    walls = _find(stages, evidence.ordered)
    for place in sorted(walls, key=lambda place: -stages[place].gave_up):
        yield encounters[place], _flag(stages[place], walls[place])


def _find(stages: Sequence[Stage], ordered: bool) -> dict[int, float]:
    """By place, each with the share of visits elsewhere at which a player gives up."""
    walls: dict[int, float] = {}
    for _ in range(2):  # a wall hides a lesser one, until it is left out
        usual = set(range(len(stages))) - walls.keys()
        everywhere = _totals(stages, usual)
        for at, stage in enumerate(stages):
            if stage.gave_up < max(FEWEST_PLAYERS, _SMALLEST_SHARE * stage.players):
                continue
            own = _totals(stages, {at} & usual)
            others = [(everywhere[0] - own[0], everywhere[1] - own[1])]
            if ordered:  # sessions run out at about the same place, which is no wall
                near = set(range(at - _NEIGHBOURS, at + _NEIGHBOURS + 1)) - {at}
                others.append(_totals(stages, near & usual))
            others = [(gave_up, visits) for gave_up, visits in others if visits]
            if others and all(
                stage.gave_up / stage.visits > _TIMES_USUAL * gave_up / visits
                and chance_of_as_many(stage.gave_up, stage.visits, gave_up, visits)
                < FALSE_ALARMS / len(stages)
                for gave_up, visits in others
            ):
                walls[at] = others[0][0] / others[0][1]
    return walls


def _totals(stages: Sequence[Stage], places: Collection[int]) -> tuple[int, int]:
    """Those who gave up, and the visits at which a player could have, not having finished."""
    there = [stages[at] for at in places]
    visits = sum(stage.visits - stage.stopped + stage.gave_up for stage in there)
    return sum(stage.gave_up for stage in there), visits


def _flag(stage: Stage, usual: float) -> Flag:
    words = (
        f"{stage.gave_up:,} of the {stage.players:,} players who reached it gave up there "
        f"({percent(stage.gave_up / stage.players)}, against {percent(usual)} elsewhere)."
    )
    if stage.gave_up_beaten < _BEATEN_SHARE * stage.gave_up:
        words += f" {stage.gave_up - stage.gave_up_beaten:,} of them had just won it."
        remedy = (
            "Difficulty is not the cause. Unless the game may end here, check that the way on is "
            "clear and that nothing breaks after the win."
        )
        return Flag(DROP_OFF, words, remedy)
    if never := stage.gave_up_never_won:
        words += (
            f" {never:,} of them never won it, and gave up after "
            f"{stage.their_losses / never:.1f} losses on average."
        )
    if stage.gave_up_midway:
        words += f" {stage.gave_up_midway:,} left in the middle of it, or the game crashed."
    remedy = (
        "Watch someone play it. Look for a long way back, an unclear goal or a loss that feels "
        "unfair, and offer a hint or a way round."
    )
    return Flag(WALL, words, remedy)


CHECK = Check(_check, WALL, DROP_OFF)
