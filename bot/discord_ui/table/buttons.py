"""A table's buttons, menus and form, each turned into the command that it stands for."""

from collections.abc import Sequence

import discord

from bot.core.actions import Command, PlaceBets
from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal
from bot.discord_ui.controls import filled_in, number, picked, step_in
from bot.discord_ui.dispatcher import Dispatcher
from bot.discord_ui.suggestions import Asked, remember
from bot.discord_ui.table.presenter import TablePresenter
from bot.service.commands import ChooseChip, Play, ShowReceipts, ShowTable
from bot.service.views import StepId
from bot.text.table.game_words import GameWords
from bot.text.table.keypad import bet_form
from bot.text.table.players import players_page
from bot.text.table.receipts import own_receipt, receipts_page


class TableButtons:
    def __init__(self, words: GameWords, dispatcher: Dispatcher, presenter: TablePresenter) -> None:
        self._words, self._game = words, words.game.name
        self._dispatcher, self._presenter = dispatcher, presenter

    async def __call__(self, press: discord.Interaction, route: Sequence[str]) -> None:
        moves = self._words.game.moves
        match route:
            case ["bet", table, step, on]:
                await self._bet(press, step_in([table, step]), Chip(), on)
            case ["menu", table, step]:
                await self._bet(press, step_in([table, step]), Chip(), picked(press))
            case ["form", *parts]:
                fields = filled_in(press)
                amount = "".join(fields.pop("amount")).strip() or Chip()
                on = ", ".join(name for names in fields.values() for name in names)
                await self._bet(press, step_in(parts), amount, on)
            case ["join" | "join-wallet" | "stay" as verb]:
                # Taking a seat moves no chips, so these are good for any game.
                await self._play(press, moves[verb], None)
            case [verb, *parts] if verb in moves:
                if verb == "leave":
                    remember(press, Asked(f"{self._game} leave", {}))
                await self._play(press, moves[verb], step_in(parts))
            case _:
                await self._look(press, route)

    async def _play(self, press: discord.Interaction, command: Command, step: StepId | None) -> None:
        await self._dispatcher.serve(
            press, self._presenter.play(press, Play(self._game, command, step), tapped=True)
        )

    async def _bet(self, press: discord.Interaction, step: StepId, amount: str | Chip, on: str) -> None:
        remember(press, Asked(f"{self._game} bet", {"amount": amount, "on": on}))
        await self._play(press, PlaceBets(amount, on), step)

    async def _look(self, press: discord.Interaction, route: Sequence[str]) -> None:
        game, answer, slip = self._game, self._dispatcher.answer, self._presenter.slip
        match route:
            case ["size"]:
                await answer(press, ChooseChip(game, picked(press)), lambda view, _: slip(view))
            case ["slip"]:
                # Always a new one: the last may have been dismissed.
                await answer(press, ShowTable(game), lambda view, _: slip(view, reuse=False))
            case ["other", table, step]:
                await answer(
                    press,
                    ShowTable(game, step_in([table, step])),
                    lambda view, _: bet_form(view, self._words),
                )
            case ["players", page]:
                await answer(
                    press, ShowTable(game), lambda view, _: players_page(view, self._words, number(page))
                )
            case ["mine", first, last]:
                await answer(
                    press,
                    ShowReceipts(number(first), number(last)),
                    lambda found, _: own_receipt(found, press.user.id),
                )
            case ["results", first, last, page]:
                again = game, "results", first, last
                await answer(
                    press,
                    ShowReceipts(number(first), number(last)),
                    lambda found, _: receipts_page(found, number(page), again),
                )
            case _:
                raise Refusal("unknown_button")
