"""Sets encounters' values in a tuning file's text, keeping its comments and line endings."""

from collections.abc import Mapping
from difflib import unified_diff

from fairway.errors import UsageError
from fairway.tuning.editing import with_values
from fairway.tuning.loading import parse_tuning

NEW_FILE = b"format = 2\n"


def with_encounters(before: bytes, source: str, values: Mapping[str, Mapping[str, float]]) -> bytes:
    """`values` is like `{"troll": {"strength": 0.8}}`. An empty `before` starts a file.

    A name that only fits a pattern gets its own key, with all that the pattern gave it.
    """
    content = before or NEW_FILE
    tuning = parse_tuning(content, source)
    edits: dict[tuple[str, ...], object] = {}
    for name, own in values.items():
        if name in tuning.encounters:
            edits |= {("encounters", name, key): value for key, value in own.items()}
        else:
            pattern = tuning.encounter(name)
            given = pattern.model_dump(exclude_unset=True, exclude={"label"}) if pattern else {}
            edits["encounters", name] = given | dict(own)
    if not edits:
        return before
    try:
        after = with_values(content.decode(), edits).encode()
    except ValueError:
        raise UsageError(
            f"{source}: the values cannot be set in this file's layout; gather its encounters "
            "under one [encounters] heading"
        ) from None
    parse_tuning(after, source)
    return after


def changed_lines(before: bytes, after: bytes) -> list[str]:
    """A unified diff without its header. Each line starts with `@`, `+`, `-` or a space."""
    old, new = (content.decode("utf-8-sig").splitlines() for content in (before, after))
    return list(unified_diff(old, new, lineterm="", n=1))[2:]
