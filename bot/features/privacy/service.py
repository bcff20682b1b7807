"""A player's say over their own data and play: seeing it, erasing it, and shutting themselves out."""

from typing import Any

from bot.core.chips import Transfer
from bot.core.parsing.durations import DAY, HOUR, seconds_in
from bot.core.refusal import Refusal
from bot.features.api import queries as api
from bot.features.shop import orders
from bot.features.shop import queries as shop
from bot.features.tournaments import queries as tournaments
from bot.features.tournaments.rules import Tier
from bot.service.requests import Request
from bot.service.tables.engine import TableEngine
from bot.service.tables.fairness import hash_of
from bot.service.wallets.accounts import player_for, stored_or_stand_in
from bot.service.wallets.badges import badges_of
from bot.service.wallets.coaching import progress_of
from bot.service.wallets.departures import erase_admin, erase_player, exclude_player
from bot.service.workers.turns import Turns
from bot.store.reader import Reader
from bot.store.records import RENAMED, WAITS
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

LONGEST_BREAK = 5 * 365 * DAY

_ENTRIES_A_QUERY = 1_000
_MOST_ADMIN_ACTIONS = 1_000_000
"""Each transfer through the API is one, so a player may have many."""


def parse_duration(typed: str) -> int:
    seconds = seconds_in(typed) or 0
    if not HOUR <= seconds <= LONGEST_BREAK:
        raise Refusal("not_a_duration", typed=typed)
    return seconds


class Privacy:
    def __init__(self, writer: Writer, reader: Reader, engine: TableEngine, long_reads: Turns) -> None:
        self._long_reads = long_reads
        self._writer, self._reader, self._engine = writer, reader, engine

    async def export(self, request: Request[Any]) -> dict[str, Any]:
        """All that this server's casino stores about the player."""
        with self._long_reads.take(request.member.user_id):
            return await self._export(request)

    async def _export(self, request: Request[Any]) -> dict[str, Any]:
        guild_id = request.guild_id
        player = await self._writer.submit(
            guild_id, None, lambda unit: stored_or_stand_in(unit, request.member)
        )
        admin_actions = [
            action._asdict()
            for action in await self._reader.admin_actions(guild_id, _MOST_ADMIN_ACTIONS, player)
        ]
        by_user = {
            "admin_actions": admin_actions,
            **await self._in_the_shop(guild_id, request.member.user_id),
        }
        if not player.account:
            waits = {name: getattr(player, name) for name in WAITS}
            return {"server": str(guild_id), "account": None, "waits": waits, **by_user}
        seasons = await self._reader.past_seasons(guild_id, player.account)
        ledger: list[dict[str, Any]] = []
        while entries := await self._reader.entries(
            guild_id, player.account, 0, _ENTRIES_A_QUERY, ledger[-1]["id"] if ledger else 2**62
        ):
            ledger += [{"id": entry.id, "at": entry.at, **_by_column(entry.transfer)} for entry in entries]
        return {
            "server": str(guild_id),
            **player._asdict(),
            "user_id": str(player.user_id),
            "coaching": progress_of(player),
            "badges": badges_of(player),
            "seasons": {season: chips for season, chips, _ in seasons},
            "season_scores": {season: score for season, _, score in seasons},
            "stakes_by_bet": await self._reader.exposures(guild_id, player.account),
            "felt_sessions": [
                {"channel": str(session.channel_id), "expires_at": int(session.expires_at)}
                for session in await self._reader.sessions_of(guild_id, player.account)
            ],
            "machines": {
                game: {"next_hash": hash_of(machine.seed), "last_result": machine.last_round}
                for game, machine in (await self._reader.machines_of(guild_id, player.account)).items()
            },
            "tournaments": [
                {"game": one.game, "channel": str(one.channel_id), "stage": one.stage, "entry": one.entry}
                | {"ended_at": one.ended_at, **entrant._asdict()}
                | {"sat_out": int(entrant.tier in (Tier.SELDOM, Tier.NEVER_BET))}
                for one in await tournaments.entered_by(self._reader.driver, guild_id, player.account)
                for entrant in one.entrants
                if entrant.account == player.account
            ],
            "api_transfers": [
                {"admin_action": one.admin_action, "balance": one.balance, "expires_at": int(one.expires_at)}
                for one in await api.remembered_for(self._reader.driver, guild_id, player.account)
            ],
            **by_user,
            "ledger": ledger,
        }

    async def _in_the_shop(self, guild_id: int, user_id: int) -> dict[str, Any]:
        listings = await shop.listings(self._reader.driver, guild_id)
        return {
            "shop_orders": [
                {"role": str(o.role_id), "price": o.price, "bought_at": o.bought_at, "ends_at": o.ends_at}
                for o in await shop.orders_of(self._reader.driver, guild_id, user_id)
            ],
            "roles_listed": [str(role) for role, listing in listings.items() if listing.listed_by == user_id],
        }

    async def erase(self, request: Request[Any], named: int | None) -> None:
        """Melt the player's chips, if they are no more than were `named`, and unlink their account."""
        user_id = request.member.user_id

        async def decide(unit: UnitOfWork) -> None:
            player = (await unit.find_players([user_id])).get(user_id)
            if is_admin := await unit.stored.has_admin_actions_by(unit.guild_id, user_id):
                erase_admin(unit, user_id)
            await orders.forget(unit, user_id)
            if player is None:
                if is_admin:
                    return
                raise Refusal("nothing_to_erase")
            if entered := [one.channel_id for one in unit.tournaments() if player.account in one.accounts]:
                raise Refusal("erase_after_tournament", channel=entered[0])
            if player.staked:
                raise Refusal("bets_still_ride", staked=player.staked)
            if named is None or player.balance > named:
                raise Refusal("erase_button_stale", account=player)
            await erase_player(unit, self._engine, player)

        await self._writer.submit(request.guild_id, request.action_id, decide)

    async def exclude(self, request: Request[Any], seconds: int) -> int:
        """Shut the player out, and return until when. It can be lengthened, never shortened."""
        if not HOUR <= seconds <= LONGEST_BREAK:
            raise Refusal("out_of_range", name="duration")

        async def decide(unit: UnitOfWork) -> int:
            player = await player_for(unit, request.member)
            until = max(player.excluded_until or 0, int(unit.now) + seconds)
            await exclude_player(unit, self._engine, player, until)
            return until

        return await self._writer.submit(request.guild_id, request.action_id, decide)


def _by_column(transfer: Transfer) -> dict[str, Any]:
    return {RENAMED.get(name, name): value for name, value in transfer._asdict().items()}
