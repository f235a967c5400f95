"""asyncio on Godot's main loop, with signals awaited in it."""

import asyncio
import contextvars
import gc
import sys
import threading
import time
from contextlib import asynccontextmanager, suppress

from runner import expect_error, frames, raises, script

from godot import Engine, Node, exposed, signal, start

LONG = 1000  # seconds: a wait that only a cancellation ends
colour = contextvars.ContextVar("colour", default="none")


@exposed
class Caller(Node):
    rang = signal()
    said = signal(word=str)

    def __init__(self, log=None):
        self.log = [] if log is None else log

    async def wait(self, awaited):
        try:
            self.log.append(await awaited)
        finally:
            self.log.append("finally")

    async def talk(self):
        async with line(self.log):
            await asyncio.sleep(LONG)

    async def touch_when_freed(self):
        try:
            await asyncio.sleep(LONG)
        finally:
            self.get_name()

    async def doubled(self, number: int) -> int:
        return 2 * await asyncio.to_thread(int, number)

    def blocking(self) -> int:
        return asyncio.run(asyncio.sleep(0, 7))

    def in_the_background(self) -> None:
        self.task = asyncio.create_task(self.wait(asyncio.sleep(0, "slept")))


@asynccontextmanager
async def line(log):
    """Closes as a network client does, by awaiting."""
    try:
        yield
    finally:
        await asyncio.sleep(0)
        log.append("hung up")


def caller(scene, log=None):
    scene.add_child(made := Caller(log))
    return made


def gdscript_node(scene, source):
    scene.add_child(node := script(source).new())
    return node


async def slowly(awaitable):
    """The frames here run as fast as they can, and the run has only so many."""
    task = asyncio.ensure_future(awaitable)
    while not task.done():
        time.sleep(0.002)
        await frames()
    return task.result()


async def test_frames_go_on_while_a_task_sleeps():
    frame, began = Engine.get_process_frames(), time.monotonic()
    assert await asyncio.sleep(0.05, "woke") == "woke"
    assert time.monotonic() - began > 0.03 and Engine.get_process_frames() > frame


async def test_signals_tasks_and_threads_are_gathered(scene):
    bell = caller(scene)
    everything = asyncio.gather(
        bell.said, bell.rang, start(bell.doubled(4)), asyncio.to_thread(str, 5)
    )
    bell.said.emit("in the same frame")
    bell.rang.emit()
    assert await slowly(everything) == ["in the same frame", None, 8, "5"]


async def test_the_first_of_two_signals_is_waited_for(scene):
    bell = caller(scene)
    said, rang = map(asyncio.ensure_future, (bell.said, bell.rang))
    bell.rang.emit()
    done, _ = await slowly(asyncio.wait([said, rang], return_when=asyncio.FIRST_COMPLETED))
    assert done == {rang} and said.cancel()
    assert not bell.said.get_connections()


async def test_a_signal_resumes_either_kind_of_task_during_its_emission(scene):
    for begin in (start, asyncio.create_task):
        bell, me = caller(scene), asyncio.current_task()
        begin(bell.wait(bell.said))
        await frames(2)
        bell.said.emit("now")
        assert bell.log == ["now", "finally"] and asyncio.current_task() is me

    async def is_in_physics():
        await scene.get_tree().physics_frame
        return Engine.is_in_physics_frame()

    assert await asyncio.create_task(is_in_physics())


async def test_a_timeout_ends_a_wait_for_a_signal_or_a_future(scene):
    bell = caller(scene)
    for make in (lambda: bell.rang, lambda: asyncio.sleep(LONG)):
        with raises(TimeoutError):
            await asyncio.wait_for(make(), 0.01)
        with raises(TimeoutError):
            await asyncio.create_task(asyncio.wait_for(make(), 0.01))
    assert not bell.rang.get_connections() and not asyncio.current_task().cancelling()
    bell.call_deferred("emit_signal", "said", "in time")
    assert await asyncio.wait_for(bell.said, LONG) == "in time"


async def test_a_task_group_cancels_the_rest_when_one_fails(scene):
    bell = caller(scene)

    async def fail():
        await frames()
        raise KeyError("lost")

    with raises(ExceptionGroup):
        async with asyncio.TaskGroup() as group:
            group.create_task(bell.wait(bell.rang))
            group.create_task(fail())
            await bell.said
    assert bell.log == ["finally"] and not bell.said.get_connections()


