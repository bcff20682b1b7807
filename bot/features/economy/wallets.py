"""A player's own wallet: its balance, the daily, and gifts."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.chips import HIGHEST_TOTAL, WALLET_CAP, Reason
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.parsing.durations import DAY, HOUR
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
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
from bot.service.wallets.gifts import pass_chips
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


class Claim(NamedTuple):
    """The next free chips that a player can have, as things stand."""

    chips: int
    at: int | None
    """None if that is now."""
    is_rescue: bool = False
    may_be_more: bool = False
    """Whether a role's bonus could add to it."""
    streak: int = 0
    """Which daily in a row it would be."""
    streak_chips: int = 0
    """How many of its chips are for that."""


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


def day_end(when: float | None, settings: GuildSettings) -> int:
    """The end of the server's day that holds this time."""
    start = settings.daily_hour * HOUR
    return 0 if when is None else int((when - start) // DAY + 1) * DAY + start


def streak_chips(streak: int, settings: GuildSettings) -> int:
    """What the `streak`-th daily in a row has on top of the first."""
    return settings.streak_bonus * (min(streak, settings.streak_days) - 1)


def next_claim(
    player: Player, settings: GuildSettings, now: float, roles: Collection[int] | None = None
) -> Claim:
    """`roles` are the player's, if they are known."""
    bonus = max((chips for role, chips in settings.role_bonuses.items() if role in (roles or ())), default=0)
    tomorrow = day_end(player.daily_at, settings)
    streak = player.streak + 1 if now < tomorrow + DAY else 1
    for_streak = streak_chips(streak, settings)
    daily = Claim(
        chips=settings.daily_chips + bonus + for_streak,
        at=None,
        may_be_more=roles is None and bool(settings.role_bonuses),
        streak=streak,
        streak_chips=for_streak,
    )
    if now >= tomorrow:
        return daily
    rescue_at = 0 if player.rescue_at is None else player.rescue_at + HOUR
    gave_today = now < day_end(player.gift_at, settings)
    if settings.rescue_chips and _is_broke(player, settings) and not gave_today and rescue_at < tomorrow:
        chips = max(settings.rescue_chips, settings.min_bet - player.balance)
        return Claim(chips, rescue_at if rescue_at > now else None, is_rescue=True)
    return daily._replace(at=tomorrow)


class Wallets:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    async def balance(self, request: Request[Any], member: Member) -> Balance:
        """Show a wallet. Asking for one's own opens it, so that the figure told is the figure kept."""
        seen = await self.peek(request.guild_id, member, request.actor.roles)
        if member.user_id != request.member.user_id or seen.player.account or not seen.player.balance:
            return seen

        async def decide(unit: UnitOfWork) -> Balance:
            return _balance(unit, await onlooker_for(unit, member), request.actor.roles)

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def peek(self, guild_id: int, member: Member, roles: Collection[int] = ()) -> Balance:
        """Show a wallet, or what it would open with, and store nothing."""

        async def decide(unit: UnitOfWork) -> Balance:
            return _balance(unit, await player_or_stand_in(unit, member), roles)

        return await self._writer.submit(guild_id, None, decide)

    async def daily(self, request: Request[Any]) -> Daily:
        """Give the daily, or failing that the hourly rescue."""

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
        """Move chips to another player."""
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


def _is_broke(player: Player, settings: GuildSettings) -> bool:
    return not player.staked and player.balance < settings.min_bet


def _balance(unit: UnitOfWork, player: Player, roles: Collection[int]) -> Balance:
    return Balance(
        player=player,
        claim=next_claim(player, unit.settings, unit.now, roles),
        broke=_is_broke(player, unit.settings),
        is_shut_out=is_shut_out(player, unit.now),
    )
