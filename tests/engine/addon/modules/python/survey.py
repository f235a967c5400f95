"""Reports what a project's Python can do, a line for each thing."""

import calendar
import email.letters
import faulthandler
import hashlib
import importlib.resources
import multiprocessing
import os
import pickle
import pyexpat
import random
import subprocess
import sys
import tempfile
import warnings
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from loot.tables import rare

from godot import Node, exposed


def standard_modules():
    """Those that cannot be imported and do not say that they were left out."""
    warnings.simplefilter("ignore")
    for name in sorted(sys.stdlib_module_names - {"antigravity", "this"}):
        try:
            importlib.import_module(name)
        except ImportError as error:
            if "is left out of Fairway's Python runtime" not in str(error):
                yield name


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    try:
        os.write(writer, b"x")
    except OSError as error:
        return type(error).__name__


@exposed
class Survey(Node):
    def modules(self) -> None:
        print("beside", (Path(__file__).parent / "wörds.txt").read_text().split())
        print("resource", importlib.resources.read_text("loot", "drops.json"))
        print("namespace", rare.NAME)
        print("own", calendar.SEASONS, email.letters.SENDER, random.roll())
        print("pickled", pickle.loads(pickle.dumps(calendar.Day(3))).number)
        print("others keep theirs", tempfile._Random.__module__)
        print("private", [p.name for p in Path(__file__).parent.glob("*.secret")])

    def runtime(self) -> None:
        print("unexplained", *standard_modules())
        faulthandler.enable()
        faulthandler.disable()
        print("zone", datetime(2024, 7, 1, tzinfo=ZoneInfo("Europe/Paris")).utcoffset())
        print("key", hashlib.pbkdf2_hmac("sha256", b"pass", b"salt", 50, 40).hex())
        sys.stdout.buffer.write("bytes é\n".encode())
        print("expat", pyexpat.EXPAT_VERSION)
        print("pipe", closed_pipe())
        child = [sys.executable, "-c", "import pyexpat; print(pyexpat.EXPAT_VERSION, end='')"]
        print("child", subprocess.run(child, capture_output=True, text=True).stdout)
        child = [sys.executable, "-c", "import sys; print(sys.flags.utf8_mode)"]
        # Python turns the mode on by itself only in the locale "C".
        mode = int(subprocess.check_output(child, env=os.environ | {"LC_ALL": "C.UTF-8"}))
        print("UTF-8 mode here", sys.flags.utf8_mode, "in a child", mode)
        print("interpreter", Path(sys.executable).parts[-3])
        queue = multiprocessing.Queue()
        worker = multiprocessing.Process(target=rare.post, args=(queue,))
        worker.start()
        print("queue", queue.get(timeout=100))
        worker.join()

    def fail(self) -> None:
        rare.broken()
