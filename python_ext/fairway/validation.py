"""The base of every validated model, and error messages that say what is allowed."""

import reprlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from fairway.errors import UsageError

_MOST_PROBLEMS_SHOWN = 10
_MOST_NAMES_SHOWN = 20


class Model(BaseModel):
    """Frozen and strict: an unknown key is refused, and "3" or `true` is not a number."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", strict=True, allow_inf_nan=False, defer_build=True
    )


@dataclass(frozen=True)
class Range:
    """Inclusive bounds, as in `Annotated[float, Range(0, 1)]`. Any error names both ends."""

    low: float
    high: float

    def describe(self, whole: bool = False) -> str:
        return f"a {'whole ' if whole else ''}number from {self.low:.12g} to {self.high:.12g}"

    def __get_pydantic_core_schema__(self, kind: type, _: GetCoreSchemaHandler) -> CoreSchema:
        number: CoreSchema = core_schema.float_schema(
            ge=self.low, le=self.high, strict=True, allow_inf_nan=False
        )
        if kind is int:
            # 6.0 is whole too: Godot's JSON reads every number as a float.
            number = core_schema.chain_schema([number, core_schema.int_schema(strict=False)])
        return core_schema.custom_error_schema(
            number, "range", custom_error_message=f"must be {self.describe(kind is int)}"
        )


class OneOf:
    """A word from a list, in any letter case, as in `Annotated[str, OneOf("band", "steady")]`."""

    def __init__(self, *words: str) -> None:
        self.words: Collection[str] = words

    @classmethod
    def among(cls, words: Collection[str]) -> Self:
        """For a list that may still grow."""
        rule = cls()
        rule.words = words
        return rule

    def pick(self, value: object) -> str:
        word = value.strip().lower() if isinstance(value, str) else None
        if word is None or word not in self.words:
            raise ValueError(f"must be one of {', '.join(self.words)}")
        return word

    def __get_pydantic_core_schema__(self, _: type, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.pick)


Share = Annotated[float, Range(0, 1)]
Name = Annotated[str, Field(min_length=1, max_length=100)]


class BadKeyError(ValueError):
    """Raised by a model's own check, to blame a key below the model."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


def checked_flag(name: str, value: object) -> bool:
    """True or false, or 1 or 0. Any other number or text would pass for true, unnoticed."""
    if value not in (True, False):
        raise UsageError(f"{name} must be true or false, not {value!r:.40}")
    return bool(value)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence on the known word that `word` was likely meant to be, or on all of them."""
    names = {name.lower(): name for name in known}
    if close := get_close_matches(word.lower()[:100], names, n=1):
        return f"Did you mean {names[close[0]]}?"
    shown = list(names.values())[:_MOST_NAMES_SHOWN] + ["…"] * (len(names) > _MOST_NAMES_SHOWN)
    return f"Known here: {', '.join(shown)}." if names else ""


def problems(error: ValidationError, defaults: Any = None, model: Any = None) -> list[str]:
    """One `key: problem` line each. `model` and `defaults` have the keys to suggest for a typo."""
    details = error.errors(include_url=False)
    lines = (_describe(detail, defaults, model) for detail in details[:_MOST_PROBLEMS_SHOWN])
    hidden = len(details) - _MOST_PROBLEMS_SHOWN
    return [*dict.fromkeys(lines)] + [f"and {hidden} more problems"] * (hidden > 0)


def _describe(detail: ErrorDetails, defaults: Any, model: Any) -> str:
    path = list(detail["loc"])
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, BadKeyError):
        return f"{_dotted([*path, cause.key])}: {cause}".strip()
    if detail["type"] == "extra_forbidden":
        hint = suggestion(
            str(path[-1]), _fields_at(model, path[:-1]) or _keys_at(defaults, path[:-1])
        )
        return f"{_dotted(path)}: unknown key. {hint}".strip()
    if detail["type"] == "missing":
        siblings = _keys_at(defaults, path[:-2])
        if path[-1] == "label" and siblings and path[-2] not in siblings:
            hint = suggestion(str(path[-2]), siblings)
            return f"{_dotted(path[:-1])}: unknown key. {hint} To add a new one, give it a label."
        return f"{_dotted(path)}: is missing"
    problem = str(cause) if cause else detail["msg"].replace("Input should", "must")
    if detail["type"] in ("model_type", "dict_type"):
        problem = "must be a table"
    if not isinstance(detail["input"], dict):
        problem += f", not {reprlib.repr(detail['input'])}"
    return f"{_dotted(path)}: {problem}" if path else problem


def _dotted(path: list[int | str]) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).lstrip(".")


def _keys_at(table: Any, path: list[int | str]) -> list[str]:
    for key in path:
        table = table.get(key) if isinstance(table, dict) else None
    return list(table) if isinstance(table, dict) else []


def _fields_at(kind: Any, path: list[int | str]) -> list[str]:
    """The keys of the model that lies at `path` below the model `kind`."""
    for key in path:
        if get_origin(kind) in (dict, list):
            kind = get_args(kind)[-1]
        else:
            kind = getattr(getattr(kind, "model_fields", {}).get(key), "annotation", None)
    return [field.alias or name for name, field in getattr(kind, "model_fields", {}).items()]
