"""The stubs of the global enums and functions."""

import re
from collections.abc import Iterator

from fairway_tools.stubs.members import Json, constants, definition, parameters, result_of
from fairway_tools.stubs.spelling import given

_HANDWRITTEN = ("is_instance_valid",)


def global_names(api: Json) -> Iterator[str]:
    yield from constants({"enums": api["global_enums"]})
    for function in api["utility_functions"]:
        if function["name"] in _HANDWRITTEN:
            continue
        # The description gives `print` and its like one argument, but they take any number.
        any_number = function["is_vararg"]
        arguments = ["*arguments: object"] if any_number else parameters(function)
        head, *rest = definition(function, arguments, given(result_of(function)), owned=False)
        yield re.sub(r"(?<!def )\bstr\b", "builtins.str", head)  # one of them is called `str`
        yield from rest
