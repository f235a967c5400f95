"""Real Godot processes, each with a scratch user folder and a checked log."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from threading import Thread

from tests.engine.harness import wine
from tests.engine.harness.log import log_problems


class Process:
    patience = 1  # each time limit is multiplied by this

    def __init__(self, command, env, cwd, log_path):
        self._log_path = log_path
        with log_path.open("wb") as log:
            self.popen = subprocess.Popen(
                command, env=env, cwd=cwd, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    @property
    def log(self):
        return re.sub(r"\x1b\[[\d;]*m", "", self._log_path.read_text("utf-8", errors="replace"))

    def wait_for(self, pattern, timeout=120):
        """Wait until the log matches the regular expression, and return the match."""
        deadline = time.monotonic() + timeout * self.patience
        while True:
            running = self.popen.poll() is None
            if match := re.search(pattern, self.log, re.MULTILINE):
                return match
            assert running, f"Godot exited without printing {pattern!r}:\n{self.log}"
            assert time.monotonic() < deadline, f"Godot never printed {pattern!r}:\n{self.log}"
            time.sleep(0.05)

    def wait(self, timeout=240):
        """The exit code. A process that overstays is killed."""
        try:
            return self.popen.wait(timeout * self.patience)
        except subprocess.TimeoutExpired:
            self.kill()
            return self.popen.returncode

    def finish(self, expect_errors=(), timeout=240):
        """Wait for exit code 0 and a log with no trouble but `expect_errors`; return the log."""
        code = self.wait(timeout)
        assert code == 0, f"Godot exited with {code}:\n{self.log}"
        self.check_log(expect_errors)
        return self.log

    def check_log(self, expect_errors=()):
        problems = log_problems(self.log, expect_errors)
        assert not problems, "\n".join([*problems, "--- the whole log ---", self.log])

    def kill(self):
        self.popen.kill()
        self.popen.wait()


class WineProcess(Process):
    """Under Wine 8 no Python starts if its output is a Linux file, so it goes through a pipe."""

    patience = 5  # the engine is built without optimisation

    def __init__(self, command, env, cwd, log_path):
        self._log_path = log_path
        data = Path(env["XDG_DATA_HOME"])
        (data / "godot").mkdir(parents=True, exist_ok=True)  # or Windows' engine spells it "Godot"
        env = env | wine.environment(windowed="--headless" not in command)
        self.popen = subprocess.Popen(
            wine.command(*(f"Z:{part}" if part.startswith("/") else part for part in command)),
            env=env | {"APPDATA": wine.windows_path(data)},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self._copier = Thread(target=self._copy_output, daemon=True)
        self._copier.start()

    def _copy_output(self):
        with self.popen.stdout as pipe, self._log_path.open("wb", buffering=0) as log:
            log.writelines(pipe)

    @property
    def log(self):
        if self.popen.poll() is not None:
            self._copier.join(timeout=5)  # Wine's own helpers may hold the pipe open
        return super().log


class Godot:
    """Starts `command`: the engine with a project, or an exported game. An .exe runs under Wine."""

    def __init__(self, command, home):
        self._command = [str(part) for part in command]
        self._home = Path(home)
        self._home.mkdir(parents=True, exist_ok=True)
        self._processes = []

    def user_dir(self, player="player", game="Fairway"):
        """Where `user://` is. Each `player` has their own."""
        data = self._home / player / "data"
        custom = [path for path in data.glob("*") if path.name.lower() == game.lower()]
        return custom[0] if custom else data / "godot/app_userdata" / game

    def start(self, *arguments, desktop=None, player="player", env=None, cwd=None):
        home = self._home / player
        environment = {
            **os.environ,
            "XDG_DATA_HOME": str(home / "data"),
            "XDG_CONFIG_HOME": str(home / "config"),
            **(desktop.env if desktop else {}),
            **(env or {}),
        }
        display = ["--audio-driver", "Dummy"] if desktop else ["--headless"]
        handle, log_path = tempfile.mkstemp(".log", dir=self._home)
        os.close(handle)
        command = [*self._command, *display, *map(str, arguments)]
        kind = WineProcess if command[0].endswith(".exe") else Process
        self._processes.append(kind(command, environment, cwd or self._home, Path(log_path)))
        return self._processes[-1]

    def run(self, *arguments, expect_errors=(), timeout=240, **options):
        return self.start(*arguments, **options).finish(expect_errors, timeout)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
