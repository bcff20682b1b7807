"""Data that a release stored opens whole."""

from bot.core.actions import Undo
from bot.games.craps.dice import Throw
from bot.games.craps.table import Roll
from bot.games.roulette.table import Spin
from bot.service.commands import Play
from bot.store.maintenance.audit import audit
from bot.store.records import TableKey
from tests.conftest import Host
from tests.support.released import write_released_database


async def test_a_released_database_opens_and_its_tables_play_on(tmp_path):
    host = Host(tmp_path / "casino.db")
    write_released_database(host.database)
    await host.open()
    try:
        assert (await host.chips(1), await host.chips(2)) == ((980, 35), (1245, 80))
        await host.services.tables.play(host.request(1), Play("roulette", Undo()))
        host.results.queue(TableKey(1, 1, "roulette"), 14)
        await host.services.tables.play(host.request(1), Play("roulette", Spin()))
        host.results.queue(TableKey(1, 1, "craps"), Throw(2, 4))
        await host.services.tables.play(host.request(2), Play("craps", Roll()))
        # 5 undone, 10 out of prison and the dozen at 2:1. The line at 1:1 and its odds at 6:5.
        assert (await host.chips(1), await host.chips(2)) == ((980 + 5 + 10 + 60, 0), (1245 + 20 + 66, 40))
        assert [server.faults for server in await audit(host.database)] == [[]]
    finally:
        await host.casino.close()
