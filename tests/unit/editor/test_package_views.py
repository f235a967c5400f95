from fairway.editor.package_views import packages_view
from fairway.packages.installed import Installed
from fairway.packages.layout import BIN, site_packages

LISTED = (
    '[project]\ndependencies = ["Web_Kit>=1", "pydantic"]\n[dependency-groups]\ndev = ["probe"]\n'
)


def install(project):
    versions = {
        "linux-x86_64": {"web-kit": "1.0"},
        "windows-x86_64": {"web-kit": "1.0", "tty": "2"},
    }
    (site_packages(project / BIN / "linux-x86_64") / "pydantic-2.0.dist-info").mkdir(parents=True)
    (project / ".fairway/one").mkdir(parents=True)
    (project / ".fairway/current").write_text("one")
    sizes = {"linux-x86_64": 1.25}
    listed = ["Web_Kit>=1", "pydantic"], ["probe"]
    Installed("", *listed, versions, {"probe": "3"}, sizes, "12.0").write(project / ".fairway/one")


def test_each_package_shows_its_version_and_where_it_goes(tmp_path):
    (tmp_path / "pyproject.toml").write_text(LISTED)
    install(tmp_path)
    view = packages_view(tmp_path)
    assert [tuple(row.values()) for row in view["rows"]] == [
        ("web-kit", "1.0", "Web_Kit>=1", "every export"),
        ("pydantic", "2.0", "pydantic", "every export, in the add-on"),
        ("probe", "3", "probe", "this machine only"),
        ("tty", "2", "", "windows-x86_64"),
    ]
    assert not view["is_behind"] and "macOS 12.0" in view["status"]


def test_the_panel_says_when_there_is_something_to_do(tmp_path):
    assert not packages_view(tmp_path)["is_behind"]
    (tmp_path / "pyproject.toml").write_text(LISTED)
    view = packages_view(tmp_path)
    assert view["is_behind"] and {row["version"] for row in view["rows"]} == {""}
    install(tmp_path)
    (tmp_path / ".fairway/one/record.json").write_text('{"format": 99}')
    assert packages_view(tmp_path)["is_behind"]
    (tmp_path / "pyproject.toml").write_text("[project")
    assert "cannot be read" in packages_view(tmp_path)["status"]
