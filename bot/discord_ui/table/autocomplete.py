"""Autocomplete. Each choice is tried on the real game first, so only what is legal now is offered."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from discord.app_commands import Choice

from bot.core.actions import Command, PlaceBets
from bot.core.bets import Offer
from bot.core.model import Model
from bot.core.parsing.amounts import plain_amount
from bot.core.parsing.names import near_bets, words
from bot.language import NP_, bet_label
from bot.service.views import TableView
from bot.text.message import OPTIONS_LIMIT
from bot.text.table.keypad import AMOUNT_WORDS, CHIP_SIZES, amount_in_words, stake_in_words, terms_of

_LONGEST_CHOICE = 100
_MOST_TRIED = 40


def spelled_out(typed: str, model: Model) -> str:
    """Write the last bet in full, where it takes its meaning from the one before."""
    head, comma, _ = typed.rpartition(",")
    return f"{head}{comma}{model.spell_out(typed.split(','))[-1]}"


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """Return what the last bet typed could become: names with a word that starts so, or a near miss."""
    last, names = words(typed.rpartition(",")[2]), list(names)
    found = [name for name in names if re.search(rf"(^|[ -]){re.escape(last)}", words(name))]
    found.sort(key=lambda name: last not in (words(name), words(name).split()[-1]))
    return found or near_bets(last, names)


def choices(typed: str, labels: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """Make a choice of each bet's key and remark, after the bets that are typed already."""
    before = f"{typed.rpartition(',')[0]}, " if "," in typed else ""
    fitting = ((name, remark) for name, remark in labels if len(before + name) <= _LONGEST_CHOICE)
    return [
        Choice(
            name=(before + bet_label(name) + (remark and f" ({remark})"))[:_LONGEST_CHOICE],
            value=before + name,
        )
        for name, remark in islice(fitting, OPTIONS_LIMIT)
    ]


def bets(view: TableView, typed: str) -> list[Choice[str]]:
    """Offer the legal bets. What has been typed comes first, so the top choice never changes a bet."""
    offers, typed = _offers(view), spelled_out(typed, view.model())
    placed = view.stakes_of(PlaceBets("max", typed.rpartition(",")[2]))
    understood = [placed[0].name] if placed and placed[0].name in offers else []
    names = dict.fromkeys([*understood, *_legal(view, typed, offers)])
    return choices(typed, ((name, terms_of(offers[name])) for name in names))


def held(view: TableView, typed: str, command: Callable[[str], Command]) -> list[Choice[str]]:
    """Offer those of the player's own bets that the command would take."""
    typed = spelled_out(typed, view.model())
    stakes = {w.bet.name: stake_in_words(w.stake) for w in (view.own_seat.wagers if view.own_seat else ())}
    stakes |= {} if "," in typed else {NP_("bet", "everything"): ""}
    names = matching(typed, stakes)[:_MOST_TRIED]
    return choices(typed, ((name, stakes[name]) for name in names if view.preview(command(name))))


def subjects(model: Model, typed: str) -> list[Choice[str]]:
    """Offer the bets whose odds can be asked for."""
    typed = spelled_out(typed, model)
    names = (
        choice.parts[0][0].name if len(choice.parts) == 1 else choice.name for choice in model.catalogue()
    )
    return choices(typed, ((name, "") for name in matching(typed, dict.fromkeys(names))))


def amounts(
    view: TableView, typed: str, on: str | None, command: Callable[[str, str], Command] = PlaceBets
) -> list[Choice[str]]:
    """Offer the amounts that can be bet on `on` or, until that is given, on the table's first bet.

    For one given bet, a choice such as "max (50 in all)" has that number as its value.
    """
    chosen, offers = bool(on), _offers(view)
    on = on or next(_legal(view, "", offers), "")
    unit = offer.unit if (offer := offers.get(words(on))) else 1
    sizes = sorted({-(-size // unit) * unit for size in (view.chip, view.table.rules.min_bet, *CHIP_SIZES)})
    usual = [text for text in (*map(str, sizes), *AMOUNT_WORDS) if text.startswith(words(typed))]
    offered = []
    for amount in dict.fromkeys(filter(None, [typed.strip(), *usual])):
        if placed := view.stakes_of(command(amount, on)):
            value = str(placed[0].amount) if chosen and len(placed) == 1 else amount
            is_fixed = plain_amount(value).isdigit()
            name = amount_in_words(amount, placed, with_win=chosen, is_fixed=is_fixed)
            offered.append(Choice(name=name, value=value))
    return offered[:OPTIONS_LIMIT]


def _offers(view: TableView) -> dict[str, Offer]:
    return {offer.name: offer for offer in view.offers}


def _legal(view: TableView, typed: str, offers: Iterable[str]) -> Iterator[str]:
    names = matching(typed, offers)[:_MOST_TRIED]
    return (name for name in names if view.preview(PlaceBets("max", name)))
