from random import Random

import pytest

from fairway_games.clicker.hands.goes import modelled_go
from fairway_games.clicker.stall import Go, judge


@pytest.mark.parametrize(
    ("go", "medal", "prizes"),
    [
        (Go(0, 0, 0, 0), "", ()),
        (Go(19, 21, 0, 9), "", ()),
        (Go(20, 20, 0, 3), "bronze", ("coconut",)),
        (Go(30, 10, 0, 7), "bronze", ("coconut",)),
        (Go(30, 10, 0, 8), "silver", ("coconut", "gnome")),
        (Go(36, 4, 0, 15), "gold", ("coconut", "gnome", "goldfish")),
        (Go(36, 4, 1, 15), "silver", ("coconut", "gnome")),
        (Go(40, 0, 0, 40), "gold", ("coconut", "gnome", "goldfish", "teddy")),
        (Go(25, 40, 0, 25), "", ("teddy",)),
    ],
)
def test_a_medal_needs_both_its_share_and_its_streak(go, medal, prizes):
    assert judge(go) == (medal, prizes)


@pytest.mark.parametrize("counts", [(-1, 0, 0, 0), (3, 0, 0, 4), (3.5, 0, 0, 1), ("3", 0, 0, 1)])
def test_impossible_counts_are_refused(counts):
    with pytest.raises(ValueError, match=r"hits|best_streak"):
        Go(*counts)


def test_a_skilled_model_wins_gold_far_more_often():
    random = Random(1)
    poor, good = (
        sum(judge(modelled_go(random, skill)).medal == "gold" for _ in range(200))
        for skill in (0.2, 1)
    )
    assert poor < 10
    assert good > 120
