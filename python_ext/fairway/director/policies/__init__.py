"""The ways in which a director may judge results. `tuning/policy_names.py` lists them."""

from collections.abc import Callable

from fairway.director.policies.protocol import Policy
from fairway.errors import UsageError
from fairway.games import resolve
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.policy_names import POLICIES


def register_policy(name: str, maker: Callable[[DirectorSettings], Policy]) -> None:
    """Offer a game's own policy under a lower-case `name`. `maker` is given the settings."""
    if not name or name != name.strip().lower() or isinstance(POLICIES.get(name), str):
        raise UsageError(f"a policy needs a lower-case name of its own, not {name!r:.40}")
    POLICIES[name] = maker


def make_policy(settings: DirectorSettings) -> Policy:
    maker = POLICIES[settings.policy]
    made: Policy = (resolve(maker) if isinstance(maker, str) else maker)(settings)
    return made
