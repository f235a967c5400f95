import pytest

from fairway.playtest.analysis import analyse


@pytest.fixture
def read(tmp_path):
    """The report on a folder of these files, or on one table. Spaces stand for line ends."""

    def read(files, **options):
        for name, text in ({"results.csv": files} if isinstance(files, str) else files).items():
            text = text if "\n" in text else text.replace(" ", "\n")
            (tmp_path / name).write_text(text, "utf-8")
        return analyse([tmp_path], **options)

    return read
