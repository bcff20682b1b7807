from bot.installed import GAMES, InstalledGame
from bot.store.records import TableKey
from tests.support.books import query
from tests.support.scripted import keys, scripted, text_of
from tests.support.seeds import stored_seeds

TOY = InstalledGame(
    "highcard", "tests.toy_game.highcard.words:HighCardWords", "tests.toy_game.cog:HighCardCog"
)
WITH_THE_TOY = (*GAMES, TOY)


def queue(play, *cards):
    play.room.results.queue(TableKey(play.room.server.guild.id, play.room.channel.id, "highcard"), *cards)


async def test_a_new_game_is_played_restarted_and_verified(database):
    async with scripted(database, WITH_THE_TOY) as play:
        assert "High card" in (await play("ann: /help game:highcard")).text
        await play("ann: /highcard bet amount:10", "restart")
        [seed] = stored_seeds(database)
        await play("ann: press Swap", "restart")
        assert "The dealer's: hidden" in text_of(play.table())
        assert (await play("ann: /verify")).refused
        assert seed not in str(play.room.env.backend.transcript)

        await play("ann: press Show")
        [(result,)] = query(database, "SELECT result FROM rounds")
        card, hidden = map(int, result.split(" against "))
        assert await play.chips("ann") == (1010 if card > hidden else 990, 0)
        proof = (await play("bob: /verify")).text
        assert f"1: **{hidden}** (0), 2: **{card}** (1)" in proof
        assert (seed in proof, "That matches" in proof) == (True, True)
        assert "Wagered: **10**" in (await play("ann: /stats")).text


async def test_a_new_game_has_its_own_house_rules_steps_and_refusals():
    async with scripted(games=WITH_THE_TOY) as play:
        await play("admin: /casino house-rule rule:high_card_swaps value:2")
        queue(play, 2, 9, 3, 13)
        await play("ann: /highcard bet amount:10")
        assert "A hand is in play" in (await play("bob: /highcard bet amount:10")).text
        table = play.table()
        await play.tap("ann", "Swap", table)
        assert "moved on" in (await play.tap("ann", "Swap", table)).response.content
        play.room.witness.take()
        await play("wait 0", "ann: press Swap")
        assert "Swap" not in keys(play.table())
        assert "13 against 9" in (await play("ann: press Show")).text


async def test_a_hand_that_is_left_is_played_out_and_one_that_is_closed_is_never_shown():
    async with scripted(games=WITH_THE_TOY) as play:
        queue(play, 5, 4, 1, 12)
        assert "5 against 4" in (await play("ann: /highcard bet amount:10", "ann: press Leave")).text
        assert "against" not in (await play("ann: /highcard bet amount:10", "admin: /casino close")).text
        assert await play.chips("ann") == (1010, 0)
