"""What a session may do on the felt, and when it ends."""

import json

import pytest

from bot.core.actions import Join, Leave, PlaceBets
from bot.features.admin.commands import ChangeSettings, SetBan
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.service.commands import Play
from bot.service.requests import Member
from tests.support.books import query
from tests.support.seeds import stored_seeds

ANN = Member(1, "user 1")
MINUTE, HOUR = 60, 3_600
ENDED = {"type": "goodbye", "text": "This visit to the felt has ended.", "is_final": True}


async def test_a_session_plays_its_own_channel_as_its_own_member_whatever_it_claims(site):
    page = await site.page(user=2, channel=5, guild=3)
    claims = {"user_id": 1, "account": 1, "channel_id": 1, "guild_id": 1, "game": "craps"}
    assert await page.ask(page.request("drop", bet="red", chip=10, **claims)) is None
    assert query(site.host.database, "SELECT guild_id, channel_id, game FROM open_tables") == [
        (3, 5, "roulette")
    ]
    assert await site.host.chips(user=2, guild=3) == (990, 10)


async def test_a_felt_hears_nothing_of_another_channel_server_or_game(site):
    others = [await site.page(2, channel=2), await site.page(2, guild=2), await site.page(2, "craps")]
    await (await site.page(1)).drop("red")
    for page in others:
        assert "user 1" not in json.dumps((await page.catch_up()).heard)


async def test_even_an_admins_session_can_only_play(site):
    page = await site.page(user=9)
    for verb in ("give", "daily", "ban", "close", "settings", "erase", "say", "__class__"):
        assert await page.move(verb) == "unknown_move"
        assert await page.move(verb, bet="red") == "unknown_move"
    assert await page.drop("red, give @user 1 5") == "unknown_move"
    await page.ask({"type": "give", "nonce": "12345678", "member": 1, "amount": "5"})
    assert page.is_closed
    assert query(site.host.database, "SELECT reason FROM transfers") == [("welcome",)]


async def test_a_link_or_a_forgery_is_no_session(site):
    for token in (await site.link(), "1." + "a" * 43, ""):
        assert (await site.connect(token)).heard == [ENDED]


async def test_an_open_felt_closes_when_its_session_expires(site):
    session = await site.session()
    await site.host.clock.advance(12 * HOUR - 1)
    page = await site.connect(session)
    assert not (await page.catch_up()).is_closed
    await site.host.clock.advance(1)
    assert await page.ending() == ENDED
    assert (await site.connect(session)).heard == [ENDED]


async def test_a_session_and_its_bets_survive_a_restart(site):
    session = await site.session()
    page = await site.connect(session)
    await page.drop("red")
    await site.restart()
    assert await page.ending() is None
    assert (await site.connect(session)).stacks == {("user 1", "red"): 10}


@pytest.mark.parametrize(
    ("command", "user"), [(SetBan(ANN, banned=True), 9), (ExcludeMe(HOUR), 1), (EraseMyData(1_000), 1)]
)
async def test_a_ban_an_exclusion_or_an_erasure_closes_that_members_felts_at_once(site, command, user):
    session = await site.session()
    own = [await site.connect(session), await site.page(game="craps", channel=2)]
    others = [await site.page(user=2), await site.page(guild=2)]
    await site.host.submit(command, user=user)
    await site.host.clock.advance(0)
    assert [await page.ending() for page in own] == [ENDED, ENDED]
    assert (await site.connect(session)).heard == [ENDED]
    assert [await page.drop("red") for page in others] == [None, None]
    assert not any(page.is_closed for page in others)


async def test_losing_the_channel_ends_the_session_within_three_minutes(site):
    session = await site.session()
    page = await (await site.connect(session)).catch_up()
    site.gate.refusals[1] = "felt_no_access"
    await site.host.clock.advance(3 * MINUTE)
    goodbye = await page.ending()
    assert goodbye["is_final"]
    assert "no longer use this table's channel" in goodbye["text"]
    site.gate.refusals.clear()
    assert (await site.connect(session)).heard == [ENDED]


async def test_the_channel_is_checked_again_and_again(site):
    page = await site.page()
    for _ in range(3):
        assert await site.gate.asked.get() == 1
        assert not (await page.catch_up()).is_closed
        await site.host.clock.advance(3 * MINUTE)


async def test_while_discord_cannot_say_nothing_is_shown_and_the_session_is_kept(site):
    session = await site.session()
    site.gate.refusals[1] = "discord_unreachable"
    [goodbye] = (await site.connect(session)).heard
    assert not goodbye["is_final"]
    site.gate.refusals.clear()
    assert (await site.connect(session)).last("you")["name"] == "user 1"


async def test_a_seed_is_sent_only_once_its_result_is_out(site):
    page = await site.page()
    await page.drop("red")
    [seed] = stored_seeds(site.host.database)
    assert await page.ask(page.request("verify", round=1)) == "no_such_result"
    assert seed not in json.dumps(page.heard)
    await page.move("spin")
    await page.ask(page.request("verify"))
    assert page.last("proof")["seed"] == seed
    [next_seed] = stored_seeds(site.host.database)
    assert next_seed not in json.dumps(page.heard)


async def test_nobody_is_sent_anothers_token_id_refusal_or_wallet_behind_a_buy_in(site):
    user = 410_000_000_000_000_111
    session = await site.session(user)
    await site.host.submit(Play("roulette", Join(buy_in="100"), shared=True), user=user)
    player, onlooker = await site.connect(session), await site.page(2)
    await player.drop("red", 13)
    assert await player.drop("red", 500) == "too_few_chips"
    assert (player.balance, player.last("you")["buy_in"]) == (987, 87)
    await onlooker.catch_up()
    assert [seat["chips"] for seat in onlooker.seats.values()] == [87]
    assert {message["name"] for message in onlooker.all("you")} == {"user 2"}
    assert onlooker.all("refused") == []
    sent = json.dumps(onlooker.heard).replace(f"user {user}", "")
    [(stored,)] = query(site.host.database, "SELECT id FROM sessions ORDER BY account LIMIT 1")
    for secret in (session.partition(".")[2], stored, str(user), '"987 ', ": 987"):
        assert secret not in sent


async def test_an_erased_name_leaves_the_felts_that_showed_it(site):
    page = await site.page(2)
    await page.drop("red")
    for command in (PlaceBets("5", "red"), Leave()):
        await site.host.submit(Play("roulette", command))
    assert (await page.catch_up()).seats[2]["name"] == "user 1"
    await site.host.submit(EraseMyData(1_000))
    assert (await page.catch_up()).seats[2]["name"] == "former player 5"
    assert "user 1" not in json.dumps((await site.page(3)).heard)


async def test_the_felt_leaves_out_a_game_that_is_off_once_its_table_has_ended(site):
    await site.host.submit(Play("craps", Join()))
    await site.host.submit(ChangeSettings({"roulette": "off", "craps": "off"}), user=9)
    welcome = (await site.page(game="roulette")).last("welcome")
    assert (welcome["game"], list(welcome["games"])) == ("craps", ["craps", "blackjack"])
