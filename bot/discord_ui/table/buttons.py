"""A table's buttons, menus and form, each turned into the command that it stands for."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.core.actions import Command, PlaceBets, PlaceSaved
from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal
from bot.discord_ui.controls import filled_in, number, picked, step_in
from bot.discord_ui.dispatcher import Dispatcher
from bot.discord_ui.felt.links import FeltLinks
from bot.discord_ui.reply import ACKNOWLEDGED
from bot.discord_ui.suggestions import Asked, remember
from bot.discord_ui.table.presenter import TablePresenter
from bot.service.commands import (
    ChooseChip,
    DeleteSavedBets,
    Play,
    ShowFinalStandings,
    ShowReceipts,
    ShowSavedBets,
    ShowTable,
    Verify,
)
from bot.service.views import StepId
from bot.text.proof import proof
from bot.text.table.card import no_table
from bot.text.table.game_over import standings_page
from bot.text.table.game_words import GameWords
from bot.text.table.keypad import CHIP_PAGE, bet_form
from bot.text.table.players import players_page
from bot.text.table.receipts import own_receipt, receipts_page
from bot.text.table.saved_bets import saved_page


class TableButtons:
    def __init__(
        self, words: GameWords, dispatcher: Dispatcher, presenter: TablePresenter, felts: FeltLinks
    ) -> None:
        self._words, self._game = words, words.game.name
        self._dispatcher, self._presenter, self._felts = dispatcher, presenter, felts

    async def __call__(self, press: discord.Interaction, route: Sequence[str]) -> None:
        moves, changes = self._words.game.moves, self._words.changes
        match route:
            case ["bet", table, step, on, page_name, size]:
                await self._bet(press, step_in([table, step]), Chip(number(size)), on, [page_name])
            case ["bet", table, step, on, *page]:
                await self._bet(press, step_in([table, step]), Chip(), on, page)
            case ["change", table, step, change, on, *page] if change in changes:
                await self._play(press, changes[change](on), step_in([table, step]), page)
            case ["menu", table, step, *page]:
                await self._picked(press, [table, step], page)
            case ["form", table, step, size]:
                fields = filled_in(press)
                amount = "".join(fields.pop("amount")).strip() or Chip(number(size))
                on = ", ".join(name for names in fields.values() for name in names)
                await self._bet(press, step_in([table, step]), amount, on)
            case ["make-saved"]:
                # Its option shows the stakes, and a pick replaces the menu, so it is good at any step.
                await self._play(press, PlaceSaved(number(picked(press))), None)
            case ["join" | "join-wallet" | "stay" as verb]:
                # Taking a seat moves no chips, so these are good for any game.
                await self._play(press, moves[verb], None)
            case [verb, table, step, *_] if verb in moves:
                # A move closes the page that it was on, so that the card comes back into view.
                if verb == "leave":
                    remember(press, Asked(f"{self._game} leave", {}))
                await self._play(press, moves[verb], step_in([table, step]))
            case _:
                await self._look(press, route)

    async def _picked(self, pick: discord.Interaction, step: Sequence[str], page: Sequence[str]) -> None:
        """Act on a menu's option, whose value is a bet's key, or a verb and its arguments."""
        verb, *arguments = picked(pick).split(":")
        if arguments and verb not in ("page", "change", "other", "saved", *self._words.game.moves):
            raise Refusal("unknown_button")
        await self(
            pick, [verb, *step, *filter(None, arguments), *page] if arguments else ["bet", *step, verb, *page]
        )
        if pick.response.type is not ACKNOWLEDGED:
            self._presenter.reset_menu(pick, self._game)

    async def _play(
        self, press: discord.Interaction, command: Command, step: StepId | None, page: Sequence[str] = ()
    ) -> None:
        play = Play(self._game, command, step)
        await self._dispatcher.serve(press, self._presenter.play(press, play, "".join(page) or None))

    async def _bet(
        self, press: discord.Interaction, step: StepId, amount: str | Chip, on: str, page: Sequence[str] = ()
    ) -> None:
        # A game with only one bet has no option to name it.
        options = {"amount": amount, "on": on} if self._words.examples else {"amount": amount}
        remember(press, Asked(f"{self._game} bet", options))
        await self._play(press, PlaceBets(amount, on), step, page)

    async def _look(self, press: discord.Interaction, route: Sequence[str]) -> None:
        game, words, slip = self._game, self._words, self._presenter.slip
        table, answer = ShowTable(game), partial(self._dispatcher.answer, press)
        match route:
            case ["size"]:
                await answer(ChooseChip(game, picked(press)), lambda view, _: slip(view, CHIP_PAGE))
            case ["page", _, _, name, *_]:
                await answer(table, lambda view, _: slip(view, name) if view.table_id else no_table(game))
            case ["other", *step] if step:
                await answer(ShowTable(game, step_in(step)), lambda view, _: bet_form(view, words))
            case ["players", page]:
                await answer(table, lambda view, _: players_page(view, words, number(page)))
            case ["saved", *_]:
                await answer(ShowSavedBets(game), partial(saved_page, game))
            case ["delete-saved"]:
                await answer(DeleteSavedBets(game, number(picked(press))), partial(saved_page, game))
            case ["felt"]:
                await self._felts.send(press, game)
            case ["activity"]:
                await self._felts.launch(press, game)
            case _:
                await self._look_back(press, route)

    async def _look_back(self, press: discord.Interaction, route: Sequence[str]) -> None:
        game, answer = self._game, self._dispatcher.answer
        match route:
            case ["verify"]:
                await answer(
                    press, Verify(), lambda found, _: proof(found, self._presenter.words[found.played.game])
                )
            case ["mine", first, last]:
                receipts = ShowReceipts(number(first), number(last))
                await answer(press, receipts, lambda found, _: own_receipt(found, press.user.id))
            case ["results", first, last, page]:
                receipts, again = ShowReceipts(number(first), number(last)), (game, "results", first, last)
                await answer(press, receipts, lambda found, _: receipts_page(found, number(page), again))
            case ["standings", table, page]:
                word = partial(standings_page, game=game, table_id=number(table), page=number(page))
                await answer(press, ShowFinalStandings(number(table)), word)
            case _:
                raise Refusal("unknown_button")
