"""A Windows export template of Godot, cross-compiled from Debian's sources into the cache.

Each step has its own stamp and SCons keeps each object file, so a build that is cut off resumes.
"""

import os
import shutil
import subprocess
import tempfile
from functools import cache, partial
from pathlib import Path

from fairway_tools import debian, official
from fairway_tools.steps import SetupError, built_once, cache_dir, fingerprint, run_tool, say
from fairway_tools.system_programs import ensure_system_programs

_TOOLS = {
    "cmake": "cmake",
    "ld.lld": "lld",
    "llvm-ar": "llvm",
    "ninja": "ninja-build",
    "scons": "scons",
    "x86_64-w64-mingw32-g++-posix": "g++-mingw-w64-x86-64-posix libz-mingw-w64-dev",
}
_STABLE = "trixie"
_WEBP_PROGRAMS = "ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO WEBPMUX LIBWEBPMUX EXTRAS"
# Debian strips these from Godot's source. Each has its CMake options and may need those above it.
_LIBRARIES = {
    f"libpng1.6/{_STABLE}": "PNG_SHARED=OFF PNG_TESTS=OFF PNG_TOOLS=OFF",
    f"libzstd/{_STABLE}": "ZSTD_BUILD_SHARED=OFF ZSTD_BUILD_PROGRAMS=OFF ZSTD_BUILD_TESTS=OFF "
    "ZSTD_LEGACY_SUPPORT=OFF",
    f"mbedtls/{_STABLE}": "ENABLE_TESTING=OFF ENABLE_PROGRAMS=OFF MBEDTLS_FATAL_WARNINGS=OFF "
    "GEN_FILES=OFF",
    f"brotli/{_STABLE}": "BROTLI_DISABLE_TESTS=ON",
    f"freetype/{_STABLE}": "FT_DISABLE_BZIP2=ON FT_DISABLE_HARFBUZZ=ON FT_DISABLE_PNG=ON "
    "FT_REQUIRE_BROTLI=ON",
    f"libwebp/{_STABLE}": " ".join(f"WEBP_BUILD_{name}=OFF" for name in _WEBP_PROGRAMS.split()),
    f"enet/{_STABLE}": "",
    f"pcre2/{_STABLE}": "PCRE2_BUILD_PCRE2_8=OFF PCRE2_BUILD_PCRE2_32=ON PCRE2_BUILD_TESTS=OFF "
    "PCRE2_BUILD_PCRE2GREP=OFF",
    # Godot calls version 3 of TurboJPEG, which the stable suite lacks.
    f"libjpeg-turbo/{debian.SUITE}": "ENABLE_SHARED=OFF WITH_SIMD=OFF WITH_TOOLS=OFF "
    "WITH_TESTS=OFF",
    f"libogg/{_STABLE}": "INSTALL_DOCS=OFF BUILD_TESTING=OFF",
    f"libvorbis/{_STABLE}": "",
}
_CROSS = (
    "CMAKE_SYSTEM_NAME=Windows CMAKE_SYSTEM_PROCESSOR=x86_64 BUILD_SHARED_LIBS=OFF "
    "CMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix CMAKE_RC_COMPILER=x86_64-w64-mingw32-windres "
    "CMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix "
    "CMAKE_BUILD_TYPE=None CMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY "
    "CMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY CMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY"
)
_LINKED = (
    "freetype brotlidec brotlicommon png16 webpdemux webp sharpyuv zstd z mbedtls mbedx509 "
    "mbedcrypto enet pcre2-32 turbojpeg vorbisfile vorbis ogg"
)
_DETECT = "platform/windows/detect.py"
# Each is one of Godot's build files, a text in it, and what to put after that text.
_INSERTIONS = (
    (_DETECT, 'LIBS=[\n            "mingw32",', f' *"{_LINKED}".split(),'),
    # GNU's archiver and linker take many minutes over these objects, and LLVM's seconds.
    (_DETECT, '"gcc-ranlib")', '; env["AR"], env["RANLIB"] = "llvm-ar", "true"'),
    # Optimising the whole engine would double the build, so only what runs GDScript is.
    ("core/variant/SCsub", "env_variant = env.Clone()", '; env_variant.Append(CCFLAGS=["-O1"])'),
    ("modules/gdscript/SCsub", "env_modules.Clone()", '; env_gdscript.Append(CCFLAGS=["-O1"])'),
)
_NOT_BUILT_IN = (
    "brotli certs enet freetype libjpeg_turbo libogg libpng libvorbis libwebp mbedtls pcre2 zlib "
    "zstd"
)
_MODULES = (
    "enet freetype gdscript godot_physics_2d godot_physics_3d jpg mbedtls msdfgen multiplayer "
    "navigation_2d noise ogg regex svg text_server_fb vorbis webp zip"
)
_OPTIONS = [
    *("platform=windows", "arch=x86_64", "target=template_debug"),
    *("scu_build=yes", "scu_limit=32"),  # files compiled as one, which share their headers
    *("optimize=none", "debug_symbols=no", "lto=none", "warnings=no"),
    *("opengl3=yes", "vulkan=no", "d3d12=no", "sdl=no", "accesskit=no"),
    *("disable_xr=yes", "disable_navigation_3d=yes", "modules_enabled_by_default=no"),
    "disable_path_overrides=no",  # or a template refuses --path and --script
    *(f"builtin_{name}=no" for name in _NOT_BUILT_IN.split()),
    *(f"module_{name}_enabled=yes" for name in _MODULES.split()),
]
_ABOUT_THIS_MANY_FILES = 310


