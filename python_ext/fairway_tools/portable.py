"""Makes a build from Debian's template run on other Linux systems, with that suite's libraries.

The player's graphics driver is loaded into the game, and must get the libraries that it was built
for. So the driver's own are never carried, and those that it shares with the engine, such as glibc,
are used only on a system whose own are too old for the engine.
"""

import re
import shutil
import tempfile
from pathlib import Path

from fairway_tools import debian
from fairway_tools.compiler import compile_c
from fairway_tools.platforms import host
from fairway_tools.steps import run_tool

_OF_THE_DRIVER = re.compile(r"lib(drm|gbm|wayland|ffi|X11|xcb|Xau|Xdmcp|Xext|Xfixes)\b")
_SHARED_WITH_DRIVERS = re.compile(
    r"lib(c|m|mvec|dl|pthread|rt|util|gcc_s|stdc\+\+|atomic|z|zstd|expat|asound)\.so"
)
# Python's runtime links against these; the engine does not, or only loads them as it runs.
_ALSO_NEEDED = ("libdl.so.2", "libgcc_s.so.1", "libpthread.so.0", "librt.so.1", "libutil.so.1")
# Godot finds its pack by the running program's name, so the linker's copy is named like the game.
_LAUNCHER = """#!/bin/sh
here=$(command -p readlink -f "$0")
game=${{here%/*}}/{engine}
case $(LD_TRACE_LOADED_OBJECTS=1 "$game" 2>&1) in *"not found"*)
  libraries='$ORIGIN/{older}'${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}
  exec "${{here%/*}}/{linker}" --library-path "$libraries" "$game" "$@"
esac
exec "$game" "$@"
"""
_OLDER = "lib/for-older-systems"
_LACKING = """
int dprintf(int, const char *, ...);
void abort(void);
static void lacking(void) {
    dprintf(2, "ERROR: occlusion culling needs a build from Godot's official templates.\\n");
    abort();
}
"""


def make_portable(engine: Path, root: Path) -> None:
    folder, linker = engine.parent, debian.dynamic_linker(root)
    lib = folder / "lib"
    (folder / _OLDER).mkdir(parents=True)
    for library in _libraries(root):
        if library.name.startswith("libembree"):
            _stand_in_for_embree(lib / library.name, engine)
        elif not _OF_THE_DRIVER.match(library.name):
            shutil.copy(
                library, folder / _OLDER if _SHARED_WITH_DRIVERS.match(library.name) else lib
            )
    _accept_older_wayland(lib / "libSDL3.so.0")
    debian.patchelf("--force-rpath", "--set-rpath", "$ORIGIN/lib", engine)
    own_linker = engine.with_suffix(".linker")
    shutil.copy(linker, own_linker)
    for notice in root.glob("usr/share/doc/*/copyright"):
        (folder / "licenses" / notice.parent.name).mkdir(parents=True)
        shutil.copy(notice, folder / "licenses" / notice.parent.name)
    launcher = folder / "fairway"
    launcher.write_text(_LAUNCHER.format(engine=engine.name, linker=own_linker.name, older=_OLDER))
    launcher.chmod(0o755)


def lend_driver_libraries(root: Path, folder: Path) -> dict[str, str]:
    """The variables with which a build starts on a machine that has no desktop."""
    for library in _libraries(root):
        if _OF_THE_DRIVER.match(library.name):
            (folder / library.name).symlink_to(library)
    return {"LD_LIBRARY_PATH": str(folder)}


def _libraries(root: Path) -> set[Path]:
    linker = debian.dynamic_linker(root)
    search = ":".join(map(str, debian.library_dirs(root)))
    listing = run_tool(linker, "--library-path", search, "--list", debian.template(root))
    linked = map(Path, re.findall(r"=> (.+) \(0x", listing))
    return {*linked, *map(linker.with_name, _ALSO_NEEDED)} - {linker}


def _stand_in_for_embree(library: Path, engine: Path) -> None:
    """Embree is 40 MB, and a template calls it only for 3D occlusion culling."""
    calls = sorted(set(re.findall(rb"\0(rtc[A-Z]\w+)(?=\0)", engine.read_bytes())))
    stubs = "".join(f"void {name.decode()}(void) {{ lacking(); }}\n" for name in calls)
    with tempfile.TemporaryDirectory() as scratch:
        (source := Path(scratch, "embree.c")).write_text(_LACKING + stubs)
        compile_c(source, library, host(), "-shared")


def _accept_older_wayland(sdl: Path) -> None:
    """Godot uses SDL only for gamepads, yet it would not load without this call of Wayland 1.23."""
    with tempfile.NamedTemporaryFile("w") as names:
        print("wl_display_create_queue_with_name wl_display_create_queue", file=names, flush=True)
        debian.patchelf("--rename-dynamic-symbols", names.name, sdl)
