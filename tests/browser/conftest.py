"""These tests share one Chromium, so each file runs on the session's event loop."""

import pytest
import pytest_asyncio

from tests.browser.chromium import DESKTOP, PHONE, open_chromium


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with open_chromium() as browser:
        yield browser


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def device(request):
    return request.param
