"""A model's fields as node properties, with the model's defaults, ranges and help."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from fairway.errors import UsageError
from fairway.validation import Model, OneOf, Range, problems
from godot import export


def setting(
    name: str, model: type[Model], group: str = "", on_change: Callable[[Any], None] | None = None
) -> Any:
    field = model.model_fields[name]
    allowed = next(rule for rule in field.metadata if isinstance(rule, Range | OneOf))
    words: Any = allowed.words if isinstance(allowed, OneOf) else ()

    def check(value: object) -> object:
        try:
            return getattr(model.model_validate({name: value}), name)
        except ValidationError as error:
            raise UsageError(problems(error)[0].removeprefix(f"{name}: ")) from None

    return export(
        field.default,
        doc=field.description or "",
        group=group,
        range=(allowed.low, allowed.high) if isinstance(allowed, Range) else None,
        choices=words,
        check=check,
        on_change=on_change,
    )
