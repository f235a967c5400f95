"""What a user might write. The names say how each must end."""

import asyncio
from pathlib import Path

import pytest
from lamp import Lamp

from godot import *  # noqa: F403 (pytest then looks at every singleton)
from godot import OS, Input, start

ORDER = []


@pytest.fixture
async def lamp(tree, frames):
    tree.root.add_child(made := Lamp())
    await frames()
    yield made
    await frames()
    ORDER.append(made.is_inside_tree())


@pytest.mark.parametrize("seconds", [0.5, 60])
async def test_passes_with_game_time_that_flies(lamp, seconds):
    start(lamp.light_in(seconds))
    assert await lamp.lit == 5
    assert lamp.frames == pytest.approx(60 * seconds, abs=5)


def test_passes_with_an_autoload_and_an_empty_user_folder(tree):
    assert tree.root.get_node("Score").points == 3
    assert not (Path(OS.get_user_data_dir()) / "save.json").exists()


async def test_passes_and_leaves_a_mess(tree, lamp):
    tree.paused = True
    Input.action_press("ui_left")
    assert await asyncio.gather(asyncio.sleep(0.01, 1), asyncio.to_thread(int, "2")) == [1, 2]


def test_passes_since_the_mess_has_gone(tree):
    assert [node.name for node in tree.root.get_children()] == ["Score"]
    assert not tree.paused and not Input.is_action_pressed("ui_left")
    assert ORDER == [True] * 3


class TestInAClass:
    @pytest.fixture
    async def remembered(self):
        self.number = await asyncio.sleep(0, 4)

    async def test_passes_with_its_own_fixture(self, remembered):
        assert self.number == 4


def test_passes_with_an_expected_error(lamp, expect_error):
    expect_error("the bulb blew")
    lamp.call("blow")


async def test_skips(frames):
    await frames()
    pytest.skip("not today")


async def test_fails_after_waiting(frames):
    await frames(2)
    assert 1 + 1 == 3


def test_fails_for_an_error_in_the_log(lamp):
    lamp.call("blow")


def test_fails_for_an_error_that_never_came(expect_error):
    expect_error("the fuse")


async def test_fails_when_the_signals_object_goes(tree):
    tree.root.add_child(lamp := Lamp())
    lamp.queue_free()
    await lamp.lit


async def test_hangs(lamp):
    await lamp.lit


async def test_quits(tree, frames):
    tree.quit()
    await frames(5)