async def test_freeing_a_node_cancels_its_tasks_and_lets_them_close(scene):
    for begin in (start, asyncio.create_task):
        talker = caller(scene, log := [])
        begin(talker.talk())
        begin(talker.touch_when_freed())
        await frames(2)
        talker.free()
        await slowly(asyncio.sleep(0.01))
        await frames(3)
        assert log == ["hung up"]
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_task_whose_signal_can_never_come_is_cancelled(scene):
    bell, waiter = caller(scene), caller(scene)
    task = asyncio.create_task(waiter.wait(bell.rang))
    await frames(2)
    signal = bell.rang
    bell.free()
    await frames(4)
    assert task.cancelled() and waiter.log == ["finally"]
    with raises(ReferenceError, "has been freed"):
        await asyncio.ensure_future(signal)


async def test_cancelling_a_started_task_reaches_what_it_awaits(scene):
    waiter, inner = caller(scene), asyncio.create_task(asyncio.sleep(LONG))
    task = start(waiter.wait(inner))
    follower = asyncio.ensure_future(task)
    await frames(2)
    task.cancel()
    await frames(5)
    assert inner.cancelled() and task.done and follower.cancelled() and waiter.log == ["finally"]
    at_a_signal = start(waiter.wait(waiter.rang))
    at_a_signal.cancel()
    assert at_a_signal.done and not waiter.rang.get_connections()


async def test_a_started_task_that_nothing_refers_to_goes_on():
    log = []

    async def lonely():
        try:
            await asyncio.Event().wait()
        finally:
            log.append("ended")

    start(lonely())
    gc.collect()
    assert log == []
    (task,) = asyncio.all_tasks() - {asyncio.current_task()}
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
    assert log == ["ended"]


async def test_gdscript_awaits_a_method_that_uses_asyncio(scene):
    source = """
        extends Node
        func ask(caller: Node) -> int:
            return await caller.call("doubled", 21)
    """
    assert await slowly(gdscript_node(scene, source).ask(caller(scene))) == 42


async def test_an_ordinary_method_may_create_a_task_or_run_a_loop_of_its_own(scene):
    source = """
        extends Node
        signal answered(number: int)
        func ask(caller: Node) -> void:
            var number: int = caller.blocking()
            caller.in_the_background()
            answered.emit(number)
    """
    asker, busy = gdscript_node(scene, source), caller(scene)
    asker.call_deferred("ask", busy)
    assert await asker.answered == 7
    await busy.task
    assert busy.log == ["slept", "finally"]


async def test_threads_reach_the_loop_and_their_signals_resume_on_the_main_thread():
    loop = asyncio.get_running_loop()

    def ask():
        return asyncio.run_coroutine_threadsafe(asyncio.sleep(0, 3), loop).result()

    assert await slowly(asyncio.to_thread(ask)) == 3

    async def thread_after(signal):
        await signal
        return threading.current_thread()

    source = "extends RefCounted\nsignal done"
    for begin in (start, asyncio.create_task):
        worker = script(source).new()
        task = begin(thread_after(worker.done))
        await slowly(asyncio.to_thread(worker.done.emit))
        assert await task is threading.main_thread()


async def test_each_task_has_its_own_context():
    async def paint(shade):
        colour.set(shade)
        await frames()
        await asyncio.sleep(0)
        return colour.get()

    assert await asyncio.gather(start(paint("red")), start(paint("blue"))) == ["red", "blue"]
    assert colour.get() == "none"


async def test_a_task_that_never_rests_leaves_time_for_frames():
    async def spin():
        while True:
            await asyncio.sleep(0)

    task = asyncio.create_task(spin())
    await frames(3)
    assert task.cancel()


async def test_the_loop_runs_while_the_tree_is_paused(scene):
    scene.get_tree().paused = True
    assert await asyncio.sleep(0.01, True)
    scene.get_tree().paused = False


async def test_errors_in_tasks_and_callbacks_reach_the_log():
    async def fail():
        raise KeyError("lost")

    expect_error("Task exception was never retrieved")
    asyncio.create_task(fail())  # noqa: RUF006
    expect_error("Exception in callback")
    asyncio.get_running_loop().call_soon(int, "x")
    await frames(2)


async def test_a_server_and_a_client_share_the_loop():
    async def shout(reader, writer):
        writer.write((await reader.readexactly(1_000_000)).upper())
        writer.close()

    async def ask():
        async with await asyncio.start_server(shout, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            writer.write(b"a" * 1_000_000)
            answer = await reader.read()
            writer.close()
            await writer.wait_closed()
            return answer

    assert await slowly(ask()) == b"A" * 1_000_000


async def test_a_child_process_is_awaited_and_has_ssl_and_sqlite():
    async def ask():
        code = "import asyncio, sqlite3, ssl; print(6 * 7)"
        child = await asyncio.create_subprocess_exec(
            sys.executable, "-c", code, stdout=asyncio.subprocess.PIPE
        )
        return (await child.communicate())[0]

    assert (await slowly(ask())).strip() == b"42"
