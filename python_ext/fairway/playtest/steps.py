"""What a step is worth in this game, and how long the director sat at a limit."""

import math

from fairway.difficulty.odds import Estimate, logistic, logit
from fairway.difficulty.settings import DirectorSettings
from fairway.intervals import Z95, wilson
from fairway.playtest.log import Limit
from fairway.playtest.report import Advice, DirectorReport, StepWorth
from fairway.playtest.results import LOST, UNFAIR, WON, Results
from fairway.playtest.words import percent

_VAGUEST = 0.5  # logits of doubt about a step, past which there is nothing to say
_FELT = 0.25  # logits: about 5 wins in 100
_JARRING = 1.5
_LONG_AT_LIMIT = 0.15  # of all results
_OFF_TARGET = 0.05
_LIMITS: dict[Limit, tuple[str, str]] = {
    "floor": ("easiest", "Raise max_ease or step_size, or lower base_strength."),
    "ceiling": ("hardest", "Raise max_toughen, step_size or base_strength."),
}


def director_report(
    results: Results, slope: Estimate, target: float
) -> tuple[DirectorReport, list[Advice]]:
    step = _step_worth(results, slope, target)
    words = [_step_words(results, step, target)]
    advice = _step_advice(step, words[0]) if step else []
    counts = results.limits
    known = sum(n for (at, outcome), n in counts.items() if at is not None and outcome != UNFAIR)
    shares: dict[Limit, float] = {}
    for limit, (name, remedy) in _LIMITS.items() if known else ():
        wins, played = counts[limit, WON], counts[limit, WON] + counts[limit, LOST]
        shares[limit] = played / known
        if not played:
            words.append(f"The director never sat at its {name}.")
            continue
        words.append(
            f"The director sat at its {name} for {percent(played / known)} of results, and "
            f"players won {percent(wins / played)} of those."
        )
        low, high = wilson(wins / played, played)
        gap = target - high if limit == "floor" else low - target
        if played / known > _LONG_AT_LIMIT and gap > _OFF_TARGET:
            title = f"The director's {name} is not {'easy' if limit == 'floor' else 'hard'} enough"
            evidence = f"{words[-1]} The aim is {percent(target)}."
            advice.append(Advice(limit, "", title, evidence, remedy))
    return DirectorReport(step, shares.get("floor"), shares.get("ceiling"), words), advice


def _step_worth(results: Results, slope: Estimate, target: float) -> StepWorth | None:
    sizes = (size for size, _ in results.step_sizes.most_common() if size)
    size = next(sizes, DirectorSettings().step_size)
    worth, doubt = (part * math.log1p(size) for part in slope)
    if not _strength_varied(results) or doubt > max(_VAGUEST, worth / 4):
        return None
    logits = worth, worth - Z95 * doubt, worth + Z95 * doubt
    return StepWorth(size, *logits, *(logistic(logit(target) + each) for each in logits))


def _strength_varied(results: Results) -> bool:
    known = (push for push in results.push if not math.isnan(push))
    first = next(known, 0)
    return any(push != first for push in known)


def _step_words(results: Results, step: StepWorth | None, target: float) -> str:
    if step:
        return (
            f"One step easier (step_size {step.step_size:g}) takes a player from "
            f"{percent(target)} to {percent(step.chance)} wins "
            f"({percent(step.chance_low)} to {percent(step.chance_high)})."
        )
    if all(map(math.isnan, results.push)):
        return "The files give no strength, so they cannot show how much a step helps."
    moved = "varied too little" if _strength_varied(results) else "never changed"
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
