"""Finding and starting Chromium."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE_MS = 30_000
"""Only a failing test waits this long."""

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
SIDEWAYS_PHONE = PHONE | {"viewport": {"width": 844, "height": 340}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "device_scale_factor": 0.25}

_UNWANTED = (
    # Each window would load pages of its own for an address bar, at twice the cost of the felt.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    # This list replaces Playwright's, so it repeats those that matter here.
    "DialMediaRouteProvider,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate"
)
_SWITCHES = ["--disable-gpu", f"--disable-features={_UNWANTED}"]


@asynccontextmanager
async def open_chromium():
    """Without a Chromium, this skips the test, or in CI fails it."""
    async with async_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not await asyncio.to_thread(Path(path).exists):
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("No Chromium was found: put one on PATH, or run `uv run playwright install chromium`.")
        expect.set_options(timeout=PATIENCE_MS)
        async with await playwright.chromium.launch(executable_path=path, args=_SWITCHES) as browser:
            yield browser
