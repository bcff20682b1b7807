"""Bets from the felt, and what each page is told of a table."""

import asyncio

import pytest

from bot.core.actions import Join, Leave, PlaceBets, Undo
from bot.features.admin.commands import ChangeSettings, CloseTables, ResetEveryone
from bot.features.economy.commands import ClaimDaily
from bot.games.craps.rules.dice import Throw
from bot.service.commands import Play
from bot.service.events import Reconnected
from bot.store.engines.driver import StoreError
from bot.store.records import TableKey
from tests.support.books import query

ROULETTE, CRAPS = TableKey(1, 1, "roulette"), TableKey(1, 1, "craps")


def kinds_since(page, start):
    return [message["type"] for message in page.heard[start:] if message["type"] != "pong"]


async def test_a_bet_reaches_every_felt_and_names_its_cause(site):
    ann, bob = await site.page(1), await site.page(2)
    request = ann.request("drop", bet="split 17-20", chip=25)
    await ann.ask(request)
    assert ann.stacks == (await bob.catch_up()).stacks == {("user 1", "split 17-20"): 25}
    assert ann.last("table")["cause"] == f"{ann.last('welcome')['id']}.{request['nonce']}"
    assert (ann.balance, bob.balance) == (975, 1_000)


async def test_a_nonce_that_is_sent_twice_bets_once(site):
    page = await site.page()
    request = page.request("drop", bet="red", chip=10)
    assert [await page.ask(request), await page.ask(request | {"chip": 5})] == [None, "repeated"]
    assert await site.host.chips() == (990, 10)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_nonce_that_comes_again_on_a_new_connection_bets_once(site, restarts):
    session = await site.session()
    page = await site.connect(session)
    await page.ask(request := page.request("drop", bet="red", chip=10))
    await (site.restart() if restarts else page.socket.close())
    page = await site.connect(session)
    assert await page.ask(request) == "repeated"
    assert page.stacks == {("user 1", "red"): 10}
    assert await site.host.chips() == (990, 10)


async def test_a_nonce_on_two_connections_at_once_bets_once(site):
    session = await site.session()
    pages = [await site.connect(session), await site.connect(session)]
    request = pages[0].request("drop", bet="red", chip=10)
    assert set(await asyncio.gather(*(page.ask(request) for page in pages))) == {None, "repeated"}
    assert await site.host.chips() == (990, 10)


async def test_a_bet_that_was_refused_is_not_taken_when_it_comes_again(site):
    session = await site.session()
    page = await site.connect(session)
    assert await page.ask(request := page.request("drop", bet="red", chip=1_200)) == "too_few_chips"
    await site.host.submit(ClaimDaily())
    await site.restart()
    assert await (await site.connect(session)).ask(request) == "repeated"


async def test_two_sessions_may_use_the_same_nonce(site):
    for page in (await site.page(1), await site.page(1), await site.page(2)):
        await page.catch_up()
        assert await page.ask(page.request("drop", bet="red", chip=10, nonce="same-nonce")) is None
    assert [await site.host.chips(user) for user in (1, 2)] == [(980, 20), (990, 10)]


async def test_a_bet_that_arrives_after_the_spin_is_visibly_refused(site):
    page = await site.page()
    late = page.request("drop", bet="black", chip=10)
    await page.drop("red")
    later = page.request("drop", bet="black", chip=10)
    await page.move("spin")
    assert [await page.ask(late), await page.ask(later)] == ["table_moved_on"] * 2
    assert "did nothing" in page.last("refused")["text"]
    assert (await site.host.chips())[1] == 0


async def test_chips_dropped_together_on_an_empty_felt_all_land(site):
    pages = [await site.page(user) for user in (1, 2, 3)]
    assert await asyncio.gather(*(page.drop("red") for page in pages)) == [None] * 3
    assert len((await pages[0].catch_up()).stacks) == 3


@pytest.mark.parametrize("is_still_open", [True, False])
async def test_a_chip_dropped_on_an_empty_felt_is_refused_once_the_wheel_has_spun(site, is_still_open):
    late, other = await site.page(1), await site.page(2)
    drop = late.request("drop", bet="red", chip=10)
    await other.drop("red")
    await other.move("spin")
    if not is_still_open:
        await other.move("leave")
    assert await late.ask(drop) == "table_moved_on"
    assert await site.host.chips(1) == (1_000, 0)
    assert await late.drop("red") is None


async def test_a_nonce_goes_into_the_result(site):
    page = await site.page()
    await page.drop("red")
    await page.move("spin", nonce="made-by-the-page")
    await page.ask(page.request("verify"))
    assert page.last("proof")["inputs"] == [f"{page.last('welcome')['id']}.made-by-the-page"]


@pytest.mark.parametrize(
    ("settings", "mode"), [({}, "shared"), ({"mode": "turns"}, "turns"), ({"lock_mode": True}, "turns")]
)
async def test_a_table_opened_from_the_felt_is_shared_unless_the_server_has_chosen(site, settings, mode):
    await site.host.submit(ChangeSettings(settings), user=9)
    await (await site.page()).drop("red")
    assert (await site.host.casino.table(ROULETTE)).table.mode == mode


