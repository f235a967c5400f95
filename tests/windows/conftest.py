import pytest

from tests.engine.harness.projects import project_under_test
from tests.windows.engine_build import windows_engine


@pytest.fixture(scope="session")
def windows(pytestconfig):
    """The checkout, in the Windows engine. A first build shows its progress."""
    with pytestconfig.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
        windows_engine()
    return project_under_test(wine=True)
