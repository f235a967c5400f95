"""Raises each encounter's flags, with the evidence and the remedy in words."""

import math
from collections.abc import Iterator, Sequence

from fairway.difficulty.odds import AVERAGE_ODDS, Estimate, logistic, logit
from fairway.playtest.fit import Fit
from fairway.playtest.report import Advice, EncounterReport, Flag
from fairway.playtest.spikes import Spike, find_spikes
from fairway.playtest.tally import Count, Tally
from fairway.playtest.walls import Wall, find_walls
from fairway.playtest.words import counted, listed, percent

FEWEST_ATTEMPTS, FEWEST_PLAYERS = 10, 3
_FALSE_ALARMS = 0.02  # for each kind of flag: the chance of any, in a game with no fault
_BEATEN_SHARE = 0.25  # of those who stop; with fewer, difficulty is not why they left


def find_flags(
    encounters: Sequence[EncounterReport], order: list[int], tally: Tally, fit: Fit, ordered: bool
) -> list[list[Flag]]:
    """`order` gives each of `encounters` its number in the tally and the fit."""
    counts = [tally.counts[at] for at in order]
    flags = [[] if _is_enough(each) else [_too_few(each)] for each in encounters]
    known = [place for place, each in enumerate(encounters) if _is_enough(each)]

    retried = tally.losses_retried > tally.losses_left
    for place, wall in find_walls(counts, ordered, retried, _FALSE_ALARMS).items():
        flags[place].append(_wall(encounters[place], counts[place], wall))

    # An encounter that is meant to be hard is judged by how far it is from its own aim.
    hardness = [
        Estimate(
            encounters[place].rating - _rating_on(encounters[place].aim),
            fit.rating(order[place]).uncertainty,
        )
        for place in known
    ]
    for at, spike in find_spikes(hardness, _FALSE_ALARMS).items():
        neighbours = [encounters[known[other]] for other in spike.neighbours]
        flags[known[at]].append(_spike(encounters[known[at]], spike, neighbours, fit, ordered))

    unbeaten = [place for place in known if counts[place].wins == counts[place].attempts]
    on_aim = {order[place]: _rating_on(encounters[place].aim) for place in unbeaten}
    luck = fit.chances_of_no_loss(on_aim) if on_aim else {}
    for place in unbeaten:
        if luck[order[place]] < _FALSE_ALARMS / len(known):
            flags[place].append(_never_lost(encounters[place]))
    return flags


def advice_on(encounters: Sequence[EncounterReport]) -> Iterator[Advice]:
    """Walls, then spikes, then the rest. A spike that is a wall too is one thing to change."""
    for kind in ("wall", "spike", "drop_off", "never_lost"):
        for each in sorted(encounters, key=lambda each: -each.stopped if kind == "wall" else 0):
            own = {str(flag.kind): flag for flag in each.flags}
            if kind == "wall" and own.keys() >= {"wall", "spike"}:
                evidence = f"{own['wall'].evidence} {own['spike'].evidence}"
                title = f"{each.label} is a spike, and players stop there"
                yield Advice(kind, each.name, title, evidence, own["spike"].remedy)
            elif kind in own and not (kind == "spike" and "wall" in own):
                title = _HEADLINES[kind].format(each.label)
                yield Advice(kind, each.name, title, own[kind].evidence, own[kind].remedy)


def advice_on_too_few(encounters: Sequence[EncounterReport]) -> Iterator[Advice]:
    if labels := [each.label for each in encounters if each.has("too_few")]:
        title = f"Too few results for {counted(len(labels), 'encounter')}"
        yield Advice("too_few", "", title, f"{listed(labels)} cannot be judged yet.", _MORE_RESULTS)


_HEADLINES = {
    "wall": "Players stop at {}",
    "spike": "{} is a spike",
    "drop_off": "Players leave after {}",
    "never_lost": "Nobody loses {}",
}
_MORE_RESULTS = (
    f"Collect at least {FEWEST_ATTEMPTS} attempts from {FEWEST_PLAYERS} players; "
    "start some testers from a later save."
)


def _is_enough(encounter: EncounterReport) -> bool:
    return encounter.attempts >= FEWEST_ATTEMPTS and encounter.players >= FEWEST_PLAYERS


def _rating_on(aim: float) -> float:
    return AVERAGE_ODDS - logit(aim)


def _too_few(each: EncounterReport) -> Flag:
    played = f"{counted(each.attempts, 'attempt')} by {counted(each.players, 'player')}"
    return Flag("too_few", f"Only {played}.", _MORE_RESULTS)


def _wall(each: EncounterReport, count: Count, wall: Wall) -> Flag:
    evidence = (
        f"{wall.stopped:,} of the {each.players:,} players who reached it stopped there "
        f"({percent(wall.stopped / each.players)}, against {percent(wall.usual)} elsewhere)."
    )
    if wall.beaten < _BEATEN_SHARE * wall.stopped:
        evidence += f" {wall.stopped - wall.beaten:,} of them had just won it."
        remedy = (
            "Difficulty is not the cause. Unless the game may end here, check that the way on is "
            "clear and that nothing breaks after the win."
        )
        return Flag("drop_off", evidence, remedy)
    if never := count.stopped_without_win:
        evidence += (
            f" {never:,} of them never won it, and gave up after "
            f"{count.stopped_losses / never:.1f} losses on average."
        )
    remedy = (
        "Watch someone lose it. Look for a long way back, an unclear goal or a loss that feels "
        "unfair, and offer a hint or a way round."
    )
    return Flag("wall", evidence, remedy)


def _spike(
    each: EncounterReport, spike: Spike, near: list[EncounterReport], fit: Fit, ordered: bool
) -> Flag:
    expected = logistic(AVERAGE_ODDS - each.rating + spike.excess)
    around = "around it" if ordered else "that come nearest"
    evidence = (
        f"An average player wins it {percent(each.chance)} of the time, where the {len(near)} "
        f"encounters {around} suggest {percent(expected)}. Players won {each.wins:,} of "
        f"{counted(each.attempts, 'attempt')}."
    )
    slope = fit.slope
    how = f"until about {percent(expected)} of attempts are won"
    if (
        slope.value > 4 * slope.uncertainty
        and (cut := -math.expm1(-spike.excess / slope.value)) < 0.7
    ):
        how = f"by about {cut:.0%} of its strength"
    remedy = (
        f"Weaken it {how}, or move it later. If it is meant to be this hard, give it "
        f"target = {max(each.chance, 0.01):.2f} in the tuning file."
    )
    return Flag("spike", evidence, remedy)


def _never_lost(each: EncounterReport) -> Flag:
    evidence = (
        f"{counted(each.players, 'player')} won all {each.attempts:,} attempts, which their "
        f"skill does not explain at an aim of {percent(each.aim)}."
    )
    remedy = (
        "Toughen it, or cut it. If it is a tutorial or a breather, give it target = 0.99 in the "
        "tuning file, or turn hold_step on for it."
    )
    return Flag("never_lost", evidence, remedy)
