"""The controls that bet: buttons, the menus of bets and chip sizes, and the form for every other bet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import discord

from bot.core.bets import Offer
from bot.core.table import Seat
from bot.service.reports import Report, Stamp
from bot.ui.controls import MOST_KEPT, OPTIONS_LIMIT, Button, Menu, Route, Row, form_of
from bot.ui.notes import Note
from bot.ui.views.base import GameView, Keypad

CHIP_SIZES = (1, 5, 10, 25, 50, 100, 250, 500, 1_000, 5_000, 10_000, 50_000, 100_000, 1_000_000)


def keys(report: Report, view: GameView, seats: Sequence[Seat[Any]], *, own: bool = False) -> tuple[Row, ...]:
    """The common bets and moves. One that none of the seats can use is greyed, so that the rest stay put."""
    return _buttons(view.game.name, report.stamp, view.keypad(report.table, seats, own=own))


@lru_cache(MOST_KEPT)
def _buttons(game: str, stamp: Stamp, keypad: Keypad) -> tuple[Row, ...]:
    return tuple(
        tuple(Button(k.label, (game, k.verb, *stamp, *k.arguments), k.style, k.enabled) for k in row)
        for row in keypad
    )


def bet_menu(report: Report, view: GameView) -> Menu:
    offers = view.sort_offers(view.game.offers(report.table, None))[""]
    return _bet_menu((view.game.name, "menu", *report.stamp), tuple(offers))


@lru_cache(MOST_KEPT)
def _bet_menu(route: Route, offers: tuple[Offer, ...]) -> Menu:
    return Menu("More bets", route, [_option(offer) for offer in offers])


def chip_menu(report: Report, view: GameView) -> Menu:
    return _chip_menu(view.game.name, report.chip, report.table.rules.min_bet, report.table.rules.max_bet)


@lru_cache(MOST_KEPT)
def _chip_menu(game: str, chip: int, least: int, most: int) -> Menu:
    sizes = sorted({chip, least, *(size for size in CHIP_SIZES if least <= size <= most)})
    options = [
        discord.SelectOption(label=f"Chip size: {size:,}", value=str(size), default=size == chip)
        for size in sizes
    ]
    return Menu("Chip size", (game, "size"), options)


def bet_form(report: Report, view: GameView) -> Note:
    amount: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="amount", placeholder=f"Your chip size, {report.chip:,}", required=False, max_length=40
    )
    fields: dict[str, discord.ui.Item[Any]] = {"Amount on each bet": amount}
    for label, offers in view.sort_offers(view.game.offers(report.table, report.own_seat)).items():
        if label and offers:
            options = [_option(offer) for offer in offers[:OPTIONS_LIMIT]]
            fields[label] = discord.ui.Select(
                custom_id=f"on{len(fields)}",
                options=options,
                min_values=0,
                max_values=len(options),
                required=False,
            )
    fields["Or type any bets"] = discord.ui.TextInput(
        custom_id="on", placeholder=view.examples, required=False, max_length=200
    )
    form = form_of(f"{view.title}: place a bet", (view.game.name, "form", *report.stamp), fields)
    return Note("I was too slow to open the form. Press the button again.", private=True, form=form)


def _option(offer: Offer) -> discord.SelectOption:
    return discord.SelectOption(label=offer.name, description=offer.terms.capitalize())
