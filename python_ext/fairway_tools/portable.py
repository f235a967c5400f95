"""Makes a build from Debian's template run on any Linux, by shipping that suite's libraries.

Godot finds its pack by the name of the running program. That program must be the matching dynamic
linker, so a copy of the linker takes the game's name and the engine moves to `lib/engine`.
"""

import re
import shutil
from pathlib import Path

from fairway_tools import debian
from fairway_tools.steps import run_tool

# Python's runtime links against these; the engine does not, or only loads them as it runs.
_ALSO_NEEDED = ("libdl.so.2", "libgcc_s.so.1", "libpthread.so.0", "librt.so.1", "libutil.so.1")
_LAUNCHER = """#!/bin/sh
here=$(command -p readlink -f "$0")
here=${{here%/*}}
# Left to adapt this, glibc keeps the memory of each garden's large pictures after they are freed.
export MALLOC_MMAP_THRESHOLD_=262144
exec "$here/{program}" --library-path '$ORIGIN' "$here/lib/engine" "$@"
"""


def make_portable(executable: Path, root: Path) -> None:
    folder, linker = executable.parent, debian.dynamic_linker(root)
    lib = folder / "lib"
    lib.mkdir()
    engine = executable.rename(lib / "engine")
    search = ":".join(map(str, debian.library_dirs(root)))
    linked = re.findall(
        r"=> (.+) \(0x", run_tool(linker, "--library-path", search, "--list", engine)
    )
    for library in {*map(Path, linked), *(linker.with_name(name) for name in _ALSO_NEEDED)}:
        if library != linker:
            shutil.copy(library, lib)
    shutil.copy(linker, executable)
    licenses = folder / "licenses"
    for notice in root.glob("usr/share/doc/*/copyright"):
        (licenses / notice.parent.name).mkdir(parents=True)
        shutil.copy(notice, licenses / notice.parent.name)
    launcher = folder / "fairway"
    launcher.write_text(_LAUNCHER.format(program=executable.name))
    launcher.chmod(0o755)
