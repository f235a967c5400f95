"""Makes a project's installed packages those that it lists, for every platform or for none.

A sync fills a new folder and then points to it, so a failure leaves the last one whole, and a
library that the editor has loaded is never in the way.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, unquote

from fairway.files import locked, write_if_unchanged, write_whole
from fairway.packages.declared import PYPROJECT, Declared, declared_in, read_pyproject, with_added
from fairway.packages.installed import (
    LOCK,
    Installed,
    installed_in,
    locked_in,
    pins_of,
    targets_of,
    versions_in,
)
from fairway.packages.layout import BIN, CURRENT, DEV, STORE, current_install, site_packages
from fairway.packages.uv import MACOS_VERSIONS, PackageError, Uv, run
from fairway.progress import Progress

_LOCK_HEADING = "# The versions that `fairway sync` chose, and will keep. Commit this file.\n"
_WHEELS = "wheels"
_IN_PROJECT = "file:///${PROJECT_ROOT}/"  # uv fills in the folder that it runs in
_INSTALL = re.compile(r"packages-[0-9a-f]{8}")


@dataclass(frozen=True)
class Tools:
    uv: Uv
    python: Path  # of the runtime's version, to compile bytecode


@dataclass(frozen=True)
class Sync:
    """`tools` is called only if there is work to do. `host` is this machine's target."""

    project: Path
    host: str
    tools: Callable[[], Tools]
    progress: Progress

    def run(self, add: Sequence[str] = (), upgrade: bool = False) -> Installed:
        """`add` has requirements or wheels' files, which are listed once they have installed."""
        if not targets_of(self.project):
            raise PackageError(f"{self.project} has no {BIN}; unzip the add-on there first.")
        before = read_pyproject(self.project)
        if not declared_in(before).is_for_the_game:
            raise PackageError(f"{PYPROJECT} sets tool.fairway.sync to false.")
        if not (before or add):
            raise PackageError(f"{self.project} has no {PYPROJECT} to list its packages.")
        copies: list[Path] = []
        try:
            requirements = [self._as_requirement(each, copies) for each in add]
            after = with_added(before, requirements, self.project.name) if add else before
            return self._run(before, after, upgrade)
        except BaseException:
            for copy in copies:
                copy.unlink()
            raise

    def _run(self, before: bytes, after: bytes, upgrade: bool) -> Installed:
        declared, store = declared_in(after), self.project / STORE
        last = installed_in(self.project)
        if last and after == before and not upgrade and last.digest == self._digest(declared):
            return last
        store.mkdir(exist_ok=True)
        (store / ".gitignore").write_text("*\n")
        with locked(store):
            install = store / f"packages-{os.urandom(4).hex()}"
            try:
                installed = self._fill(
                    install, declared, [] if upgrade else locked_in(self.project)
                )
                self.progress(1, "Finishing")  # the last moment to be stopped
                self._list(before, after, installed)
                installed = replace(installed, digest=self._digest(declared))
                installed.write(install)
                write_whole(store / CURRENT, install.name.encode())
            finally:
                for folder in set(store.iterdir()) - {current_install(self.project)}:
                    if _INSTALL.fullmatch(folder.name):
                        shutil.rmtree(folder, ignore_errors=True)  # Windows keeps what is loaded
        return installed

    def _fill(self, install: Path, declared: Declared, preferred: list[str]) -> Installed:
        install.mkdir()
        targets, oldest_macos = targets_of(self.project), MACOS_VERSIONS[0]
        tools = self.tools() if declared.dependencies or declared.dev else None
        for done, target in enumerate(targets):
            self.progress(done / len(targets), f"Installing for {target}")
            try:
                needs = tools and self._fill_target(tools, install, target, declared, preferred)
            except PackageError as error:
                raise PackageError(f"Nothing was installed. On {target}:\n{error}") from None
            oldest_macos = max(oldest_macos, needs or "")
            preferred = preferred + pins_of(versions_in(site_packages(install / target)))
        return Installed(
            digest="",
            dependencies=list(declared.dependencies),
            dev=list(declared.dev),
            versions={target: versions_in(site_packages(install / target)) for target in targets},
            dev_versions=versions_in(site_packages(install / DEV / self.host)),
            megabytes={target: _megabytes(install / target) for target in targets},
            oldest_macos=oldest_macos,
        )

    def _fill_target(
        self, tools: Tools, install: Path, target: str, declared: Declared, preferred: list[str]
    ) -> str:
        """Returns the oldest macOS that the exported packages run on."""
        present = versions_in(site_packages(self.project / BIN / target))
        chosen = tools.uv.resolve(target, declared.dependencies, present, preferred)
        oldest = self._install(tools, target, chosen, site_packages(install / target))
        if target == self.host and declared.dev:
            both = tools.uv.resolve(target, [*chosen, *declared.dev], present, preferred)
            extra = [each for each in both if each not in chosen]
            self._install(tools, target, extra, site_packages(install / DEV / target))
        return oldest

    def _install(self, tools: Tools, target: str, releases: list[str], folder: Path) -> str:
        """On macOS, from the wheels for the oldest system that has them all. Returns that one."""
        folder.mkdir(parents=True)
        versions = MACOS_VERSIONS if target.startswith("macos") else MACOS_VERSIONS[:1]
        for macos in versions:
            try:
                tools.uv.install(target, releases, folder, "--no-deps", macos=macos)
                break
            except PackageError:
                if macos == versions[-1]:
                    raise
        shutil.rmtree(folder / "bin", ignore_errors=True)  # scripts, for this machine's Python
        for origin in folder.glob("*.dist-info/direct_url.json"):
            origin.unlink()  # it has a path on this machine, which is not for players
        self._check_names(target, folder)
        # Unchecked, because an export changes file times. A package may hold files that are not
        # valid Python, which it never imports.
        with suppress(PackageError):
            run(
                *(tools.python, "-I", "-m", "compileall", "-qq", "-x", r"[/\\]tests[/\\]"),
                *("--invalidation-mode", "unchecked-hash", "-s", folder.parent, "site-packages"),
                cwd=folder.parent,
            )
        return macos

    def _check_names(self, target: str, folder: Path) -> None:
        """An export puts these in one folder with the runtime's own."""
        own = {path.stem for path in site_packages(self.project / BIN / target).iterdir()}
        brought = {path.stem for path in folder.iterdir() if path.suffix != ".dist-info"}
        if taken := sorted(brought & (own | {"fairway", "godot"}) - {"__pycache__"}):
            raise PackageError(f"A package brings `{taken[0]}`, which the add-on has already.")

    def _as_requirement(self, asked: str, copies: list[Path]) -> str:
        """A wheel's file is kept in the project, so that the next sync finds it on any machine."""
        if not asked.endswith(".whl") or "@ " in asked:
            return asked
        name = unquote(re.split(r"[/\\]", asked)[-1]).partition("-")[0]
        if "://" in asked:
            return f"{name} @ {asked}"
        file = Path(asked).resolve()
        if not file.is_file():
            raise PackageError(f"There is no file {file}.")
        if not file.is_relative_to(self.project):
            copy = self.project / _WHEELS / file.name
            if not copy.exists():
                copy.parent.mkdir(exist_ok=True)
                shutil.copy(file, copy)
                copies.append(copy)
            elif copy.read_bytes() != file.read_bytes():
                raise PackageError(f"{copy} is another build of that wheel; replace it, and sync.")
            file = copy
        return f"{name} @ {_IN_PROJECT}{quote(file.relative_to(self.project).as_posix())}"

    def _list(self, before: bytes, after: bytes, installed: Installed) -> None:
        if after != before and not write_if_unchanged(self.project / PYPROJECT, before, after):
            raise PackageError(f"{PYPROJECT} was changed meanwhile; try again.")
        if (pins := installed.pins()) != locked_in(self.project):
            write_whole(self.project / LOCK, "\n".join([_LOCK_HEADING, *pins, ""]).encode())

    def _digest(self, declared: Declared) -> str:
        runtimes = {
            target: versions_in(site_packages(self.project / BIN / target))
            for target in targets_of(self.project)
        }
        digest = hashlib.sha256(
            repr((declared, locked_in(self.project), runtimes, self.host)).encode()
        )
        for requirement in declared.dependencies + declared.dev:
            if path := re.search(rf"{re.escape(_IN_PROJECT)}(\S+)", requirement):
                with suppress(FileNotFoundError):  # uv says so
                    digest.update((self.project / unquote(path[1])).read_bytes())
        return digest.hexdigest()


def _megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
