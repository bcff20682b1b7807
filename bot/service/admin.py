"""What admins do to wallets and tables. Whoever calls these has checked that the caller is one."""

from dataclasses import dataclass, replace

from bot.core.actions import Close, Void
from bot.core.amounts import amount_of, parse_amount
from bot.core.chips import WALLET_CAP, Reason
from bot.core.events import Voided
from bot.core.refusal import Refusal
from bot.service.accounts import mint, player_for, staked_by
from bot.service.floor import Floor
from bot.service.reports import Caller, Member, Report
from bot.store.draft import Draft
from bot.store.writer import Writer


@dataclass(frozen=True)
class WalletSet:
    name: str
    was: int
    balance: int
    staked: int


@dataclass(frozen=True)
class Reset:
    balance: int
    tables: tuple[Report, ...]
    """Those at which bets were voided."""

    @property
    def voided(self) -> int:
        return sum(
            event.chips for table in self.tables for event in table.events if isinstance(event, Voided)
        )


class Admin:
    def __init__(self, writer: Writer, floor: Floor) -> None:
        self._writer, self._floor = writer, floor

    async def set_wallet(self, caller: Caller, member: Member, amount: str) -> WalletSet:
        async def decide(draft: Draft) -> WalletSet:
            player = await player_for(draft, member)
            balance = amount_of(
                parse_amount(amount, allow_zero=True), on_hand=player.balance, most=WALLET_CAP
            )
            if balance > WALLET_CAP:
                raise Refusal(f"A wallet can be set to {WALLET_CAP:,} at most. Pick a smaller amount.")
            mint(draft, player, balance - player.balance, Reason.SET)
            return WalletSet(member.name, player.balance, balance, staked_by(draft, player.account))

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def reset(self, caller: Caller, member: Member | None) -> Reset:
        """Void the live bets of one member, or of everyone, then set their wallets to the starting chips."""

        async def decide(draft: Draft) -> Reset:
            account = (await player_for(draft, member)).account if member else None
            places = [
                place
                for place, table in draft.tables().items()
                if any(seat.wagers and account in (None, seat.account) for seat in table.state.seats)
            ]
            reports = [
                self._floor.apply(draft, await self._floor.survey(draft, place), Void(account))
                for place in places
            ]
            players = await draft.players() if account is None else [await draft.player(account)]
            chips = draft.house.starting_chips
            for player in players:
                mint(draft, player, chips - player.balance, Reason.RESET)
            return Reset(chips, tuple([await _with_new_balances(draft, r) for r in reports]))

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def close(self, caller: Caller) -> list[Report]:
        """Close the tables in the caller's channel, and return every stake."""

        async def decide(draft: Draft) -> list[Report]:
            places = [place for place in draft.tables() if place.channel_id == caller.channel_id]
            if not places:
                raise Refusal("No table is open in this channel. Use `/casino close` where the table is.")
            reports = [self._floor.apply(draft, await self._floor.survey(draft, p), Close()) for p in places]
            return [await _with_new_balances(draft, report) for report in reports]

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)


async def _with_new_balances(draft: Draft, report: Report) -> Report:
    """Bring a report up to date with what the same action did to its players afterwards."""
    return replace(report, players={account: await draft.player(account) for account in report.players})
