from fractions import Fraction

import pytest

from bot.core.parsing.payouts import parse_ratio, payout_named
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.features.admin.commands import AllowChannel, ChangeSettings, SetPayout
from bot.games.craps.rules.game import CRAPS
from bot.games.roulette.rules.rule_sets import Mode
from bot.games.roulette.rules.table import Join
from bot.service.commands import Play
from tests.support.pure import GAMES
from tests.support.refusals import refusal_of, refused


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"min_bet": "100", "max_bet": "99"}, "above `max_bet`"),
        ({"min_bet": "1001"}, "above `starting_chips`"),
        ({"max_bet": "1,000,000,001"}, "from 1 to 1,000,000,000"),
        ({"odds_multiple": "0"}, "from 1 to 100"),
        ({"field_triple": True, "odds_multiple": "101"}, "from 1 to 100"),
        ({"starting_chips": "half"}, "is a number"),
        ({"min_bet": "few"}, "`min_bet`: `few` is not allowed"),
    ],
)
async def test_a_bad_or_contradictory_setting_changes_nothing(host, typed, cause):
    with refused(cause):
        await host.ask(ChangeSettings(typed), 9)
    assert (await host.ask(ChangeSettings({}), 9)).after == GuildSettings()


async def test_settings_last_stay_on_their_server_and_can_be_restored(host):
    await host.ask(ChangeSettings({"min_bet": "5k", "starting_chips": "9k", "odds_multiple": "10x"}), 9)
    await host.restart()
    assert (await host.chips(), await host.chips(guild=2)) == ((9000, 0), (1000, 0))
    defaults = dict.fromkeys(("min_bet", "starting_chips", "odds_multiple"), "default")
    change = await host.ask(ChangeSettings(defaults), 9)
    assert change.values["odds_multiple"] == (10, "3-4-5")
    assert CRAPS.model(change.after) == CRAPS.model(GuildSettings())


async def test_field_triple_cannot_contradict_a_changed_payout(host):
    await host.ask(ChangeSettings({"field_triple": True}), 9)
    with refused("would disagree"):
        await host.ask(SetPayout("craps", "field 12", "4"), 9)


async def test_defaults_open_tables_and_locks_refuse_other_choices(host):
    await host.ask(ChangeSettings({"mode": "shared", "roulette_rules": "french"}), 9)
    assert not await refusal_of(
        host.services.tables.play(host.request(), Play("roulette", Join(rules="classic")))
    )
    await host.ask(ChangeSettings({"lock_mode": True, "lock_rules": True}), 9)
    for join in (Join(rules="classic"), Join(mode=Mode.TURNS)):
        with refused("locked"):
            await host.services.tables.play(host.request(channel=2), Play("roulette", join))
    table = (
        await host.services.tables.play(host.request(channel=2), Play("roulette", Join(rules="french")))
    ).table
    assert (table.rules.name, table.mode) == ("french", Mode.SHARED)


@pytest.mark.parametrize(
    ("typed", "pays"),
    [
        ("30", 30),
        ("7:6", Fraction(7, 6)),
        ("7 to 2", 3.5),
        ("1.5", 1.5),
        ("10,000:1", 10_000),
        ("Default", None),
    ],
)
def test_payouts_as_admins_type_them(typed, pays):
    assert parse_ratio(typed) == pays


@pytest.mark.parametrize("typed", ["0", "-1", "1:0", "10001", "lots", "1.000", ""])
def test_other_payouts_are_refused(typed):
    with pytest.raises(Refusal):
        parse_ratio(typed)


def named(game, typed):
    return payout_named(
        typed, game, [GAMES[game].model(GuildSettings(), name) for name in GAMES[game].rule_sets]
    )


@pytest.mark.parametrize(
    ("game", "typed", "payout"),
    [
        ("roulette", "red", "even money"),
        ("roulette", "00", "straight"),
        ("craps", "place 8", "place 6/8"),
        ("craps", "place 12", "place 2/12"),
        ("craps", "come odds 9", "odds 5/9"),
        ("craps", "dp", "don't pass"),
        ("craps", "hop 2-2", "hard hop"),
        ("craps", "field", "field"),
    ],
)
def test_a_payout_is_named_by_any_bet_that_it_pays(game, typed, payout):
    assert named(game, typed) == payout


@pytest.mark.parametrize("game", GAMES)
def test_every_payout_is_named_by_its_own_name(game):
    for payout in GAMES[game].model(GuildSettings()).rules.USUAL_PAYOUTS:
        assert named(game, payout) == payout


@pytest.mark.parametrize("typed", ["place", "fire", "horn", "odds", "hop"])
def test_a_name_with_several_payouts_is_refused_with_them(typed):
    with refused("several payouts"):
        named("craps", typed)


async def test_a_payout_that_commission_would_eat_is_refused(host):
    with refused("commission would take all"):
        await host.ask(SetPayout("craps", "buy 4", "1:20"), 9)


async def test_taking_the_last_channel_off_the_list_does_not_open_them_all(host):
    await host.ask(AllowChannel(5, allowed=True), 9)
    with refused("every channel is allowed"):
        await host.ask(AllowChannel(5, allowed=False), 9)
