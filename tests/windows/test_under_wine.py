"""Fairway in Godot's Windows build, under Wine."""

import shutil
import subprocess
import sys

import pytest

from fairway_tools.export import export_game
from tests.engine.company.test_campaign import play
from tests.engine.coop.players import Player, sample_company
from tests.engine.harness import wine
from tests.engine.harness.processes import Godot
from tests.engine.harness.projects import project_under_test, windows_template

pytestmark = pytest.mark.soak


@pytest.fixture(scope="module")
def game(windows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    with windows_template(windows, folder / "templates"):
        return export_game(windows, wine.WINDOWS, folder / "mes jeux é ü", automated=True)


def test_the_engine_tests_pass(windows, capfd):
    """Its report ends with each test that was left out, and why."""
    command = [sys.executable, "-m", "pytest", "--wine", "tests/engine", "-rfEs"]
    with capfd.disabled():
        done = subprocess.run([*command, "--no-fold-skipped"], cwd=windows.root)
    assert done.returncode == 0


def test_a_windows_guest_mows_the_same_lawn_as_its_linux_host(windows, tmp_path):
    linux = project_under_test(wine=False)
    with Godot(linux.command(), tmp_path) as here, Godot(windows.command(), tmp_path) as there:
        host, guest = Player(here, "Hana"), Player(there, "Zoé")
        host.give_save(sample_company())
        guest.do("open_join_page")
        guest.do("find_game", guest.name, *host.host())
        guest.until_sees("What it changes")
        guest.join()
        guest.get_ready()
        before = host.until_sees("2 of 2 ready")
        host.do("take_first_job", True)
        truth = host.until_sees("Invoice", timeout=900)
        seen = guest.until_sees("Invoice")
        guest.quit()
        host.quit()

    assert truth["lawn"]["result"]["coverage"] >= 0.95
    assert all(mower["walked"] > 0 for mower in truth["lawn"]["mowers"][:2])
    assert truth["books"]["stats"]["jobs"] == before["books"]["stats"]["jobs"] + 1
    for key in ("grass", "tick", "result", "mowers"):
        assert seen["lawn"][key] == truth["lawn"][key], key
    assert seen["lawn"]["times_astray"] == 0
    assert seen["books"]["cash"] == truth["books"]["cash"]
    assert seen["texts"] == truth["texts"], "the review reads the same"


def test_an_export_that_lost_its_python_says_so(game, tmp_path):
    without = shutil.ignore_patterns("python314.dll")
    damaged = shutil.copytree(game.parent, tmp_path / "game", ignore=without)
    with Godot([damaged / game.name], tmp_path) as godot:
        process = godot.start()
        assert process.wait() == 1
    assert "python314.dll is missing" in process.log


def test_the_export_plays_a_relaxed_campaign_from_folders_with_accents(game, tmp_path):
    home = tmp_path / wine.USER

    *_, finale, after = play(game, home, most_days=90, timeout=4 * 3600)

    assert 0 < after["depot_day"] <= after["finale_day"] == finale["day"]
    assert after["jobs"] > finale["jobs"], "play goes on after the ending"
    assert list(home.glob("**/companies/*.json"))
