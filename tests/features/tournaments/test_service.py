import pytest

from bot.core.actions import Join, Leave, PlaceBets
from bot.core.parsing.amounts import Chip
from bot.features.admin.commands import (
    ChangeSettings,
    ChangeWallet,
    CloseTables,
    ResetEveryone,
    ResetWallet,
    SetBan,
    UndoAction,
)
from bot.features.economy.commands import EndSeason, ShowHistory
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    LeaveTournament,
    ShowTournament,
    ShowWinners,
    StartTournament,
)
from bot.features.tournaments.events import Milestone, TournamentChanged
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import Choose, Deal
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.table import Ready, Roll
from bot.games.roulette.rules.table import Spin
from bot.installed import feature_pots
from bot.service.commands import ChooseChip, Play, ShowTable
from bot.service.requests import Accepted, Member
from bot.store.maintenance.audit import audit
from bot.store.records import AdminKind, TableKey
from tests.support.books import query
from tests.support.cards import queue_cards
from tests.support.requests import do, exported, refusal

ROULETTE, CRAPS = TableKey(1, 1, "roulette"), TableKey(1, 1, "craps")
RED, BLACK, DAY = 1, 2, 86_400


async def sign_up(host, users=(1, 2, 3), game="roulette", rounds="3", entry="100", **terms):
    view = await do(host, CreateTournament(game, rounds, entry, **terms))
    for user in users:
        await do(host, JoinTournament(), user)
    return view.tournament


async def begin(host, *arguments, **terms):
    await sign_up(host, *arguments, **terms)
    await do(host, StartTournament())


async def spin(host, pocket, bets):
    """`bets` has what each user puts on red."""
    host.results.queue(ROULETTE, pocket)
    for user, amount in bets.items():
        await do(host, Play("roulette", PlaceBets(str(amount), "red")), user)
    await host.clock.advance(30)


async def ranking(host):
    view = await do(host, ShowTournament())
    return [(one.place, view.players[one.account].user_id, one.stack) for one in view.ranked]


async def wallets(host, users=(1, 2, 3)):
    return [await host.chips(user) for user in users]


async def milestones(host):
    await host.clock.advance(0)
    return [e.milestone for e in host.events if isinstance(e, TournamentChanged) and e.milestone]


async def test_the_winner_takes_the_entries_and_the_prize_and_no_tournament_chip_reaches_a_wallet(host):
    await begin(host, rounds="2", prize="50", stack="5000")
    await spin(host, RED, {1: 10, 2: 4_000, 3: 20})
    assert await ranking(host) == [(1, 2, 9_000), (2, 3, 5_020), (3, 1, 5_010)]
    assert await wallets(host) == [(900, 100)] * 3
    assert [
        fault for server in await audit(host.database, pots=feature_pots()) for fault in server.faults
    ] == []
    await spin(host, BLACK, {2: 1})
    assert await wallets(host) == [(900, 0), (1_250, 0), (900, 0)]
    assert await milestones(host) == [Milestone.STARTED, Milestone.FINISHED]
    winner = await host.casino.wallet(1, Member(2, ""))
    assert (winner.wagered, winner.best_win) == (0, 0)
    history = await do(host, ShowHistory(), 2)
    moves = [(entry.transfer.reason, entry.transfer.amount) for entry in history.entries]
    assert {("entry", 100), ("prize", 350)} <= set(moves)
    assert [
        fault for server in await audit(host.database, pots=feature_pots()) for fault in server.faults
    ] == []


async def test_past_winners_are_kept_newest_first(host):
    for winner in (1, 2):
        await begin(host, rounds="1")
        await spin(host, RED, {winner: 10})
    await sign_up(host)
    await do(host, CancelTournament())
    await host.restart()
    past = (await do(host, ShowWinners())).tournaments
    assert [view.players[view.ranked[0].account].user_id for view in past] == [2, 1]


