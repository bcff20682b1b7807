"""Playing at tables, and looking at them."""

from dataclasses import replace
from functools import partial

from bot.core.actions import Abandon, Command, Move, PlaceBets
from bot.core.amounts import Chip
from bot.core.chips import HIGHEST_MAX_BET
from bot.core.refusal import Refusal, listed
from bot.service.accounts import check_welcome, player_for, player_or_stand_in
from bot.service.deeds import is_archiving
from bot.service.floor import Floor
from bot.service.reports import UNSTAMPED, Caller, Member, Report, Stale, Stamp
from bot.service.setting_values import read_number
from bot.store.draft import Draft
from bot.store.records import Place
from bot.store.writer import Writer


class Tables:
    def __init__(self, writer: Writer, floor: Floor) -> None:
        self._writer, self._floor = writer, floor

    async def play(self, caller: Caller, game: str, command: Command, stamp: Stamp | None = None) -> Report:
        """Carry out a player's command. If the table turns it down, the report says so.

        With a stamp, the command counts only if that spin or throw is still to come.
        """

        async def decide(draft: Draft) -> Report:
            player = await player_for(draft, caller.member)
            before = await self._floor.survey(draft, caller.place(game), player, command)
            try:
                _check_table(before, caller, command, stamp)
                if before.table_id is None and await is_archiving(draft):
                    raise Refusal("A new season is starting. Try again in a moment.")
                move = Move(player.account, _with_chip(command, before.chip))
                return self._floor.draw_next(draft, self._floor.apply(draft, before, move))
            except Refusal as refusal:
                draft.discard()
                return replace(before, refusal=refusal)

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def look(self, place: Place, viewer: Member | None = None, stamp: Stamp | None = None) -> Report:
        """The table as it stands, or the one that would open. Opens neither a table nor a wallet."""

        async def decide(draft: Draft) -> Report:
            report = await self._floor.survey(
                draft, place, await player_or_stand_in(draft, viewer) if viewer else None
            )
            _check_stamp(report, stamp)
            return report

        return await self._writer.submit(place.guild_id, None, decide)

    async def choose_chip(self, caller: Caller, game: str, size: str) -> Report:
        """Remember what the player's bet buttons stake, on this server."""
        chip = read_number("chip size", size, 1, HIGHEST_MAX_BET)

        async def decide(draft: Draft) -> Report:
            player = draft.amend(await player_for(draft, caller.member), chip=chip)
            return await self._floor.survey(draft, caller.place(game), player)

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def abandon(self, guild_id: int, channel_id: int | None = None) -> list[Place]:
        """End the tables of a channel that is gone, or of a whole server. Returns where they stood."""

        async def find(draft: Draft) -> list[Place]:
            return [place for place in draft.tables() if channel_id in (None, place.channel_id)]

        async def end(place: Place, draft: Draft) -> Report | None:
            await draft.swap_message(place, None)
            table = draft.table(place)
            # A sealed table gets its result first. With nobody there, it then ends by itself.
            if table is None or table.state.seal:
                return None
            draft.action_id = f"abandon:{table.id}"
            return self._floor.draw_next(draft, await self._floor.enforce(draft, place, Abandon()))

        places = await self._writer.submit(guild_id, None, find)
        for place in places:
            await self._writer.submit(guild_id, None, partial(end, place))
        return places

    async def swap_message(self, place: Place, message_id: int | None) -> int | None:
        """Remember a table's live message, and return the one that it replaces."""
        return await self._writer.submit(
            place.guild_id, None, lambda draft: draft.swap_message(place, message_id)
        )


def _with_chip(command: Command, size: int) -> Command:
    if isinstance(command, PlaceBets) and isinstance(command.amount, Chip):
        return replace(command, amount=Chip(size))
    return command


def _check_table(before: Report, caller: Caller, command: Command, stamp: Stamp | None) -> None:
    assert before.actor is not None
    if before.table_id is None and stamp is not None and not command.opens_table:
        raise _no_table(before.place.game)
    _check_stamp(before, stamp)
    check_welcome(before.players[before.actor], before.now)
    channels = before.house.channels
    if before.table_id is None and channels and not {caller.channel_id, caller.parent_id} & set(channels):
        raise Refusal(
            f"Tables on this server are in "
            f"{listed((f'<#{channel}>' for channel in channels), 'or')}. Play there."
        )
    if before.table_id is None and not command.opens_table:
        raise _no_table(before.place.game)
    if before.table_id is None and caller.missing_permissions:
        raise Refusal(
            f"To run a table here I need {listed(caller.missing_permissions)}. "
            "Ask an admin to allow that, or play in another channel."
        )


def _check_stamp(report: Report, stamp: Stamp | None) -> None:
    if stamp == UNSTAMPED:
        raise Stale("That button is too old to know which game it was for, so it did nothing.")
    if stamp not in (None, report.stamp):
        ended = f"No {report.place.game} table is open here. The game has ended"
        raise Stale(
            f"{'The table has moved on' if report.table_id else ended} since that button, so it did nothing."
        )


def _no_table(game: str) -> Refusal:
    return Refusal(f"No {game} table is open here. `/{game} join` or `/{game} bet` opens one.")
