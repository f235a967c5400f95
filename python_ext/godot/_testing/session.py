"""Runs pytest on the main thread, and lets frames pass while a test waits.

pytest cannot pause in the middle of a test, so it has a greenlet: a stack of its own that can be
left and resumed. It is only ever resumed from the end of a frame, with no engine call under way.
"""

import json
import sys
from pathlib import Path

from godot._engine import errors
from godot._engine.classes import singleton
from godot._tasks import link


def begin(request_file: str) -> None:
    """The file holds pytest's `arguments`, the folder of its `tools`, and the `result`'s path."""
    request = json.loads(Path(request_file).read_bytes())
    sys.path.append(request["tools"])
    from greenlet import greenlet

    link.postpone(greenlet(lambda: _run(request["arguments"], Path(request["result"]))).switch)


def _run(arguments: list[str], result: Path) -> None:
    runner = singleton("Engine").get_main_loop()
    runner.has_started = True
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # Godot's log takes only whole lines
    try:
        import pytest

        from godot._testing import plugin

        result.write_text(str(int(pytest.main(arguments, plugins=[plugin]))))
    except BaseException as raised:
        errors.report("starting pytest", raised)
    print(end="", flush=True)
    sys.stdout, sys.stderr = streams
    if runner:
        runner.quit()
