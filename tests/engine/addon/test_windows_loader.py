import os
import platform
import subprocess
from pathlib import Path

from fairway_tools.compiler import compile_c
from fairway_tools.platforms import for_system
from fairway_tools.steps import cache_dir

SOURCES = Path(__file__).with_name("wine")
WINDOWS = for_system("windows")


def test_under_wine_the_loader_starts_its_python_and_the_ten_checks_pass(unzipped, tmp_path):
    assert platform.machine() == "x86_64", "Wine runs the Windows build on x86_64 only"
    compile_c(SOURCES / "host.c", tmp_path / "host.exe", WINDOWS, "-Wl,--subsystem,console")
    stand_in = tmp_path / "bcryptprimitives.dll"
    compile_c(SOURCES / "bcryptprimitives.c", stand_in, WINDOWS, "-shared", "-ladvapi32")
    env = os.environ | {
        "WINEPREFIX": str(cache_dir() / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LOADER": f"Z:{unzipped}/bin/windows-x86_64/fairway.dll".replace("/", "\\"),
        "SCRIPT": f"Z:{SOURCES}/director_checks.py",
        "LC_ALL": "C.UTF-8",
        "PYTHONHOME": "C:\\nowhere",
    }
    command = ["wine", "host.exe"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=300)
    assert b"win32: 10 checks passed; level 5" in done.stdout, done
    for text in (b"found XML_ExpatVersion", b"2024-07-01T00:00:00+02:00", b"child (3, 14)"):
        assert text in done.stdout, done
    assert done.returncode == 0
