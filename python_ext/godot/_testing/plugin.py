"""The pytest plugin: async tests and fixtures, the scene tree, and errors in Godot's log."""

import inspect
from collections.abc import Awaitable, Callable, Generator, Iterator
from functools import wraps
from typing import Any

import pytest

from godot._engine.classes import singleton
from godot._testing.waiting import scene_tree, wait_for

_EXPECTED = pytest.StashKey[list[str]]()
_SEEN = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(
        "godot_timeout", "real seconds that an async test or fixture may take", default="60"
    )


def _limit(config: pytest.Config) -> float:
    return float(config.getini("godot_timeout"))


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    __tracebackhide__ = True
    test = pyfuncitem.obj
    pyfuncitem.obj = _made_plain(test, _limit(pyfuncitem.config))
    try:
        return (yield)
    finally:
        pyfuncitem.obj = test


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef: Any, request: Any) -> Generator[None, object, object]:
    __tracebackhide__ = True
    fixture = fixturedef.func
    if inspect.ismethod(fixture):  # pytest binds it again, to each test's own instance
        plain = _made_plain(fixture.__func__, _limit(request.config))
        fixturedef.func = plain.__get__(fixture.__self__)
    else:
        fixturedef.func = _made_plain(fixture, _limit(request.config))
    try:
        return (yield)
    finally:
        fixturedef.func = fixture


def _made_plain(function: Any, seconds: float) -> Any:
    """An ordinary function, or generator, that waits for an async one."""

    def call(*arguments: object, **keywords: object) -> Any:
        __tracebackhide__ = True
        return wait_for(function(*arguments, **keywords), seconds)

    def generate(*arguments: object, **keywords: object) -> Iterator[Any]:
        __tracebackhide__ = True
        steps, end = function(*arguments, **keywords), object()
        while (value := wait_for(anext(steps, end), seconds)) is not end:
            yield value

    if inspect.iscoroutinefunction(function):
        return wraps(function)(call)
    return wraps(function)(generate) if inspect.isasyncgenfunction(function) else function


def _checking_the_log(
    item: pytest.Item, must_see_all: bool = False
) -> Generator[None, object, object]:
    """An error in a node's code raises nothing in the test: Godot logs it and goes on."""
    __tracebackhide__ = True
    try:
        outcome = yield
    finally:
        logged = list(scene_tree().take_errors())
    expected = item.stash.get(_EXPECTED, [])
    seen = item.stash.setdefault(_SEEN, [])
    seen += logged
    if unexpected := [error for error in logged if not any(text in error for text in expected)]:
        pytest.fail("Godot logged an error:\n" + "\n".join(unexpected), pytrace=False)
    absent = [text for text in expected if not any(text in error for error in seen)]
    if absent and must_see_all:
        pytest.fail(f"Godot logged no error with {absent[0]!r}", pytrace=False)
    return outcome


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None, object, object]:
    return (yield from _checking_the_log(item))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, object, object]:
    return (yield from _checking_the_log(item, must_see_all=True))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item: pytest.Item) -> Generator[None, object, object]:
    return (yield from _checking_the_log(item))


@pytest.fixture
def expect_error(request: pytest.FixtureRequest) -> Callable[[str], None]:
    """`expect_error(text)`: this test must make Godot log an error that contains `text`."""
    expected: list[str] = request.node.stash.setdefault(_EXPECTED, [])
    return expected.append


@pytest.fixture
def frames() -> Callable[..., Awaitable[None]]:
    """`await frames(count)` lets that many frames pass, each a sixtieth of a second in the game."""
    return _frames


async def _frames(count: int = 1) -> None:
    for _ in range(count):
        await scene_tree().process_frame


@pytest.fixture
def tree(pytestconfig: pytest.Config) -> Iterator[Any]:
    """The SceneTree. What the test adds to its root is freed, and pauses and keys are undone."""
    tree, engine = scene_tree(), singleton("Engine")
    kept, time_scale = (
        {node.get_instance_id() for node in tree.root.get_children()},
        engine.time_scale,
    )
    yield tree
    wait_for(_frames(), _limit(pytestconfig))  # a change of scene takes one
    for node in tree.root.get_children():
        if node.get_instance_id() not in kept:
            node.queue_free()
    for action in singleton("InputMap").get_actions():
        singleton("Input").action_release(action)
    tree.paused, engine.time_scale = False, time_scale
    wait_for(_frames(), _limit(pytestconfig))
