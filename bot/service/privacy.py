"""A player's say over their own data and play: seeing it, erasing it, and shutting themselves out."""

import re
from dataclasses import replace
from typing import Any

from bot.core.actions import Leave, Move
from bot.core.chips import Reason
from bot.core.refusal import Refusal, quote
from bot.core.spelling import fold
from bot.service.accounts import mint, player_for, player_or_stand_in
from bot.service.floor import Floor
from bot.service.reports import Caller, Report, Stale
from bot.service.wallets import DAY, HOUR
from bot.store import bulk
from bot.store.draft import Draft
from bot.store.reader import Reader
from bot.store.records import WAITS, Player
from bot.store.writer import Writer

LONGEST_BREAK = 5 * 365 * DAY

_UNITS = {
    "h": HOUR,
    "hour": HOUR,
    "d": DAY,
    "day": DAY,
    "w": 7 * DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "y": 365 * DAY,
    "year": 365 * DAY,
}
_ENTRIES_A_QUERY = 1_000


def parse_duration(typed: str) -> int:
    match = re.fullmatch(r"([0-9]{1,5}) ?([a-z]+?)s?", fold(typed))
    seconds = int(match[1]) * _UNITS.get(match[2], 0) if match else 0
    if not HOUR <= seconds <= LONGEST_BREAK:
        raise Refusal(
            f"{quote(typed)} is not a time from an hour to 5 years. Try `12h`, `3d`, `2w` or `6 months`."
        )
    return seconds


class Privacy:
    def __init__(self, writer: Writer, reader: Reader, floor: Floor) -> None:
        self._writer, self._reader, self._floor = writer, reader, floor

    async def export(self, caller: Caller) -> dict[str, Any]:
        """All that this server's casino stores about the caller."""
        guild_id = caller.guild_id

        async def decide(draft: Draft) -> Player:
            stored = await draft.find_players([caller.member.user_id])
            return stored.get(caller.member.user_id) or await player_or_stand_in(draft, caller.member)

        player = await self._writer.submit(guild_id, None, decide)
        deeds = [deed._asdict() for deed in await self._reader.deeds(guild_id, 10_000, player)]
        if not player.account:
            waits = {name: getattr(player, name) for name in WAITS}
            return {"server": str(guild_id), "account": None, "waits": waits, "admin_actions": deeds}
        ledger: list[dict[str, Any]] = []
        while entries := await self._reader.entries(
            guild_id, player.account, 0, _ENTRIES_A_QUERY, ledger[-1]["id"] if ledger else 2**62
        ):
            ledger += [{"id": entry.id, "at": entry.at, **entry.transfer._asdict()} for entry in entries]
        return {
            "server": str(guild_id),
            **player._asdict(),
            "user_id": str(player.user_id),
            "seasons": await self._reader.past_worths(guild_id, player.account),
            "stakes_by_bet": await self._reader.exposures(guild_id, player.account),
            "admin_actions": deeds,
            "ledger": ledger,
        }

    async def erase(self, caller: Caller, named: int | None) -> list[Report]:
        """Melt the caller's chips and unlink their account. Returns the tables that they left.

        `named` is how many chips they were told it would destroy. With more, or None, it raises Stale.
        """
        user_id = caller.member.user_id

        async def decide(draft: Draft) -> list[Report]:
            player = (await draft.find_players([user_id])).get(user_id)
            draft.run(bulk.forget_admin(draft.guild_id, user_id))
            if player is None:
                if await draft.stored.has_deeds_by(draft.guild_id, user_id):
                    return []
                raise Refusal("No account of yours is stored on this server, so there is nothing to erase.")
            if player.staked:
                raise Refusal(
                    f"Erasing waits until no bet rides, and you have {player.staked:,} at stake. "
                    "Take your bets back or let them be decided, then press it again."
                )
            if named is None or player.balance > named:
                raise Stale("That button is out of date, so nothing was erased. Here is a fresh one.")
            tables = await self._leave(draft, player.account)
            player = mint(draft, await draft.player(player.account), -player.balance, Reason.ERASE)
            # An empty wallet must not be a way to the rescue.
            draft.erase(draft.amend(player, rescue_at=int(draft.now)))
            draft.run(*bulk.forget_account(draft.guild_id, player.account))
            return [replace(r, players=await draft.players(r.players)) for r in tables]

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def exclude(self, caller: Caller, seconds: int) -> tuple[int, list[Report]]:
        """Shut the caller out. It can be lengthened, never shortened.

        Returns its end, and the tables they left.
        """

        async def decide(draft: Draft) -> tuple[int, list[Report]]:
            player = await player_for(draft, caller.member)
            until = max(player.excluded_until or 0, int(draft.now) + seconds)
            draft.amend(player, excluded_until=until)
            return until, await self._leave(draft, player.account)

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def _leave(self, draft: Draft, account: int) -> list[Report]:
        """A sealed table lets nobody leave. That seat goes Inactive later, by idling."""
        seats = {p: t.state.seat_of(account) for p, t in draft.tables().items() if not t.state.seal}
        seated = [place for place, seat in seats.items() if seat and seat.active]
        return [await self._floor.enforce(draft, place, Move(account, Leave())) for place in seated]
