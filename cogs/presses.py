"""A table's buttons, menus and form, each turned into the command that it stands for."""

from collections.abc import Sequence

import discord

from bot.core.actions import Command, PlaceBets
from bot.core.amounts import Chip
from bot.core.refusal import Refusal
from bot.service.casino import Casino
from bot.service.reports import Caller, Report, Stamp
from bot.ui.controls import STALE_BUTTON, filled_in, number, picked, stamp_in
from bot.ui.notes import Note
from bot.ui.suggestions import Asked, remember
from bot.ui.table.host import TableHost
from bot.ui.table.keypad import bet_form
from bot.ui.table.receipts import own_receipt, receipts_page
from bot.ui.table.summary import players_page


class TablePresses:
    def __init__(self, game: str, casino: Casino, host: TableHost) -> None:
        self._chronicle = casino.chronicle
        self._game, self._tables, self._host, self._view = game, casino.tables, host, host.views[game]

    async def __call__(self, press: discord.Interaction, route: Sequence[str], caller: Caller) -> list[Note]:
        match route:
            case ["bet", table, played, on]:
                return await self._bet(press, caller, stamp_in([table, played]), Chip(), on)
            case ["menu", table, played]:
                return await self._bet(press, caller, stamp_in([table, played]), Chip(), picked(press))
            case ["form", *stamp]:
                fields = filled_in(press)
                amount = "".join(fields.pop("amount")).strip() or Chip()
                on = ", ".join(name for names in fields.values() for name in names)
                return await self._bet(press, caller, stamp_in(stamp), amount, on)
            case ["join" | "join-wallet" | "stay" as verb]:
                # Taking a seat moves no chips, so these are good for any game.
                return await self._play(press, caller, self._view.commands[verb], None)
            case [verb, *stamp] if verb in self._view.commands:
                if verb == "leave":
                    remember(press, Asked(f"{self._game} leave", {}))
                return await self._play(press, caller, self._view.commands[verb], stamp_in(stamp))
        return [await self._look(press, route, caller)]

    async def _play(
        self, press: discord.Interaction, caller: Caller, command: Command, stamp: Stamp | None
    ) -> list[Note]:
        return await self._answer(press, await self._tables.play(caller, self._game, command, stamp))

    async def _bet(
        self, press: discord.Interaction, caller: Caller, stamp: Stamp, amount: str | Chip, on: str
    ) -> list[Note]:
        report = await self._tables.play(caller, self._game, PlaceBets(amount, on), stamp)
        typed = str(report.chip) if isinstance(amount, Chip) else amount
        remember(press, Asked(f"{self._game} bet", {"amount": typed, "on": on}))
        return await self._answer(press, report)

    async def _answer(self, press: discord.Interaction, report: Report) -> list[Note]:
        return await self._host.answer_tap(
            report, on_slip=bool(press.message and press.message.flags.ephemeral)
        )

    async def _look(self, press: discord.Interaction, route: Sequence[str], caller: Caller) -> Note:
        place = caller.place(self._game)
        match route:
            case ["size"]:
                return self._host.slip(await self._tables.choose_chip(caller, self._game, picked(press)))
            case ["slip"]:
                # Always a new one: the last may have been dismissed.
                return self._host.slip(await self._tables.look(place, caller.member), reuse=False)
            case ["other", table, played]:
                return bet_form(
                    await self._tables.look(place, caller.member, stamp_in([table, played])), self._view
                )
            case ["players", page]:
                report = await self._tables.look(place)
                if report.table_id is None:
                    raise Refusal(f"That game is over. `/{self._game} join` opens a new table.")
                return players_page(report, self._view, number(page))
            case ["mine", first, last]:
                return own_receipt(
                    *await self._chronicle.receipts(caller.guild_id, number(first), number(last)),
                    caller.member.user_id,
                )
            case ["results", first, last, page]:
                receipts, players = await self._chronicle.receipts(
                    caller.guild_id, number(first), number(last)
                )
                return receipts_page(receipts, players, number(page), (self._game, "results", first, last))
        raise Refusal(STALE_BUTTON)
