"""From each bot's curve to the director's settings, with the reasons in words."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from fairway.bots.search import Found
from fairway.intervals import wilson
from fairway.odds import logistic, logit
from fairway.tuning.director_settings import DirectorSettings
from fairway.words import counted, percent

_FELT = 0.5  # logits a step: from 70% wins to 79% or 59%
_BOLDEST = 1.0  # logits a step, where the bots lie far apart
_MANY_STEPS, _MOST_STEPS = 6, 50
_STEP_SIZES = 0.01, 1.0
_CLIFF_STEP = 0.05  # at a cliff any step is felt; this one also gets clear of it
_CURVE = [half / 2 for half in range(4, -5, -1)]  # logits from the target
_USUAL = DirectorSettings()


@dataclass(frozen=True)
class CurvePoint:
    strength: float
    chance: float
    low: float
    high: float


@dataclass(frozen=True)
class Played:
    """Encounters at about one strength."""

    strength: float
    encounters: int
    win_rate: float
    low: float
    high: float


@dataclass(frozen=True)
class BotCurve:
    """`strength` puts it on target. Each `low` and `high` is an end of a 95% interval."""

    bot: str
    strength: float
    strength_low: float
    strength_high: float
    encounters: int
    settled: bool
    check: Played | None  # a small budget has no room for it
    curve: list[CurvePoint]
    played: list[Played]


@dataclass(frozen=True)
class TunedGame:
    settings: dict[str, float]
    target: float
    words: list[str]
    bots: list[BotCurve]  # the weakest first


def tuned_game(found: Mapping[str, Found], target: float) -> TunedGame:
    ranked = sorted(found.items(), key=lambda item: item[1].strength)
    middle = [each for _, each in ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]]
    base = float(f"{math.sqrt(middle[0].strength * middle[-1].strength):.4g}")
    slope = math.sqrt(middle[0].slope * middle[-1].slope)
    if at_cliff := any(each.cliff for each in middle):
        slope = min(slope, _FELT / _CLIFF_STEP)
    (weakest, first), (strongest, last) = ranked[0], ranked[-1]
    below, above = math.log(base / first.strength), math.log(last.strength / base)
    reach = max(below, above)
    step = max(_FELT / slope, min(reach / _MANY_STEPS, _BOLDEST / slope), reach / (_MOST_STEPS - 5))
    size = float(f"{max(_STEP_SIZES[0], math.expm1(min(step, math.log1p(_STEP_SIZES[1])))):.2g}")
    step = math.log1p(size)
    ease, toughen = _USUAL.max_ease, _USUAL.max_toughen
    if len(ranked) > 1:
        ease, toughen = (max(math.ceil(way / step), 1) for way in (below, above))

    def chance(x: float) -> str:
        return percent(logistic(logit(target) - slope * x))

    bots = [_bot_curve(bot, each) for bot, each in ranked]
    words = [line for bot in bots for line in _about(bot, found[bot.bot], target)]
    if not at_cliff:
        player = "it" if len(bots) == 1 else "a middling player"
        words.append(
            f"A step of {size:g} takes {player} from {percent(target)} to {chance(-step)} when "
            f"eased, and {chance(step)} when toughened."
        )
    if len(bots) == 1:
        words.append("The bounds are the defaults; add a weaker and a stronger bot to set them.")
    else:
        words.append(
            f"{counted(ease, 'step')} down will reach {weakest}, and "
            f"{counted(toughen, 'step')} up {strongest}."
        )
    if max(ease, toughen) > _MANY_STEPS + 1:
        words.append("That is a long way for the director alone; let presets cover part of it.")
    if slope * (usual := math.log1p(_USUAL.step_size)) < _FELT / 2:
        words.append(
            f"The default step_size of {_USUAL.step_size:g} would barely be felt here: all its "
            f"steps together span only {chance(usual * _USUAL.max_toughen)} to "
            f"{chance(-usual * _USUAL.max_ease)}."
        )
    if slope * step < _FELT * 0.75:
        words.append("Even the largest step is weak; let strength scale more of the game.")
    settings = {"base_strength": base, "step_size": size, "max_ease": ease, "max_toughen": toughen}
    return TunedGame(settings, target, words, bots)


def _about(bot: BotCurve, found: Found, target: float) -> Iterator[str]:
    if found.cliff:
        below, above = map(percent, found.cliff)
        yield (
            f"{bot.bot} falls off a cliff at strength {bot.strength:g}: it wins {below} just below "
            f"and {above} just above, so no strength holds it at {percent(target)}. Either one "
            "more hit becomes fatal there, or the bot never slips. Vary the damage, or give the "
            "bot a person's slips and delays."
        )
        return
    if check := bot.check:
        there = f"It won {percent(check.win_rate)} of {check.encounters} fresh ones there."
    else:
        _, low, high = found.chance(math.log(bot.strength))
        there = f"Its win rate there is between {percent(low)} and {percent(high)}."
    yield (
        f"{bot.bot} wins {percent(target)} at strength {bot.strength:g} ({bot.strength_low:.3g} to "
        f"{bot.strength_high:.3g}), after {bot.encounters:,} encounters. {there}"
    )
    if not bot.settled:
        yield "The search ran out of encounters before it was sure; a larger budget narrows this."


def _bot_curve(bot: str, found: Found) -> BotCurve:
    x, slope = math.log(found.strength), found.slope
    curve = []
    for offset in _CURVE:
        if found.points[0].x <= (at := x - offset / slope) <= found.points[-1].x:
            curve.append(CurvePoint(float(f"{math.exp(at):.4g}"), *found.chance(at)))
    played = []
    for _, group in groupby(found.points, lambda point: round((point.x - x) * slope * 1.5)):
        points = list(group)
        plays = sum(point.plays for point in points)
        mean = sum(point.x * point.plays for point in points) / plays
        played.append(_played(mean, plays, sum(point.wins for point in points)))
    return BotCurve(
        bot=bot,
        strength=found.strength,
        strength_low=found.interval[0],
        strength_high=found.interval[1],
        encounters=sum(each.encounters for each in played),
        settled=found.is_settled,
        check=_played(*found.check) if found.check else None,
        curve=curve,
        played=played,
    )


def _played(x: float, plays: float, wins: float) -> Played:
    rate = wins / plays
    return Played(float(f"{math.exp(x):.4g}"), int(plays), rate, *wilson(rate, plays))
