import pytest

from bot.core.actions import PlaceBets
from bot.features.admin.commands import ChangeWallet, CloseTables, SetBan, UndoAction
from bot.features.economy.commands import EndSeason, ShowLeaderboard
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import Choose, Deal
from bot.service.commands import Play, ShowTable
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.books import query
from tests.support.cards import queue_cards
from tests.support.requests import do

ANN = Member(1, "user 1")


async def deal_ann_a_bust_hand(host):
    """Ann stakes all of her 1,001 chips. Bob's hand, of 10, keeps the round open."""
    await do(host, ChangeWallet(AdminKind.GIVE, ANN, "1"))
    queue_cards(host, "10 10 9 6 9 9 K")
    await do(host, Play("blackjack", PlaceBets("all", "blackjack")), 1)
    await do(host, Play("blackjack", Deal("10")), 2)
    await do(host, Play("blackjack", Deal()), 1)
    await do(host, Play("blackjack", Choose(Option.HIT)), 1)


@pytest.mark.parametrize(
    ("command", "bobs"),
    [(UndoAction(), (990, 10)), (SetBan(ANN, banned=True), (990, 10)), (CloseTables(), (1_000, 0))],
)
async def test_a_hand_that_is_bust_stays_lost(host, command, bobs):
    await deal_ann_a_bust_hand(host)
    await do(host, command)
    assert await host.chips(1) == (0, 0)
    assert await host.chips(2) == bobs
    assert (await host.casino.wallet(1, ANN)).net == -1_001


async def test_a_bust_hand_does_not_count_in_a_seasons_final_standings(host):
    await deal_ann_a_bust_hand(host)
    await do(host, EndSeason())
    board = await do(host, ShowLeaderboard("1"))
    assert [(one.player.user_id, one.score) for _, one in board.rows] == [(2, 1_000), (1, 0)]


async def test_only_the_bust_hand_of_a_split_stays_lost(host):
    queue_cards(host, "8 9 8 9 10 3 K")
    for command in (Deal("100"), Choose(Option.SPLIT), Choose(Option.HIT)):
        await do(host, Play("blackjack", command), 1)
    await do(host, CloseTables())
    assert await host.chips(1) == (900, 0)


async def test_a_round_whose_hands_are_all_voided_is_not_recorded_and_the_next_has_a_new_seed(host):
    await do(host, ChangeWallet(AdminKind.GIVE, ANN, "1"))
    queue_cards(host, "10 9 6 9")
    dealt = await do(host, Play("blackjack", Deal("all")), 1)
    await do(host, UndoAction())
    await host.clock.advance(60)
    assert query(host.database, "SELECT * FROM rounds") == []
    view = await do(host, ShowTable("blackjack"))
    assert not view.table.is_mid_round
    assert view.seed_hash not in ("", dealt.seed_hash)
