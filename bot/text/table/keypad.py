"""The controls that bet: buttons, the menus of bets and chip sizes, and the form for typed amounts."""

from collections.abc import Mapping, Sequence

from bot.core.bets import Offer
from bot.core.chips import ratio
from bot.core.events import Placement
from bot.service.views import TableView
from bot.text.formatting import prize_in_words
from bot.text.message import (
    OPTIONS_LIMIT,
    ROW_LIMIT,
    Button,
    Field,
    Form,
    Menu,
    Message,
    Option,
    Row,
    opening,
)
from bot.text.table.game_words import GameWords, Key, Keypad

CHIP_SIZES = (1, 5, 10, 25, 50, 100, 250, 500, 1_000, 5_000, 10_000, 50_000, 100_000, 1_000_000)


def in_rows(keys: Sequence[Key], width: int = ROW_LIMIT) -> list[Sequence[Key]]:
    return [keys[first : first + width] for first in range(0, len(keys), width)]


def buttons(view: TableView, keypad: Keypad, *page: str) -> list[Row]:
    """Each names the table's step and its page, if any. A page's bets also name its chip size."""

    def button(key: Key) -> Button:
        chip = [view.chip] if page and key.verb == "bet" else []
        route = (view.key.game, key.verb, *view.step, *key.arguments, *page, *chip)
        return Button(key.label, route, key.style, key.enabled)

    return [[button(key) for key in row] for row in keypad]


def menu(view: TableView, placeholder: str, keys: Sequence[Key], *page: str) -> list[Row]:
    """A row, if there are any keys."""
    offers = {offer.name: offer for offer in view.offers} if keys else {}
    options = tuple(_option(key, offers) for key in keys[:OPTIONS_LIMIT])
    return [Menu(placeholder, (view.key.game, "menu", *view.step, *page), options)] if keys else []


def chip_menu(view: TableView) -> Menu:
    chip, least, most = view.chip, view.table.rules.min_bet, view.table.rules.max_bet
    sizes = sorted({chip, least, *(size for size in CHIP_SIZES if least <= size <= most)})
    options = tuple(Option(f"Chip size: {size:,}", str(size), default=size == chip) for size in sizes)
    return Menu("Chip size", (view.key.game, "size"), options)


def bet_form(view: TableView, words: GameWords) -> Message:
    fields = [Field("amount", "Amount on each bet", f"Your chip size, {view.chip:,}", longest=40)]
    for label, offers in words.form_menus(view.offers).items():
        if offers:
            fields.append(Field(f"on{len(fields)}", label, options=_options(offers)))
    if words.examples:
        fields.append(Field("on", "Or type any bets", words.examples, longest=200))
    form = Form(f"{words.title}: place a bet", (view.key.game, "form", *view.step, view.chip), fields)
    return opening(form)


def terms_of(offer: Offer) -> str:
    if offer.prize is None:
        return f"{offer.parts} bets, in multiples of {offer.unit}"
    more = f", up to {ratio(offer.best)}" if offer.best and offer.best > offer.prize.pays else ""
    return f"pays {prize_in_words(offer.prize)}{more}"


def amount_in_words(typed: str, bets: Sequence[Placement], *, with_win: bool, is_fixed: bool) -> str:
    """For autocomplete: an amount, with what it comes to. One that is not fixed may yet come to more."""
    total, bet = sum(bet.amount for bet in bets), bets[0]
    facts = [f"{total:,} {'in all' if is_fixed else 'at the moment'}"] if str(total) != typed else []
    if with_win and bet.prize and len(bets) == 1:
        facts.append(f"wins {bet.prize.winnings(bet.amount):,} on {bet.name}")
    return f"{typed} ({', '.join(facts)})" if facts else typed


def stake_in_words(stake: int) -> str:
    return f"{stake:,} up"


def _options(offers: Sequence[Offer]) -> tuple[Option, ...]:
    return tuple(
        Option(offer.name, offer.name, terms_of(offer).capitalize()) for offer in offers[:OPTIONS_LIMIT]
    )


def _option(key: Key, offers: Mapping[str, Offer]) -> Option:
    if key.verb != "bet":
        return Option(key.label, f"{key.verb}:{':'.join(key.arguments)}")
    [name] = key.arguments
    return Option(key.label, name, terms_of(offers[name]).capitalize())


def join_with_wallet(game: str) -> Button:
    return Button("Join with my whole wallet", (game, "join-wallet"))