async def test_the_felt_keeps_the_turns_of_a_table_opened_in_the_chat(site):
    await site.host.submit(Play("roulette", PlaceBets("5", "red")), user=2)
    page = await site.page()
    assert await page.drop("red") == "roulette.bet_out_of_turn"
    assert page.last("you")["status"] == "user 2’s turn"


async def test_a_bet_in_the_chat_lands_on_the_felt(site):
    own, other = await site.page(1), await site.page(2)
    await site.host.submit(Play("roulette", PlaceBets("5", "red, 17")))
    for page in (own, other):
        assert (await page.catch_up()).stacks == {("user 1", "red"): 5, ("user 1", "straight 17"): 5}
    assert own.balance == 990


async def test_roulette_chips_can_be_doubled_undone_cleared_and_bet_again(site):
    page = await site.page()
    await page.drop("red")
    for verb, stake in (("double", 20), ("undo", 10), ("spin", 0), ("rebet", 10), ("clear", 0)):
        assert verb in page.last("you")["moves"]
        assert await page.move(verb) is None
        assert page.stacks == ({("user 1", "red"): stake} if stake else {})
        assert (await site.host.chips())[1] == stake


async def test_a_move_stakes_the_amount_on_its_button_or_nothing(site):
    page = await site.page()
    await page.drop("red")
    assert page.last("you")["stakes"] == {"double": 10}
    await page.drop("odd", 100)
    assert await page.move("double", stake=10) == "stake_changed"
    await page.move("undo")
    assert await page.move("double", stake=10) is None
    assert page.stacks == {("user 1", "red"): 20}
    await page.move("spin")
    assert page.last("you")["stakes"] == {"rebet": 20}


async def test_a_call_bet_puts_down_the_chip_in_hand_for_each_of_its_parts(site):
    page = await site.page()
    await page.drop("voisins", 5)
    assert sorted(page.stacks.values()) == [5, 5, 5, 5, 5, 10, 10]


async def test_a_countdown_is_told_by_the_servers_clock_and_its_result_comes_unasked(site):
    page = await site.page()
    await page.drop("red")
    [countdown] = page.last("table")["countdowns"]
    assert countdown["until"] - page.last("table")["now"] == 30
    site.host.results.queue(ROULETTE, 17)
    await site.host.clock.advance(29)
    assert not any(table["result"] for table in (await page.catch_up()).all("table"))
    await site.host.clock.advance(1)
    assert (await page.catch_up()).last("table")["result"]["label"] == "17"


