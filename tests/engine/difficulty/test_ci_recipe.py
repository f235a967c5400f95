"""The gate for CI in docs/designers/builds.md, run as it is written."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.engine.harness.scratch_project import write_project

PAGE = (Path(__file__).parents[3] / "docs/designers/builds.md").read_text("utf-8")
TUNING = "format = 2\n[encounters]\nrat = {}\nwolf = {}\ntroll = { strength = %s }\n"


def test_the_job_passes_until_an_encounter_becomes_harder(project, tmp_path):
    (script,) = re.findall(r"```gdscript\n(.*?)```", PAGE, re.DOTALL)
    steps = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)[-1].splitlines()
    root = write_project(project, tmp_path / "game", {"ci_bots.gd": script}).root
    (programs := tmp_path / "bin").mkdir()
    (programs / "godot").symlink_to(project.engine.path)
    path = os.pathsep.join([str(programs), str(Path(sys.executable).parent), os.environ["PATH"]])

    def run(strength, lines):
        (root / "tuning.toml").write_text(TUNING % strength)
        env = os.environ | {"PATH": path, "TMPDIR": str(tmp_path)}
        job = ["sh", "-ec", "\n".join(lines)]
        done = subprocess.run(job, cwd=root, env=env, capture_output=True, text=True, timeout=300)
        assert not re.search("ERROR|WARNING|Traceback", done.stdout + done.stderr), done
        return done

    assert run(1, [*steps[:-1], "cp bots.zip baseline.zip", steps[-1]]).returncode == 0
    failed = run(1.5, steps)
    assert failed.returncode == 1
    assert re.findall(r"(\w+) has become (\w+)", failed.stderr) == [("troll", "harder")]
    assert "troll has become harder" in (root / "playtest.html").read_text("utf-8")