@pytest.mark.parametrize(
    ("command", "user", "code"),
    [
        (CreateTournament("craps", "5"), 9, "tournament_exists"),
        (CreateTournament("slots", "5"), 9, "tournament_needs_table"),
        (CreateTournament("craps", "0"), 9, "setting_out_of_range"),
        (CreateTournament("craps", "5", starts_in="31d"), 9, "not_a_start_time"),
        (StartTournament(), 1, "not_an_admin"),
        (CancelTournament(), 1, "not_an_admin"),
        (StartTournament(), 9, "too_few_entrants"),
        (JoinTournament(), 1, "already_entered"),
        (JoinTournament(), 2, "entry_too_dear"),
        (JoinTournament(tournament_id=999), 3, "tournament_over"),
        (LeaveTournament(), 3, "not_entered"),
    ],
)
async def test_a_refusal_at_the_sign_up_moves_nothing(host, command, user, code):
    await do(host, ChangeWallet(AdminKind.SET, Member(2, "bob"), "99"))
    await sign_up(host, [1])
    assert await refusal(host, command, user) == code
    assert await wallets(host) == [(900, 100), (99, 0), (1_000, 0)]


async def test_an_entry_comes_back_on_leaving_only_before_the_start(host):
    await sign_up(host)
    await do(host, LeaveTournament(), 3)
    await do(host, StartTournament())
    assert await refusal(host, LeaveTournament(), 1) == "too_late_to_withdraw"
    assert await refusal(host, JoinTournament(), 3) == "entries_closed"
    await do(host, Play("roulette", Leave()), 1)
    await do(host, ExcludeMe(3_600), 2)
    assert await wallets(host) == [(900, 100), (900, 100), (1_000, 0)]


async def test_only_entrants_play_that_game_in_that_channel_and_only_from_their_stacks(host):
    await begin(host, stack="50")
    assert await refusal(host, Play("roulette", PlaceBets("10", "red")), 4) == "entrants_only"
    assert await refusal(host, Play("roulette", Join("20")), 1) == "no_buy_in_in_contest"
    assert not isinstance(await host.submit(Play("roulette", PlaceBets("51", "red")), user=1), Accepted)
    await do(host, Play("craps", PlaceBets("10", "pass")), 4)
    await do(host, Play("roulette", PlaceBets("10", "red")), 1, channel=2)
    assert await wallets(host, (1, 4)) == [(890, 110), (990, 10)]


async def test_starting_returns_the_open_tables_stakes_and_plays_out_those_that_ride(host):
    host.results.queue(CRAPS, Throw(2, 2), Throw(3, 3), Throw(1, 3))
    await do(host, Play("craps", PlaceBets("10", "pass")), 4)
    await do(host, Play("craps", Roll()), 4)
    await do(host, Play("craps", PlaceBets("30", "place 8")), 4)
    await begin(host, game="craps")
    assert await host.chips(4) == (1_010, 0)
    assert await ranking(host) == [(1, 1, 1_000), (1, 2, 1_000), (1, 3, 1_000)]


async def test_a_spin_comes_early_only_when_every_entrant_with_chips_has_called_it(host):
    await begin(host)
    await spin(host, BLACK, {1: 10, 2: 10, 3: 1_000})
    assert await refusal(host, Play("roulette", Spin()), 2) == "roulette.spin_needs_bet"
    await do(host, Play("roulette", PlaceBets("10", "red")), 1)
    assert not (await do(host, Play("roulette", Spin()), 1)).rounds
    assert (await do(host, Play("roulette", Spin()), 2)).rounds


async def test_an_entrant_can_sit_out_a_deal_without_holding_it_up(host):
    await begin(host, (1, 2), game="blackjack")
    assert not (await do(host, Play("blackjack", Deal("10")), 1)).table.dealer
    dealt = await do(host, Play("blackjack", Deal()), 2)
    assert dealt.table.dealer or dealt.rounds


