"""A player's own wallet: its balance, and the daily."""

from dataclasses import dataclass

from bot.core.chips import WALLET_CAP, Reason
from bot.core.refusal import Refusal
from bot.service.accounts import mint, player_for, player_or_stand_in, staked_by
from bot.service.reports import Caller, Member
from bot.store.draft import Draft
from bot.store.records import Player
from bot.store.writer import Writer

DAILY_CHIPS = 250
_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Statement:
    name: str
    balance: int
    staked: int
    next_daily: int | None
    """None while today's is still to be had."""
    broke: bool


def next_daily(player: Player, now: float) -> int | None:
    """When the player's next daily comes, or None if it is there now. Days are UTC."""
    if player.daily_at is None:
        return None
    midnight = (player.daily_at // _DAY + 1) * _DAY
    return midnight if now < midnight else None


class Wallets:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    async def balance(self, caller: Caller, member: Member) -> Statement:
        """Show a wallet. Asking for one's own opens it, so that the figure told is the figure kept."""
        if member.user_id != caller.member.user_id:
            return await self.peek(caller.guild_id, member)

        async def decide(draft: Draft) -> Statement:
            return _statement(draft, await player_for(draft, member))

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def peek(self, guild_id: int, member: Member) -> Statement:
        """Show a wallet, or what it would open with, and store nothing."""

        async def decide(draft: Draft) -> Statement:
            return _statement(draft, await player_or_stand_in(draft, member))

        return await self._writer.submit(guild_id, None, decide)

    async def daily(self, caller: Caller) -> Statement:
        async def decide(draft: Draft) -> Statement:
            player = await player_for(draft, caller.member)
            if (when := next_daily(player, draft.now)) is not None:
                raise Refusal(f"You have had today's chips. The next come at midnight UTC, <t:{when}:R>.")
            if player.balance + DAILY_CHIPS > WALLET_CAP:
                raise Refusal(f"The daily stops at {WALLET_CAP:,} chips a wallet. Spend some first.")
            return _statement(
                draft, draft.amend(mint(draft, player, DAILY_CHIPS, Reason.DAILY), daily_at=int(draft.now))
            )

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)


def _statement(draft: Draft, player: Player) -> Statement:
    staked = staked_by(draft, player.account)
    broke = not staked and player.balance < draft.house.min_bet
    return Statement(player.name, player.balance, staked, next_daily(player, draft.now), broke)
