import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.stage import Phone, Stage
from tests.harness.process import TIMEOUT
from tests.harness.programs import find_program, unpacked_tree

PATIENCE = TIMEOUT * 1000
expect.set_options(timeout=PATIENCE)
FLAGS = [
    # No name resolves, so the browser can reach nothing but the test's own servers.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    # Each window's toolbar would cost more than our page.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
]


# Playwright keeps an event loop running, so it must end before another package's tests begin.
@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    program, env = find_program("chromium"), dict(os.environ)
    if tree := unpacked_tree(program):
        folder = tmp_path_factory.mktemp("fonts")
        folders = f"<dir>{tree}/usr/share/fonts</dir><cachedir>{folder}</cachedir>"
        (folder / "fonts.conf").write_text(f"<fontconfig>{folders}</fontconfig>")
        env["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS, env=env)


@pytest.fixture
def phone(browser):
    """Opens a link on a new phone. A fault in the script, or a blocked file, fails the test."""
    phones = []

    def open_link(url, **options):
        size = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
        context = browser.new_context(**size | {"reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE)
        phones.append(Phone(context.new_page(), url))
        return phones[-1]

    yield open_link
    for each in phones:
        each.page.context.close()
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def stage(closing):
    return lambda **channel: closing(Stage(channel))