async def test_nobody_idles_out_and_ten_minutes_without_a_round_end_it(host):
    await begin(host)
    await spin(host, RED, {1: 10})
    await host.clock.advance(590)
    assert len((await do(host, ShowTable("roulette"))).table.active_seats) == 3
    assert await host.chips(1) == (900, 100)
    await host.clock.advance(10)
    assert await wallets(host) == [(1_200, 0), (900, 0), (900, 0)]


async def test_it_ends_when_a_round_leaves_one_entrant_with_chips(host):
    await begin(host, rounds="50")
    await spin(host, BLACK, {1: 1_000, 2: 1_000, 3: 999})
    assert await wallets(host) == [(900, 0), (900, 0), (1_200, 0)]


async def test_bets_that_ride_after_the_last_throw_are_played_out_and_count(host):
    await begin(host, (1, 2), game="craps", rounds="1")
    host.results.queue(CRAPS, Throw(2, 2), Throw(3, 3), Throw(3, 4))
    await do(host, Play("craps", PlaceBets("100", "pass")), 1)
    await do(host, Play("craps", PlaceBets("50", "dont pass")), 2)
    await do(host, Play("craps", Ready()), 2)
    await do(host, Play("craps", Roll()), 1)
    assert await ranking(host) == [(1, 2, 1_050), (2, 1, 900)]
    assert await wallets(host, (1, 2)) == [(900, 0), (1_100, 0)]


async def test_its_limits_are_those_that_its_card_showed(host):
    await sign_up(host)
    await do(host, ChangeSettings({"min_bet": "500"}))
    await do(host, StartTournament())
    await spin(host, RED, {1: 10})
    assert (await ranking(host))[0] == (1, 1, 1_010)


@pytest.mark.parametrize("down_for", [0, 599, 3_000])
async def test_a_start_time_holds_over_a_restart(host, down_for):
    await sign_up(host, starts_in="10m")
    await host.restart(down_for)
    assert await milestones(host) == [Milestone.STARTED] * (down_for > 600)
    await host.clock.advance(max(0, 600 - down_for))
    assert await milestones(host) == [Milestone.STARTED]


@pytest.mark.parametrize(
    ("users", "starts_in", "seconds", "why"),
    [
        ([1], "5", 300, Milestone.TOO_FEW),
        ([1, 2], "5", 900, Milestone.NO_ROUND),
        ([1, 2], None, 7 * DAY, Milestone.NEVER_STARTED),
    ],
)
async def test_no_entry_is_held_for_ever(host, users, starts_in, seconds, why):
    await sign_up(host, users, prize="500", starts_in=starts_in)
    await host.clock.advance(seconds - 1)
    assert await host.chips(1) == (900, 100)
    await host.clock.advance(1)
    assert (await milestones(host))[-1] == why
    assert await wallets(host) == [(1_000, 0)] * 3


@pytest.mark.parametrize("is_running", [False, True])
@pytest.mark.parametrize("command", [CancelTournament(), CloseTables(), ResetEveryone(), EndSeason(), None])
async def test_a_close_a_reset_a_new_season_or_a_deleted_channel_cancels_it(host, command, is_running):
    await sign_up(host, prize="500")
    if is_running:
        await do(host, StartTournament())
        await spin(host, RED, {1: 10})
    await (do(host, command) if command else host.casino.abandon(1, 1))
    assert await wallets(host) == [(1_000, 0)] * 3
    assert (await milestones(host))[-1] == (Milestone.CALLED_OFF if command else Milestone.CHANNEL_GONE)
    assert query(host.database, "SELECT * FROM open_tables") == []


@pytest.mark.parametrize("command", [SetBan(Member(1, "ann"), banned=True), ResetWallet(Member(1, "ann"))])
async def test_a_leader_who_is_banned_or_reset_gets_their_entry_back_and_is_out(host, command):
    await begin(host, rounds="2")
    await spin(host, RED, {1: 500, 2: 10, 3: 5})
    await do(host, Play("roulette", PlaceBets("10", "red")), 1)
    await do(host, command)
    await host.submit(SetBan(Member(1, "ann"), banned=False), user=9)
    assert await refusal(host, Play("roulette", PlaceBets("10", "red")), 1) == "entrants_only"
    await spin(host, RED, {2: 10})
    assert await ranking(host) == [(1, 2, 1_020), (2, 3, 1_005)]
    assert await wallets(host) == [(1_000, 0), (1_100, 0), (900, 0)]


