import zipfile

import pytest


@pytest.fixture(scope="session")
def unzipped(addon_zip, tmp_path_factory):
    """The add-on's own folder, for tests that only read it."""
    folder = tmp_path_factory.mktemp("unzipped") / "jeu de Zoé"
    with zipfile.ZipFile(addon_zip) as archive:
        archive.extractall(folder)
    return folder / "addons/fairway"
