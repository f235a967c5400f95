from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--wine", action="store_true", help="run engine tests in Godot for Windows")


@pytest.fixture(scope="session")
def samples():
    """One file for each version of each stored format. These are never edited."""
    return Path(__file__).parent / "samples"
