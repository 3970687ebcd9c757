import shutil

import pytest

from tests.web.browsing import Browser
from tests.web.served import NAME, PATIENCE, Served


@pytest.fixture
def serve(data):
    """Starts a box on the test's data folder, with any settings overridden."""
    boxes = []

    def start(folder=data, **overrides):
        boxes.append(Served(folder, **overrides))
        return boxes[-1]

    yield start
    for box in boxes:
        box.close()


@pytest.fixture
def box(serve):
    return serve()


@pytest.fixture(scope="package")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if path is None:
        pytest.skip("the browser tests need Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    # No other name resolves, so nothing can be fetched from elsewhere.
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])
        yield launched
        launched.close()


@pytest.fixture
def browser(chromium):
    opened = Browser(chromium)
    yield opened
    opened.close()
    assert opened.errors == []
