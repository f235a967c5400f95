import pytest

from fairway.director.luck import Luck


def test_the_chance_grows_with_each_miss_up_to_the_guarantee():
    luck = Luck(chance=0.2, guarantee=5)
    assert [luck.chance_after(n) for n in range(6)] == pytest.approx([0.2, 0.4, 0.6, 0.8, 1, 1])


def test_the_unluckiest_draws_drop_on_the_guaranteed_try_and_start_over():
    luck, misses, drops = Luck(chance=0.2, guarantee=3), 0, []
    for _ in range(6):
        dropped, misses = luck.roll(misses, 0.999999)
        drops.append(dropped)
    assert drops == [False, False, True] * 2
