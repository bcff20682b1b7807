from tests.support.books import query
from tests.support.scripted import keys, scripted

CREATE = "admin: /tournament create game:roulette rounds:1 starts_at:friday 8pm repeat:weekly"
WEEK = 7 * 86_400


async def test_each_night_has_a_card_that_is_kept_up_to_date_and_the_last_says_so():
    async with scripted() as play:
        assert "every week at 20:00, `UTC` time" in (await play(CREATE)).text
        await play(f"wait {WEEK}", "restart", "ann: press Join")
        [card] = [message for message in play.messages() if "Join" in keys(message)]
        assert card.embeds[0].fields[0].name == "1 entrant"
        assert "3 in a row, so it will not repeat" in (await play(f"wait {2 * WEEK}")).text


async def test_a_card_that_was_not_posted_before_a_stop_is_posted_once_after_it():
    async with scripted() as play:
        await play(CREATE)
        query(play.room.database, "UPDATE tournaments SET message_id = NULL")
        assert "Roulette tournament" in (await play("restart")).text
        assert (await play("restart")).text == ""


async def test_each_night_has_one_event_and_a_skipped_nights_is_removed():
    async with scripted() as play:
        await play(CREATE, f"wait {WEEK}", "restart")
        [event] = await play.room.bot.get_guild(play.room.server.guild.id).fetch_scheduled_events()
        assert event.start_time.isoformat() == "2026-01-09T20:00:00+00:00"


async def test_a_night_is_cancelled_when_discord_says_that_its_host_has_lost_the_role():
    async with scripted() as play:
        await play("admin: /shop add role:@Hosts price:1 days:1", "hana: /shop buy role:@Hosts")
        await play("admin: /casino settings setting:host_role value:hosts", CREATE.replace("admin", "hana"))
        await play("ann: press Join", "bob: press Join")
        assert "may no longer run it" in (await play(f"wait {WEEK}")).text


async def test_a_role_that_the_server_lacks_is_refused():
    async with scripted() as play:
        for typed in ("@nobody", "<@&77>"):
            refused = await play(f"admin: /casino settings setting:host_role value:{typed}")
            assert "does not name one role" in refused.text
