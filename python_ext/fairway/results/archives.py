"""Opens files, and the files inside zips. Nothing is unpacked onto the disk."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from fairway.errors import UsageError

# A password raises RuntimeError, and an unknown compression its subclass NotImplementedError.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)


class File(NamedTuple):
    path: Path  # of one in a zip, as if the zip were a folder
    size: int  # no more than this is read from a zip, whatever it holds
    inside: tuple[Path, zipfile.ZipInfo] | None = None


class Opener:
    """Keeps the last zip open, since its files are mostly read together."""

    def __init__(self) -> None:
        self._zip: zipfile.ZipFile | None = None

    def files_in(self, archive: Path) -> list[File]:
        with self._blaming(archive):
            members = (each for each in self._opened(archive).infolist() if not each.is_dir())
            return [
                File(archive / each.filename.lstrip("/"), each.file_size, (archive, each))
                for each in members
            ]

    @contextmanager
    def open(self, file: File) -> Iterator[IO[bytes]]:
        if file.inside is None:
            with file.path.open("rb") as stream:
                yield stream
            return
        archive, member = file.inside
        with self._blaming(archive), self._opened(archive).open(member) as stream:
            yield stream

    def close(self) -> None:
        if self._zip:
            self._zip.close()
        self._zip = None

    def _opened(self, archive: Path) -> zipfile.ZipFile:
        if not self._zip or self._zip.filename != str(archive):
            self.close()
            self._zip = zipfile.ZipFile(archive)
        return self._zip

    @contextmanager
    def _blaming(self, archive: Path) -> Iterator[None]:
        try:
            yield
        except _UNREADABLE:
            raise UsageError(
                f"{archive}: is damaged, has a password or is compressed in an unusual way; "
                "unpack it, or ask for it again"
            ) from None
