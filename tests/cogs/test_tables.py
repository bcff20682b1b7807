"""Slash commands and buttons at the tables, on simcord."""

from dataclasses import replace
from fractions import Fraction

from bot.core.settings import GuildSettings
from bot.language import ratio
from bot.store.records import TableKey
from bot.text.formatting import ChipName
from tests.support.pure import GAMES
from tests.support.scripted import scripted


def holds(result, *phrases):
    assert not result.refused, result.text
    for phrase in phrases:
        assert phrase in result.text


async def test_a_game_of_roulette_from_greeting_to_last_summary():
    async with scripted() as play:
        holds(await play("ann: /roulette join"), "Welcome", "/bet", "1,000 chips", "35:1")
        await play("bob: press Join", "ann: /roulette bet amount:all on:17", "next 18")
        result = await play("ann: press Spin")
        holds(
            result,
            "18 red",
            "lost 1,000",
            "· 0 chips",
            "Inactive",
            "1 active",
            "/daily",
            "Place your bets, **bob**",
        )
        holds(await play("ann: press Claim daily"), "250")
        await play("ann: press Keep playing", "ann: press Leave")
        holds(await play("bob: /roulette leave"), "game is over", "`2` **ann** · -1,000 · 250 chips")
        assert await play.turn("roulette") is None


async def test_every_roulette_command_reaches_the_table():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red, 17", "next 1", "ann: /roulette spin")
        await play("ann: /roulette rebet", "ann: /roulette bet amount:5 on:odd", "ann: /roulette undo")
        holds(await play("bob: /roulette table"), "10 on red", "10 on straight 17", "1 active")
        await play("ann: /roulette clear")
        assert await play.chips("ann") == (1000, 0)


async def test_every_craps_command_reaches_the_table():
    async with scripted() as play:
        await play("ann: /craps join buy_in:200", "bob: /craps join", "ann: /craps bet amount:12 on:pass, 6")
        await play(
            "ann: /craps bet amount:5 on:field", "ann: /craps undo", "ann: /craps take-down on:6 amount:half"
        )
        holds(await play("next 2 4", "ann: press Roll"), "2 + 4 = 6", "the point is 6")
        await play("ann: /craps pass-dice", "ann: /craps ready", "next 3 3")
        holds(await play("bob: /craps roll"), "Point made", "6-6, 2 throws", "won 19")
        holds(
            await play("ann: /craps take-down on:6", "ann: /craps bet amount:6 on:6"),
            "buy-in: **213**",
            "6 on place 6",
        )
        await play("ann: /craps leave")
        assert await play.chips("ann") == (1019, 0)


async def test_looking_opens_no_table():
    async with scripted() as play:
        for game, payout in [("roulette", "35:1"), ("craps", "7:6")]:
            holds(await play(f"ann: /{game} rules"), payout)
            holds(await play(f"ann: /{game} table"), f"No {game} table is open")
            assert await play.turn(game) is None


async def test_a_refusal_is_private_and_a_broke_player_is_offered_the_daily():
    async with scripted() as play:
        result = await play("admin: /casino set player:@ann amount:0", "ann: /craps bet amount:10 on:pass")
        [said] = result.said
        assert (result.refused, said.private, said.buttons) == (True, True, ("Claim daily",))


async def test_buttons_and_the_round_outlive_a_restart():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass", "next 2 2", "ann: press Roll", "restart")
        await play("bob: press Join", "wait 10", "restart", "next 1 3", "ann: press Roll", "restart")
        holds(await play("ann: press Keep playing", "bob: press Leave"), "leaves")
        assert await play.chips("ann") == (1010, 0)


async def test_a_stray_click_on_join_keeps_the_buy_in():
    async with scripted() as play:
        await play(
            "ann: /roulette join buy_in:100", "ann: press Join", "ann: /roulette bet amount:all on:red"
        )
        assert await play.chips("ann") == (900, 100)


async def test_keep_playing_opens_a_table_that_has_ended():
    async with scripted() as play:
        await play("ann: /roulette bet amount:1 on:red", "ann: press Spin", "ann: press Leave")
        holds(await play("ann: press Keep playing"), "Welcome")


async def test_press_working_and_rebet_reach_the_table():
    async with scripted() as play:
        await play("ann: /craps bet amount:6 on:6, field", "ann: /craps press on:6")
        await play.mention("ann", "craps working place 6 on")
        holds(await play("ann: /craps table"), "12 on place 6 (called on)")
        await play("next 3 3", "ann: /craps roll", "ann: /craps rebet")
        assert await play.chips("ann") == (990, 18)


async def test_every_rule_sets_card_shows_each_payout_that_it_has():
    async with scripted() as play:
        for game in GAMES.values():
            marked = {
                name: Fraction(1000 + n)
                for n, name in enumerate(game.model(GuildSettings()).rules.USUAL_PAYOUTS)
            }
            for rule_set in game.rule_sets:
                choice = f"rules:{rule_set}" if len(game.rule_sets) > 1 else ""
                await play(f"channel {rule_set}", f"ann: /{game.name} join {choice}")
                holds(await play(f"ann: /{game.name} rules"), rule_set if choice else game.name.capitalize())
                model = game.model(GuildSettings(payouts={game.name: marked}), rule_set)
                view = await play.room.bot.casino.table(TableKey(1, 1, game.name))
                words = play.room.bot.words[game.name]
                card = str(
                    words.rules(replace(view, table=replace(view.table, rules=model.rules)), ChipName())
                )
                assert {name for name, pays in marked.items() if ratio(pays) in card} == set(
                    filter(model.example, marked)
                )
