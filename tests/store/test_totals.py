"""The upgrade fills in the daily totals from the ledger and the results."""

from bot.installed import feature_pots
from bot.store.maintenance.audit import audit
from bot.store.migrations.conversions import CONVERSIONS
from bot.store.schema import migrations, open_migrated
from tests.support.books import query
from tests.support.scripted import scripted

TOTALS = (
    "SELECT kind, day, name, billions * 1000000000 + rest FROM daily_totals "
    "WHERE kind IN ('change', 'opened', 'staked') AND billions * 1000000000 + rest <> 0",
    "SELECT receiver, day, giver, billions * 1000000000 + rest FROM daily_gifts",
    "SELECT day, last_day, players FROM daily_players",
    "SELECT account, active_day FROM wallets",
)
THREE_DAYS = """
    admin: /casino give player:@ann amount:5b
    ann: /give player:@bob amount:all
    admin: /casino undo
    admin: press Take the gifts back too
    bob: /craps bet amount:12 on:pass, place 6
    next 2 2
    bob: /craps roll
    next 3 3
    bob: /craps roll
    wait 86400
    admin: /shop add role:@vip price:100
    cy: /shop buy role:@vip
    cy: /slots spin amount:10
    admin: /tournament create game:roulette rounds:1 entry:10 prize:70
    bob: /tournament join
    cy: /tournament join
    admin: /tournament start
    bob: /roulette bet amount:10 on:red
    wait 86400
    ann: /daily
    cy: /give player:@bob amount:3
"""


async def test_an_upgrade_works_out_the_totals_that_would_have_been_kept(database):
    async with scripted(database) as play:
        assert not (await play(*map(str.strip, THREE_DAYS.strip().splitlines()))).refused
    kept = [sorted(query(database, sql)) for sql in TOTALS]
    for table in ("daily_totals", "daily_gifts", "daily_players", "weekly_reports"):
        query(database, f"DROP TABLE {table}")
    query(database, "ALTER TABLE wallets DROP COLUMN active_day")
    driver = await open_migrated(database)
    try:
        [convert] = CONVERSIONS[23]
        await driver.commit(await convert(driver), migrations()[22])
    finally:
        await driver.close()
    assert [sorted(query(database, sql)) for sql in TOTALS] == kept
    assert [server.faults for server in await audit(database, pots=feature_pots())] == [[]]
