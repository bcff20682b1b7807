"""Checking the books: every balance and stake, worked out again from the ledger alone."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.chips import GIFTS, HOUSE, MINT, Transfer
from bot.language import N_, _
from bot.store.engines.driver import Snapshot
from bot.store.engines.location import Location
from bot.store.maintenance.recount import Recount
from bot.store.ranks import band_of
from bot.store.schema import snapshot

_BALANCE = N_("The balance of account {id} is {stored}, and by the ledger {summed}.")
_STAKE = N_("The stake of account {id} is {stored}, and by the ledger {summed}.")
_BETS = N_("The sum of the bets of account {id} is {stored}, and by the ledger {summed}.")
_SCORE = N_("The standings have the wrong score for account {id}.")
_TABLE = N_("The sum of the bets at table {id} is {stored}, and by the ledger {summed}.")
_ENTRIES = N_("The sum of the entries to pot {id} is {stored}, and by the ledger {summed}.")
_GIFTS = N_("What gifts in passing hold is {stored}, and by the ledger {summed}.")
_CLOSED = N_("What closed account {id} holds is {stored}, and by the ledger {summed}.")


@dataclass
class Audit:
    guild_id: int
    transfers: int = 0
    wallets: int = 0
    held: int = 0
    staked: int = 0
    minted: int = 0
    house: int = 0
    faults: list[str] = field(default_factory=list)
    """A sentence for each thing that is wrong, in the language of whoever asked."""


async def audit(location: Location, guild_id: int | None = None, pots: Sequence[str] = ()) -> list[Audit]:
    """Audit one server, or all, as of one moment. Sums are made here, because SQL's would overflow.

    `pots` has the queries of every installed feature's `Feature.pots`.
    """
    async with snapshot(location) as driver:
        return await audit_all(driver, pots) if guild_id is None else [await _audit(driver, guild_id, pots)]


async def audit_all(driver: Snapshot, pots: Sequence[str] = ()) -> list[Audit]:
    await driver.check_intact()
    sql = "SELECT guild_id FROM servers UNION SELECT guild_id FROM wallets ORDER BY guild_id"
    return [await _audit(driver, guild_id, pots) for (guild_id,) in await driver.fetch(sql)]


async def _audit(driver: Snapshot, guild_id: int, pots: Sequence[str]) -> Audit:
    found = Audit(guild_id)
    ledger: Counter[int] = Counter()
    stakes: Counter[int] = Counter()
    recount = Recount(guild_id)
    sql = "SELECT at, source, target, amount, player, reason, memo FROM transfers WHERE guild_id = ?"
    async for rows in driver.stream(f"{sql} ORDER BY id", guild_id):
        found.transfers += len(rows)
        for at, source, target, amount, player, reason, memo in rows:
            recount.add(at, Transfer(source, target, amount, player, reason, memo))
            ledger[source] -= amount
            ledger[target] += amount
            stakes[player] += amount * ((0 < target != player) - (0 < source != player))
    found.minted, found.house = -ledger.pop(MINT, 0), ledger.pop(HOUSE, 0)

    def compare(sentence: str, account: int, stored: int | None, summed: int | None) -> None:
        if stored != summed:
            found.faults.append(_(sentence, id=str(account), stored=stored, summed=summed))

    on_tables: Counter[int] = Counter()
    sql = "SELECT id, state FROM open_tables WHERE guild_id = ?"
    for table, state in await driver.fetch(sql, guild_id):
        if (seats := await _bets(driver, guild_id, table, state)) is None:
            found.faults.append(
                _("Table {id} is damaged. `/casino close` in its channel returns its stakes.", id=str(table))
            )
            seats = {}
        on_tables.update(seats)
        compare(_TABLE, table, sum(seats.values()), ledger.pop(table, 0))
    for pot, entries in (await _pots(driver, guild_id, pots)).items():
        on_tables.update(entries)
        compare(_ENTRIES, pot, entries.total(), ledger.pop(pot, 0))
    bands: Counter[int] = Counter()
    sql = (
        "SELECT account, balance, staked, worth, net_gifts, has_moved, "
        "absent <> 0 OR banned_at IS NOT NULL FROM wallets WHERE guild_id = ?"
    )
    async for rows in driver.stream(sql, guild_id):
        for account, balance, staked, worth, net_gifts, has_moved, hidden in rows:
            score = max(0, balance + staked - max(0, net_gifts)) if has_moved and not hidden else None
            compare(_BALANCE, account, balance, ledger.pop(account, 0))
            compare(_STAKE, account, staked, stakes[account])
            compare(_BETS, account, on_tables[account], stakes[account])
            compare(_SCORE, account, worth, score)
            bands.update([] if worth is None else [band_of(worth)])
            found.wallets += 1
            found.held += balance
            found.staked += staked
    for account, chips in ledger.items():
        compare(_GIFTS if account == GIFTS else _CLOSED, account, 0, chips)
    sql = "SELECT band, wallets FROM worth_bands WHERE guild_id = ? AND wallets <> 0"
    if +bands != dict(await driver.fetch(sql, guild_id)):
        found.faults.append(_("The leaderboard's counts do not match the wallets."))
    found.faults += await recount.faults(driver)
    return found


async def _bets(driver: Snapshot, guild_id: int, table_id: int, state: str) -> dict[int, int] | None:
    """Return the real chips that each account has at a table, or None if the table is damaged."""
    sql = "SELECT state FROM seats WHERE guild_id = ? AND table_id = ?"
    rows = await driver.fetch(sql, guild_id, table_id)
    try:
        seats = [json.loads(seat) for (seat,) in rows]
        bets = {seat["account"]: sum(wager["stake"] for wager in seat["wagers"]) for seat in seats}
        return {} if json.loads(state).get("contest") else bets
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


async def _pots(driver: Snapshot, guild_id: int, queries: Sequence[str]) -> dict[int, Counter[int]]:
    """Return what each player has paid into each pot, by the pot's account."""
    pots: dict[int, Counter[int]] = defaultdict(Counter)
    for sql in queries:
        for pot, account, chips in await driver.fetch(sql, guild_id):
            pots[pot][account] += chips
    return pots
