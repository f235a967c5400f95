"""Python that the engine's own threads call."""

import threading

from runner import expect_error, frames, script

from godot import (
    Node,
    Thread,
    exposed,
    signal,
)


@exposed
class Gong(Node):
    struck = signal()


def on_an_engine_thread(function):
    (thread := Thread()).start(function)
    return thread.wait_to_finish()


async def test_an_engine_thread_keeps_its_local_until_it_ends():
    mine, ended = threading.local(), []

    class Belonging:
        def __del__(self):
            ended.append(self.calls)

    def count():
        if not hasattr(mine, "belonging"):
            mine.belonging = Belonging()
        mine.belonging.calls = getattr(mine.belonging, "calls", 0) + 1
        return mine.belonging.calls

    source = """
        static func thrice(count):
            var thread := Thread.new()
            thread.start(func(): return [count.call(), count.call(), count.call()])
            return thread.wait_to_finish()
    """
    caller = script(source)
    assert [caller.thrice(count) for _ in range(50)] == [[1, 2, 3]] * 50
    await frames(2)
    assert ended == [3] * 50


def test_an_engine_thread_reports_its_errors_and_an_endless_chain():
    def deeper(depth):
        return deeper(depth - 1) if depth else gong.struck.emit()

    def past_pythons_limit():
        deeper(20)

    def ring():
        gong.struck.emit()

    expect_error("<lambda>(): Traceback")
    on_an_engine_thread(lambda: 1 / 0)
    gong = Gong()
    gong.struck.connect(ring)
    expect_error("calls between Godot and Python are nested 200 deep")
    on_an_engine_thread(ring)
    gong.struck.disconnect(ring)
    gong.struck.connect(past_pythons_limit)
    expect_error("past_pythons_limit(): Traceback")
    on_an_engine_thread(ring)
    gong.free()
