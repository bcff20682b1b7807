"""The real process through each of Discord's faults. They run side by side, each on a server of its own."""

import asyncio
import math

import discord as discord_py

from loopback import payloads
from loopback.rest import BUCKET_SIZE
from loopback.server import loopback_discord, until
from loopback.world import Fault
from tests.support.live import prepare, rows, until_rows, until_settled

FAULTS = []


def fault(scene):
    FAULTS.append(scene)
    return scene


class Table:
    def __init__(self, discord, channel, database):
        self.discord, self.channel, self.database = discord, channel, database

    async def bet(self, user=1):
        assert "bets **10**" in await self.discord.ask(
            user, self.channel, "roulette bet", amount="10", on="red"
        )

    async def open(self):
        """With no fresh token, so that the card goes through the channel's routes."""
        asked = await self.discord.slash(1, self.channel, "roulette bet", amount="10", on="red")
        self.discord.rest.faults += [
            Fault(f"{method} /webhooks/42/{asked.id}/", status=401, code=50027, times=math.inf)
            for method in ("PATCH", "DELETE")
        ]
        await until(self.live_message)

    def live_message(self):
        live = (
            n for n, message in self.channel.messages.items() if "Chip size" in str(message["components"])
        )
        return next(live, None)

    def has_result(self):
        return any("Result #1" in text for text in self.channel.texts())

    def fail(self, method, **how):
        self.discord.rest.faults.append(Fault(f"{method} /channels/{self.channel.id}/", **how))

    def statuses(self):
        return [r.status for r in self.discord.rest.requests if r.channel_id == self.channel.id]

    async def tell(self, event, data):
        await self.discord.tell(self.channel, event, data)

    async def until_closed(self):
        await until_rows(
            self.database, [], "SELECT id FROM open_tables WHERE guild_id = ?", self.channel.guild_id
        )

    async def until_settled(self):
        await until_settled(self.database, self.channel)


@fault
async def a_429_is_waited_out(table):
    table.fail("PATCH", status=429, times=2)
    await table.open()
    await until(table.has_result)
    first, second, third = [r.at for r in table.discord.rest.requests if r.channel_id == table.channel.id][:3]
    assert min(second - first, third - second) >= 0.5


@fault
async def a_long_429_leaves_the_channel_alone(table):
    await table.open()
    table.fail("PATCH", status=429, times=math.inf, retry_after=600)
    for user in (2, 3, 4):
        await table.bet(user)
        await asyncio.sleep(1)
    await table.until_settled()
    assert table.statuses().count(429) == 1
    assert table.statuses()[-1] == 429


@fault
async def a_5xx_is_tried_again(table):
    await table.open()
    table.fail("PATCH", status=503)
    await until(table.has_result)
    assert 503 in table.statuses()


@fault
async def a_dropped_connection_is_tried_again(table):
    table.fail("PATCH", hang_up=True)
    await table.open()
    await until(table.has_result)


@fault
async def a_result_whose_response_is_late_is_told_in_the_channel(table):
    await table.open()
    asked = await table.discord.slash(1, table.channel, "roulette spin")
    table.discord.rest.faults.append(Fault(f"POST /interactions/{asked.id}/", delay=3.1))
    await asyncio.sleep(2)
    table.fail("PATCH", status=503)
    await until(table.has_result)
    assert asked.acknowledged_at is None


@fault
async def a_deleted_table_message_is_posted_again(table):
    await table.open()
    deleted = table.live_message()
    del table.channel.messages[deleted]
    where = {"channel_id": str(table.channel.id), "guild_id": str(table.channel.guild_id)}
    await table.tell("MESSAGE_DELETE", {"id": str(deleted), **where})
    await until(table.live_message)


@fault
async def so_is_one_deleted_unseen(table):
    await table.open()
    table.channel.messages.clear()
    await table.bet(2)
    await until(table.live_message)


@fault
async def a_deleted_channel_closes_its_table(table):
    await table.open()
    del table.discord.channels[table.channel.id]
    await table.tell("CHANNEL_DELETE", table.channel.payload())
    await table.until_closed()


@fault
async def so_does_one_deleted_unseen(table):
    await table.open()
    del table.discord.channels[table.channel.id]
    await table.until_closed()


@fault
async def an_archived_thread_is_opened_by_a_new_message(table):
    await table.open()
    table.channel.archived = True
    await table.tell("THREAD_UPDATE", table.channel.payload())
    await table.bet(2)
    await until(table.has_result)


@fault
async def without_permission_the_table_plays_on_and_shows_again_when_it_is_back(table):
    await table.open()
    table.channel.denied = discord_py.Permissions(send_messages=True).value
    await table.tell("CHANNEL_UPDATE", table.channel.payload())
    await table.until_settled()
    assert "Last spins" in await table.discord.ask(1, table.channel, "roulette table")
    table.channel.denied = 0
    await table.tell("CHANNEL_UPDATE", table.channel.payload())
    await until(lambda: any("Last spins" in text for text in table.channel.texts()))
    assert 403 not in table.statuses()


