"""The tables that a format 1 tuning file, or no file, starts from."""

from pathlib import Path

DEFAULT_CURVE = "earned"
_FOLDER = Path(__file__).parent
# What a format 2 file may name in `extends`.
PARTS = {
    "starters": (_FOLDER / "curves.toml", _FOLDER / "dials.toml"),
    "starters/curves": (_FOLDER / "curves.toml",),
    "starters/dials": (_FOLDER / "dials.toml",),
}
