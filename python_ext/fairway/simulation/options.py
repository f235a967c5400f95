"""Flags that several studies share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from itertools import islice, product

from pydantic import ValidationError

from fairway.errors import UsageError
from fairway.tuning.director_settings import DirectorSettings
from fairway.validation import Range, problems

_MOST_COMBINATIONS = 24


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"must be {Range(low, high).describe(True)}, not {text!r:.40}")

    return parse


def add_director_switch(parser: ArgumentParser) -> None:
    """`--director on|off`, read by `director_is_on`."""
    parser.add_argument(
        "--director",
        type=str.lower,
        choices=("on", "off"),
        default="on",
        help="whether the director adapts (default: on)",
    )


def director_is_on(args: Namespace) -> bool:
    return bool(args.director == "on")


def add_director_settings(parser: ArgumentParser, several: bool = False) -> None:
    """A flag for each setting, named like the node's property."""
    group = parser.add_argument_group(
        "the director's settings", "Give several values to compare them." if several else None
    )
    for name, field in DirectorSettings.model_fields.items():
        default = "all three" if several and name == "policy" else field.default
        group.add_argument(
            *dict.fromkeys((f"--{name.replace('_', '-')}", f"--{name}")),
            type=type(field.default),
            nargs="+" if several else 1,
            metavar="NAME" if name == "policy" else "N",
            help=f"{field.description} (default: {default})".replace("%", "%%"),
        )


def director_settings(args: Namespace) -> list[DirectorSettings]:
    """Every combination of the values given: just one, unless the flags take `several`."""
    given = {
        name: values for name in DirectorSettings.model_fields if (values := getattr(args, name))
    }
    combinations = list(islice(product(*given.values()), _MOST_COMBINATIONS + 1))
    if len(combinations) > _MOST_COMBINATIONS:
        raise UsageError(f"at most {_MOST_COMBINATIONS} combinations of settings can be compared")
    try:
        tables = (dict(zip(given, values, strict=True)) for values in combinations)
        return list(dict.fromkeys(map(DirectorSettings.model_validate, tables)))
    except ValidationError as error:
        lines = (line.partition(":") for line in problems(error))
        message = "\n".join(f"--{key.replace('_', '-')}:{problem}" for key, _, problem in lines)
        raise UsageError(message) from None
