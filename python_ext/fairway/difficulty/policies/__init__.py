"""The ways in which a director may judge results. A new one is a file here and a line below."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fairway.errors import UsageError
from fairway.games import resolve

if TYPE_CHECKING:
    from fairway.difficulty.policies.protocol import Policy
    from fairway.difficulty.settings import DirectorSettings

Maker = Callable[["DirectorSettings"], "Policy"]

# Named, not imported: the settings list these names, and each policy takes the settings.
POLICIES: dict[str, Maker | str] = {
    "band": f"{__name__}.band:Band",
    "steady": f"{__name__}.steady:Steady",
    "learning": f"{__name__}.learning:Learning",
}


def register_policy(name: str, maker: Maker) -> None:
    """Offer a game's own policy under a lower-case `name`. `maker` is given the settings."""
    if not name or name != name.strip().lower() or isinstance(POLICIES.get(name), str):
        raise UsageError(f"a policy needs a lower-case name of its own, not {name!r:.40}")
    POLICIES[name] = maker


def make_policy(settings: "DirectorSettings") -> "Policy":
    maker = POLICIES[settings.policy]
    made: Policy = (resolve(maker) if isinstance(maker, str) else maker)(settings)
    return made
