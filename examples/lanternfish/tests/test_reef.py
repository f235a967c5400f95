"""The whole game, from its first card."""

import pytest

from pearl import Pearl
from reef import HEARTS


@pytest.fixture
async def reef(add, press, frames):
    reef = add("reef")
    reef.set_physics_process(False)  # so that no creature comes
    press("confirm")
    await frames(2)
    return reef


def card(reef):
    """The title of the card that the game waits behind, if any."""
    hud = reef.hud
    return hud.get_node("%Title").text if hud.get_node("%Card").visible else None


async def take_a_pearl(reef, frames):
    await frames(2)
    pearl = [each for each in reef.swimmers.get_children() if isinstance(each, Pearl)][-1]
    reef.fish.position = pearl.position
    await pearl.taken


def test_the_game_waits_behind_its_title(add, tree, press):
    reef = add("reef")
    assert card(reef) == "Lanternfish" and tree.paused
    press("confirm")
    assert card(reef) is None and not tree.paused


async def test_five_pearls_win_the_first_dive_and_the_next_needs_six(reef, press, frames):
    for _ in range(5):
        await take_a_pearl(reef, frames)
    assert card(reef) == "A full lantern"
    press("confirm")
    assert (reef.dive, reef.hud.get_node("%Count").text) == (2, "0 / 6")


def test_losing_every_heart_repeats_the_dive(reef, press):
    for _ in range(HEARTS):
        assert card(reef) is None
        reef.fish.stung.emit()
    assert card(reef) == "Stung!"
    press("confirm")
    assert (reef.dive, reef.hearts) == (1, HEARTS)


async def test_a_pause_stops_the_fish(reef, press, frames):
    press("dash")
    press("pause")
    place = reef.fish.position
    await frames(10)
    assert card(reef) == "Paused" and reef.fish.position == place
    press("confirm")
    await frames(10)
    assert reef.fish.position.x > place.x
