"""One JupyterLab, one Chromium and, while it lasts, one page. tools/lab.py has the methods.

def test_a_button(lab):
    lab.open(["import ipywidgets", "ipywidgets.Button(description='Go')"])
    lab.run_all()
    expect(lab.output(1).get_by_role("button")).to_have_text("Go")

Each test has a new notebook, a new kernel and no progress. Loading JupyterLab costs more than most
tests do, so the page is used again unless a test has left it looking different.
A console error fails the test. A test that means to cause one clears `lab.errors`.
"""

import pytest
from playwright.sync_api import expect

from tools.lab import Lab, serve

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def server(browser):
    with serve() as running:
        yield running


@pytest.fixture(scope="session")
def spare_tabs():
    return []


@pytest.fixture
def lab(browser, server, spare_tabs, request):
    tab = spare_tabs.pop() if spare_tabs else Lab(browser, server)
    failures = request.session.testsfailed
    yield tab
    errors = list(tab.errors)
    if not errors and request.session.testsfailed == failures and tab.clear():
        spare_tabs.append(tab)
    else:
        tab.close()
    assert not errors, "errors in the browser's console"
