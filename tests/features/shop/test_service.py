import asyncio

import pytest

from bot.features.admin.commands import (
    ChangeWallet,
    ResetEveryone,
    ResetWallet,
    SetBan,
    SetManagerRole,
    UndoAction,
)
from bot.features.economy.commands import EndSeason, ShowHistory
from bot.features.privacy.commands import EraseMyData
from bot.features.shop.commands import BuyRole, ListRole, ShowShop, UnlistRole
from bot.features.shop.queries import MemberRole
from bot.features.shop.roles import Denied, NoAnswer, Role
from bot.service.requests import Accepted, Member
from bot.store.records import AdminKind
from tests.support.books import query
from tests.support.requests import exported

VIP, DAY = 70, 86_400
ANNS = MemberRole(1, 1, VIP)
UNSELLABLE = [
    (None, "role_gone"),
    (Role(VIP, "vip", is_managed=True), "role_is_managed"),
    (Role(VIP, "vip", powers=("kick_members",)), "role_moderates"),
    (Role(VIP, "vip", invite="https://discord.example/invite"), "cannot_manage_roles"),
    (Role(VIP, "vip", is_below_bot=False), "role_above_bot"),
]


class Died(Exception):
    """Stands for the end of the process, at the point where it is raised."""


async def stock(host, days=None, price="600"):
    assert isinstance(await host.submit(ListRole(VIP, price, days), user=9), Accepted)


async def state(host):
    """Whether Ann has the role, and her wallet."""
    return ANNS in host.roles.held, (await host.chips())[0]


async def test_a_role_sold_for_good_costs_its_price_once_and_stays(host):
    await stock(host, price="400")
    first, second = await asyncio.gather(host.submit(BuyRole(VIP)), host.submit(BuyRole(VIP)))
    assert (first.value.is_delivered, second.code) == (True, "role_owned")
    await host.restart(down_for=4_000 * DAY)
    await host.clock.advance(60)
    assert await state(host) == (True, 600)
    newest = (await host.submit(ShowHistory())).value.entries[0].transfer
    assert (newest.reason, newest.amount) == ("purchase", 400)


@pytest.mark.parametrize("down_for", [0, 30 * DAY])
async def test_a_timed_role_ends_even_if_it_is_off_sale_and_the_bot_was_down(host, down_for):
    await stock(host, days="2")
    await host.submit(BuyRole(VIP))
    await host.submit(UnlistRole(VIP), user=9)
    await host.clock.advance(2 * DAY - 1)
    assert await state(host) == (True, 400)
    await host.restart(down_for)
    await host.clock.advance(1)
    assert await state(host) == (False, 400)
    assert query(host.database, "SELECT * FROM orders") == []


async def test_a_role_that_cannot_be_taken_back_is_shown_to_admins_and_tried_again(host):
    await stock(host, days="1")
    await host.submit(BuyRole(VIP))
    host.roles.faults["take"] = Denied()
    await host.clock.advance(DAY)
    assert [(await host.submit(ShowShop(), user=user)).value.overdue for user in (9, 1)] == [[VIP], []]
    host.roles.faults.clear()
    await host.clock.advance(3_600)
    assert await state(host) == (False, 400)


async def test_a_buyer_whom_discord_refuses_keeps_their_chips(host):
    await stock(host)
    host.roles.faults["give"] = Denied()
    assert (await host.submit(BuyRole(VIP))).code == "role_not_given"
    assert await state(host) == (False, 1_000)


async def test_a_role_that_was_given_though_its_answer_was_lost_is_paid_for(host):
    await stock(host)
    host.roles.faults["given"] = NoAnswer()
    assert (await host.submit(BuyRole(VIP))).value.is_delivered
    assert await state(host) == (True, 400)


@pytest.mark.parametrize(("silent_for", "ending"), [(300, (True, 400)), (600, (False, 1_000))])
async def test_while_discord_fails_the_order_is_tried_for_ten_minutes(host, silent_for, ending):
    await stock(host, price="600")
    host.roles.faults["give"] = NoAnswer()
    assert not (await host.submit(BuyRole(VIP))).value.is_delivered
    assert (await host.submit(BuyRole(VIP))).code == "order_pending"
    assert (await host.submit(EraseMyData(10**6))).code == "order_pending"
    await host.clock.advance(silent_for)
    host.roles.faults.clear()
    await host.clock.advance(30)
    assert await state(host) == ending


@pytest.mark.parametrize(
    ("dies_at", "is_then_refused", "ending"),
    [
        ("give", False, (True, 400)),
        ("give", True, (False, 1_000)),
        ("given", False, (True, 400)),
        ("given", True, (True, 400)),
    ],
)
async def test_whenever_the_process_dies_the_buyer_gets_the_role_or_the_chips(
    host, dies_at, is_then_refused, ending
):
    await stock(host)
    host.roles.faults = {dies_at: Died()}
    with pytest.raises(Died):
        await host.submit(BuyRole(VIP))
    host.roles.faults = {"give": Denied()} if is_then_refused else {}
    await host.restart(down_for=DAY)
    await host.clock.advance(0)
    assert await state(host) == ending


@pytest.mark.parametrize(("role", "code"), UNSELLABLE)
async def test_a_role_is_checked_when_it_is_listed_and_again_at_the_sale(host, role, code):
    await stock(host)
    host.roles.changed[VIP] = role
    assert (await host.submit(ListRole(VIP, "5"), user=9)).code == code
    assert (await host.submit(BuyRole(VIP))).code == code
    assert await state(host) == (False, 1_000)


