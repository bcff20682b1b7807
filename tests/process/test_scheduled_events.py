"""A night's scheduled event, through the real process. User 1 owns every server."""

from loopback.server import loopback_discord, until
from loopback.world import Fault
from tests.support.live import rows, until_rows
from tests.support.stores import as_setting

STORED = "SELECT event_id FROM night_events WHERE guild_id = ?"


async def create(discord, channel):
    terms = {"game": "craps", "rounds": "5", "entry": "10", "starts_at": "friday 20:00", "repeat": "weekly"}
    assert "every week" in await discord.ask(1, channel, "tournament create", **terms)


async def test_an_event_is_made_once_across_a_kill_and_is_removed_on_a_cancel(tmp_path, database):
    async with loopback_discord(tmp_path) as discord:
        plain, slow, forbidden, full = (discord.add_channel(server) for server in (1, 2, 3, 4))
        events = discord.rest.events
        discord.admins.add(1)
        events.forbidden.add(forbidden.guild_id)
        late = Fault(f"POST /guilds/{slow.guild_id}/scheduled-events", delay=2)
        refusing = Fault(f"POST /guilds/{full.guild_id}/scheduled-events", status=400, code=30038)
        discord.rest.faults += [late, refusing]
        bot = await discord.start(CROUPIER_DATABASE=as_setting(database))
        for channel in (plain, forbidden, full):
            await create(discord, channel)
        await until_rows(database, [(0,)], STORED, full.guild_id)
        await until(lambda: events.on(plain.guild_id))
        [event] = events.on(plain.guild_id)
        assert (event["name"], event["entity_type"]) == ("Craps tournament", 3)
        assert event["entity_metadata"]["location"].endswith(f"/{plain.guild_id}/{plain.id}")

        # Discord makes this one after the bot has died, so the bot never hears its ID.
        await create(discord, slow)
        await until(lambda: not late.times)
        await bot.kill()
        await until(lambda: events.on(slow.guild_id))
        bot = await discord.start(CROUPIER_DATABASE=as_setting(database))
        await until_rows(database, [(int(events.on(slow.guild_id)[0]["id"]),)], STORED, slow.guild_id)

        for channel in (plain, slow, forbidden, full):
            assert "You are in" in await discord.ask(2, channel, "tournament join")
            await discord.ask(1, channel, "tournament cancel")
        await until_rows(database, [], "SELECT tournament FROM night_events")
        assert events.listed == {}
        assert [guild for method, guild in events.requests if method == "POST"] == [
            plain.guild_id,
            slow.guild_id,
        ]
        assert forbidden.guild_id not in {guild for _, guild in events.requests}
        assert await rows(database, "SELECT id FROM tournaments WHERE ended_at IS NULL") == []
        assert "Traceback" not in bot.log


async def test_zones_and_roles_are_suggested(tmp_path):
    async with loopback_discord(tmp_path) as discord:
        channel = discord.add_channel()
        await discord.start()
        await discord.ask(1, channel, "balance")
        role = await discord.add_role(channel)
        zones = await discord.complete(
            1, channel, "casino settings", "value", setting="time_zone", value="tok"
        )
        roles = await discord.complete(
            1, channel, "casino settings", "value", setting="host_role", value="@ro"
        )
        assert (await zones.answer).splitlines()[0] == "Asia/Tokyo"
        assert f"<@&{role.id}>" in (await roles.answer).splitlines()
