"""Runs the tests named after `--`: first the module, then its functions.

A test may be `async`, and may take `scene`: a node in the tree, which is freed afterwards.
"""

import gc
import inspect
import re
import traceback
from contextlib import contextmanager
from importlib import import_module

from godot import OS, Engine, GDScript, Node, exposed


@exposed
class PythonRunner(Node):
    async def _ready(self):
        module, *names = OS.get_cmdline_user_args()
        for name in names:
            await self._run(getattr(import_module(module), name))
        self.get_tree().quit()

    async def _run(self, test):
        print("@@begin", test.__name__)
        self.add_child(scene := Node())
        try:
            if waiting := test(*[scene][: test.__code__.co_argcount]):
                await waiting
        except Exception:
            print("@@fail", test.__name__, "\n" + traceback.format_exc())
        scene.queue_free()
        await frames(2)
        gc.collect()
        print("@@end", len(re.findall(r"assert |raises\(|expect_error\(", inspect.getsource(test))))


async def frames(count=1):
    for _ in range(count):
        await Engine.get_main_loop().process_frame


def expect_error(text):
    print("@@expect", text)


@contextmanager
def raises(kind, text=""):
    try:
        yield
    except kind as raised:
        assert text in str(raised), f"{text!r} is not in {raised!r}"
    else:
        raise AssertionError(f"no {kind.__name__} was raised")


def script(source):
    made = GDScript()
    made.source_code = inspect.cleandoc(source)
    assert made.reload() == 0
    return made
