"""What the felt tells one player: their receipts, their groups of bets, and their way back when broke."""

import pytest

from bot.core.actions import Join, PlaceBets
from bot.features.economy.commands import ClaimDaily
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    StartTournament,
)
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.table import TakeDown
from bot.service.commands import Play
from bot.store.reader import Reader
from bot.store.records import TableKey
from bot.text.felt import without_commands
from bot.web.felt.receipts import ROUNDS_KEPT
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


async def test_a_players_latest_receipt_outlasts_any_number_of_rounds_by_others(site):
    session, other = await site.session(), await site.page(2)
    page = await site.connect(session)
    site.host.results.queue(ROULETTE, 1)
    await page.drop("red")
    await page.move("spin")
    await page.move("leave")
    for _round in range(ROUNDS_KEPT + 1):
        await site.host.clock.advance(3)
        await (await other.catch_up()).drop("black")
        assert await other.move("spin") is None
    await page.ask(page.request("receipts"))
    assert receipt(page)["lines"] == ["red won 10"]
    assert receipt(await (await site.connect(session)).catch_up()) == receipt(page)
    await site.restart()
    assert receipt(await (await site.connect(session)).catch_up()) == receipt(page)


async def test_a_receipt_names_the_bets_as_they_were_made_and_so_does_a_rebets(site):
    page = await site.page()
    for bet in ("corner 13-17", "split 17-20", "neighbours 17", "voisins"):
        await page.drop(bet)
    await page.move("undo")
    for _round in range(2):
        site.host.results.queue(ROULETTE, 17)
        await page.move("spin")
        assert receipt(page)["lines"] == [
            "neighbours 17 won 310",
            "split 17-20 won 170",
            "corner 13-17 won 80",
        ]
        assert receipt(page)["net"] == 560
        assert not receipt(page)["in_contest"]
        assert await page.move("rebet") is None


async def test_a_group_that_shares_a_spot_takes_only_its_own_share_of_the_win(site):
    page = await site.page()
    await page.drop("straight 17", 5)
    await page.drop("neighbours 17")
    await page.move("double")
    site.host.results.queue(ROULETTE, 17)
    await page.move("spin")
    assert receipt(page)["lines"] == ["neighbours 17 won 620", "straight 17 won 350"]


async def test_a_craps_group_keeps_its_name_until_it_is_no_longer_whole(site):
    async def throw(*faces):
        site.host.results.queue(CRAPS, Throw(*faces))
        await (await page.catch_up()).move("roll")
        return receipt(page)["lines"]

    page = await site.page(game="craps")
    await page.drop("horn high 12", 5)
    assert await throw(2, 2) == ["horn high 12 lost 5"]
    await page.move("rebet")
    await page.drop("inside", 22)
    assert await throw(3, 3) == ["place 6 won 7 and stays up", "horn high 12 lost 5"]
    await page.drop("hardways", 4)
    await site.host.submit(Play("craps", TakeDown("hard 4")))
    assert await throw(3, 4) == ["hard 6 lost 1", "hard 8 lost 1", "hard 10 lost 1", "inside lost 22"]


async def test_a_tournaments_receipt_is_marked(site):
    await site.host.submit(CreateTournament("roulette", "3"), user=9)
    for user in (1, 2):
        await site.host.submit(JoinTournament(), user=user)
    await site.host.submit(StartTournament(), user=9)
    pages = [await site.page(user) for user in (1, 2)]
    await pages[0].drop("red")
    for page in pages:
        await page.move("spin")
    assert receipt(await pages[0].catch_up())["in_contest"]


@pytest.mark.parametrize("wait_ends_by", ["ready", "time"])
async def test_roll_is_offered_only_once_the_dice_wait_for_nobody(site, wait_ends_by):
    shooter, other = [await site.page(user, "craps") for user in (1, 2)]
    await shooter.drop("pass")
    await (await other.catch_up()).drop("pass")
    site.host.results.queue(CRAPS, Throw(2, 2))
    await shooter.move("roll")
    name = other.last("you")["name"]
    assert shooter.last("you")["status"] == f"Point is 4 · Waiting for {name}"
    assert "roll" not in shooter.last("you")["moves"]
    if wait_ends_by == "ready":
        await (await other.catch_up()).move("ready")
    else:
        await site.host.clock.advance(shooter.last("table")["countdowns"][0]["seconds"])
    assert (await shooter.catch_up()).last("you")["status"] == "Point is 4 · You have the dice"
    assert "roll" in shooter.last("you")["moves"]


async def test_no_move_is_offered_that_the_player_cannot_pay_for(site):
    page = await site.page(game="blackjack")
    for card in BLACKJACK.read_next("cards 8 A 8 9"):
        site.host.results.queue(TableKey(1, 1, "blackjack"), card)
    await page.drop("blackjack", 800)
    await page.move("deal")
    assert {"insure", "decline"} & set(page.last("you")["moves"]) == {"decline"}
    await page.move("decline")
    assert {"hit", "double", "split"} & set(page.last("you")["moves"]) == {"hit"}
    await page.move("stand")
    assert page.balance == 200
    assert "rebet" not in page.last("you")["moves"]


async def test_a_player_with_every_chip_at_another_table_is_told_of_the_rescue(site):
    await site.host.submit(ClaimDaily())
    await site.host.submit(Play("craps", PlaceBets("all", "pass")))
    page = await site.page()
    assert page.last("you")["way_back"]["if_lost"]
    assert page.last("you")["way_back"]["at"] is None
    site.host.results.queue(CRAPS, Throw(1, 1))
    await (await site.page(game="craps")).move("roll")
    assert not (await page.catch_up()).last("you")["way_back"]["if_lost"]
    assert await page.move("claim") is None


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
    await page.drop("red")
    assert "The button below" in page.last("refused")["text"]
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
