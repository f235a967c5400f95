"""A model's fields as node properties, with the model's defaults, ranges and help."""

from typing import Any

from pydantic import ValidationError

from fairway.binding import export
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.validation import Model, OneOf, Range, problems
from fairway.errors import UsageError


def setting(name: str, model: type[Model] = DirectorSettings, group: str = "Director") -> Any:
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
    )
