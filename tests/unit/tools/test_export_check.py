"""What `export` asks of a build before it takes the last one's place."""

import pytest

from fairway.packages.layout import RUNTIME
from fairway_tools.export import _check_build
from fairway_tools.extension import TOOLKIT
from fairway_tools.platforms import for_system
from fairway_tools.steps import SetupError


@pytest.mark.parametrize("missing", TOOLKIT)
def test_a_build_whose_runtime_lacks_a_package_is_refused(tmp_path, missing):
    for package in set(TOOLKIT) - {missing}:
        (folder := tmp_path / RUNTIME / "site-packages" / package).mkdir(parents=True)
        (folder / "__init__.py").touch()
    with pytest.raises(SetupError, match=f"has no `{missing}` package"):
        _check_build(tmp_path / "game.exe", for_system("windows"), None)
