"""The tables that a format 1 tuning file, or no file, starts from."""

from pathlib import Path

DEFAULT_CURVE = "earned"
FOLDER = Path(__file__).parent
# What a format 2 file may name in `extends`.
PARTS = {
    "starters": (FOLDER / "curves.toml", FOLDER / "dials.toml"),
    "starters/curves": (FOLDER / "curves.toml",),
    "starters/dials": (FOLDER / "dials.toml",),
}
