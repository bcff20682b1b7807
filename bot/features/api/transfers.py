"""Chips that another bot gives or takes. Each transfer is an admin action, and is made once."""

import json
from typing import Any

from bot.core.chips import WALLET_CAP, Reason
from bot.core.parsing.durations import DAY
from bot.core.refusal import Refusal
from bot.features.api import queries as api
from bot.features.api.commands import TransferChips, Transferred
from bot.features.api.keys import check_key, digest
from bot.features.api.queries import RememberedTransfer
from bot.service.access import check_reason
from bot.service.admin_log import AdminLog, begin, finish
from bot.service.requests import Member, Request
from bot.service.wallets.accounts import mint, player_for
from bot.service.wallets.directory import Directory
from bot.store.records import API_MEMO, LEFT_SERVER, AdminKind, Player
from bot.store.rows import storable
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

REMEMBERED_SECONDS = 2 * DAY
"""The least time for which an idempotency key holds. It then holds until housekeeping deletes it."""


class ApiTransfers:
    def __init__(self, writer: Writer, admin_log: AdminLog, directory: Directory) -> None:
        self._writer, self._log, self._directory = writer, admin_log, directory

    async def make(self, request: Request[Any], asked: TransferChips) -> Transferred:
        if asked.kind not in (AdminKind.GIVE, AdminKind.TAKE) or not (asked.user_id and asked.chips):
            raise Refusal("out_of_range", name="transfer")
        name, key_hash = await self._name_of(request.guild_id, asked.user_id), digest(asked.idempotency_key)
        reason = storable(check_reason(request.reason))

        async def decide(unit: UnitOfWork) -> Transferred:
            await check_key(unit, request.actor)
            # An admin action is committed before its server's next is decided, so no repeat can miss it.
            if earlier := await api.remembered(unit.stored.driver, unit.guild_id, key_hash):
                if not await _is_repeat(unit, earlier, asked, reason):
                    raise Refusal("idempotency_key_reused", number=earlier.admin_action)
                return Transferred(earlier.admin_action, earlier.balance)
            player = await _wallet(unit, asked.user_id, name)
            action = await begin(
                unit, request, asked.kind, target=player.account, amount=asked.chips, was=player.balance
            )
            balance = _move(unit, player, asked, action.number).balance
            made = RememberedTransfer(
                id=key_hash,
                admin_action=action.number,
                balance=balance,
                expires_at=unit.now + REMEMBERED_SECONDS,
                request_hash=_request_hash(asked, reason),
            )
            unit.run(*api.remember(unit.guild_id, made))
            await finish(unit, action)
            return Transferred(action.number, balance)

        return await self._log.submit(request, decide)

    async def _name_of(self, guild_id: int, user_id: int) -> str | None:
        """Return the name for a user's new wallet, or None if they are a bot or are not on the server."""
        has_wallet = await self._writer.submit(guild_id, None, lambda unit: unit.find_players([user_id]))
        try:
            news = {} if has_wallet else await self._directory.news_of(guild_id, [user_id], sure=True)
        except Refusal:
            raise Refusal("member_unconfirmed") from None
        return news.get(user_id, f"user {user_id}")


def _request_hash(asked: TransferChips, reason: str) -> str:
    """Hash a request with its idempotency key, which is not stored, so that the hash names no member."""
    return digest(json.dumps([asked.idempotency_key, asked.user_id, asked.kind, asked.chips, reason]))


async def _is_repeat(
    unit: UnitOfWork, earlier: RememberedTransfer, asked: TransferChips, reason: str
) -> bool:
    if earlier.request_hash:
        return earlier.request_hash == _request_hash(asked, reason)
    # No migration could make the hash of a transfer stored without one, as that takes its key.
    action = await unit.stored.admin_action(unit.guild_id, earlier.admin_action)
    assert action is not None
    made = (await unit.player(action.target or 0)).user_id, action.kind, action.amount, action.reason
    return made == (asked.user_id, asked.kind, asked.chips, reason)


async def _wallet(unit: UnitOfWork, user_id: int, name: str | None) -> Player:
    if known := (await unit.find_players([user_id])).get(user_id):
        # Being paid is no sign that they have come back.
        return known if known.absent == LEFT_SERVER else await player_for(unit, Member(user_id, known.name))
    if name is None:
        raise Refusal("not_a_member")
    return await player_for(unit, Member(user_id, name))


def _move(unit: UnitOfWork, player: Player, asked: TransferChips, action: int) -> Player:
    if asked.kind == AdminKind.TAKE:
        if asked.chips > player.balance:
            raise Refusal("not_enough_chips", balance=player.balance, chips=asked.chips)
        return mint(unit, player, -asked.chips, Reason.TAKE, action, API_MEMO)
    if player.balance + asked.chips > WALLET_CAP:
        raise Refusal("wallet_full", most=WALLET_CAP)
    return mint(unit, player, asked.chips, Reason.GRANT, action, API_MEMO)
