"""Who keeps whom alive: objects, connections and coroutines."""

import gc
import threading
import weakref
from functools import partial

from runner import expect_error, frames, raises, script

from godot import (
    Callable,
    Node,
    Node2D,
    RefCounted,
    Resource,
    Timer,
    WorkerThreadPool,
    exposed,
    is_instance_id_valid,
    is_instance_valid,
    signal,
    start,
)


@exposed
class Diary(Resource):
    def __init__(self, first="empty"):
        self.lines = [first]

    def note(self, line):
        self.lines.append(line)


@exposed
class Actor(Node):
    rang = signal()
    said = signal(first=int, second=int)

    def __init__(self, log=None):
        self.log = [] if log is None else log

    def hear(self, *arguments):
        self.log.append(arguments)

    def __secretly(self):
        self.log.append("secret")

    def listen(self, to):
        to.connect(self.hear)
        to.connect(self.__secretly)
        to.connect(lambda: self.log.append("lambda"))
        to.connect(partial(self.hear, 1))

    async def wait(self, awaited):
        try:
            self.log.append(await awaited)
        finally:
            self.log.append("finally")

    async def fail(self):
        await self.rang
        raise KeyError("lost")

    def vanish(self):
        self.free()


def actor(scene, log=None):
    scene.add_child(made := Actor(log))
    return made


def test_a_freed_object_raises(scene):
    for node in (Node2D(), Actor()):
        signal, method = node.renamed, node.get_name
        node.free()
        assert not node and not is_instance_valid(node) and "freed" in repr(node)
        for use in (
            method,
            node.free,
            partial(getattr, node, "name"),
            partial(scene.add_child, node),
        ):
            with raises(ReferenceError, "has been freed"):
                use()
        assert signal.get_object() is None


def test_an_object_is_one_python_object(scene):
    made = actor(scene)
    made.log.append("kept")
    del made
    gc.collect()
    assert scene.get_child(0) is scene.get_child(0) and scene.get_child(0).log == ["kept"]
    watch = weakref.ref(scene.get_child(0))
    scene.get_child(0).vanish()
    assert watch() is None


async def test_a_resource_keeps_its_state_while_the_engine_holds_it(scene):
    scene.set_meta("diary", Diary("dear"))
    for _ in range(3):
        gc.collect()
        await frames(2)
        scene.get_meta("diary").note("more")
    assert scene.get_meta("diary").lines == ["dear", "more", "more", "more"]
    watch, number = weakref.ref(scene.get_meta("diary")), scene.get_meta("diary").get_instance_id()
    scene.remove_meta("diary")
    await frames(2)
    assert watch() is None and not is_instance_id_valid(number)


async def test_a_resource_that_python_alone_holds_lives_and_then_goes(scene):
    for cyclic in (False, True):
        diary = Diary()
        diary.myself = diary if cyclic else None
        scene.set_meta("diary", diary)
        scene.remove_meta("diary")
        await frames(3)
        number = diary.get_instance_id()
        del diary
        await frames(2)
        gc.collect()
        assert not is_instance_id_valid(number)
    with raises(TypeError, "freed when nothing refers to it"):
        RefCounted().free()


def test_freeing_a_node_while_it_sends_a_signal_names_queue_free(scene):
    def free_the_bell():
        with raises(RuntimeError, "use queue_free()"):
            bell.free()

    bell = actor(scene)
    bell.rang.connect(free_the_bell)
    expect_error("Object is locked")
    bell.rang.emit()
    assert bell


def test_arguments_that_no_init_takes_are_refused_before_a_node_is_made():
    @exposed
    class Pebble(Node):
        weight: int = 1

    orphans = Node.get_orphan_node_ids()
    with raises(TypeError, "Pebble() takes no arguments"):
        Pebble(weight=2)
    assert Node.get_orphan_node_ids() == orphans


def test_connections_end_with_their_owner(scene):
    bell, listener = actor(scene), actor(scene, log := [])
    listener.listen(bell.rang)
    bell.rang.emit()
    assert log == [(), "secret", "lambda", (1,)]
    listener.free()
    bell.rang.emit()
    assert len(log) == 4 and not bell.rang.get_connections()


async def test_a_connection_does_not_keep_a_resource_alive(scene):
    bell, diary = actor(scene), Diary()
    bell.said.connect(diary.note)
    number = diary.get_instance_id()
    del diary
    await frames(2)
    assert not is_instance_id_valid(number) and not bell.said.get_connections()


