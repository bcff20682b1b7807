"""A player's own wallet: its balance, the daily, and gifts."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.chips import HIGHEST_TOTAL, WALLET_CAP, Reason
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.service.admin_log import is_archiving
from bot.service.requests import Member, Request
from bot.service.wallets.accounts import (
    check_membership,
    check_welcome,
    is_shut_out,
    mint,
    onlooker_for,
    player_for,
    player_or_stand_in,
)
from bot.service.wallets.claims import Claim, day_end, is_broke, next_claim
from bot.service.wallets.gifts import pass_chips
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


@dataclass(frozen=True)
class Balance:
    player: Player
    claim: Claim
    broke: bool
    is_shut_out: bool


class Daily(NamedTuple):
    given: Claim
    balance: Balance


class Gift(NamedTuple):
    chips: int
    giver: Player
    taker: Player


class Wallets:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    async def balance(self, request: Request[Any], member: Member) -> Balance:
        """Show a wallet. A newcomer who asks for their own has it opened, so the balance shown is kept."""
        seen = await self.peek(request.guild_id, member, request.actor.roles)
        if member.user_id != request.member.user_id or seen.player.account or not seen.player.balance:
            return seen

        async def decide(unit: UnitOfWork) -> Balance:
            return _balance(unit, await onlooker_for(unit, member), request.actor.roles)

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def peek(self, guild_id: int, member: Member, roles: Collection[int] = ()) -> Balance:
        """Show a wallet, or the balance that it would open with, without storing anything."""

        async def decide(unit: UnitOfWork) -> Balance:
            return _balance(unit, await player_or_stand_in(unit, member), roles)

        return await self._writer.submit(guild_id, None, decide)

    async def daily(self, request: Request[Any]) -> Daily:
        """Give the daily chips or, if those are taken, the hourly rescue."""

        async def decide(unit: UnitOfWork) -> Daily:
            player, settings = await player_for(unit, request.member), unit.settings
            check_welcome(player, unit.now)
            if await is_archiving(unit):
                raise Refusal("season_starting")
            claim = next_claim(player, settings, unit.now, request.actor.roles)
            if claim.at is not None:
                raise Refusal("daily_taken", chips=claim.chips, at=claim.at)
            if player.balance + claim.chips > WALLET_CAP:
                raise Refusal("daily_over_cap", most=WALLET_CAP)
            player = mint(unit, player, claim.chips, Reason.RESCUE if claim.is_rescue else Reason.DAILY)
            if claim.is_rescue:
                player = unit.amend(player, rescue_at=int(unit.now))
            else:
                player = unit.amend(player, daily_at=day_end(unit.now, settings) - 1, streak=claim.streak)
            return Daily(claim, _balance(unit, player, request.actor.roles))

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def give(self, request: Request[Any], member: Member, amount: str) -> Gift:
        if member.user_id == request.member.user_id:
            raise Refusal("gift_to_self")
        sized = parse_amount(amount)

        async def decide(unit: UnitOfWork) -> Gift:
            giver, taker, settings = (
                await player_for(unit, request.member),
                await player_for(unit, member),
                unit.settings,
            )
            _check_giving(unit, request, giver, taker)
            gave_today = unit.now < day_end(giver.gift_at, settings)
            given, day = (giver.gifted, giver.gift_at) if gave_today else (0, day_end(unit.now, settings) - 1)
            allowed = max(0, settings.gift_cap - given) if settings.gift_cap else WALLET_CAP
            limits = {
                "gift_over_balance": giver.balance,
                "gift_does_not_fit": WALLET_CAP - taker.balance,
                "gift_over_cap": allowed,
            }
            most = min(limits.values())
            chips = amount_of(sized, on_hand=giver.balance, most=most)
            for code, limit in limits.items():
                if max(chips, 1) > limit:
                    raise Refusal(
                        code,
                        most=limit,
                        cap=settings.gift_cap,
                        wallet_cap=WALLET_CAP,
                        try_amount=str(most) if most > 0 else None,
                    )
            if not chips:
                raise Refusal("gift_too_small")
            giver, taker = pass_chips(unit, giver, taker, chips, Reason.GIFT)
            return Gift(
                chips, unit.amend(giver, gift_at=day, gifted=min(given + chips, HIGHEST_TOTAL)), taker
            )

        return await self._writer.submit(request.guild_id, request.action_id, decide)


def _check_giving(unit: UnitOfWork, request: Request[Any], giver: Player, taker: Player) -> None:
    check_welcome(giver, unit.now)
    if is_shut_out(taker, unit.now):
        raise Refusal("cannot_take_gifts")
    if unit.server.bulk_action:
        raise Refusal("gifts_wait")
    check_membership(unit, request.actor, "too_new_to_give")


def _balance(unit: UnitOfWork, player: Player, roles: Collection[int]) -> Balance:
    return Balance(
        player=player,
        claim=next_claim(player, unit.settings, unit.now, roles),
        broke=is_broke(player, unit.settings),
        is_shut_out=is_shut_out(player, unit.now),
    )
