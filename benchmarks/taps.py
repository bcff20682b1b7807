"""A tap on the felt, on a slow phone with a slow network: how soon its chip is drawn."""

import asyncio
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.casinos import accepted, open_casino
from benchmarks.felt_pages import Server, serving
from benchmarks.figures import Figure, ratio
from bot.core.actions import PlaceBets
from bot.core.table import MOST_SEATS
from bot.features.admin.commands import ChangeSettings
from bot.service.commands import Play

_SLOWDOWN, _DELAY_MS = 4, 200
_TAPS, _PRESS_SECONDS = 5, 0.08
_SPOTS = {"roulette": "straight 17", "craps": "pass", "blackjack": "blackjack"}
_CRAPS_BETS = [
    *(f"{kind} {number}" for kind in ("place", "buy", "lay") for number in (4, 5, 6, 8, 9, 10)),
    *("hard 4", "hard 6", "hard 8", "hard 10", "big 6", "big 8", "don't pass", "field", "fire", "small"),
    *("tall", "all", "any seven", "any craps", "aces", "ace deuce", "yo", "boxcars"),
    *("hop 1-3", "hop 1-4", "hop 2-3", "hop 3-4"),
]
_FULL_SEAT = {
    "roulette": [*map(str, range(1, 37)), "red", "odd", "low", "dozen 1"],
    "craps": _CRAPS_BETS,
    "blackjack": ["blackjack"],
}
"""Each seat's bets at a full table: 40, where the game has so many."""

_BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button class="spot" data-bet="bare" onpointerup="
  document.body.insertAdjacentHTML('beforeend', '<p class=pending>5</p>');
  setTimeout(() => document.querySelector('.pending').remove(), 200)">Bet</button>"""
_DELAY_THE_SOCKET = f"""
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {{ setTimeout(() => send.call(this, data), {_DELAY_MS}); }};"""
"""Chromium's own emulation of a slow network does not delay a socket's messages."""
_WATCH = """() => {
  const frame = () => new Promise(requestAnimationFrame);
  const isShown = () => document.querySelector(".pending");
  window.tap = new Promise((resolve) => addEventListener("pointerup", async ({ timeStamp }) => {
    let frames = 0;
    do { await frame(); frames++; } while (!isShown() && frames < 100);
    // A message that is posted in a frame arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => { port1.onmessage = painted; port2.postMessage(0); });
    const ms = performance.now() - timeStamp;
    while (isShown()) await frame();
    resolve([frames, ms]);
  }, { once: true, capture: true }));
}"""


class Tap(NamedTuple):
    frames: int
    """In which frame after the finger lifts the chip is drawn. 1 is the next."""
    drawn_ms: float
    """How long after the finger lifts that frame has been laid out and painted."""


def measure() -> Iterator[Figure]:
    found = asyncio.run(_run())
    bare = statistics.median(tap.drawn_ms for tap in found.pop("bare"))
    for table, taps in found.items():
        frames, drawn = max(tap.frames for tap in taps), statistics.median(tap.drawn_ms for tap in taps)
        yield Figure(
            f"A tap's chip at {table}, against a page of one button",
            f"in frame {frames}, {ratio(drawn, bare, 'ms')}",
            "the next frame",
            frames == 1,
        )


async def _run() -> dict[str, list[Tap]]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        async with await _phone(browser) as page:
            await page.set_content(_BARE_PAGE)
            found = {"bare": await _taps(page, "bare")}
        for size, seats in (("an empty", 0), ("a full", MOST_SEATS)):
            with TemporaryDirectory() as folder:
                await _fill(Path(folder, "croupier.db"), seats)
                async with serving("felt", Path(folder, "croupier.db"), 1, 1) as server:
                    # Blackjack goes first, as its cards are dealt 20 s after its first bet.
                    for game in reversed(_SPOTS):
                        found[f"{size} {game} table"] = await _play(browser, server, game)
    return found


async def _fill(database: Path, seats: int) -> None:
    casino = await open_casino(database)
    rules = {"mode": "shared", "countdown_seconds": "300", "betting_seconds": "120", "shooter_seconds": "300"}
    await accepted(casino, ChangeSettings(rules), 1)
    for game, bets in _FULL_SEAT.items():
        bet = Play(game, PlaceBets("6", ", ".join(bets)))
        await asyncio.gather(*(accepted(casino, bet, 1, 1, user) for user in range(1, seats + 1)))
    await casino.close()


async def _phone(browser: Browser) -> Page:
    return await browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)


async def _play(browser: Browser, server: Server, game: str) -> list[Tap]:
    async with await _phone(browser) as page:
        await page.add_init_script(f"sessionStorage['croupier.session'] = {server.sessions[0][0]!r}")
        await page.add_init_script(_DELAY_THE_SOCKET)
        await page.goto(f"{server.url}/felt/0/{game}")
        return await _taps(page, _SPOTS[game])


async def _taps(page: Page, bet: str) -> list[Tap]:
    box = await page.locator(f'.spot[data-bet="{bet}"]').first.bounding_box()
    assert box
    # The finger lands off the middle, where a tap on the player's own chips would open their menu.
    finger = {"x": box["x"] + box["width"] * 0.25, "y": box["y"] + box["height"] / 2}
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    taps = []
    for _ in range(_TAPS):
        await page.evaluate(_WATCH)
        await devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        await asyncio.sleep(_PRESS_SECONDS)
        await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        taps.append(Tap(*await page.evaluate("window.tap")))
        assert not await page.locator(".notice:not(:empty)").all_text_contents()
    return taps
