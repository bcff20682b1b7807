"""Locking the seeds that were stored without the bot's token, as a shell command stores them."""

import logging

from bot.store.changes import Changes
from bot.store.database import Database
from bot.store.engines.driver import StoreError
from bot.store.records import LOST_SEED, TableKey
from bot.store.rows import AT_TABLE
from bot.store.vault import EXPOSED, LOCKED

# Table and column names here are all literals of this package.
# ruff: noqa: S608

log = logging.getLogger(__name__)


async def lock_exposed_seeds(database: Database) -> None:
    """Lock seeds with the token. No seed changes, so every hash that players have been shown still holds."""
    driver, vault, batch = database.driver, database.vault, Changes()
    where = f"WHERE {driver.shards.condition} AND {EXPOSED}"
    tables = await driver.fetch(f"SELECT guild_id, channel_id, game FROM open_tables {where}")
    machines = await driver.fetch(f"SELECT seed, guild_id, account, game FROM machines {where}")
    if not (tables or machines):
        return
    stored = await database.open_tables()
    for key in map(TableKey._make, tables):
        if stored[key].damaged or stored[key].seed == LOST_SEED:
            sql = f"UPDATE open_tables SET seed = ? WHERE {AT_TABLE}"
            batch.statements.append((sql, [(LOST_SEED, *key)]))
        else:
            batch.tables[key] = stored[key]
    locked = [(vault.lock(vault.unlock(seed)), *key) for seed, *key in machines]
    sql = "UPDATE machines SET seed = ? WHERE guild_id = ? AND account = ? AND game = ?"
    batch.statements.append((sql, locked))
    await database.save(batch, stored.get)
    try:
        await driver.wipe_free_space()
    except StoreError as error:
        log.warning("The database's free space may hold seeds until they are used. %s", error)


async def check_no_seed_is_locked(database: Database) -> None:
    """Stop a casino that has no token from starting: it would call off every round in play."""
    driver = database.driver
    if await driver.fetch(f"SELECT 1 FROM open_tables WHERE {driver.shards.condition} AND {LOCKED} LIMIT 1"):
        raise StoreError("This database's tables can be played only with DISCORD_TOKEN set.")
