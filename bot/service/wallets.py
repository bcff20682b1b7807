"""A player's own wallet: its balance, the daily, and gifts."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.amounts import amount_of, parse_amount
from bot.core.chips import GIFTS, HIGHEST_TALLY, WALLET_CAP, Reason, Transfer, counted
from bot.core.house import House
from bot.core.refusal import Refusal
from bot.service.accounts import (
    check_welcome,
    is_shut_out,
    mint,
    onlooker_for,
    player_for,
    player_or_stand_in,
)
from bot.service.deeds import is_archiving
from bot.service.reports import Caller, Member
from bot.store.draft import Draft
from bot.store.records import Player
from bot.store.writer import Writer

HOUR = 60 * 60
DAY = 24 * HOUR


class Claim(NamedTuple):
    """The next free chips that a player can have, as things stand."""

    chips: int
    at: int | None
    """None if that is now."""
    is_rescue: bool = False
    may_be_more: bool = False
    """Whether a role's bonus could add to it."""


@dataclass(frozen=True)
class Statement:
    player: Player
    claim: Claim
    broke: bool


def day_end(when: float | None, house: House) -> int:
    """The end of the server's day that holds this time."""
    start = house.daily_hour * HOUR
    return 0 if when is None else int((when - start) // DAY + 1) * DAY + start


def next_claim(player: Player, house: House, now: float, roles: Collection[int] | None = None) -> Claim:
    """`roles` are the player's, if they are known."""
    bonus = max((chips for role, chips in house.role_bonuses.items() if role in (roles or ())), default=0)
    daily = Claim(house.daily_chips + bonus, None, may_be_more=roles is None and bool(house.role_bonuses))
    tomorrow = day_end(player.daily_at, house)
    if now >= tomorrow:
        return daily
    rescue_at = 0 if player.rescue_at is None else player.rescue_at + HOUR
    gave_today = now < day_end(player.gift_at, house)
    if house.rescue_chips and _is_broke(player, house) and not gave_today and rescue_at < tomorrow:
        chips = max(house.rescue_chips, house.min_bet - player.balance)
        return Claim(chips, rescue_at if rescue_at > now else None, is_rescue=True)
    return daily._replace(at=tomorrow)


class Wallets:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    async def balance(self, caller: Caller, member: Member) -> Statement:
        """Show a wallet. Asking for one's own opens it, so that the figure told is the figure kept."""
        seen = await self.peek(caller.guild_id, member, caller.roles)
        if member.user_id != caller.member.user_id or seen.player.account or not seen.player.balance:
            return seen

        async def decide(draft: Draft) -> Statement:
            return _statement(draft, await onlooker_for(draft, member), caller.roles)

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def peek(self, guild_id: int, member: Member, roles: Collection[int] = ()) -> Statement:
        """Show a wallet, or what it would open with, and store nothing."""

        async def decide(draft: Draft) -> Statement:
            return _statement(draft, await player_or_stand_in(draft, member), roles)

        return await self._writer.submit(guild_id, None, decide)

    async def daily(self, caller: Caller) -> tuple[Claim, Statement]:
        """Give the daily, or failing that the hourly rescue. Returns what was given."""

        async def decide(draft: Draft) -> tuple[Claim, Statement]:
            player, house = await player_for(draft, caller.member), draft.house
            check_welcome(player, draft.now)
            if await is_archiving(draft):
                raise Refusal("A new season is starting. Try again in a moment.")
            claim = next_claim(player, house, draft.now, caller.roles)
            if claim.at is not None:
                raise Refusal(
                    f"You have had your free chips for now. The next {claim.chips:,} come <t:{claim.at}:R>."
                )
            if player.balance + claim.chips > WALLET_CAP:
                raise Refusal(f"The daily stops at {WALLET_CAP:,} chips a wallet. Spend some first.")
            player = mint(draft, player, claim.chips, Reason.RESCUE if claim.is_rescue else Reason.DAILY)
            if claim.is_rescue:
                player = draft.amend(player, rescue_at=int(draft.now))
            else:
                player = draft.amend(player, daily_at=day_end(draft.now, house) - 1)
            return claim, _statement(draft, player, caller.roles)

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def give(self, caller: Caller, member: Member, amount: str) -> tuple[int, Player, Player]:
        """Move chips to another player. Returns how many, and both players after it."""
        if member.user_id == caller.member.user_id:
            raise Refusal("You cannot give chips to yourself. Name another player.")
        sized = parse_amount(amount)

        async def decide(draft: Draft) -> tuple[int, Player, Player]:
            giver, taker, house = (
                await player_for(draft, caller.member),
                await player_for(draft, member),
                draft.house,
            )
            _check_giving(draft, caller, giver, taker)
            gave_today = draft.now < day_end(giver.gift_at, house)
            given, day = (giver.gifted, giver.gift_at) if gave_today else (0, day_end(draft.now, house) - 1)
            allowed = max(0, house.gift_cap - given) if house.gift_cap else WALLET_CAP
            limits = {
                f"You have {counted(giver.balance)} to give.": giver.balance,
                f"Gifts stop at {WALLET_CAP:,} chips a wallet, and theirs has no room for that.": WALLET_CAP
                - taker.balance,
                f"Gifts here stop at {counted(house.gift_cap)} a day, "
                f"and you have {allowed:,} left today.": allowed,
            }
            most = min(limits.values())
            chips = amount_of(sized, on_hand=giver.balance, most=most)
            for cause, limit in limits.items():
                if max(chips, 1) > limit:
                    raise Refusal(f"{cause} Nothing was moved.", try_amount=str(most) if most > 0 else None)
            if not chips:
                raise Refusal("That comes to less than 1 chip. Give at least 1.")
            giver = draft.post(
                Transfer(giver.account, GIFTS, chips, giver.account, Reason.GIFT, str(taker.account)), giver
            )
            taker = draft.post(
                Transfer(GIFTS, taker.account, chips, taker.account, Reason.GIFT, str(giver.account)), taker
            )
            return chips, draft.amend(giver, gift_at=day, gifted=min(given + chips, HIGHEST_TALLY)), taker

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)


def _check_giving(draft: Draft, caller: Caller, giver: Player, taker: Player) -> None:
    check_welcome(giver, draft.now)
    if is_shut_out(taker, draft.now):
        raise Refusal("That player cannot take gifts just now. Nothing was moved.")
    if draft.server.sweeping:
        raise Refusal("An admin's change is still going through the wallets. Try again in a moment.")
    days = draft.house.gift_after_days
    allowed_at = (draft.now if caller.joined_at is None else caller.joined_at) + days * DAY
    if days and draft.now < allowed_at:
        raise Refusal(
            f"Members here can give after {counted(days, 'day')}. For you that is <t:{int(allowed_at)}:R>."
        )


def _is_broke(player: Player, house: House) -> bool:
    return not player.staked and player.balance < house.min_bet


def _statement(draft: Draft, player: Player, roles: Collection[int]) -> Statement:
    return Statement(
        player, next_claim(player, draft.house, draft.now, roles), _is_broke(player, draft.house)
    )
