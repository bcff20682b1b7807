"""The controls that bet: buttons, the menus of bets and chip sizes, and the form for typed amounts."""

from collections.abc import Mapping, Sequence

from bot.core.bets import Offer
from bot.core.events import Placement
from bot.language import NP_, _, bet_label, ngettext, pgettext, ratio
from bot.service.views import TableView
from bot.text.formatting import as_label, prize_in_words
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

CHIP_PAGE, MORE_PAGE = "chip", "more"
CHIP_SIZES = (1, 5, 10, 25, 50, 100, 250, 500, 1_000, 5_000, 10_000, 50_000, 100_000, 1_000_000)
AMOUNT_WORDS = (NP_("amount", "half"), NP_("amount", "all"), NP_("amount", "max"))


def in_rows(keys: Sequence[Key], width: int = ROW_LIMIT) -> list[Sequence[Key]]:
    return [keys[first : first + width] for first in range(0, len(keys), width)]


def buttons(view: TableView, keypad: Keypad, *page: str) -> list[Row]:
    """Make a keypad's buttons. Each route names the table's step, any page, and a page's chip size."""

    def button(key: Key) -> Button:
        chip = [view.chip] if page and key.verb == "bet" else []
        route = (view.key.game, key.verb, *view.step, *key.arguments, *page, *chip)
        return Button(key.label, route, key.style, key.enabled)

    return [[button(key) for key in row] for row in keypad]


def menu(view: TableView, placeholder: str, keys: Sequence[Key], *page: str) -> list[Row]:
    """Make a menu of the keys, as a list of one row, or of none if there are no keys."""
    offers = {offer.name: offer for offer in view.offers} if keys else {}
    options = tuple(_option(key, offers) for key in keys[:OPTIONS_LIMIT])
    return [Menu(placeholder, (view.key.game, "menu", *view.step, *page), options)] if keys else []


def chip_menu(view: TableView) -> Menu:
    chip, least, most = view.chip, view.table.rules.min_bet, view.table.rules.max_bet
    sizes = sorted({chip, least, *(size for size in CHIP_SIZES if least <= size <= most)})
    options = tuple(
        Option(_("Chip size: {size}", size=size), str(size), default=size == chip) for size in sizes
    )
    return Menu(_("Chip size"), (view.key.game, "size"), options)


def bet_form(view: TableView, words: GameWords) -> Message:
    fields = [
        Field("amount", _("Amount on each bet"), _("Your chip size, {size}", size=view.chip), longest=40)
    ]
    for label, offers in words.form_menus(view.offers).items():
        if offers:
            fields.append(Field(f"on{len(fields)}", label, options=_options(offers)))
    if words.examples:
        fields.append(Field("on", _("Or type any bets"), _(words.examples), longest=200))
    title = _("{game}: place a bet", game=_(words.title))
    return opening(Form(title, (view.key.game, "form", *view.step, view.chip), fields))


def terms_of(offer: Offer) -> str:
    """Say what a bet pays or, for a bet of several parts, how it is staked."""
    if offer.prize is None:
        return ngettext(
            "{count} bet, in multiples of {unit}",
            "{count} bets, in multiples of {unit}",
            offer.parts,
            unit=offer.unit,
        )
    if offer.best and offer.best > offer.prize.pays:
        return _("pays {prize}, up to {best}", prize=prize_in_words(offer.prize), best=ratio(offer.best))
    return _("pays {prize}", prize=prize_in_words(offer.prize))


def amount_label(typed: str) -> str:
    return pgettext("amount", typed) if typed in AMOUNT_WORDS else typed


def amount_in_words(typed: str, bets: Sequence[Placement], *, with_win: bool, is_fixed: bool) -> str:
    """Label an amount in autocomplete with what it comes to. One that is not fixed may yet come to more."""
    total, bet, facts = sum(bet.amount for bet in bets), bets[0], []
    if str(total) != typed:
        facts.append(
            _("{total} in all", total=total) if is_fixed else _("{total} at the moment", total=total)
        )
    if with_win and bet.prize and len(bets) == 1:
        facts.append(
            _("wins {amount} on {bet}", amount=bet.prize.winnings(bet.amount), bet=bet_label(bet.name))
        )
    shown = amount_label(typed)
    return f"{shown} ({', '.join(facts)})" if facts else shown


def stake_in_words(stake: int) -> str:
    return _("{stake} up", stake=stake)


def _options(offers: Sequence[Offer]) -> tuple[Option, ...]:
    return tuple(
        Option(bet_label(offer.name), offer.name, as_label(terms_of(offer)))
        for offer in offers[:OPTIONS_LIMIT]
    )


def _option(key: Key, offers: Mapping[str, Offer]) -> Option:
    if key.verb != "bet":
        return Option(key.label, f"{key.verb}:{':'.join(key.arguments)}")
    [name] = key.arguments
    return Option(key.label, name, as_label(terms_of(offers[name])))


def join_with_wallet(game: str) -> Button:
    return Button(_("Join with my whole wallet"), (game, "join-wallet"))
