"""Playing at tables, and looking at them."""

from dataclasses import replace

from bot.core.actions import Command, Move
from bot.core.refusal import Refusal, listed
from bot.service.accounts import player_for
from bot.service.floor import Floor
from bot.service.reports import Caller, Report, Stamp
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
                return self._floor.apply(draft, before, Move(player.account, command))
            except Refusal as refusal:
                draft.discard()
                return replace(before, refusal=refusal)

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def look(self, place: Place, user_id: int | None = None, opener: Command | None = None) -> Report:
        """The table as it stands, or the one that `opener` would open. Opens neither a table nor a wallet."""

        async def decide(draft: Draft) -> Report:
            viewer = None if user_id is None else await draft.find_player(user_id)
            return await self._floor.survey(draft, place, viewer, opener)

        return await self._writer.submit(place.guild_id, None, decide)


def _check_table(before: Report, caller: Caller, command: Command, stamp: Stamp | None) -> None:
    game = before.place.game
    if before.table_id is None:
        if stamp is not None or not command.opens_table:
            raise Refusal(f"No {game} table is open here. `/{game} join` or `/{game} bet` opens one.")
        if caller.missing_permissions:
            raise Refusal(
                f"To run a table here I need {listed(caller.missing_permissions)}. "
                "Ask an admin to allow that, or play in another channel."
            )
    elif stamp not in (None, before.stamp):
        raise Refusal(f"The table has moved on since that button. Use the newest one, or `/{game} table`.")
