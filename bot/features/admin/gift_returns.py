"""Taking back gifts that an admin has chosen, and banning those who gave them."""

from typing import Any

from bot.core.chips import HIGHEST_TOTAL, WALLET_CAP, Reason
from bot.core.refusal import Refusal
from bot.features.admin import queries
from bot.features.admin.commands import ReturnGifts
from bot.features.admin.single import set_ban
from bot.service.access import LARGEST_NUMBER
from bot.service.admin_log import begin, finish
from bot.service.events import AdminActed
from bot.service.requests import Request
from bot.service.rights import check_not_named
from bot.service.services import Services
from bot.service.wallets.accounts import mint, stored_or_stand_in
from bot.service.wallets.gifts import pass_chips
from bot.store.records import AdminKind, Outlay
from bot.store.unit_of_work import UnitOfWork

MOST_GIVERS = 25
MOST_GIFTS = 500
"""How many gifts one action takes back. Every other bet waits for it."""


async def return_gifts(services: Services, request: Request[Any], asked: ReturnGifts) -> list[AdminActed]:
    """Make the bans, and move the gifts back, all in one commit. Each ban is an action of its own."""

    async def decide(unit: UnitOfWork) -> list[AdminActed]:
        gifts = await returnable(unit, asked)
        players = await unit.players({account for gift in gifts for account in gift.accounts})
        check_not_named(request.actor, [players[gift.account].user_id for gift in gifts], "gifts_pay_manager")
        # The bans come first, since they return stakes to wallets that a gift may have gone to.
        done = [
            await set_ban(unit, services.engine, request, ban)
            for ban in asked.bans
            if (await stored_or_stand_in(unit, ban.member)).banned_at is None
        ]
        # Beside a ban, even an action that gets nothing back is logged, since it says what is still owed.
        if gifts and (done or any([await _room(unit, gift) for gift in gifts])):
            return [await _take_back(unit, request, gifts), *done]
        if not done:
            raise Refusal("gifts_spent" if gifts else "no_gift_to_return")
        return done

    return await services.admin_log.submit(request, decide)


async def returnable(unit: UnitOfWork, asked: ReturnGifts) -> list[Outlay]:
    """Return the newest gifts that are asked for, and were made since both wallets last began afresh."""
    driver, guild_id = unit.stored.driver, unit.guild_id
    if max(len(asked.givers), len(asked.bans)) > MOST_GIVERS:
        raise Refusal("too_many_givers", most=MOST_GIVERS)
    if not all(0 <= giver <= LARGEST_NUMBER for giver in asked.givers) or not all(
        ban.banned for ban in asked.bans
    ):
        raise Refusal("out_of_range", name="givers")
    season = await unit.stored.latest_bulk_action(guild_id, [AdminKind.SEASON], unit.server.admin_actions + 1)
    since = (season and season.last_account) or 0
    found = set(await queries.unreturned_gift(driver, guild_id, asked.gift) if asked.gift else ())
    for giver in asked.givers:
        found.update(await queries.unreturned_gifts(driver, guild_id, giver, since, MOST_GIFTS))
    gifts = sorted(found, reverse=True)[:MOST_GIFTS]
    accounts = list({account for gift in gifts for account in gift.accounts})
    replaced = await queries.replaced_at(driver, guild_id, season.number if season else 0, accounts)
    return [gift for gift in gifts if all(replaced.get(who, since) < gift.id for who in gift.accounts)]


async def _take_back(unit: UnitOfWork, request: Request[Any], gifts: list[Outlay]) -> AdminActed:
    """Move each gift back, newest first, so that chips that were passed along go back along the same way."""
    number, moved = unit.server.admin_actions + 1, []
    for gift in gifts:
        if chips := await _room(unit, gift):
            giver, receiver = (await unit.players(gift.accounts)).values()
            _, giver = pass_chips(unit, receiver, giver, chips, Reason.GIFT_BACK, number)
            if not giver.user_id:
                # An erased account has no owner to keep them.
                mint(unit, giver, -chips, Reason.TAKE, number)
            unit.run(*queries.note_returned(unit.guild_id, gift, chips))
            moved.append(chips)
    receiver_id, *others = {gift.accounts[1] for gift in gifts}
    action = await begin(
        unit,
        request,
        AdminKind.GIFTS_BACK,
        target=None if others else receiver_id,
        amount=sum(moved),
        code="gifts_returned",
        count=len(moved),
        chips=sum(moved),
        also=[{"code": "gifts_returned_in_part", "most": MOST_GIFTS}] if len(gifts) == MOST_GIFTS else [],
    )
    short = sum(gift.amount - gift.returned for gift in gifts) - sum(moved)
    return await finish(unit, action._replace(wallets=len(moved), short=min(short, HIGHEST_TOTAL)))


async def _room(unit: UnitOfWork, gift: Outlay) -> int:
    """Return how much of a gift its receiver can pay back, and its giver's wallet can hold."""
    giver, receiver = (await unit.players(gift.accounts)).values()
    return max(0, min(gift.amount - gift.returned, receiver.balance, WALLET_CAP - giver.balance))
