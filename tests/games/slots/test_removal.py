from bot.installed import GAMES
from tests.support.scripted import scripted


async def test_a_database_in_which_slots_was_played_works_without_it():
    games = list(GAMES)
    async with scripted(games=games) as play:
        await play("admin: /casino payout game:slots bet:777 pays:400")
        await play("next reels seven seven seven", "ann: /slots spin amount:10")
        games[:] = [game for game in GAMES if game.words.game.name != "slots"]
        await play("restart")
        assert "no longer has" in (await play("ann: /verify")).text
        assert "4,000" in (await play("ann: /stats")).text
        assert "slots" in (await play("ann: /history")).text
        assert not (await play("ann: /privacy", "ann: press Export my data")).refused
        assert not (await play("ann: /roulette bet amount:10 on:red", "ann: /roulette spin")).refused
