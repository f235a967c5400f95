"""The limits of a record's fields. A co-op guest holds whatever a host sends to them.

Unless it is marked, a text is sent with up to 120 characters and a list with up to 32 items.
"""

from dataclasses import dataclass
from typing import Annotated

from fairway.kit import Range


@dataclass(frozen=True)
class Most:
    """How many characters of a text, or items of a list, a guest is sent."""

    count: int


class FileSafe:
    """Marks a text that screens put into a path, to find its art."""


Id = Annotated[str, FileSafe()]
Blurb = Annotated[str, Most(300)]
Count = Annotated[int, Range(0, 10**15)]
Stars = Annotated[int, Range(0, 5)]
