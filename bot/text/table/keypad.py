"""The controls that bet: buttons, the menus of bets and chip sizes, and the form for every other bet."""

from collections.abc import Sequence

from bot.core.bets import Offer
from bot.core.chips import ratio
from bot.core.events import Placed
from bot.service.views import TableView
from bot.text.formatting import prize_in_words
from bot.text.message import OPTIONS_LIMIT, Button, Field, Form, Menu, Message, Option, Row
from bot.text.table.game_words import GameWords

CHIP_SIZES = (1, 5, 10, 25, 50, 100, 250, 500, 1_000, 5_000, 10_000, 50_000, 100_000, 1_000_000)


def keys(view: TableView, words: GameWords) -> list[Row]:
    """The common bets and moves, for the viewer or else for the whole table."""
    game, step = view.key.game, view.step
    return [
        [Button(key.label, (game, key.verb, *step, *key.arguments), key.style, key.enabled) for key in row]
        for row in words.keypad(view.table, view.moves)
    ]


def bet_menu(view: TableView, words: GameWords) -> list[Row]:
    """A row, if there are more bets to offer."""
    options = _options(words.sort_offers(view.game.offers(view.table, None))[""])
    return [Menu("More bets", (view.key.game, "menu", *view.step), options)] if options else []


def chip_menu(view: TableView) -> Menu:
    chip, least, most = view.chip, view.table.rules.min_bet, view.table.rules.max_bet
    sizes = sorted({chip, least, *(size for size in CHIP_SIZES if least <= size <= most)})
    options = tuple(Option(f"Chip size: {size:,}", str(size), default=size == chip) for size in sizes)
    return Menu("Chip size", (view.key.game, "size"), options)


def bet_form(view: TableView, words: GameWords) -> Message:
    fields = [Field("amount", "Amount on each bet", f"Your chip size, {view.chip:,}", longest=40)]
    for label, offers in words.sort_offers(view.offers).items():
        if label and offers:
            fields.append(Field(f"on{len(fields)}", label, options=_options(offers)))
    fields.append(Field("on", "Or type any bets", words.examples, longest=200))
    form = Form(f"{words.title}: place a bet", (view.key.game, "form", *view.step), fields)
    return Message("I was too slow to open the form. Press the button again.", private=True, form=form)


def terms_of(offer: Offer) -> str:
    if offer.prize is None:
        return f"{offer.parts} bets, in multiples of {offer.unit}"
    more = f", up to {ratio(offer.best)}" if offer.best and offer.best > offer.prize.pays else ""
    return f"pays {prize_in_words(offer.prize)}{more}"


def amount_in_words(typed: str, placed: Placed, *, with_win: bool) -> str:
    """For autocomplete: an amount, with what it would come to."""
    total, bet = sum(bet.amount for bet in placed.bets), placed.bets[0]
    facts = [f"{total:,} in all"] if str(total) != typed else []
    if with_win and bet.prize and len(placed.bets) == 1:
        facts.append(f"wins {bet.prize.winnings(bet.amount):,} on {bet.name}")
    return f"{typed} ({', '.join(facts)})" if facts else typed


def stake_in_words(stake: int) -> str:
    return f"{stake:,} up"


def _options(offers: Sequence[Offer]) -> tuple[Option, ...]:
    return tuple(
        Option(offer.name, offer.name, terms_of(offer).capitalize()) for offer in offers[:OPTIONS_LIMIT]
    )
