import zipfile

import pytest

from fairway import UsageError
from fairway.playtest.analysis import analyse
from fairway.results import sources

TABLE = "player,encounter,result\nana,wolf,win\n"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_a_zip_is_read_like_a_folder_and_nothing_is_unpacked(tmp_path, samples):
    log = (samples / "playtest/format-1.jsonl").read_bytes()
    files = {"logs/a.jsonl": log, "../b.csv": TABLE, "__MACOSX/._b.csv": "\0", "more.zip": "PK"}
    (inbox := tmp_path / "inbox").mkdir()
    path = zipped(inbox / "Ana.ZIP", files)
    for given in path, inbox:
        report = analyse([given])
        assert (report.results, report.files) == (5, 2)
        assert "Did not open more.zip" in report.notes[0]
    assert set(tmp_path.rglob("*")) == {inbox, path}


@pytest.mark.parametrize("damage", [lambda b: b[:60], lambda b: b[:45] + b"??" + b[47:]])
def test_a_damaged_zip_is_refused_by_name(tmp_path, damage):
    path = zipped(tmp_path / "a.zip", {"a.csv": TABLE})
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(UsageError, match=r"a\.zip: is damaged"):
        analyse([path])


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_BYTES", "MB unpacked"), ("MAX_FILES", "files")]
)
def test_the_limits_count_what_a_zip_holds(tmp_path, monkeypatch, limit, message):
    path = zipped(tmp_path / "a.zip", {f"{n}.csv": TABLE + "\n" * 10_000 for n in range(3)})
    monkeypatch.setattr(sources, limit, {"MAX_BYTES": 20_000, "MAX_FILES": 2}[limit])
    with pytest.raises(UsageError, match=message):
        analyse([path])