async def test_a_players_tournaments_are_exported_and_erasing_unlinks_them(host):
    await begin(host, rounds="1")
    assert await refusal(host, EraseMyData(10**6), 1) == "erase_after_tournament"
    await spin(host, RED, {1: 10})
    [entered] = (await exported(host))["tournaments"]
    assert entered.items() >= {"game": "roulette", "place": 1, "stack": 1_010, "prize": 300}.items()
    await sign_up(host, entry="0")
    assert await refusal(host, EraseMyData(10**6), 1) == "erase_after_tournament"
    await do(host, LeaveTournament(), 1)
    await do(host, EraseMyData(10**6), 1)
    [past] = (await do(host, ShowWinners())).tournaments
    assert not past.players[past.ranked[0].account].user_id
    assert "user 1" not in str(past)
    assert len((await do(host, ShowTournament())).ranked) == 2


async def test_going_bust_first_does_not_win_the_pot_from_one_who_has_chips(host):
    await begin(host, (1, 2), rounds="5")
    await spin(host, BLACK, {2: 1_000})
    assert await wallets(host, (1, 2)) == [(900, 100)] * 2
    await spin(host, BLACK, {1: 10})
    assert await ranking(host) == [(1, 1, 990), (2, 2, 0)]
    assert await wallets(host, (1, 2)) == [(1_100, 0), (900, 0)]


async def test_of_those_who_went_bust_the_later_ranks_higher(host):
    await begin(host, rounds="5")
    await spin(host, BLACK, {1: 1_000, 2: 1, 3: 1})
    await spin(host, BLACK, {2: 999, 3: 1})
    assert await ranking(host) == [(1, 3, 998), (2, 2, 0), (3, 1, 0)]


@pytest.mark.parametrize("command", [SetBan(Member(1, "ann"), banned=True), ResetWallet(Member(1, "ann"))])
async def test_removing_the_only_rival_cancels_it_and_pays_no_prize(host, command):
    await begin(host, (1, 2), prize="500")
    await spin(host, RED, {1: 500, 2: 10})
    await do(host, command)
    assert (await milestones(host))[-1] == Milestone.TOO_FEW
    assert await wallets(host, (1, 2)) == [(1_000, 0)] * 2


async def test_throws_with_no_bet_down_are_not_rounds_and_do_not_keep_it_going(host):
    await begin(host, (1, 2), game="craps", rounds="2")
    host.results.queue(CRAPS, *[Throw(1, 1)] * 3)
    for _ in range(3):
        await host.clock.advance(20)
        await do(host, Play("craps", Roll()), 1)
    assert (await do(host, ShowTournament())).tournament.played == 0
    await host.clock.advance(540)
    assert (await milestones(host))[-1] == Milestone.NO_ROUND


async def test_the_dice_pass_over_entrants_who_have_never_bet(host):
    await begin(host, game="craps")
    await do(host, Play("craps", PlaceBets("10", "pass")), 3)
    await host.clock.advance(60)
    view = await do(host, ShowTable("craps"))
    assert view.players[view.table.turn].user_id == 3


@pytest.mark.parametrize("how", ["left the table", "shut out", "left the server"])
async def test_a_round_does_not_wait_for_an_entrant_who_has_gone(host, how):
    await begin(host)
    if how == "left the server":
        host.directory.departed.add(3)
    else:
        await do(host, Play("roulette", Leave()) if how == "left the table" else ExcludeMe(3_600), 3)
    for user in (1, 2):
        await do(host, Play("roulette", PlaceBets("10", "red")), user)
        await do(host, Play("roulette", Spin()), user)
    await host.clock.advance(0)
    assert (await do(host, ShowTournament())).tournament.played == 1
    assert await host.chips(3) == (900, 100)


