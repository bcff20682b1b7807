"""What admins do to one wallet or one channel."""

from typing import Any

from bot.core.chips import WALLET_CAP, Reason
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.features.admin import queries
from bot.features.admin.commands import ChangeWallet, CloseTables, ResetWallet, SetBan
from bot.features.admin.reset import reset_wallets
from bot.service.admin_log import begin, finish
from bot.service.events import AdminActed
from bot.service.requests import Request
from bot.service.services import Services
from bot.service.tables.engine import TableEngine
from bot.service.tables.voiding import close_tables, void
from bot.service.wallets.accounts import mint, onlooker_for, player_for, replace_wallet
from bot.service.wallets.sessions import end_sessions
from bot.store.records import AdminKind
from bot.store.unit_of_work import UnitOfWork

_REASONS = {AdminKind.SET: Reason.SET, AdminKind.GIVE: Reason.GRANT, AdminKind.TAKE: Reason.TAKE}


class SingleActions:
    def __init__(self, services: Services) -> None:
        self._log, self._engine = services.admin_log, services.engine

    async def change_wallet(self, request: Request[Any], asked: ChangeWallet) -> AdminActed:
        """Set a wallet, or give to it or take from it."""
        if (kind := asked.kind) not in _REASONS:
            raise Refusal("out_of_range", name="kind")
        sized = parse_amount(asked.amount, allow_zero=kind is AdminKind.SET)

        async def decide(unit: UnitOfWork) -> AdminActed:
            player = await player_for(unit, asked.member)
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

    async def reset(self, request: Request[Any], asked: ResetWallet) -> AdminActed:
        """Void a member's live bets, then set their wallet to the starting chips."""

        async def decide(unit: UnitOfWork) -> AdminActed:
            player, chips = await onlooker_for(unit, asked.member), unit.settings.starting_chips
            action = await begin(unit, request, AdminKind.RESET, target=player.account, amount=chips)
            return await finish(unit, action, await reset_wallets(unit, self._engine, action, [player]))

        return await self._log.submit(request, decide)

    async def set_ban(self, request: Request[Any], asked: SetBan) -> AdminActed:
        """Ban or unban a member. A ban returns their stakes and takes them off every table."""
        return await self._log.submit(request, lambda unit: set_ban(unit, self._engine, request, asked))

    async def close(self, request: Request[Any], _asked: CloseTables) -> AdminActed:
        """Close the tables in the caller's channel, call off what is booked there, and return every stake."""
        channel_id = request.channel.id

        async def decide(unit: UnitOfWork) -> AdminActed:
            booked = (key for feature in self._engine.features for key in feature.bookings(unit))
            if not any(key.channel_id == channel_id for key in (*unit.tables(), *booked)):
                raise Refusal("no_table_to_close")
            action = await begin(unit, request, AdminKind.CLOSE, code="tables_closed", channel=channel_id)
            return await finish(unit, action, await close_tables(unit, self._engine, channel_id))

        return await self._log.submit(request, decide)


async def set_ban(unit: UnitOfWork, engine: TableEngine, request: Request[Any], asked: SetBan) -> AdminActed:
    player, banned = await onlooker_for(unit, asked.member), asked.banned
    if (player.banned_at is not None) == banned:
        raise Refusal("already_banned" if banned else "not_banned")
    kind = AdminKind.BAN if banned else AdminKind.UNBAN
    action = await begin(unit, request, kind, target=player.account)
    if not banned:
        unit.run(queries.forget_ban_reason(unit.guild_id, player))
        unit.amend(player, banned_at=None, ban_action=None)
        return await finish(unit, action)
    unit.amend(player, banned_at=int(unit.now), ban_action=action.number)
    end_sessions(unit, player.account)
    return await finish(unit, action, await void(unit, engine, {player.account}, eject=True))
