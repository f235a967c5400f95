"""Headless Godot processes, each hosting a copy of one bot."""

import json
import os
import re
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Any, NamedTuple, Self

from fairway.errors import UsageError

_RUNNER = Path(__file__).with_name("runner.gd")
_MARK = "FAIRWAY-BOT "
_FRAMES_A_SECOND = 60
_POLL_S = 0.1
_ERROR_TAIL_S = 0.5  # for the lines that say where an error is
_LINES_KEPT, _LONGEST_LINE = 12, 2000
_USER_FOLDERS = ("XDG_DATA_HOME", "APPDATA", "HOME")  # each system's root of user://
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


class Patience(NamedTuple):
    minutes: float = 30  # of game time, for one encounter
    seconds: float = 30  # of real time, for one frame


class _Host:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self.waiting: deque[tuple[int, Mapping[str, Any]]] = deque()  # the first is being played
        self.is_ready = False
        self.heard = time.monotonic()
        self.erred_at: float | None = None
        self.lines: deque[str] = deque(maxlen=_LINES_KEPT)


class Hosts:
    """Encounters are dealt out in turn, so a run never depends on which process is quicker."""

    def __init__(
        self, godot: Path, project: Path, bot: str, jobs: int, seed: int, patience: Patience
    ) -> None:
        self._command = [str(godot), "--headless", "--no-header", "--path", str(project)]
        self._command += ["--fixed-fps", str(_FRAMES_A_SECOND), "--script", str(_RUNNER)]
        self._bot, self._jobs, self._seed, self._patience = bot, jobs, seed, patience
        self._hosts: list[_Host] = []
        self._heard: Queue[tuple[_Host, str | None]] = Queue()
        self._dealt = 0
        self.first_error = ""  # of those that do not stop the bot, as from push_error()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for job in range(self._jobs):
                self._start(job, stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def play(
        self, orders: Sequence[Mapping[str, Any]], tick: Callable[[int], None]
    ) -> list[bool | float]:
        """The result or score of each order, as runner.gd reads them. Raises `UsageError`.

        `tick` hears how many are done, several times a second.
        """
        for numbered in enumerate(orders):
            self._hosts[self._dealt % self._jobs].waiting.append(numbered)
            self._dealt += 1
        for host in self._hosts:
            host.heard = time.monotonic()
            self._send_next(host)
        results: dict[int, bool | float] = {}
        while len(results) < len(orders):
            tick(len(results))
            with suppress(Empty):
                self._hear(*self._heard.get(timeout=_POLL_S), results)
            for host in self._hosts:
                self._watch(host)
        return [results[number] for number in range(len(orders))]

    def _start(self, job: int, stack: ExitStack) -> None:
        # A user:// of its own: a bot must not touch the designer's saves or playtest log.
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        own = {
            "FAIRWAY_BOT": self._bot,
            "FAIRWAY_BOT_SEED": str(self._seed + job),
            "FAIRWAY_BOT_FRAMES": str(round(self._patience.minutes * 60 * _FRAMES_A_SECOND) + 1),
        }
        try:
            process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env={**os.environ, **dict.fromkeys(_USER_FOLDERS, home), **own},
            )
        except OSError as error:
            raise UsageError(f"{self._command[0]}: cannot be started: {error.strerror}") from None
        stack.callback(_end, process)
        self._hosts.append(host := _Host(process))
        threading.Thread(target=self._listen, args=(host, process.stderr), daemon=True).start()

    def _listen(self, host: _Host, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(_LONGEST_LINE):
                self._heard.put((host, _COLOURS.sub("", line.decode(errors="replace")).rstrip()))
        self._heard.put((host, None))

    def _send_next(self, host: _Host) -> None:
        if host.is_ready and host.waiting and (stream := host.process.stdin):
            with suppress(OSError):  # its end is heard, with its last words
                stream.write(json.dumps(host.waiting[0][1]).encode() + b"\n")
                stream.flush()

    def _hear(self, host: _Host, line: str | None, results: dict[int, bool | float]) -> None:
        if line is not None and _MARK not in line:
            self._note(host, line)
            return
        if host.erred_at is not None:
            raise self._failure(host, "has a script error", show_log=True)
        if line is None:
            code = host.process.wait()
            advice = "" if code else " Neither a bot nor its game may call quit()."
            raise self._failure(host, f"ended Godot (exit code {code})", advice, show_log=True)
        host.heard = time.monotonic()
        word, _, rest = line.partition(_MARK)[2].partition(" ")
        if word == "unfit":
            raise UsageError(f"{self._bot} {rest}.")
        if word == "endless":
            what = f"hangs: play() went on for {self._patience.minutes:g} minutes of game time"
            advice = (
                " Check what it awaits, and that every encounter can end. If yours do take this "
                "long, raise --minutes."
            )
            raise self._failure(host, what, advice)
        if word == "played":
            results[host.waiting.popleft()[0]] = json.loads(rest)
        if word != "alive":
            host.is_ready = True
            host.lines.clear()
            self._send_next(host)

    def _note(self, host: _Host, line: str) -> None:
        if line.startswith("SCRIPT ERROR"):
            if host.erred_at is not None:  # the first is the cause
                raise self._failure(host, "has a script error", show_log=True)
            host.erred_at = time.monotonic()
            host.lines.clear()
        if line.startswith("ERROR") and not self.first_error:
            self.first_error = line
        is_full = host.erred_at is not None and len(host.lines) == _LINES_KEPT
        if line and not is_full and _RUNNER.name not in line:
            host.lines.append(line)

    def _watch(self, host: _Host) -> None:
        now = time.monotonic()
        if host.erred_at is not None and now - host.erred_at > _ERROR_TAIL_S:
            raise self._failure(host, "has a script error", show_log=True)
        if host.waiting and now - host.heard > self._patience.seconds:
            what = f"hangs: Godot finished no frame for {self._patience.seconds:g} s"
            advice = " Look for a loop that never awaits. If it is only slow, raise --timeout."
            raise self._failure(host, what, advice, show_log=True)

    def _failure(
        self, host: _Host, what: str, advice: str = "", show_log: bool = False
    ) -> UsageError:
        when = "while starting"
        if host.is_ready and host.waiting:
            encounter = host.waiting[0][1]["encounter"]
            when = f"at strength {encounter['strength']:g} and seed {encounter['seed']}"
            when += f" in {encounter['name']}" if encounter["name"] else ""
        log = [f"  {line}" for line in host.lines if show_log]
        return UsageError("\n".join([f"{self._bot} {what}, {when}.{advice}", *log]))


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.wait()
    if process.stdin:
        with suppress(OSError):
            process.stdin.close()
