"""What admins do to one wallet or one channel."""

from typing import Any

from bot.core.chips import WALLET_CAP, Reason
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.features.admin import queries
from bot.features.admin.reset import reset_wallets
from bot.service.admin_log import AdminLog, begin, finish
from bot.service.events import AdminActed
from bot.service.requests import Member, Request
from bot.service.tables.engine import TableEngine
from bot.service.tables.voiding import close_tables, void
from bot.service.wallets.accounts import mint, onlooker_for, player_for, replace_wallet
from bot.service.wallets.sessions import end_sessions
from bot.store.records import AdminKind
from bot.store.unit_of_work import UnitOfWork

_REASONS = {AdminKind.SET: Reason.SET, AdminKind.GIVE: Reason.GRANT, AdminKind.TAKE: Reason.TAKE}


class SingleActions:
    def __init__(self, admin_log: AdminLog, engine: TableEngine) -> None:
        self._log, self._engine = admin_log, engine

    async def change_wallet(
        self, request: Request[Any], kind: AdminKind, member: Member, amount: str
    ) -> AdminActed:
        """Set a wallet, or give to it or take from it."""
        if kind not in _REASONS:
            raise Refusal("out_of_range", name="kind")
        sized = parse_amount(amount, allow_zero=kind is AdminKind.SET)

        async def decide(unit: UnitOfWork) -> AdminActed:
            player = await player_for(unit, member)
            action = await begin(unit, request, kind, target=player.account, was=player.balance)
            most = {
                AdminKind.SET: WALLET_CAP,
                AdminKind.GIVE: WALLET_CAP - player.balance,
                AdminKind.TAKE: player.balance,
            }[kind]
            chips = amount_of(sized, on_hand=player.balance, most=most)
            if kind is AdminKind.TAKE and not 0 < chips <= most:
                code = "too_much_taken_from_player" if player.staked else "too_much_taken"
                raise Refusal(code, balance=most, staked=player.staked, chips=chips)
            if chips > most or (kind is AdminKind.GIVE and chips < 1):
                raise Refusal("grant_out_of_range", most=WALLET_CAP)
            if kind is AdminKind.SET:
                replace_wallet(unit, player, chips, Reason.SET, action.number)
            else:
                mint(unit, player, chips if kind is AdminKind.GIVE else -chips, _REASONS[kind], action.number)
            return await finish(unit, action._replace(amount=chips))

        return await self._log.submit(request, decide)

    async def reset(self, request: Request[Any], member: Member) -> AdminActed:
        """Void a member's live bets, then set their wallet to the starting chips."""

        async def decide(unit: UnitOfWork) -> AdminActed:
            player, chips = await onlooker_for(unit, member), unit.settings.starting_chips
            action = await begin(unit, request, AdminKind.RESET, target=player.account, amount=chips)
            return await finish(unit, action, await reset_wallets(unit, self._engine, action, [player]))

        return await self._log.submit(request, decide)

    async def set_ban(self, request: Request[Any], member: Member, *, banned: bool) -> AdminActed:
        """Ban or unban a member. A ban returns their stakes and takes them off every table."""

        async def decide(unit: UnitOfWork) -> AdminActed:
            player = await onlooker_for(unit, member)
            if (player.banned_at is not None) == banned:
                raise Refusal("already_banned" if banned else "not_banned")
            action = await begin(
                unit, request, AdminKind.BAN if banned else AdminKind.UNBAN, target=player.account
            )
            if not banned:
                unit.run(queries.forget_ban_reason(unit.guild_id, player))
                unit.amend(player, banned_at=None, ban_action=None)
                return await finish(unit, action)
            unit.amend(player, banned_at=int(unit.now), ban_action=action.number)
            end_sessions(unit, player.account)
            return await finish(unit, action, await void(unit, self._engine, {player.account}, eject=True))

        return await self._log.submit(request, decide)

    async def close(self, request: Request[Any]) -> AdminActed:
        """Close the tables in the caller's channel, call off what is booked there, and return every stake."""

        async def decide(unit: UnitOfWork) -> AdminActed:
            booked = (key for feature in self._engine.features for key in feature.bookings(unit))
            if not any(key.channel_id == request.channel.id for key in (*unit.tables(), *booked)):
                raise Refusal("no_table_to_close")
            action = await begin(
                unit, request, AdminKind.CLOSE, code="tables_closed", channel=request.channel.id
            )
            return await finish(unit, action, await close_tables(unit, self._engine, request.channel.id))

        return await self._log.submit(request, decide)
