"""What the felt tells one player: their receipts, their groups of bets, and their way back when broke."""

import pytest

from bot.core.actions import Join
from bot.features.tournaments.commands import CancelTournament, CreateTournament, JoinTournament
from bot.games.craps.rules.dice import Throw
from bot.service.commands import Play
from bot.store.reader import Reader
from bot.store.records import TableKey
from bot.text.felt import without_commands
from tests.support.refusals import PHRASEBOOK

HOUR = 3_600
ROULETTE, CRAPS = TableKey(1, 1, "roulette"), TableKey(1, 1, "craps")


def receipt(page):
    [latest] = page.last("receipts")["receipts"]
    return latest


async def test_a_table_that_was_played_out_leaves_one_receipt_which_outlasts_a_restart(site):
    session = await site.session()
    page = await site.connect(session, "craps")
    for throw in (Throw(2, 2), Throw(2, 3), Throw(1, 4), Throw(3, 4)):
        site.host.results.queue(CRAPS, throw)
    await page.drop("pass")
    await page.move("roll")
    await page.drop("come")
    await page.move("roll")
    await page.move("leave")
    assert receipt(page)["net"] == 0
    assert receipt(page)["lines"] == ["come 5 won 10", "pass lost 10"]
    await site.restart()
    assert receipt(await (await site.connect(session, "craps")).catch_up()) == receipt(page)


async def test_each_page_gets_only_its_own_receipt_and_none_costs_a_query(site, monkeypatch):
    pages = [await site.page(user) for user in (1, 2, 3)]
    await pages[0].drop("red")
    await pages[1].drop("black")
    monkeypatch.delattr(Reader, "receipts")
    monkeypatch.delattr(Reader, "rounds_at")
    await pages[0].move("spin")
    await pages[1].move("spin")
    again = await site.page(2)
    for page in (*pages, again):
        await page.catch_up()
    assert [line.split()[0] for page in pages[:2] for line in receipt(page)["lines"]] == ["red", "black"]
    assert receipt(again) == receipt(pages[1])
    assert pages[2].all("receipts") == []


async def test_groups_that_share_spots_are_each_marked_where_they_were_tapped(site):
    page = await site.page(game="craps")
    for bet in ("inside", "outside", "horn", "horn high 12", "field"):
        assert await page.drop(bet, 20) is None
    assert page.last("you")["groups"] == {"inside": 22, "outside": 20, "horn": 20, "horn high 12": 20}


async def test_a_groups_mark_follows_double_undo_and_clear(site):
    page = await site.page()
    await page.drop("voisins")
    await page.drop("red")
    for verb, groups in (("double", {"voisins": 180}), ("undo", {"voisins": 90}), ("clear", {})):
        await page.move(verb)
        assert page.last("you")["groups"] == groups


async def test_a_spent_buy_in_offers_the_wallet_even_once_its_table_has_gone(site):
    page = await site.page()
    await site.host.submit(Play("roulette", Join(buy_in="10")))
    site.host.results.queue(ROULETTE, 2)
    await (await page.catch_up()).drop("red")
    await page.move("spin")
    for one in (await page.catch_up(), await site.page()):
        assert one.last("you")["status"] == "Your buy-in is spent"
        assert one.last("you")["way_back"]["verb"] == "join-wallet"
    await page.move("join-wallet")
    assert page.last("you")["way_back"] is None


async def test_a_player_whose_last_chips_are_down_is_not_broke_at_that_table(site):
    page = await site.page()
    await page.drop("red", 1_000)
    assert page.last("you")["way_back"] is None
    assert (await site.page(game="craps")).last("you")["status"] == "Your chips are at stake elsewhere"
    await page.drop("black")
    assert page.last("refused")["text"] == "That takes 10 chips. You have 0 chips."


async def test_a_refusal_keeps_its_cause_and_drops_its_advice_to_type(site):
    page = await site.page()
    await page.drop("red")
    await page.move("undo")
    await page.move("undo")
    assert page.last("refused")["text"] == "You have no new bet to undo."


@pytest.mark.parametrize("game", ["roulette", "craps"])
def test_no_refusal_of_a_game_names_a_command_on_the_felt(game):
    own = (str(text) for code, text in PHRASEBOOK.sentences.items() if code.startswith(f"{game}."))
    assert [text for text in own if "`/" in without_commands(text)] == []


async def test_a_hint_needs_a_move_to_make(site):
    for game, code in (("blackjack", "blackjack.not_dealt"), ("craps", "unknown_move")):
        page = await site.page(game=game)
        assert await page.ask(page.request("hint")) == code


async def test_a_cancelled_tournament_is_news_to_those_who_were_there_and_for_an_hour_to_entrants(site):
    async def bulletins(user):
        return (await (await site.page(user)).catch_up()).all("bulletin")

    onlooker = await site.page(2)
    await site.host.submit(CreateTournament("roulette", "3", entry="100"), user=9)
    await site.host.submit(JoinTournament(), user=1)
    await site.host.submit(CancelTournament(), user=9)
    assert (await onlooker.catch_up()).last("bulletin")["bulletin"]["lines"] == [
        "The roulette tournament is cancelled."
    ]
    await site.host.clock.advance(60)
    assert await bulletins(3) == []
    assert (await bulletins(1))[0]["bulletin"]["lines"][
        1
    ] == "Your entry of 100 chips is back in your wallet."
    await site.host.clock.advance(HOUR)
    assert await bulletins(1) == []
