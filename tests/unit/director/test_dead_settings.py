import pytest

from fairway import Director, DirectorSettings
from fairway.director.dead_settings import dead_settings


def step_after(settings, won):
    director = Director(settings)
    for _ in range(200):
        director.report(won=won)
    return director.step


@pytest.mark.parametrize("policy", ["band", "steady"])
@pytest.mark.parametrize(
    ("changes", "cannot"),
    [
        ({}, set()),
        ({"tolerance": 0.3}, {"toughen"}),
        ({"target": 0.2}, {"ease"}),
        ({"target": 0.5, "tolerance": 0.5}, {"ease", "toughen"}),
        ({"max_ease": 0, "max_toughen": 0}, {"step"}),
    ],
)
def test_a_warning_is_given_exactly_when_the_director_is_stuck(policy, changes, cannot):
    settings = DirectorSettings(policy=policy, **changes)
    warned = {line.split(":")[0].split()[-1] for line in dead_settings(settings)}
    assert warned == cannot
    assert (step_after(settings, won=False) == 0) == bool(cannot & {"ease", "step"})
    assert (step_after(settings, won=True) == 0) == bool(cannot & {"toughen", "step"})
