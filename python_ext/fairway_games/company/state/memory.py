"""What a household's garden remembers of the last visit in person."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from fairway.kit import Range, Share
from fairway_games.company.limits import Count, Most

# The lawn as the mowing scene left it, in base64: lawn_marks.gd writes and reads them.
_MARKS_LETTERS = 1280
Marks = Annotated[
    str, Field(pattern=f"^([A-Za-z0-9+/]{{{_MARKS_LETTERS}}})?$"), Most(_MARKS_LETTERS)
]
# Windows, by their place in the garden's list.
MOST_PANES = 32
Panes = Annotated[
    list[Annotated[int, Range(0, MOST_PANES - 1)]], Field(max_length=MOST_PANES), Most(MOST_PANES)
]


@dataclass(slots=True)
class LawnMemory:
    day: Count = 0
    scene: Count = 0  # the chapter whose things were on the lawn; 0 for none
    marks: Marks = ""
    missed: Share = 0.0  # of the lawn
    panes: Panes = field(default_factory=list)
