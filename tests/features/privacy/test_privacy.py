import json
import re

import pytest

from bot.core.actions import Join, PlaceBets
from bot.features.admin.commands import ChangeSettings, CloseTables, SetBan
from bot.features.economy.commands import ClaimDaily, Give
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.schema import migrations
from bot.store.statements import SERVER_TABLES
from tests.support.books import query
from tests.support.refusals import refusal_of, refused
from tests.support.scripted import scripted

DAY = 86_400


def everything_in(path):
    return str([query(path, f"SELECT * FROM {table}") for table in SERVER_TABLES])


async def test_erasing_waits_for_bets_then_leaves_no_name_or_id_and_no_way_to_fresh_chips():
    async with scripted() as play:
        await play(
            "zelda: /daily",
            "zelda: /give player:@bob amount:1",
            "admin: /casino give player:@zelda amount:1 reason:zelda won",
        )
        await play("bob: /craps join", "zelda: /craps bet amount:10 on:field", "zelda: /privacy")
        assert (await play("zelda: press Erase my data")).refused
        await play("zelda: /craps undo", "zelda: press Export my data")
        data = json.loads(await play.messages("zelda")[-1].attachments[0].read())
        assert (data["balance"], len(data["ledger"]), len(data["admin_actions"])) == (1250, 6, 1)
        await play("zelda: press Erase my data", "restart", "zelda: /balance", "admin: /casino undo")
        stored = everything_in(play.room.database)
        assert ("zelda" in stored, str(play.room.member("zelda").id) in stored) == (False, False)
        assert "**former player 1** gave you" in (await play("bob: /history")).text
        assert ((await play("zelda: /daily")).refused, await play.chips("zelda")) == (True, (0, 0))
        await play(f"wait {DAY}", "zelda: /daily")
        assert await play.chips("zelda") == (250, 0)


@pytest.mark.parametrize("banned", [True, False])
async def test_a_ban_or_self_exclusion_outlasts_erasure(host, banned):
    if banned:
        await host.ask(SetBan(Member(1, "ann"), banned=True), 9)
    else:
        await host.ask(ExcludeMe(2 * DAY))
    await host.ask(EraseMyData(1000))
    await host.restart(down_for=DAY)
    for _ in range(2):
        with refused("banned" if banned else "shut yourself out"):
            await host.ask(ClaimDaily())


async def test_self_exclusion_is_confirmed_by_its_owner_and_cannot_be_shortened():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red")
        await play.mention("ann", "exclude 2 days")
        assert (await play("bob: press Shut me out")).refused
        await play(
            "ann: press Shut me out",
            "ann: /exclude duration:1h",
            "ann: press Shut me out",
            f"wait {2 * DAY - 1}",
        )
        assert ((await play("ann: /roulette join")).refused, await play.chips("ann")) == (True, (1000, 0))
        assert not (await play("wait 1", "ann: /roulette join")).refused


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot_unless_it_is_back(host):
    for guild in (1, 2, 3):
        await host.services.tables.play(host.request(guild=guild), Play("roulette", PlaceBets("10", "red")))
        await host.admin.bulk.reset(host.request(guild=guild), new_season=True)
    assert await host.services.housekeeping.out_of_date({3}) == [1, 2]
    for guild in (1, 2):
        await host.services.housekeeping.set_removed(guild, removed=True)
    await host.restart(down_for=DAY)
    await host.services.housekeeping.set_removed(2, removed=False)
    await host.clock.advance(29 * DAY - 1)
    assert len(query(host.database, "SELECT * FROM servers")) == 3
    await host.clock.advance(1)
    tables = re.findall(r"CREATE TABLE (\w+) \(\s+guild_id", "".join(migrations()))
    tables[tables.index("deeds")] = "admin_actions"
    assert {
        guild
        for table in tables
        for (guild,) in query(host.database, f"SELECT guild_id FROM {table} WHERE guild_id > 0")
    } == {
        2,
        3,
    }
    assert await refusal_of(host.services.tables.play(host.request(), Play("craps", Join()))) is None


async def test_a_server_that_has_the_bot_back_keeps_its_data_however_late_the_books_hear(host):
    await host.ask(ClaimDaily())
    await host.services.housekeeping.set_removed(1, removed=True)
    host.directory.with_the_bot.add(1)
    await host.clock.advance(30 * DAY + 90)
    await host.services.housekeeping.set_removed(1, removed=False)
    host.directory.with_the_bot.clear()
    await host.clock.advance(DAY)
    assert await host.chips() == (1250, 0)


async def test_erasing_keeps_the_days_gift_total(host):
    bob = Member(2, "bob")
    await host.ask(ChangeSettings({"gift_cap": "100"}), 9)
    await host.ask(Give(bob, "70"))
    await host.ask(EraseMyData(930))
    await host.ask(ClaimDaily())
    with refused("30 left today"):
        await host.ask(Give(bob, "31"))


@pytest.mark.parametrize("new_season", [True, False])
async def test_an_erased_player_gets_the_starting_chips_only_after_everyone_has(host, new_season):
    await host.ask(ClaimDaily())
    await host.ask(EraseMyData(1250))
    assert await host.chips() == (0, 0)
    await host.admin.bulk.reset(host.request(9), new_season=new_season)
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("10", "pass")))
    assert await host.chips() == (990, 10)
    await host.ask(CloseTables(), 9)
    await host.ask(EraseMyData(1000))
    assert await host.chips() == (0, 0)


async def test_the_erase_button_stands_alone_and_destroys_no_more_than_it_names():
    async with scripted() as play:
        await play("ann: /daily", "ann: /privacy")
        message = play.messages("ann")[-1]
        assert "destroys your **1,250 chips**" in message.content.splitlines()[-1]
        assert [button.label for button in message.components[-1].children] == ["Erase my data"]
        await play("bob: /give player:@ann amount:1")
        assert "destroys your **1,251 chips**" in (await play("ann: press Erase my data")).text
        assert await play.chips("ann") == (1251, 0)
        await play("ann: press Erase my data")
        assert await play.chips("ann") == (0, 0)
