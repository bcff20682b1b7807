"""The SQL of the standings. Where a `season` is None, it is the one that is running."""

from typing import NamedTuple

from bot.store.database import PLAYER_COLUMNS, PLAYERS, WITH_MEMBER
from bot.store.engines.driver import Readable
from bot.store.ranks import band_end, band_of
from bot.store.records import Player

_PAST = (
    "FROM standings s JOIN wallets w ON w.guild_id = s.guild_id AND w.account = s.account "
    f"{WITH_MEMBER} WHERE s.guild_id = ? AND s.season = ? AND s.ranked = 1"
)
_PAST_STANDINGS = f"SELECT s.worth, s.chips, {PLAYER_COLUMNS} {_PAST}"


class Standing(NamedTuple):
    score: int
    chips: int
    player: Player


async def leaders(
    driver: Readable, guild_id: int, season: int | None, skip: int, count: int
) -> list[Standing]:
    if season is None:
        sql = f"{PLAYERS} AND w.worth IS NOT NULL ORDER BY w.worth DESC, w.account LIMIT ? OFFSET ?"
        players = await driver.records(Player, sql, guild_id, count, skip)
        return [Standing(player.score, player.chips, player) for player in players]
    sql = f"{_PAST_STANDINGS} ORDER BY s.worth DESC, s.account LIMIT ? OFFSET ?"
    rows = await driver.fetch(sql, guild_id, season, count, skip)
    return [Standing(score, chips, Player._make(row)) for score, chips, *row in rows]


async def richer_than(driver: Readable, guild_id: int, season: int | None, score: int) -> int:
    """Count the players in the standings who score more than this. With -1, count them all."""
    if season is None:
        sql = (
            "SELECT (SELECT COALESCE(SUM(wallets), 0) FROM worth_bands WHERE guild_id = ? AND band > ?) + "
            "(SELECT COUNT(*) FROM wallets WHERE guild_id = ? AND worth > ? AND worth < ?)"
        )
        rows = await driver.fetch(sql, guild_id, band_of(score), guild_id, score, band_end(score))
    else:
        rows = await driver.fetch(f"SELECT COUNT(*) {_PAST} AND s.worth > ?", guild_id, season, score)
    return int(rows[0][0])


async def past_standing(driver: Readable, guild_id: int, season: int, account: int) -> Standing | None:
    """Return how an account ended a past season, if it has a place in those standings."""
    rows = await driver.fetch(f"{_PAST_STANDINGS} AND s.account = ?", guild_id, season, account)
    return next((Standing(score, chips, Player._make(row)) for score, chips, *row in rows), None)
