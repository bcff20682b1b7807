"""The way from Discord to the web felt."""

from yarl import URL

from tests.support.books import query
from tests.support.scripted import components, keys, scripted, text_of
from tests.web.server.client import Browser


def link_of(play, name):
    """The address on the newest answer that only this member sees."""
    [button] = [c for c in components(play.messages(name)[-1]) if c.get("label")]
    assert button["label"] == "Go to the felt"
    return URL(button["url"])


def public_parts(play):
    return str([(text_of(message), components(message)) for message in play.messages()])


async def test_each_command_and_button_answers_privately_with_a_link_that_works_once():
    async with scripted(has_felt=True) as play:
        room = play.room
        for game, bet in (("roulette", "red"), ("craps", "pass")):
            await play(f"channel {game}", f"ann: /{game} bet amount:5 on:{bet}")
            for line in (f"/{game} felt", "press Open the felt"):
                assert "works once, within 5 minutes" in (await play(f"bob: {line}")).text
                link = link_of(play, "bob")
                assert str(link.with_fragment(None)) == f"{room.bot.web.url}/felt/0/{game}"
                assert link.fragment not in public_parts(play)
                async with Browser(room.bot.web.url, room.clock) as browser:
                    token = await browser.session_for(link.fragment)
                    assert (await browser.redeem(link.fragment)).status == 403
                session, player = await room.bot.casino.sessions.find(token)
                assert (session.channel_id, player.name) == (room.channel.id, "bob")


async def test_a_mention_is_answered_with_a_button_and_no_link():
    async with scripted(has_felt=True) as play:
        offer = await play.mention("ann", "craps felt")
        assert query(play.room.database, "SELECT id FROM sessions") == []
        await play.tap("bob", "Open the felt", offer)
        assert link_of(play, "bob").path == "/felt/0/craps"


async def test_whoever_may_not_play_here_is_told_why_and_gets_no_link():
    async with scripted(has_felt=True) as play:
        await play("admin: /casino ban player:@ann", "admin: /casino channel channel:#casino")
        await play("bob: /exclude duration:1d", "bob: press Shut me out")
        assert "has banned you" in (await play("ann: /roulette felt")).text
        assert "shut yourself out" in (await play("bob: /craps felt")).text
        assert "Tables on this server are in" in (await play("channel general", "cat: /craps felt")).text
        assert query(play.room.database, "SELECT id FROM sessions") == []


async def test_without_the_settings_nothing_listens_and_the_commands_say_how_to_turn_it_on(monkeypatch):
    ports = []
    monkeypatch.setattr("aiohttp.web.TCPSite", lambda *address, **_: ports.append(address))
    async with scripted() as play:
        for game in ("roulette", "craps"):
            await play(f"channel {game}", f"ann: /{game} join")
            assert "Open the felt" not in keys(play.table())
            answer = await play(f"ann: /{game} felt")
            assert answer.refused
            assert "`CROUPIER_WEB_PORT` and `CROUPIER_WEB_URL`" in answer.text
        assert query(play.room.database, "SELECT id FROM sessions") == []
    assert ports == []


async def test_the_felt_and_the_card_are_one_table():
    async with scripted(has_felt=True) as play, Browser(play.room.bot.web.url, play.room.clock) as browser:
        await play("ann: /roulette felt")
        session = await browser.session_for(link_of(play, "ann").fragment)
        async with play.room.clock.running():
            page = await browser.connect(session)
        await page.drop("split 17-20", 25)
        await play("wait 5")
        assert "split 17-20" in text_of(play.table())
        await play("bob: /roulette bet amount:5 on:red")
        assert (await page.catch_up()).stacks == {("ann", "split 17-20"): 25, ("bob", "red"): 5}
