"""The policies that a tuning may name. A new one is a file in `director/policies` and a line."""

from collections.abc import Callable
from typing import Any

# Each is its maker, or where that is: a policy takes the settings, which check against this table.
POLICIES: dict[str, Callable[..., Any] | str] = {
    "learning": "fairway.director.policies.learning:Learning",
    "band": "fairway.director.policies.band:Band",
    "steady": "fairway.director.policies.steady:Steady",
}
