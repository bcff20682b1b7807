"""Stepping through a result's animation, on a page whose clock is installed."""

import re

import pytest


async def stop_the_clock(felt):
    """From here on, an animation lasts until the test moves the page's time on."""
    await felt.page.clock.pause_at(await felt.page.evaluate("Date.now() / 1000") + 3)


async def phase_after(felt, milliseconds):
    await felt.page.clock.fast_forward(milliseconds)
    await felt.page.clock.run_for(1)
    found = re.search("playing|paying", await felt.page.locator(".felt").get_attribute("class"))
    return found and found[0]


async def wait_for_phase(felt, phase, *, step=0):
    for _ in range(2_000):
        if await phase_after(felt, step) == phase:
            return
    pytest.fail(f"The felt never came to the phase {phase}.")


async def telltales(felt):
    """All that could give a result away."""
    parts = ".wallet, .people, .recent, .headline, .receipt, dialog, .puck, .lit, .verdict"
    return await felt.page.locator(parts).all_text_contents()
