"""The additions to the runtime that one export takes along."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from fairway.packages.installed import exported_packages, targets_of
from fairway.packages.layout import BIN, OPTIONAL, RUNTIME

# An optional module is taken if a Python file has one of its words: its own name, or a name in the
# standard library that leads to it. One taken needlessly costs only room, so a comment counts too.
_WORDS = {
    "ssl": "ssl start_tls urlopen urlretrieve build_opener HTTPSConnection HTTPSHandler "
    "ftplib imaplib poplib smtplib xmlrpc",
    "sqlite3": "sqlite3 dbm shelve",
}


def additions_for(project: Path, features: Iterable[str], sources: Iterable[Path]) -> list[Path]:
    """`features` are the export's tags, and `sources` the project's own files that it holds."""
    tags = {"arm64" if tag == "universal" else tag for tag in features}
    additions = []
    for target in (each for each in targets_of(project) if tags.issuperset(each.split("-"))):
        modules = [file for file in sources if file.suffix == ".py"]
        if packages := exported_packages(project, target):
            additions.append(packages)
            found = packages.rglob("*.py")
            modules += [file for file in found if "tests" not in file.relative_to(packages).parts]
        optional = project / BIN / target / OPTIONAL
        additions += [optional / name / RUNTIME for name in _named_in(modules)]
    return additions


def _named_in(modules: list[Path]) -> Iterator[str]:
    for name, words in _WORDS.items():
        pattern = re.compile(rf"\b({words.replace(' ', '|')})\b".encode())
        if any(pattern.search(file.read_bytes()) for file in modules):
            yield name
