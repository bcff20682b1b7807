"""Finding and starting Chromium."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE_MS = 6_000
"""Only a failing test waits this long."""

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@asynccontextmanager
async def open_chromium():
    """Without a Chromium, this skips the test, or in CI fails it."""
    async with async_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not await asyncio.to_thread(Path(path).exists):
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("No Chromium was found: put one on PATH, or run `uv run playwright install chromium`.")
        expect.set_options(timeout=PATIENCE_MS)
        # With no GPU, Chromium would otherwise emulate one, at several times the cost.
        async with await playwright.chromium.launch(executable_path=path, args=["--disable-gpu"]) as browser:
            yield browser
