"""The director's three policies side by side, on modelled players. Prints Markdown tables."""

import math
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import fmean, median

from fairway import Director, DirectorSettings
from fairway.odds import AVERAGE_ODDS, logistic, logit
from fairway.simulation.fighters import KINDS, Fighter, fighter_of
from fairway.simulation.fights import play_fights, summarise

POLICIES = ("band", "steady", "learning")
SEEDS = range(50_000, 50_240)
FIGHTS = 300
WORTH = 0.7  # logits that a step costs, unless a row says otherwise
AIMS = ([0.9] * 20 + [0.3] * 10) * 10


def tracking(settings: DirectorSettings, fighter: Callable[[int], Fighter]) -> str:
    runs = [summarise(list(play_fights(settings, fighter(s), FIGHTS, s)), 0.7) for s in SEEDS]
    return f"{fmean(run.error for run in runs):.3f}, {fmean(run.changes for run in runs):.1f}"


def changes_among_aims(settings: DirectorSettings, seed: int) -> int:
    director, random = Director(settings), Random(seed)
    return sum(director.report(random.random() < aim, target=aim).change != 0 for aim in AIMS)


def fight(director: Director, random: Random, lead: float, margins: bool = False) -> float:
    """Plays one fight, and returns its true chance. A margin is how far the luck overshot."""
    odds = AVERAGE_ODDS + lead - WORTH * director.step
    clear_by = odds - logit(random.uniform(1e-9, 1 - 1e-9))
    director.report(clear_by > 0, margin=math.tanh(abs(clear_by) / 3) if margins else None)
    return logistic(odds)


def wait_for_relief(settings: DirectorSettings, seed: int, margins: bool = False) -> int:
    director, random = Director(settings), Random(seed)
    for _ in range(100):
        fight(director, random, 0, margins)
    settled = director.step
    for waited in count(1):
        fight(director, random, -3 * WORTH, margins)
        if director.step < settled or waited == FIGHTS:
            break
    return waited


def wins_in_sittings_of_four(settings: DirectorSettings, seed: int) -> float:
    director, random, chances = Director(settings), Random(seed), []
    for _ in range(25):
        chances += [fight(director, random, -3 * WORTH) for _ in range(4)]
        director.resume()
    return fmean(chances)


def with_margins(settings: DirectorSettings, margins: bool) -> str:
    errors, changes = [], 0
    for seed in SEEDS:
        director, random = Director(settings), Random(seed)
        lead = WORTH * (seed % 4 - 2)
        for _ in range(FIGHTS):
            before = director.step
            errors.append(abs(fight(director, random, lead, margins) - 0.7))
            changes += director.step != before
    wait = median(wait_for_relief(settings, seed, margins) for seed in SEEDS)
    return f"{fmean(errors):.3f} off target, {changes / len(SEEDS):.1f} changes, relief in {wait:g}"


def row(label: str, measure: Callable[[DirectorSettings], str], **settings: int) -> None:
    cells = [measure(DirectorSettings(policy=policy, **settings)) for policy in POLICIES]
    print(f"| {label} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print(f"| off target, changes | {' | '.join(POLICIES)} |")
    for kind in KINDS:
        row(kind, lambda s, kind=kind: tracking(s, lambda seed: fighter_of(kind, seed)))
    row(
        "a step is worth 2.5 logits",
        lambda s: tracking(s, lambda seed: Fighter(seed % 4 - 2, 2.5)),
    )
    row(
        "a step is worth 0.15 logits, 12 allowed",
        lambda s: tracking(s, lambda seed: Fighter(seed % 4 * 4 - 8, 0.15)),
        max_ease=12,
        max_toughen=12,
    )
    row("changes among aims", lambda s: f"{fmean(changes_among_aims(s, n) for n in SEEDS):.1f}")
    row("median wait for relief", lambda s: f"{median(wait_for_relief(s, n) for n in SEEDS):g}")
    row("sittings of four", lambda s: f"{fmean(wins_in_sittings_of_four(s, n) for n in SEEDS):.0%}")
    for margins in (False, True):
        print(f"margins {margins}:", with_margins(DirectorSettings(policy="learning"), margins))


if __name__ == "__main__":
    main()
