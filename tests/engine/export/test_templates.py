import pytest

from fairway.tooling.export import export_game
from fairway.tooling.platforms import for_system
from fairway.tooling.steps import SetupError


@pytest.mark.parametrize("system", ["windows", "macos"])
def test_without_official_templates_export_says_what_to_install(
    project, tmp_path, monkeypatch, system
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with pytest.raises(SetupError, match="Manage Export Templates"):
        export_game(project, for_system(system), tmp_path / "build")
