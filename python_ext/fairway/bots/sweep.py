"""Bots play at each of several values of one dial row or property."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

from fairway.bots.budget import Budget, Turn
from fairway.bots.subject import Subject
from fairway.bots.trials import Outcome, Override, Play, Trial
from fairway.errors import UsageError
from fairway.progress import Progress, part_of
from fairway.tuning.dial_rows import Row
from fairway.validation import suggestion

MOST_VALUES = 50
_USUAL_VALUES = 7
_EACH = 200  # encounters at a value
_FORMS = "DIAL.ROW=VALUES or NODE:PROPERTY=VALUES, as in enemies.damage=0.5:2 or Wolf:speed=1,2,4"


class Sweep(NamedTuple):
    key: str
    overrides: list[Override]


class Swept(NamedTuple):
    bot: str
    override: Override
    outcomes: list[Outcome]


def read_sweep(text: str, subject: Subject) -> Sweep:
    """VALUES are LOW:HIGH, LOW:HIGH:COUNT, or a list. A dial's row may leave them out."""
    key, _, values = (part.strip() for part in text.partition("="))
    if len(text) > 1000 or not re.fullmatch(r".+[.:][\w-]+", key):
        raise UsageError(f"a sweep is written {_FORMS}, not {text!r:.60}")
    if ":" in key:
        owner, _, name = key.rpartition(":")
        if not (values and name.isidentifier()):
            raise UsageError(f"a sweep is written {_FORMS}, not {text!r:.60}")
        return Sweep(key, [Override(owner, name, each, False) for each in _values(values, None)])
    owner, _, name = key.removeprefix("dials.").rpartition(".")
    row = _row(subject, owner, name)
    overrides = [Override(owner, name, each, True) for each in _values(values, row)]
    for override in overrides:
        subject.check(override)
    return Sweep(key, overrides)


def play_sweep(
    play: Play,
    subject: Subject,
    bots: Sequence[str],
    budget: Budget,
    *,
    sweep: Sweep,
    names: Sequence[str],
    preset: str,
    progress: Progress,
) -> list[Swept]:
    """At step 0. Every value gets the same encounters, in turn, and at least one."""
    swept = []
    for place, bot in enumerate(bots):
        shown = part_of(progress, place / len(bots), (place + 1) / len(bots))
        turn = Turn(play, bot, budget.share_of_time(1 / (len(bots) - place)), shown)
        own = [Swept(bot, override, []) for override in sweep.overrides]
        encounters = cycle([subject.encounter(name, preset) for name in names or [""]])
        done, most = 0, max(_EACH, len(names))
        turn.expected = most * len(own)
        while size := min(most - done, done * 2, turn.room() // len(own)) if done else 1:
            batch = list(islice(encounters, size))
            trials = [
                Trial(encounter, preset, each.override) for each in own for encounter in batch
            ]
            outcomes = iter(turn.play(trials))
            for each in own:
                each.outcomes.extend(islice(outcomes, size))
            done += size
        swept += own
    return swept


def _row(subject: Subject, dial: str, name: str) -> Row:
    dials = subject.tuning.dials
    if dial not in dials:
        hint = suggestion(dial, dials) or "The tuning has none."
        raise UsageError(f"there is no dial {dial!r:.60}. {hint} A property is NODE:PROPERTY.")
    if name not in (rows := dials[dial].rows):
        raise UsageError(f"the dial {dial} has no row {name!r:.60}. {suggestion(name, rows)}")
    return rows[name]


def _values(text: str, row: Row | None) -> list[float | bool | str]:
    values: Sequence[float | bool | str]
    if row and row.kind == "choice":
        values = [word.strip() for word in text.split(",")] if text else row.choices
    elif row and not text:
        values = sorted(row.by_level.values())
    elif ":" in text:
        values = _spread(text, is_whole=row is not None and row.kind == "whole")
    else:
        values = [_value(word.strip()) for word in text.split(",") if word.strip()]
    if not 2 <= len(values := list(dict.fromkeys(values))) <= MOST_VALUES:
        raise UsageError(f"a sweep needs from 2 to {MOST_VALUES} different values")
    return values


def _spread(text: str, is_whole: bool) -> list[float]:
    numbers = [_value(part.strip()) for part in text.split(":")]
    match numbers if len(numbers) > 2 else [*numbers, _USUAL_VALUES]:
        case [int(low) | float(low), int(high) | float(high), int(count)] if (
            2 <= count <= MOST_VALUES
        ):
            spread = [low + (high - low) * place / (count - 1) for place in range(count)]
            return [round(each) if is_whole else float(f"{each:.6g}") for each in spread]
    wanted = f"LOW:HIGH, or LOW:HIGH:COUNT with a count from 2 to {MOST_VALUES}"
    raise UsageError(f"a sweep's range is {wanted}, not {text!r:.60}")


def _value(word: str) -> float | bool | str:
    with suppress(ValueError):
        if math.isfinite(number := float(word)):
            return int(number) if re.fullmatch(r"[-+]?\d+", word) else number
    return {"true": True, "false": False}.get(word.lower(), word)
