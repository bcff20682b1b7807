"""A player's own wallet: its balance, the daily, and gifts."""

from collections.abc import Collection
from typing import Any

from bot.core.chips import HIGHEST_TOTAL, WALLET_CAP, Reason
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.features.economy.commands import Balance, ClaimDaily, Daily, Gift, Give, ShowBalance
from bot.service.admin_log import is_archiving
from bot.service.requests import Request
from bot.service.wallets.accounts import (
    check_membership,
    check_welcome,
    is_shut_out,
    mint,
    onlooker_for,
    player_for,
    player_or_stand_in,
)
from bot.service.wallets.claims import day_end, is_broke, next_claim
from bot.service.wallets.gifts import pass_chips
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


class Wallets:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    async def balance(self, request: Request[Any], asked: ShowBalance) -> Balance:
        """Show a wallet. A newcomer who asks for their own has it opened, so the balance shown is kept."""
        member = asked.member or request.member

        async def peek(unit: UnitOfWork) -> Balance:
            return _balance(unit, await player_or_stand_in(unit, member), request.actor.roles)

        async def open_wallet(unit: UnitOfWork) -> Balance:
            return _balance(unit, await onlooker_for(unit, member), request.actor.roles)

        seen = await self._writer.submit(request.guild_id, None, peek)
        if member.user_id != request.member.user_id or seen.player.account or not seen.player.balance:
            return seen
        return await self._writer.submit(request.guild_id, request.action_id, open_wallet)

    async def daily(self, request: Request[Any], _asked: ClaimDaily) -> Daily:
        """Give the daily chips or, if those are taken, the hourly rescue."""

        async def decide(unit: UnitOfWork) -> Daily:
            player, settings = await player_for(unit, request.member), unit.settings
            check_welcome(player, unit.now)
            if await is_archiving(unit):
                raise Refusal("season_starting")
            claim = next_claim(player, settings, unit.now, request.actor.roles)
            if claim is None:
                raise Refusal("only_rescue" if settings.rescue_chips else "daily_off", least=settings.min_bet)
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

    async def give(self, request: Request[Any], asked: Give) -> Gift:
        if asked.member.user_id == request.member.user_id:
            raise Refusal("gift_to_self")
        sized = parse_amount(asked.amount)

        async def decide(unit: UnitOfWork) -> Gift:
            giver, taker = await player_for(unit, request.member), await player_for(unit, asked.member)
            check_welcome(giver, unit.now)
            if is_shut_out(taker, unit.now):
                raise Refusal("cannot_take_gifts")
            if unit.server.bulk_action:
                raise Refusal("gifts_wait")
            check_membership(unit, request.actor, "too_new_to_give")
            settings = unit.settings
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
            giver = unit.amend(giver, gift_at=day, gifted=min(given + chips, HIGHEST_TOTAL))
            return Gift(chips, giver, taker)

        return await self._writer.submit(request.guild_id, request.action_id, decide)


def _balance(unit: UnitOfWork, player: Player, roles: Collection[int]) -> Balance:
    return Balance(
        player=player,
        claim=next_claim(player, unit.settings, unit.now, roles),
        broke=is_broke(player, unit.settings),
        is_shut_out=is_shut_out(player, unit.now),
    )
