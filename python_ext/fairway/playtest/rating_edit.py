"""Puts a report's ratings into a tuning file's text, keeping its comments and line endings."""

import tomllib
from collections.abc import Mapping
from typing import Any, NamedTuple

import tomlkit

from fairway._tuning import parse_tuning
from fairway.difficulty.roster import MAX_RATING
from fairway.difficulty.tuning_file import overlay
from fairway.errors import UsageError
from fairway.playtest.names import Roster
from fairway.playtest.report import Report

_NEW_FILE = b"format = 2\n"
_BOM = "\ufeff"
_LONGEST_NAME = 100


class RatingChange(NamedTuple):
    name: str
    old: float | None
    new: float


class RatingEdit(NamedTuple):
    changes: list[RatingChange]
    after: bytes


def plan_ratings(report: Report, before: bytes, source: str) -> RatingEdit:
    """Writes nothing. An encounter with too few results keeps the rating it has."""
    content = before or _NEW_FILE
    specs = parse_tuning(content, source).encounters
    roster = Roster(specs)
    ratings = {
        roster.key(each.name): round(max(-MAX_RATING, min(each.rating, MAX_RATING)), 1) + 0.0
        # Of two spellings of one encounter, the more played is the later, and wins.
        for each in sorted(report.encounters, key=lambda each: each.attempts)
        if 0 < len(each.name) <= _LONGEST_NAME and not (each.has("too_few") or each.is_curve_level)
    }
    keys = dict.fromkeys(roster.key(each.name) for each in report.encounters)
    changes = [
        RatingChange(key, old, ratings[key])
        for key in keys
        if key in ratings and ratings[key] != (old := specs[key].rating if key in specs else None)
    ]
    if not changes:
        return RatingEdit([], before)
    after = _edited(content.decode(), {name: new for name, _, new in changes}, source).encode()
    parse_tuning(after, source)
    return RatingEdit(changes, after)


def _edited(text: str, ratings: Mapping[str, float], source: str) -> str:
    plain = text.removeprefix(_BOM).replace("\r\n", "\n")
    rated = {name: {"rating": rating} for name, rating in ratings.items()}
    wanted = overlay(tomllib.loads(plain), {"encounters": rated})
    try:
        edited = _with_ratings(plain, ratings)
        is_right = tomllib.loads(edited) == wanted
    except ValueError:
        is_right = False
    if not is_right:
        raise UsageError(
            f"{source}: the ratings cannot be set in this file's layout; gather its encounters "
            "under one [encounters] heading"
        )
    edited = edited.replace("\n", "\r\n") if "\r\n" in text else edited
    return _BOM * text.startswith(_BOM) + edited


def _with_ratings(text: str, ratings: Mapping[str, float]) -> str:
    document = tomlkit.parse(text)
    if "encounters" not in document:
        lines = (f"{tomlkit.key(n).as_string()} = {{ rating = {r} }}\n" for n, r in ratings.items())
        return f"{text.rstrip()}\n\n[encounters]\n{''.join(lines)}".lstrip()
    table: Any = document["encounters"]
    for name, rating in ratings.items():
        old = table.get(name)
        if old is None:
            table[name] = tomlkit.value(f"{{ rating = {rating} }}")
        elif "rating" not in old and isinstance(old, tomlkit.items.InlineTable):
            inside = old.as_string().strip()[1:-1].strip()  # tomlkit would crowd the braces
            table[name] = tomlkit.value(f"{{ {inside}{', ' * bool(inside)}rating = {rating} }}")
        else:
            old["rating"] = rating
    return tomlkit.dumps(document)
