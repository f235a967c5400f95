"""Finds settings that are each in range, yet together keep the director from ever stepping."""

from fairway.director.policies import make_policy
from fairway.director.policies.band import Band
from fairway.tuning.director_settings import DirectorSettings


def dead_settings(settings: DirectorSettings) -> list[str]:
    """One sentence a problem, naming the fix."""
    if settings.max_ease == settings.max_toughen == 0:
        return ["The director can never step: raise max_ease or max_toughen above 0."]
    found: list[str] = []
    if not isinstance(make_policy(settings), Band):
        return found
    # The average stays within 0 to 1, so it cannot leave a band that reaches either end.
    if settings.target - settings.tolerance <= 0:
        found.append("The director can never ease: make tolerance smaller than target.")
    if settings.target + settings.tolerance >= 1:
        found.append("The director can never toughen: keep target + tolerance below 1.")
    return found
