"""The `band` policy: step whenever the average leaves the quiet band."""

from fairway.director.policies.protocol import Policy, Trial
from fairway.tuning.director_settings import DirectorSettings


class Band(Policy):
    def __init__(self, settings: DirectorSettings) -> None:
        self._low = settings.target - settings.tolerance
        self._high = settings.target + settings.tolerance

    def wants(self, trial: Trial) -> int:
        return -1 if trial.average < self._low else int(trial.average > self._high)
