"""Roulette's controls: the outside bets on the card, and pages that lead by a number to its inside bets."""

from collections.abc import Collection, Sequence

from bot.core.bets import Offer
from bot.games.roulette.rules.bets import EVEN_MONEY, Kind
from bot.games.roulette.rules.rule_sets import RuleSet
from bot.games.roulette.rules.wheel import DOUBLE_ZERO, colour, label
from bot.language import _, pgettext
from bot.text.message import Style
from bot.text.table.game_words import Key, Keypad, Page
from bot.text.table.keypad import in_rows

_THIRDS = {"0–12": 1, "13–24": 13, "25–36": 25}
"""The name of each page of numbers, and the first number on it."""
_STYLES = {"red": Style.DANGER, "black": Style.PLAIN, "green": Style.SUCCESS}
_INSIDE = (Kind.STRAIGHT, Kind.SPLIT, Kind.STREET, Kind.TRIO, Kind.CORNER, Kind.SIX_LINE)
_ON_ZERO = (Kind.FIRST_FOUR, Kind.TOP_LINE)


def keypad(rule_set: RuleSet, legal: Collection[str]) -> Keypad:
    bets = [
        Key.bet(kind, enabled="bet" in legal, style=Style.DANGER if kind is Kind.RED else Style.PLAIN)
        for kind in EVEN_MONEY
        if kind in rule_set.kinds
    ]
    moves = [
        Key(pgettext("button", "Undo"), "undo", "undo" in legal),
        Key(pgettext("button", "Rebet"), "rebet", "rebet" in legal),
    ]
    return *in_rows([*bets, *moves], 4), _last_row(legal)


def menu(offers: Sequence[Offer]) -> list[Key]:
    """List every bet that is neither on the card nor on a number's page."""
    elsewhere = (*EVEN_MONEY, *_INSIDE, "neighbours")
    bets = [Key.bet(offer.name) for offer in offers if not offer.name.startswith(elsewhere)]
    return [*bets, Key(_("Double my bets"), "double")]


def page(rule_set: RuleSet, legal: Collection[str], name: str) -> Page | None:
    if name in _THIRDS:
        first = _THIRDS[name]
        # The numbers are laid out as they are on the felt.
        grid = [[_number(n) for n in range(first + row, first + 12, 3)] for row in (2, 1, 0)]
        zeros = [_number(zero) for zero in (0, DOUBLE_ZERO) if first == 1 and _bets_on(zero, rule_set)]
        return Page(_("Pick a number."), [*grid, [*zeros, *(key for key in _thirds() if key.label != name)]])
    for pocket in rule_set.wheel:
        if label(pocket) == name:
            return Page(
                _("Bets on **{number}**.", number=name),
                [*in_rows(_bets_on(pocket, rule_set)), _last_row(legal)],
            )
    return None


def form_menus(offers: Sequence[Offer]) -> dict[str, list[Offer]]:
    numbers = [offer for offer in offers if offer.name.startswith(Kind.STRAIGHT)]
    return {
        _("Numbers up to 18"): numbers[:-18],
        _("Numbers from 19"): numbers[-18:],
        _("Streets and six lines"): [o for o in offers if o.name.startswith((Kind.STREET, Kind.SIX_LINE))],
    }


def _last_row(legal: Collection[str]) -> list[Key]:
    return [*_thirds(), Key(pgettext("button", "Spin"), "spin", "spin" in legal, Style.SUCCESS)]


def _thirds() -> list[Key]:
    return [Key.page(name, name) for name in _THIRDS]


def _number(pocket: int) -> Key:
    return Key.page(label(pocket), label(pocket), _STYLES[colour(pocket)])


def _bets_on(pocket: int, rule_set: RuleSet) -> list[Key]:
    keys = [
        Key.bet(bet.name, style=Style.PRIMARY if kind is Kind.STRAIGHT else Style.PLAIN)
        for kind in (*_INSIDE, *_ON_ZERO)
        for bet in rule_set.bets
        if bet.kind is kind and pocket in bet.pockets
    ]
    if keys and rule_set.has_calls:
        keys.append(Key.bet(f"neighbours {label(pocket)}"))
    return keys