async def test_the_manager_role_is_never_sold(host):
    await stock(host)
    await host.submit(SetManagerRole(VIP), user=9)
    assert (await host.submit(ListRole(VIP, "5"), user=9)).code == "role_is_manager"
    assert (await host.submit(BuyRole(VIP))).code == "role_is_manager"


async def test_a_role_is_on_sale_only_while_its_lister_could_give_it(host):
    await stock(host)
    host.roles.powerless.add(9)
    assert (await host.submit(ListRole(VIP + 1, "5"), user=9)).code == "role_not_yours_to_sell"
    assert (await host.submit(BuyRole(VIP))).code == "listing_lapsed"


@pytest.mark.parametrize(
    ("before", "purchase", "code"),
    [
        (UnlistRole(VIP), BuyRole(VIP), "not_for_sale"),
        (ListRole(VIP, "601"), BuyRole(VIP, 600), "terms_changed"),
        (ListRole(VIP, "600", "1"), BuyRole(VIP, 600), "terms_changed"),
        (ChangeWallet(AdminKind.SET, Member(1, "ann"), "599"), BuyRole(VIP), "role_too_dear"),
        (SetBan(Member(1, "ann"), banned=True), BuyRole(VIP), "banned"),
    ],
)
async def test_a_refused_purchase_moves_nothing(host, before, purchase, code):
    await stock(host)
    await host.submit(before, user=9)
    had = await state(host)
    assert (await host.submit(purchase)).code == code
    assert await state(host) == had


async def test_the_shop_holds_what_a_menu_holds_and_a_deleted_role_frees_its_place(host):
    for role in range(100, 125):
        await host.submit(ListRole(role, "5"), user=9)
    assert (await host.submit(ListRole(VIP, "5"), user=9)).code == "shop_full"
    host.roles.changed[100] = None
    await stock(host)
    assert len((await host.submit(ShowShop())).value.offers) == 25


async def test_orders_and_listings_are_exported_and_erasing_leaves_no_id_in_them(host):
    await stock(host, days="7")
    await host.submit(BuyRole(VIP))
    [order] = (await exported(host))["shop_orders"]
    assert (order["role"], order["price"]) == (str(VIP), 600)
    assert (await exported(host, user=9))["roles_listed"] == [str(VIP)]
    await host.submit(EraseMyData(10**6))
    await host.submit(EraseMyData(10**6), user=9)
    await host.clock.advance(0)
    assert host.roles.held == set()
    assert query(host.database, "SELECT user_id FROM orders UNION SELECT listed_by FROM listings") == [(0,)]


async def test_a_listing_whose_admin_has_lost_the_right_or_is_erased_shows_as_off_sale(host):
    async def trouble(user):
        [offer] = (await host.submit(ShowShop(), user=user)).value.offers
        return offer.trouble and offer.trouble.code

    await stock(host)
    assert await trouble(9) is None
    host.roles.powerless.add(9)
    assert await trouble(9) == "listing_lapsed"
    await host.submit(EraseMyData(0), user=9)
    assert await trouble(1) == "listing_lapsed"


async def test_a_manager_cannot_confirm_a_role_but_can_reprice_one_that_is_confirmed(host):
    manager = {"user": 2, "roles": frozenset({5})}
    await host.submit(SetManagerRole(5), user=9)
    host.roles.changed[VIP] = Role(VIP, "vip", hidden_channels=2)
    assert (await host.submit(ListRole(VIP, "5"), user=9)).code == "channels_hidden"
    assert (
        await host.submit(ListRole(VIP, "5", None, "confirm"), **manager)
    ).code == "confirming_needs_owner"
    await host.submit(ListRole(VIP, "5", None, "confirm"), user=9)
    await host.submit(ListRole(VIP, "600"), **manager)
    await host.submit(BuyRole(VIP))
    assert await state(host) == (True, 400)


@pytest.mark.parametrize("if_hidden", ["fresh", "confirm"])
async def test_no_answer_about_hidden_channels_lists_a_role_that_is_seen_to_moderate(host, if_hidden):
    host.roles.changed[VIP] = Role(VIP, "vip", powers=("kick_members",), hidden_channels=1)
    assert (await host.submit(ListRole(VIP, "5", None, if_hidden), user=9)).code == "role_moderates"
    assert host.roles.made == []


async def test_a_fresh_role_that_finds_the_shop_filled_meanwhile_is_deleted_again(host):
    for role in range(100, 124):
        await host.submit(ListRole(role, "5"), user=9)
    first, second = await asyncio.gather(
        *(host.submit(ListRole(role, "5", None, "fresh"), user=9) for role in (VIP, VIP + 1))
    )
    assert (isinstance(first, Accepted), second.code) == (True, "shop_full")
    assert host.roles.made == [VIP + 1_000]


@pytest.mark.parametrize("fresh_start", [ResetWallet(Member(1, "ann")), ResetEveryone(), EndSeason()])
async def test_a_refund_pays_nothing_onto_a_wallet_that_has_been_reset_since(host, fresh_start):
    await host.submit(ChangeWallet(AdminKind.GIVE, Member(1, "ann"), "50"), user=9)
    await stock(host)
    host.roles.faults["give"] = NoAnswer()
    await host.submit(BuyRole(VIP))
    await host.submit(fresh_start, user=9)
    await host.clock.advance(700)
    assert query(host.database, "SELECT * FROM orders") == []
    assert await state(host) == (False, 1_000)
    await host.submit(UndoAction(), user=9)
    assert await state(host) == (False, 1_000 if fresh_start == EndSeason() else 1_050)