def test_any_python_callable_connects_and_disconnects(scene):
    bell, heard = actor(scene), []
    for handler in (heard.append, lambda n: heard.append(n), bell.hear):
        bell.said.connect(handler)
        assert bell.said.is_connected(handler)
        bell.said.emit(1)
        bell.said.disconnect(handler)
        bell.said.emit(2)
    assert heard == [1, 1] and bell.log == [(1,)]


def test_a_handlers_exception_is_logged_and_the_others_run(scene):
    bell = actor(scene)
    bell.rang.connect(lambda: 1 / 0)
    bell.rang.connect(bell.hear)
    expect_error("<lambda>(): Traceback")
    bell.rang.emit()
    assert bell.log == [()]


async def test_await_gives_a_signals_arguments(scene):
    bell = actor(scene)
    for arguments, wanted in [((), None), ((1,), 1), ((1, 2), (1, 2))]:
        bell.call_deferred("emit_signal", "said", *arguments)
        assert await bell.said == wanted
    assert not bell.said.get_connections()
    scene.add_child(timer := Timer())
    timer.start(0.05)
    await timer.timeout


async def test_a_coroutine_whose_node_is_freed_is_cancelled_quietly(scene):
    bell, waiter = actor(scene), actor(scene, log := [])
    task = start(waiter.wait(bell.rang))
    waiter.free()
    bell.rang.emit()
    await frames(2)
    assert log == ["finally"] and task.done


async def test_a_coroutine_whose_signal_can_never_come_is_cancelled(scene):
    bell, waiter = actor(scene), actor(scene)
    task = start(waiter.wait(bell.rang))
    bell.free()
    await frames(2)
    assert waiter.log == ["finally"] and task.done


async def test_a_started_coroutine_keeps_its_refcounted_unless_it_awaits_its_own_signal(scene):
    @exposed
    class Errand(RefCounted):
        done = signal()

        async def run(self, awaited, log):
            try:
                await (awaited or self.done)
                log.append("came")
            finally:
                log.append("finally")

    bell, kept, lost = actor(scene), [], []
    start(Errand().run(bell.rang, kept))
    start(Errand().run(None, lost))
    await frames(3)
    bell.rang.emit()
    assert (kept, lost) == (["came", "finally"], ["finally"])


async def test_a_task_can_be_awaited_or_cancelled(scene):
    async def answer():
        await frames()
        return {42}

    assert await start(answer()) == {42}
    waiter = actor(scene)
    start(waiter.wait(waiter.rang)).cancel()
    assert waiter.log == ["finally"] and not waiter.rang.get_connections()


def test_a_coroutines_exception_reaches_the_log(scene):
    bell = actor(scene)
    bell.call("fail")
    expect_error("Actor.fail(): Traceback")
    bell.rang.emit()


async def test_an_async_handler_runs(scene):
    bell = actor(scene)
    bell.said.connect(lambda: bell.wait(bell.rang))
    bell.said.emit()
    bell.rang.emit()
    assert bell.log == [None, "finally"]


async def test_python_uses_a_gdscripts_members_and_awaits_it(scene):
    source = """
        extends Node
        signal done
        var count := 1
        func slowly(number: int) -> int:
            await get_tree().process_frame
            return number + count
    """
    scene.add_child(node := script(source).new())
    node.count += 4
    assert await node.slowly(1) == 6
    node.done.connect(scene.queue_free)
    assert node.done.is_connected(scene.queue_free)


async def test_a_scripts_method_keeps_its_object_until_it_has_finished(scene):
    dice = script("""
        func sides() -> int:
            return 6
        func roll(tree: SceneTree) -> int:
            await tree.process_frame
            return 4
    """)
    assert dice.new().sides() == 6 and await dice.new().roll(scene.get_tree()) == 4


def test_a_scripts_method_connects_and_its_variable_refuses_another_type(scene):
    source = "extends Node\nvar count := 0\nfunc add(): count += 1"
    scene.add_child(node := script(source).new())
    scene.renamed.connect(node.add)
    assert scene.renamed.is_connected(Callable(node, "add"))
    scene.name = "Other"
    with raises(TypeError, "count of <Node#"):
        node.count = [1]
    with raises(TypeError, "calling add(): the object got too many arguments"):
        node.add(1)
    assert node.count == 1
    add, kept = node.add, Callable(node, "add")
    node.free()
    for call in (add, kept):
        with raises(ReferenceError, "has been freed"):
            call()


def test_threads_call_in_both_directions():
    diary = Diary()
    WorkerThreadPool.wait_for_group_task_completion(
        WorkerThreadPool.add_group_task(diary.note, 200)
    )
    threads = [
        threading.Thread(target=lambda: [diary.call("note", Diary()) for _ in range(200)])
        for _ in range(3)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(diary.lines) == 801
