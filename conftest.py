import pytest


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("slow") and not config.getoption("--slow"):
            item.add_marker(pytest.mark.skip(reason="slow; add --slow to run it"))


@pytest.fixture(autouse=True)
def _private_progress(tmp_path_factory, monkeypatch):
    """No test or doctest reads or writes anybody's real progress."""
    folder = tmp_path_factory.mktemp("progress")
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", str(folder / "progress.json"))