@fault
async def a_403_is_not_asked_for_again_and_again(table):
    await table.open()
    for method in ("POST", "PATCH", "DELETE"):
        table.fail(method, status=403, code=50013, times=math.inf)
    for user in (2, 3, 4):
        await table.bet(user)
        await asyncio.sleep(1)
    await table.until_settled()
    assert table.statuses().count(403) == 1


@fault
async def a_member_who_leaves_holds_nobody_up(table):
    """Without the members intent, the bot hears nothing of it: they only fall silent."""
    await table.open()
    await table.bet(2)
    assert "Waiting for" in await table.discord.ask(2, table.channel, "roulette spin")
    await until(table.has_result)


@fault
async def a_server_that_removes_the_bot_has_its_stakes_returned(table):
    await table.open()
    guild_id = table.channel.guild_id
    await table.tell("GUILD_DELETE", {"id": str(guild_id)})
    await table.until_closed()
    assert await rows(table.database, "SELECT balance FROM wallets WHERE guild_id = ?", guild_id) == [
        (10**6,)
    ]


@fault
async def a_refused_upload_leaves_the_card_without_its_picture(table):
    await table.open()
    table.fail("PATCH", status=400, code=400001, times=math.inf, uploads_only=True)
    await table.bet(2)
    await until(table.has_result)
    assert table.statuses().count(400) == 1


@fault
async def a_channels_own_limit_is_waited_for_and_never_hit(table):
    where = {"channel_id": str(table.channel.id), "guild_id": str(table.channel.guild_id)}
    # Each has the bot say what to do, since Discord sends a mention of its role without the words.
    for _ in range(BUCKET_SIZE + 2):
        message = payloads.message(table.channel.id, payloads.snowflake(), {}) | where
        await table.tell(
            "MESSAGE_CREATE", message | {"author": payloads.user(1), "mention_roles": [payloads.BOT_ROLE]}
        )
    await until(lambda: len(table.channel.texts()) == BUCKET_SIZE + 2)
    assert set(table.statuses()) == {200}
    assert "mention is of my role" in table.channel.texts()[0]


async def a_reconnect_replays_events_to_no_effect(table):
    await table.bet()
    await table.discord.gateway.ask_to_reconnect()
    await asyncio.wait_for(table.discord.gateway.resumed.get(), 60)
    await table.bet(2)
    sql = "SELECT amount FROM transfers WHERE reason = 'stake'"
    assert await rows(table.database, sql) == [(10,), (10,)]


async def test_no_fault_of_discords_sticks_a_table_or_strands_a_stake(tmp_path):
    database = tmp_path / "data" / "croupier.db"
    async with loopback_discord(tmp_path) as discord:
        tables = {}
        for server, scene in enumerate([a_reconnect_replays_events_to_no_effect, *FAULTS], 1):
            channel = discord.add_channel(server)
            channel = discord.add_channel(server, channel) if "thread" in scene.__name__ else channel
            tables[scene] = Table(discord, channel, database)
        await prepare(database, discord.channels.values())
        discord.rest.faults.append(Fault("PUT /applications", status=503))
        bot = await discord.start()
        await a_reconnect_replays_events_to_no_effect(tables[a_reconnect_replays_events_to_no_effect])
        async with asyncio.TaskGroup() as scenes:
            for scene in FAULTS:
                scenes.create_task(scene(tables[scene]))
        for table in tables.values():
            await table.until_settled()
        assert (await bot.stop(), "Traceback" in bot.log) == (0, False), bot.log


async def test_a_gateway_that_is_down_at_the_start_gets_one_sentence(tmp_path):
    async with loopback_discord(tmp_path) as discord:
        discord.gateway.down = True
        bot = await discord.launch(CROUPIER_LOG_LEVEL="ERROR")
        assert await bot.ended() == 1
    assert bot.log.endswith("cannot connect to Discord's gateway. Try again soon.\n")
    assert "AttributeError" not in bot.log


async def test_a_shard_notices_a_removal_that_came_between_two_sessions(tmp_path):
    database = tmp_path / "data" / "croupier.db"
    async with loopback_discord(tmp_path) as discord:
        leaves, stays = discord.add_channel(1), discord.add_channel(3)
        await discord.start("--shards", "1", "--shard-count", "2")
        for channel in (leaves, stays):
            await discord.ask(1, channel, "craps bet", amount="10", on="pass")
        del discord.channels[leaves.id]
        await discord.gateway.end_sessions()
        sql = "SELECT guild_id FROM servers WHERE removed_at IS NOT NULL"
        await until_rows(database, [(leaves.guild_id,)], sql)
        assert await rows(database, "SELECT guild_id FROM open_tables") == [(stays.guild_id,)]