async def test_a_start_waits_for_a_hand_that_has_been_dealt(host):
    await sign_up(host, (1, 2), game="blackjack")
    queue_cards(host, "6 10 5 K 10")
    await do(host, Play("blackjack", Deal("100")), 4)
    await do(host, StartTournament())
    assert await host.chips(4) == (900, 100)
    await do(host, Play("blackjack", Choose(Option.HIT)), 4)
    assert await milestones(host) == [Milestone.STARTED]
    assert await host.chips(4) == (1_100, 0)


@pytest.mark.parametrize(("is_running", "wallet"), [(False, (0, 0)), (True, (0, 1_500))])
async def test_an_undo_returns_an_entry_only_before_the_start(host, is_running, wallet):
    await do(host, ChangeWallet(AdminKind.SET, Member(2, "bob"), "1500"))
    await do(host, ChangeWallet(AdminKind.SET, Member(1, "ann"), "0"))
    grant = await do(host, ChangeWallet(AdminKind.GIVE, Member(1, "ann"), "1500"))
    await (begin if is_running else sign_up)(host, (1, 2), entry="1500")
    undone = await do(host, UndoAction(str(grant.action.number)))
    assert undone.action.short == (1_500 if is_running else 0)
    assert await host.chips(1) == wallet


async def test_a_member_who_is_too_new_to_give_cannot_pay_an_entry(host):
    await do(host, ChangeSettings({"gift_after_days": "3"}))
    await sign_up(host, ())
    now = host.clock.now()
    assert await refusal(host, JoinTournament(), 1, joined_at=now - 3 * DAY + 1) == "too_new_to_enter"
    await do(host, JoinTournament(), 2, joined_at=now - 3 * DAY)
    await do(host, CancelTournament())
    await sign_up(host, (), entry="0")
    await do(host, JoinTournament(), 1, joined_at=now)


@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_for_five_minutes_after_its_end_an_entrants_bet_stakes_nothing(host, is_cancelled):
    await begin(host, rounds="1", entry="0")
    await (do(host, CancelTournament()) if is_cancelled else spin(host, RED, {1: 10}))
    late = Play("roulette", PlaceBets("all", "red"))
    assert await refusal(host, late, 2) == "contest_just_ended"
    await host.restart(down_for=299)
    await do(host, Play("roulette", Join()), 4)
    assert await refusal(host, late, 2) == "contest_just_ended"
    assert await host.chips(2) == (1_000, 0)
    await do(host, Play("roulette", Leave()), 4)
    await host.clock.advance(1)
    await do(host, late, 2)
    assert await host.chips(2) == (0, 1_000)


async def test_the_guard_on_late_bets_ends_with_a_join_and_covers_no_other_table(host):
    await begin(host, rounds="1", entry="0")
    await spin(host, RED, {1: 10})
    await do(host, Play("craps", PlaceBets("1", "pass")), 2)
    await do(host, Play("roulette", PlaceBets("2", "red")), 2, channel=2)
    await do(host, Play("roulette", Join()), 2)
    await do(host, Play("roulette", PlaceBets("4", "red")), 2)
    assert await host.chips(2) == (993, 7)
    assert await refusal(host, Play("roulette", PlaceBets("4", "red")), 3) == "contest_just_ended"


async def test_a_chip_size_chosen_in_a_tournament_does_not_reach_the_wallet(host):
    await begin(host, rounds="1", entry="0")
    assert (await do(host, ChooseChip("roulette", "500"), 1)).chip == 500
    await spin(host, RED, {1: 10})
    await do(host, Play("roulette", Join()), 1)
    await do(host, Play("roulette", PlaceBets(Chip(), "red")), 1)
    assert await host.chips(1) == (990, 10)
