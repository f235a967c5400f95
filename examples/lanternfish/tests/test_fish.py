"""The fish and the creatures, without the rest of the game."""

import asyncio

import pytest

from creature import LIFETIME_S
from fish import SAFE_S
from godot import Engine, Input, Vector2, load

START = Vector2(400, 300)


@pytest.fixture
def fish(add):
    return add("fish", position=START)


@pytest.fixture
def urchin_at(add):
    return lambda place: add("creature", species=load("res://species/urchin.tres"), position=place)


async def test_it_swims_where_it_is_steered_at_up_to_its_speed(fish, frames):
    Input.action_press("right")
    await frames(60)
    assert fish.position.x > START.x + 200 and fish.position.y == START.y
    assert fish.velocity.length() == pytest.approx(fish.speed, rel=0.02)


async def test_a_dash_needs_breath(fish, press):
    dashes = []
    fish.dashed.connect(lambda: dashes.append(fish.velocity.length()))
    press("dash")
    press("dash")
    assert dashes == [fish.dash_speed]
    await fish.get_node("Breath").timeout
    press("dash")
    assert len(dashes) == 2


async def test_a_sting_leaves_it_safe_for_a_moment(fish, urchin_at, frames):
    urchin, stings = urchin_at(START + Vector2.RIGHT), []
    await fish.stung
    first = Engine.get_physics_frames()
    fish.stung.connect(lambda: stings.append(Engine.get_physics_frames() - first))
    for _ in range(int(60 * SAFE_S) + 10):
        fish.position = urchin.position + Vector2.LEFT
        await frames()
    assert stings == [pytest.approx(60 * SAFE_S, abs=3)]


async def test_a_dash_knocks_a_creature_away_for_good(fish, urchin_at, press):
    urchin = urchin_at(START + Vector2(120, 0))
    fish.stung.connect(lambda: pytest.fail("a dashing fish was stung"))
    press("dash")
    await asyncio.wait_for(fish.knocked, 10)
    assert not urchin.stings and urchin.linear_velocity.x > 0
    await urchin.tree_exiting


async def test_a_creature_that_meets_nothing_leaves_in_time(urchin_at, tree):
    urchin = urchin_at(START)
    await tree.create_timer(LIFETIME_S - 1).timeout
    assert urchin.stings
    await tree.create_timer(2).timeout
    assert not urchin
