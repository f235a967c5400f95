import os
import platform
import subprocess
import sys
from pathlib import Path

from fairway.tooling.steps import cache_dir, run_tool

SOURCES = Path(__file__).with_name("wine")


def compile_for_windows(source, output, *flags):
    run_tool(
        *(sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-Os"),
        *(SOURCES / source, "-o", output, *flags),
        env={"ZIG_GLOBAL_CACHE_DIR": str(cache_dir() / "zig")},
    )


def test_under_wine_the_loader_starts_its_python_and_the_ten_checks_pass(unzipped, tmp_path):
    assert platform.machine() == "x86_64", "Wine runs the Windows build on x86_64 only"
    compile_for_windows("host.c", tmp_path / "host.exe", "-municode")
    compile_for_windows("bcryptprimitives.c", tmp_path / "bcryptprimitives.dll", "-shared")
    paths = (unzipped / "bin/windows-x86_64/fairway.dll", SOURCES / "director_checks.py")
    env = os.environ | {
        "WINEPREFIX": str(cache_dir() / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
        "PYTHONHOME": "C:\\nowhere",
    }
    command = ["wine", "host.exe", *(f"Z:{path}".replace("/", "\\") for path in paths)]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=300)
    assert b"win32: 10 checks passed; level 5" in done.stdout, done
    assert done.returncode == 0
