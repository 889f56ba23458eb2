"""Fixtures that every part of the suite shares."""

import os
import shutil

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def require(found, what):
    """Skip for want of an optional part, except under .ci/run, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("TRIAGE_FULL_TESTS") else pytest.skip)(f"needs {what}")
    return found


@pytest.fixture
def page():
    chromium = require(shutil.which("chromium"), "chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(viewport={"width": 1280, "height": 900})
        browser.close()
