"""What a step is worth in this game, and how long the director sat at a limit."""

import math
from collections import Counter

from fairway.intervals import Z95
from fairway.odds import Estimate, logistic, logit
from fairway.playtest.advised_strength import is_known
from fairway.playtest.report import Advice, DirectorReport, StepWorth
from fairway.playtest.strengths import USUAL_STEP_SIZE
from fairway.playtest.sums import Sums
from fairway.results.log import Limit
from fairway.results.results import Results
from fairway.words import percent

_VAGUEST = 0.5  # logits: the standard error of a step past which there is nothing to say
_FELT = 0.25  # logits: about 5 wins in 100
_WELL_MEASURED = 4  # standard errors
_MOST_TIMES = 50  # as many players, past which the figure is a wild guess
_JARRING = 1.5
_LONG_AT_LIMIT = 0.15  # of all results
_OFF_TARGET = 0.05
_LIMITS: dict[Limit, tuple[str, str]] = {
    "floor": ("easiest", "Raise max_ease or step_size, or lower base_strength."),
    "ceiling": ("hardest", "Raise max_toughen, step_size or base_strength."),
}


def director_report(
    results: Results, sums: Sums, slope: Estimate
) -> tuple[DirectorReport, list[Advice]]:
    strengths = {each for each in sums.log_strengths if not math.isnan(each)}
    step = _step_worth(results, slope, sums.game.aim) if len(strengths) > 1 else None
    words = [_step_words(step, len(strengths), sums.game.aim)]
    advice = _step_advice(step, words[0]) if step else []
    needs = "" if is_known(slope) else _needs(slope, len(strengths), sums.game.players)
    words += [needs] * bool(needs)
    known = sum(won.attempts for limit, won in sums.limits.items() if limit is not None)
    shares: dict[Limit, float] = {}
    for limit, (name, remedy) in _LIMITS.items() if known else ():
        won = sums.limits[limit]
        shares[limit] = won.attempts / known
        if not won.attempts:
            words.append(f"The director never sat at its {name}.")
            continue
        words.append(
            f"The director sat at its {name} for {percent(shares[limit])} of results, and "
            f"players won {percent(won.rate)} of those."
        )
        low, high = won.interval()
        gap = won.aim - high if limit == "floor" else low - won.aim
        if shares[limit] > _LONG_AT_LIMIT and gap > _OFF_TARGET:
            title = f"The director's {name} is not {'easy' if limit == 'floor' else 'hard'} enough"
            evidence = f"{words[-1]} Their aim is {percent(won.aim)}."
            advice.append(Advice(limit, "", title, evidence, remedy))
    return DirectorReport(step, shares.get("floor"), shares.get("ceiling"), words, needs), advice


def _needs(slope: Estimate, strengths: int, players: int) -> str:
    start, bot = "No strength can be advised yet.", "let a bot measure it with fairway tune game."
    if strengths < 2:
        return f"{start} Record a playtest with the director on, or {bot}"
    if slope.value <= 0:
        return f"{start} Check that a higher strength is harder; then add players, or {bot}"
    times = (_WELL_MEASURED * slope.uncertainty / slope.value) ** 2
    more = f"about {float(f'{players * times:.1g}'):,.0f}" if times < _MOST_TIMES else "many more"
    return f"{start} It would take {more} players; or {bot}"


def _step_worth(results: Results, slope: Estimate, aim: float) -> StepWorth | None:
    contexts = list(results.contexts)
    sizes = Counter[float | None]()
    for context, rows in Counter(results.context).items():
        sizes[contexts[context].step_size] += rows
    size = next((size for size, _ in sizes.most_common() if size), USUAL_STEP_SIZE)
    worth, error = (part * math.log1p(size) for part in slope)
    if error > max(_VAGUEST, worth / 4):
        return None
    logits = worth, worth - Z95 * error, worth + Z95 * error
    return StepWorth(size, *logits, *(logistic(logit(aim) + each) for each in logits))


def _step_words(step: StepWorth | None, strengths: int, aim: float) -> str:
    if step:
        return (
            f"One step easier (step_size {step.step_size:g}) takes a player from "
            f"{percent(aim)} to {percent(step.chance)} wins "
            f"({percent(step.chance_low)} to {percent(step.chance_high)})."
        )
    if not strengths:
        return "The files give no strength, so they cannot show how much a step helps."
    moved = "varied too little" if strengths > 1 else "never changed"
    return f"Strength {moved}, so these results cannot show how much a step helps."


def _step_advice(step: StepWorth, evidence: str) -> list[Advice]:
    if step.logits_high < 0:
        title, remedy = "Easing makes the game harder", "Check that a lower strength is easier."
    elif step.logits_high < _FELT:
        title = "A step barely helps"
        remedy = (
            "Raise step_size, or let strength scale more of the game. fairway tune game finds "
            "a step that players feel."
        )
    elif step.logits_low > _JARRING:
        title = "A step is jarring"
        remedy = (
            f"Lower step_size to about {step.step_size / 2 / step.logits:.2g}, with more steps."
        )
    else:
        return []
    return [Advice("step", "", title, evidence, remedy)]
