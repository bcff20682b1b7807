"""Following the chips that an undo could not take back, and taking back the gifts among them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.core.chips import HIGHEST_TOTAL, Reason
from bot.core.refusal import Refusal
from bot.features.admin import queries
from bot.features.admin.commands import TakeGiftsBack
from bot.features.admin.queries import Shortfall
from bot.features.admin.undo import check_this_season
from bot.service.admin_log import begin, finish
from bot.service.events import AdminActed, Trail
from bot.service.requests import Request
from bot.service.rights import check_not_named
from bot.service.services import Services
from bot.service.wallets.accounts import mint
from bot.service.wallets.gifts import pass_chips
from bot.store.engines.driver import StoreError
from bot.store.records import AdminAction, AdminKind, Outlay
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

MOST_OUTLAYS = 250
"""How many of the latest gifts and purchases are looked at in one go."""


async def with_trail(writer: Writer, acted: AdminActed, undo_number: int) -> AdminActed:
    """If an action found wallets short, add the trail of where their chips went."""

    async def follow(unit: UnitOfWork) -> Trail:
        undo = await unit.stored.admin_action(unit.guild_id, undo_number)
        assert undo is not None
        return await _trail(unit, undo)

    # The action is stored. A failure to read its trail must not make it look refused.
    with suppress(StoreError, Refusal):
        if acted.action.short:
            return replace(acted, trail=await writer.submit(acted.guild_id, None, follow))
    return acted


async def take_gifts_back(services: Services, request: Request[Any], asked: TakeGiftsBack) -> AdminActed:
    """Move each short wallet's gifts back, newest first, until it has enough. Then take what it owes."""

    async def decide(unit: UnitOfWork) -> AdminActed:
        undo, driver = await unit.stored.admin_action(unit.guild_id, asked.undo), unit.stored.driver
        if undo is None or undo.kind != AdminKind.UNDO:
            raise Refusal("no_such_action")
        await check_this_season(unit, undo)
        given = [one for one in (await _trail(unit, undo)).outlays if one.reason == Reason.GIFT]
        short = await queries.still_short(driver, unit.guild_id, undo.number)
        if not short:
            raise Refusal("undo_is_complete", number=undo.number)
        action = await begin(unit, request, AdminKind.GIFTS_BACK, target=undo.target, undo=undo.number)
        debtors = [gift.account for gift in given] + await _able_to_pay(unit, undo)
        for owed in await queries.shortfalls(driver, unit.guild_id, undo.number, debtors):
            for gift in (gift for gift in given if gift.account == owed.account):
                if chips := await _return(unit, gift, owed, action):
                    action = action._replace(amount=action.amount + chips, wallets=action.wallets + 1)
            short -= await _collect(unit, request, undo, owed, action)
        if not unit.changes.entries:
            raise Refusal("no_more_to_take")
        return await finish(unit, action._replace(short=min(short, HIGHEST_TOTAL)))

    return await with_trail(services.writer, await services.admin_log.submit(request, decide), asked.undo)


async def _able_to_pay(unit: UnitOfWork, undo: AdminAction) -> list[int]:
    """Return the short wallets that have chips again, as after a tournament, and have not been replaced."""
    driver = unit.stored.driver
    accounts = await queries.short_with_chips(driver, unit.guild_id, undo.number, MOST_OUTLAYS)
    replaced = await queries.replaced_at(driver, unit.guild_id, undo.amount, accounts)
    return [account for account in accounts if account not in replaced]


async def _trail(unit: UnitOfWork, undo: AdminAction) -> Trail:
    """Return what the short wallets spent, except where a wallet has since been reset, set or imported."""
    driver = unit.stored.driver
    outlays = await queries.outlays(driver, unit.guild_id, undo.number, MOST_OUTLAYS)
    accounts = list({account for outlay in outlays for account in outlay.accounts})
    replaced = await queries.replaced_at(driver, unit.guild_id, undo.amount, accounts)
    return Trail(
        undo=undo.number,
        outlays=[one for one in outlays if all(replaced.get(who, 0) < one.id for who in one.accounts)],
        players=await unit.players(accounts),
    )


async def _return(unit: UnitOfWork, gift: Outlay, owed: Shortfall, action: AdminAction) -> int:
    """Move a gift back, as far as its receiver can pay, if its giver is still short. Return the amount."""
    giver, receiver = (await unit.players(gift.accounts)).values()
    chips = min(gift.amount - gift.returned, receiver.balance)
    if not giver.user_id:
        # An erased account has no owner, so it gets back no more than it owes.
        chips = min(chips, owed.chips - giver.balance)
    if giver.balance >= owed.chips or not chips:
        return 0
    pass_chips(unit, receiver, giver, chips, Reason.GIFT_BACK, action.number)
    unit.run(*queries.note_returned(unit.guild_id, gift, chips))
    return chips


async def _collect(
    unit: UnitOfWork, request: Request[Any], undo: AdminAction, owed: Shortfall, action: AdminAction
) -> int:
    """Take what a wallet owes to the undo, as far as it can pay. Return the amount."""
    player = await unit.player(owed.account)
    chips = min(player.balance, owed.chips)
    if player.balance > chips:
        check_not_named(request.actor, [player.user_id], "gifts_pay_manager")
    mint(unit, player, -chips, Reason.UNDO, action.number)
    unit.run(*queries.put_shortfalls(unit.guild_id, undo.number, [owed._replace(chips=owed.chips - chips)]))
    return chips
