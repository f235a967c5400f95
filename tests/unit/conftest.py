import pytest

from fairway import load_tuning


@pytest.fixture
def load(tmp_path):
    def write_and_load(content):
        path = tmp_path / "my tuning.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_tuning(path)

    return write_and_load


@pytest.fixture
def voyage(samples):
    return load_tuning(samples / "tuning/format_2.toml")
