"""conda-forge's CPython for any target, unpacked as published."""

import asyncio
import shutil
from pathlib import Path

from fairway_tools.platforms import PYTHON_VERSION, Target, host
from fairway_tools.steps import SetupError, built_once, cache_dir, fingerprint

# What the kept modules link against, and Mozilla's certificates. Tk and readline stay out.
_PACKAGES = (
    *("python", "libpython", "libzlib", "libffi", "libmpdec", "libexpat", "vc14_runtime"),
    *("libsqlite", "openssl", "ca-certificates"),
)
_WITHOUT_ICU = "icu <0.0a0"  # some builds of SQLite link against its 35 MB
# The oldest systems that the runtime must start on.
_SYSTEMS = {
    "linux": {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"},
    "windows": {"__win": "10"},
    "macos": {"__unix": "0", "__osx": "11.0"},
}


def prefix(target: Target) -> Path:
    """The folder with the packages' files, and their licence texts under `licenses`."""
    return built_once(
        cache_dir() / f"cpython-{PYTHON_VERSION}-{target.name}-{fingerprint(*_PACKAGES)}",
        f"fetching CPython {PYTHON_VERSION} for {target.name}",
        lambda folder: _fetch(target, folder),
    )


def stdlib(target: Target) -> Path:
    return prefix(target) / ("Lib" if target.system == "windows" else f"lib/python{PYTHON_VERSION}")


def interpreter() -> Path:
    """This machine's CPython of the bundled version, which compiles bytecode for all targets."""
    name = "python.exe" if host().system == "windows" else f"bin/python{PYTHON_VERSION}"
    return prefix(host()) / name


def _fetch(target: Target, folder: Path) -> None:
    try:
        asyncio.run(_unpack(target, folder))
    except Exception as error:  # rattler's errors share no base class
        raise SetupError(f"cannot fetch CPython from conda-forge: {error}") from error


async def _unpack(target: Target, folder: Path) -> None:
    """Unpack without installing, which would write this machine's paths into the binaries."""
    import rattler
    from rattler.package.build_string import BuildString
    from rattler.package_streaming import download_and_extract

    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), BuildString("0")
        )
        for name, version in _SYSTEMS[target.system].items()
    ]
    records = await rattler.solve(
        ["conda-forge"],
        [f"python {PYTHON_VERSION}.* *_cp{PYTHON_VERSION.replace('.', '')}"],
        platforms=[target.conda, "noarch"],  # type: ignore[list-item]
        virtual_packages=system,
        constraints=[_WITHOUT_ICU],
    )
    for record in records:
        if (name := record.name.normalized) in _PACKAGES:
            unpacked = folder / "package"
            await download_and_extract(rattler.Client(), record.url, unpacked, record.sha256)
            if (unpacked / "info/licenses").is_dir():
                shutil.copytree(unpacked / "info/licenses", folder / "licenses" / name)
            shutil.rmtree(unpacked / "info")
            shutil.copytree(unpacked, folder, symlinks=True, dirs_exist_ok=True)
            shutil.rmtree(unpacked)
