import subprocess
import sys

import pytest

SCRIPT = """
import os, sys, threading
from fairway_tools.workers import Workers

inherited = False

def play(case):
    return case * case, inherited, os.getpid()

if __name__ == "__main__":
    inherited = True
    if sys.argv[1] == "thread":
        threading.Thread(target=threading.Event().wait, daemon=True).start()
    with Workers(play, 2) as workers:
        squares, forks, ids = zip(*workers.map(range(40), ""))
    print(list(squares) == [case * case for case in range(40)], os.getpid() in ids, *set(forks))
"""


@pytest.mark.parametrize(("beside", "forks"), [("", sys.platform == "linux"), ("thread", False)])
def test_workers_are_forked_only_where_that_is_safe(tmp_path, beside, forks):
    (tmp_path / "squares.py").write_text(SCRIPT)
    command = [sys.executable, tmp_path / "squares.py", beside]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == (f"True False {forks}\n", "")
