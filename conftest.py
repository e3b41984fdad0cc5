import pytest


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


@pytest.fixture(autouse=True)
def _private_progress(tmp_path_factory, monkeypatch):
    """No test or doctest reads or writes anybody's real progress."""
    folder = tmp_path_factory.mktemp("progress")
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", str(folder / "progress.json"))
