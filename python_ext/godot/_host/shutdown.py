"""Quitting in Python's own order: tasks, threads, then exit handlers, then what is still held.

Python itself is never finalised, since compiled modules do not survive that.
"""

import atexit
import gc
import io
import os
import stat
import sys
import time
from contextlib import suppress
from typing import Any

from godot._classes import registry
from godot._engine import errors
from godot._engine.native import native
from godot._host import hooks
from godot._tasks.link import close_loop

THREAD_WAIT_S = 5
_CALL_WAIT_S = 1
_stopped = False


def stop() -> None:
    """Once the scene tree has gone, while the rest of the engine still works."""
    global _stopped
    if _stopped:
        return
    _stopped = True
    hooks.run_postponed()
    close_loop()
    _wait_for_threads()
    atexit._run_exitfuncs()
    # From here on another thread that calls the engine ends, by SystemExit.
    errors.quitting = True
    deadline = time.monotonic() + _CALL_WAIT_S
    while native.refuse_threads() and time.monotonic() < deadline:
        time.sleep(0.002)


def _wait_for_threads() -> None:
    threading: Any = sys.modules.get("threading")
    if threading is None or threading.active_count() == 1:
        return
    # Python's own routine also tells executors to finish. It waits for ever, so a thread runs it.
    waiter = threading.Thread(target=threading._shutdown, daemon=True)
    waiter.start()
    waiter.join(THREAD_WAIT_S)
    others = (each for each in threading.enumerate() if each is not threading.main_thread())
    if late := [each.name for each in others if each.is_alive() and not each.daemon]:
        message = f"still running after {THREAD_WAIT_S} s, so cut off: {', '.join(late)}"
        errors.warning("Python threads", message)


def release() -> None:
    """Give the engine back whatever Python holds, so that it reports no leak."""
    hooks.run_postponed()
    gc.collect()
    native.release_objects()
    hooks.run_postponed()
    native.release_containers()
    _write_out_files()


def _write_out_files() -> None:
    """Python's own exit does this for files that were never closed."""
    homes = {"gzip": "GzipFile", "zipfile": "ZipFile"}
    archives = tuple(getattr(sys.modules[m], name) for m, name in homes.items() if m in sys.modules)
    buffered = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    files = [each for each in gc.get_objects() if issubclass(type(each), buffered + archives)]
    # An archive is whole only once it is closed. Text may lie above it, and a file below.
    for kinds in (buffered, archives, buffered):
        for file in (each for each in files if isinstance(each, kinds)):
            with suppress(AttributeError, OSError, ValueError):  # it is closed, or is no file
                if kinds is archives:
                    file.close()
                elif stat.S_ISREG(os.fstat(file.fileno()).st_mode):  # a pipe could block
                    file.flush()


def close() -> None:
    registry.unregister_all(editor_only=False)
    native.close()
