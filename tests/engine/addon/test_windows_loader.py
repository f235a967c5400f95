import os
import platform
import subprocess
from pathlib import Path

from fairway_tools.compiler import compile_c
from tests.engine.harness import wine

SOURCES = Path(__file__).with_name("wine")


def test_under_wine_the_loader_starts_its_python_and_the_ten_checks_pass(unzipped, tmp_path):
    assert platform.machine() == "x86_64", "Wine runs the Windows build on x86_64 only"
    compile_c(SOURCES / "host.c", tmp_path / "host.exe", wine.WINDOWS, "-Wl,--subsystem,console")
    env = os.environ | wine.environment()
    env |= {
        "LOADER": wine.windows_path(unzipped / "bin/windows-x86_64/fairway.dll"),
        "SCRIPT": wine.windows_path(SOURCES / "director_checks.py"),
        "PYTHONHOME": "C:\\nowhere",
    }
    command = wine.command("host.exe")
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=300)
    output = done.stdout.decode()
    assert "win32: 10 checks passed; level 5" in output, done
    for text in ("found XML_ExpatVersion", "2024-07-01T00:00:00+02:00", "child 1 ['é 日本']"):
        assert text in output, done
    assert done.returncode == 0


def test_the_windows_runtime_ships_its_licences_as_plain_text(unzipped):
    licences = unzipped / "bin/windows-x86_64/fairway.python/licenses"
    assert "MICROSOFT" in (licences / "vc14_runtime/LICENSE.TXT").read_text("utf-8")
    assert [file.name for file in licences.glob("*/*.*") if b"\0" in file.read_bytes()] == []