def windows_engine():
    """The engine's program. It is built again only when the recipe above changes."""
    recipe = fingerprint(official.VERSION, repr((_LIBRARIES, _CROSS, _INSERTIONS, _OPTIONS)))
    title = "building Godot for Windows (half an hour on two cores; if cut off, it resumes)"
    return built_once(cache_dir() / "windows-engine", title, _build, recipe) / "godot.exe"


def _build(folder):
    ensure_system_programs(_TOOLS)
    work = cache_dir() / "windows-engine-work"
    prefix = work / "prefix"
    for package, options in _LIBRARIES.items():
        name = package.partition("/")[0]
        build = partial(_build_library, package, options, prefix)
        built_once(work / name, f"building {name}", build, fingerprint(package, options, _CROSS))
    source = built_once(
        work / "godot",
        "fetching Godot's source",
        _prepare_godot,
        fingerprint(official.VERSION, repr(_INSERTIONS)),
    )
    _compile(source, prefix, work / "objects")
    shutil.copy(source / "bin/godot.windows.template_debug.x86_64.exe", folder / "godot.exe")


@cache
def _apt():
    state = cache_dir() / "windows-engine-work/apt"
    return debian.private_apt(state, "deb-src", debian.SUITE, _STABLE)


def _fetch(package, folder):
    """Unpack a source package as its authors released it, without Debian's patches."""
    with tempfile.TemporaryDirectory() as downloads:
        run_tool(*_apt(), "source", "--tar-only", "--download-only", package, cwd=downloads)
        (archive,) = Path(downloads).glob("*.orig.tar.*[z2]")
        run_tool("tar", "-xf", archive, "--strip-components=1", "-C", folder)


def _build_library(package, options, prefix, folder):
    _fetch(package, folder)
    source = folder if (folder / "CMakeLists.txt").is_file() else folder / "build/cmake"
    settings = [
        *f"{_CROSS} {options}".split(),
        f"CMAKE_INSTALL_PREFIX={prefix}",
        f"CMAKE_FIND_ROOT_PATH={prefix};/usr/x86_64-w64-mingw32",
    ]
    output = folder / "cross"
    run_tool("cmake", "-GNinja", "-S", source, "-B", output, *(f"-D{each}" for each in settings))
    run_tool("ninja", "-C", output, f"-j{os.cpu_count()}", "install")


def _prepare_godot(folder):
    _fetch(f"godot/{debian.SUITE}", folder)
    (folder / "thirdparty/certs").mkdir(exist_ok=True)
    (folder / "thirdparty/certs/ca-bundle.crt").touch()
    for name, text, addition in _INSERTIONS:
        before = (folder / name).read_text("utf-8")
        if before.count(text) != 1:
            raise SetupError(f"Godot's {name} has changed, so {__file__} must follow it.")
        (folder / name).write_text(before.replace(text, text + addition), "utf-8")


def _compile(source, prefix, objects):
    libraries = os.path.relpath(prefix, source)  # Godot splits its flags at spaces
    # Debian's MinGW ignores -fuse-ld, so a specs file names the linker.
    (source / "lld.specs").write_text("*linker:\nld.lld\n", "utf-8")
    linker = "-specs=lld.specs -fno-use-linker-plugin"
    command = [
        *("scons", f"-j{os.cpu_count()}", *_OPTIONS, f"cache_path={objects}"),
        f"ccflags=-I{libraries}/include -I{libraries}/include/freetype2 -DPCRE2_STATIC",
        f"linkflags=-L{libraries}/lib -L{libraries}/lib/static {linker}",
    ]
    done = {path.relative_to(source).as_posix() for path in source.rglob("*.o")}
    say(f"compiling Godot; {len(done)} of about {_ABOUT_THIS_MANY_FILES} files are done")
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    log, count = [], len(done)
    with subprocess.Popen(command, cwd=source, **output) as scons:
        for line in scons.stdout:
            log.append(line)
            count += line.startswith(("Compiling", "Retrieved"))
            if line.startswith("Compiling") and count % 10 == 0:
                say(f"{count} of about {_ABOUT_THIS_MANY_FILES}: {line.strip()}")
    if scons.returncode != 0:
        raise SetupError(f"Godot did not compile:\n{''.join(log)[-4000:]}")
