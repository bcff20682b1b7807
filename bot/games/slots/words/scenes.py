"""What goes into the pictures of a slot machine, and the same in words for their alt text."""

from functools import partial

from bot.core.machine import Pulled
from bot.games.slots.pictures import Win, slots_machine, slots_spin
from bot.games.slots.rules.pay_table import LINES, winning_line
from bot.games.slots.rules.reels import symbols_at
from bot.games.slots.words.labels import symbol_label
from bot.language import _, bet_label, ratio
from bot.service.views import TableView
from bot.text.formatting import as_label
from bot.text.table.game_words import PendingPicture

_AT_REST = (7, 0, 2)
"""A line that pays nothing, so that nobody takes it for a result."""


def table_picture(view: TableView) -> PendingPicture:
    alt = _("A slot machine with three reels, ready to spin.")
    return PendingPicture("slots.png", partial(slots_machine, _AT_REST), alt)


def result_picture(played: Pulled, view: TableView) -> PendingPicture:
    symbols, win = symbols_at(played.drawn), None
    verdict = _("No win, on a stake of {stake}.", stake=played.stake)
    if line := winning_line(played.drawn):
        reels = tuple(reel for reel, symbol in enumerate(symbols) if symbol is LINES[line].symbol)
        slots = {"line": as_label(bet_label(line)), "pays": ratio(view.table.rules.pays(line))}
        win = Win(played.net, _("{line} pay {pays}", **slots), reels)
        verdict = _(
            "{line} pay {pays}: a win of {win} on a stake of {stake}.",
            win=played.net,
            stake=played.stake,
            **slots,
        )
    alt = _("The reels stop on {symbols}.", symbols=", ".join(map(symbol_label, symbols))) + f" {verdict}"
    return PendingPicture("slots.gif", partial(slots_spin, played.drawn, played.stake, win), alt)