async def test_a_result_that_cannot_be_stored_is_not_shown(site, monkeypatch, caplog):
    page, database = await site.page(), site.host.services.cache.database
    await page.drop("straight 17")
    site.host.results.queue(ROULETTE, 17)
    save = database.save

    async def save_all_but_results(batch, *rest):
        if batch.drawn:
            raise StoreError("The disk is full.")
        await save(batch, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(database, "save", save_all_but_results)
        await page.move("spin")
    assert not any(table["result"] for table in page.all("table"))
    assert page.balance == 990
    await site.host.clock.advance(60)
    assert [t["result"]["label"] for t in (await page.catch_up()).all("table") if t["result"]] == ["17"]
    assert page.balance == 1_350
    caplog.clear()


async def test_a_craps_hand_from_the_come_out_to_the_seven_out(site):
    page = await site.page(game="craps")
    for throw in (Throw(2, 2), Throw(4, 5), Throw(3, 4)):
        site.host.results.queue(CRAPS, throw)
    await page.drop("pass")
    await page.move("roll")
    assert page.last("table")["marker"] == {"label": "ON", "look": "on", "at": "4"}
    await page.drop("come")
    await page.move("roll")
    assert [p["moved_to"] for p in page.last("table")["result"]["payments"]] == ["come 9"]
    await page.drop("come odds 9", 20)
    await page.move("undo")
    assert page.last("you")["stakes"]["odds"] == 30 + 40
    await page.move("odds", stake=70)
    assert {bet: stake for (_, bet), stake in page.stacks.items()} == {
        "pass": 10,
        "pass odds": 30,
        "come 9": 10,
        "come odds 9": 40,
    }
    await page.move("roll")
    assert (page.stacks, page.last("table")["marker"]["label"]) == ({}, "OFF")
    assert page.balance == 910
    assert page.all("refused") == []


async def test_a_balance_never_comes_ahead_of_its_result(site):
    page = await site.page()
    await page.drop("straight 17")
    site.host.results.queue(ROULETTE, 17)
    start = len(page.heard)
    await page.move("spin")
    assert kinds_since(page, start) == ["table", "you", "receipts"]
    assert [(p["bet"], p["net"]) for p in page.last("table")["result"]["payments"]] == [("straight 17", 350)]
    assert page.balance == 1_350


async def test_a_craps_stack_can_be_pressed_called_off_and_taken_down(site):
    page = await site.page(game="craps")
    await page.drop("pass")
    site.host.results.queue(CRAPS, Throw(2, 2))
    await page.move("roll")
    assert "pass" in page.last("you")["closed"]
    await page.drop("place 6", 12)
    assert await page.move("press", bet="place 6", stake=6) == "stake_changed"
    assert await page.move("press", bet="place 6", stake=12) is None
    assert await page.move("off", bet="place 6") is None
    assert page.seats[1]["stacks"][-1] == {"bet": "place 6", "stake": 24, "off": True, "note": "called off"}
    assert await page.move("down", bet="place 6") is None
    assert page.stacks == {("user 1", "pass"): 10}


@pytest.mark.parametrize(("game", "bet"), [("roulette", "red"), ("craps", "field")])
async def test_a_bet_costs_an_onlooker_one_message_about_one_seat(site, game, bet):
    ann, bob, onlooker = [await site.page(user, game) for user in (1, 2, 3)]
    for page in (ann, bob):
        await page.drop(bet)
    for page in (ann, bob):
        await site.host.clock.advance(1)
        start = len((await onlooker.catch_up()).heard)
        await page.drop(bet)
        assert kinds_since(await onlooker.catch_up(), start) == ["table"]
        assert len(onlooker.last("table")["seats"]) == 1


async def test_chips_from_elsewhere_show_on_the_felt(site):
    page = await site.page()
    await site.host.submit(ClaimDaily(), channel=2)
    assert (await page.catch_up()).balance == 1_250


async def test_a_seated_players_chips_from_elsewhere_show_on_every_felt(site):
    page = await site.page(2)
    await site.host.submit(Play("roulette", PlaceBets("5", "red")))
    await page.catch_up()
    await site.host.submit(ClaimDaily(), channel=2)
    assert (await page.catch_up()).seats[1]["chips"] == 1_245
    assert (await site.page(3)).seats[1]["chips"] == 1_245


async def test_a_player_whose_seat_goes_to_a_newcomer_is_told(site, monkeypatch):
    monkeypatch.setattr("bot.core.layout.MOST_SEATS", 2)
    ann, bob, cat = [await site.page(user) for user in (1, 2, 3)]
    for page in (ann, bob):
        await page.drop("red")
    await site.host.submit(Play("roulette", Leave()), user=2)
    assert (await bob.catch_up()).last("you")["seat"] == 2
    assert await cat.drop("red") is None
    assert (await bob.catch_up()).last("you")["seat"] is None
    assert {seat["name"] for seat in bob.seats.values()} == {"user 1", "user 3"}


async def test_when_a_table_closes_the_felt_empties_and_opens_the_next_by_the_new_rules(site):
    page = await site.page()
    await page.drop("red")
    await site.host.submit(ChangeSettings({"roulette_rules": "american"}), user=9)
    assert await page.drop("straight 00") == "unknown_move"
    await site.host.submit(CloseTables(), user=9)
    assert (await page.catch_up()).stacks == {}
    assert await page.drop("straight 00") is None
    assert query(site.host.database, "SELECT balance, staked FROM wallets WHERE staked > 0") == [(990, 10)]


async def test_when_the_database_is_back_each_page_starts_afresh(site):
    session = await site.session()
    page = await site.connect(session)
    await page.drop("red")
    site.host.services.events.publish(Reconnected())
    await site.host.clock.advance(0)
    assert await page.ending() is None
    assert (await site.connect(session)).stacks == {("user 1", "red"): 10}


async def test_a_chip_that_is_too_large_is_refused_with_nothing_to_type(site):
    page = await site.page()
    await page.drop("red", 5_000)
    assert page.last("refused")["text"] == "That takes 5,000 chips. You have 1,000 chips. Bet less."


async def test_a_buy_in_that_outlives_its_table_can_be_dropped_from_the_felt(site):
    page = await site.page()
    await site.host.submit(Play("roulette", Join(buy_in="20")))
    await site.host.clock.advance(30 * 60)
    await page.catch_up()
    assert page.last("you")["seat"] is None
    assert await page.drop("red", 100) == "too_few_chips"
    assert "The menu" in page.last("refused")["text"]
    assert "join-wallet" in page.last("you")["moves"]
    assert await page.move("join-wallet") is None
    assert await page.drop("red", 100) is None


async def test_a_reset_of_everyone_reaches_a_page_in_a_few_messages_however_many_are_seated(site):
    for user in range(1, 21):
        await site.host.submit(Play("craps", PlaceBets("10", "field")), user=user)
        await site.host.submit(Play("craps", Undo()), user=user)
    await site.host.admin.bulk.load(
        site.host.request(9), [(user, f"user {user}", 7) for user in range(1, 21)]
    )
    page = await (await site.page(game="craps")).catch_up()
    before = len(page.all("table"))
    await site.host.submit(ResetEveryone(), user=9)
    await page.catch_up()
    assert [seat["chips"] for seat in page.seats.values()] == [1_000] * 20
    assert len(page.all("table")) - before <= 2
