"""Quitting in Python's own order: threads, then exit handlers, then what is still held.

Python itself is never finalised, since compiled modules do not survive that.
"""

import atexit
import gc
import sys
import time
from typing import Any

from godot import _errors, _hooks, _registry
from godot._native import native

THREAD_WAIT_S = 5
_CALL_WAIT_S = 1
_stopped = False


def stop() -> None:
    """Once the scene tree has gone, while the rest of the engine still works."""
    global _stopped
    if _stopped:
        return
    _stopped = True
    _hooks.run_postponed()
    _wait_for_threads()
    atexit._run_exitfuncs()
    # From here on another thread that calls the engine ends, by SystemExit.
    _errors.quitting = True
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
        _errors.log.warning("Python threads", message)


def release() -> None:
    """Give the engine back whatever Python holds, so that it reports no leak."""
    _hooks.run_postponed()
    gc.collect()
    native.release_objects()
    _hooks.run_postponed()
    native.release_containers()


def close() -> None:
    _registry.unregister_all(editor_only=False)
    native.close()
