"""The dashboard's pages, for `lookups` to time on a large server and on one a tenth of its size."""

import random
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from pathlib import Path

import orjson

from benchmarks.overview import add_totals
from bot.core.chips import GIFTS
from bot.features.dashboard.feature import Dashboard
from bot.features.dashboard.guilds import Names
from bot.features.dashboard.pages import gifts, log, members, overview, settings
from bot.features.dashboard.protocol import Query
from bot.features.dashboard.sessions import Session
from bot.features.dashboard.visit import Visit
from bot.installed import phrasebook
from bot.service.casino import Casino
from bot.service.requests import HOST

_CALLS = 40
_TRANSFERS_A_GIFT, _TRANSFERS_AN_ACTION = 25, 100
_FIRST_GIFT = 150_000_000
"""Above the bets that `large_server` adds, and below the server's serial."""
_FIRST_ACCOUNT = 1
_PAGES: dict[str, tuple[Callable[[Visit, Query], Awaitable[object]], Query]] = {
    "Overview": (overview.page, Query()),
    "Members": (members.listing, Query()),
    "Members, far down": (members.listing, Query(after="1:500")),
    "Members, by name": (members.listing, Query(sort="name")),
    "Members, newest": (members.listing, Query(sort="newest")),
    "Members, a search": (members.listing, Query(search="player 7")),
    "page of a member": (members.page, Query(account=_FIRST_ACCOUNT)),
    "Gifts": (gifts.page, Query()),
    "Log": (log.listing, Query()),
    "Log, a rare kind": (log.listing, Query(kind="import")),
    "Log, one admin": (log.listing, Query(admin="3")),
    "Settings": (settings.page, Query()),
}


def add_dealings(path: Path, transfers: int) -> None:
    """Give a filled server names, and gifts and admin actions in proportion to its ledger."""
    chance = random.Random(1)  # noqa: S311
    add_totals(path, transfers // _TRANSFERS_A_GIFT)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE members SET name = 'Player ' || user_id")
        accounts = [account for (account,) in connection.execute("SELECT account FROM wallets")]
        for number in range(_FIRST_GIFT, _FIRST_GIFT + 2 * transfers // _TRANSFERS_A_GIFT, 2):
            giver, taker = chance.sample(accounts, 2)
            connection.executemany(
                "INSERT INTO transfers VALUES (1, ?, '', 0, ?, ?, 10, ?, 'gift', ?, NULL, NULL)",
                [(number, giver, GIFTS, giver, taker), (number + 1, GIFTS, taker, taker, giver)],
            )
        connection.executemany(
            "INSERT INTO admin_actions (guild_id, number, at, admin_id, admin_name, kind, reason, target, "
            "amount, detail, wallets, short, undone, logged) "
            "VALUES (1, ?, 0, ?, 'admin', 'give', '', ?, 5, '', 0, 0, 0, 1)",
            [(n, 1 + n % 5, chance.choice(accounts)) for n in range(2, transfers // _TRANSFERS_AN_ACTION)],
        )


async def time_pages(casinos: Sequence[Casino]) -> dict[str, list[float]]:
    """Return each page's median milliseconds at each size, without the request to Discord for rights."""
    visits, times = [await _visit(casino) for casino in casinos], {}
    for name, (page, query) in _PAGES.items():
        seen: list[list[float]] = [[] for _ in visits]
        for _ in range(_CALLS):
            for visit, spent in zip(visits, seen, strict=True):
                started = time.perf_counter()
                orjson.dumps(await page(visit, query))
                spent.append((time.perf_counter() - started) * 1000)
        times[f"The dashboard's {name}"] = [statistics.median(spent) for spent in seen]
    return times


async def _visit(casino: Casino) -> Visit:
    dashboard = casino.feature(Dashboard)
    return Visit(
        session=Session(guild_id=1, id="", user_id=0, is_link=0, expires_at=0),
        actor=HOST,
        names=Names("", {}, {}),
        settings=await casino.settings_of(1),
        now=time.time(),
        casino=casino,
        books=dashboard.books,
        guilds=dashboard.guilds,
        phrasebook=phrasebook(),
    )
