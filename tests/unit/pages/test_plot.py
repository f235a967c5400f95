import pytest

from fairway.pages.axes import Axis, number_axis
from fairway.pages.plot import Plot


@pytest.mark.parametrize(
    ("values", "percent", "texts"),
    [
        ([0, 4300], False, "0 1,000 2,000 3,000 4,000 5,000"),
        ([-1, 1], False, "-1 0 1"),
        ([0.52, 0.79], True, "50% 55% 60% 65% 70% 75% 80%"),
        ([3, 3, float("nan")], False, "2 3 4"),
    ],
)
def test_an_axis_has_round_ticks_that_hold_its_values(values, percent, texts):
    assert [tick.text for tick in number_axis(values, percent=percent).ticks] == texts.split()


def test_a_long_line_is_thinned_but_keeps_its_peak():
    plot = Plot("", Axis(0, 20_000, []), Axis(0, 1, []), 1084, 100)
    plot.line("line", ((x, float(x == 7777)) for x in range(20_000)))
    points = plot.shapes[-1].attributes["points"].split()
    assert len(points) < 2_100
    assert [point for point in points if not point.endswith(",130.0")] == ["452.8,30.0"]
