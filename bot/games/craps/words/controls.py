"""Craps' controls: the line on the card, and pages for each box number, the hops and the groups."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from bot.core.actions import Command
from bot.core.bets import Offer
from bot.core.table import Seat
from bot.games.craps.rules.bets import FLAT_UNDER, Bet, Kind
from bot.games.craps.rules.kinds import KINDS, every_bet
from bot.games.craps.rules.lessons import come_on_number
from bot.games.craps.rules.offers import is_legal
from bot.games.craps.rules.own_bets import changes_of
from bot.games.craps.rules.table import CallWorking, CrapsTable, Press, TakeDown
from bot.language import N_, NP_, _, bet_label, pgettext
from bot.text.formatting import as_label
from bot.text.message import ROW_LIMIT, Style
from bot.text.table.game_words import Key, Keypad, Page
from bot.text.table.keypad import in_rows


def _press_by(stake_and_bet: str) -> Command:
    stake, _, bet = stake_and_bet.partition(" ")
    return Press(bet, stake)


CHANGES: Mapping[str, Callable[[str], Command]] = {
    "press": Press,
    "press-by": _press_by,
    "off": partial(CallWorking, working=False),
    "on": partial(CallWorking, working=True),
    "down": TakeDown,
}

_NUMBERS, _HOPS, _GROUPS = "numbers", "hops", "groups"
_ON_THE_MENU = (
    *("place 6", "place 8", "inside", "across", "hard 4", "hard 6", "hard 8", "hard 10"),
    *("any seven", "any craps", "aces", "ace deuce", "yo", "boxcars", "horn", "c&e"),
    *("fire", "small", "tall", "all"),
)
_ON_A_NUMBER = (Kind.PLACE, Kind.BUY, Kind.LAY, *FLAT_UNDER, Kind.HARD, Kind.BIG, Kind.PUT)
_CHANGE_LABELS = {
    "press": (NP_("button", "Press by {stake}"), NP_("button", "{bet}: press by {stake}")),
    "off": (NP_("button", "Off"), NP_("button", "{bet}: off")),
    "on": (NP_("button", "On"), NP_("button", "{bet}: on")),
    "down": (NP_("button", "Down"), NP_("button", "{bet}: down")),
}
"""Each change's label when the player has one bet on the number, and when they have several."""
_ON_THE_FORM = {
    N_("Buy, lay and big"): ("buy", "lay", "big"),
    N_("Put and odds"): ("put", "odds"),
    N_("Hops and groups"): ("hop", "hi-lo", "world", "inside", "outside", "across", "hardways"),
}


def keypad(table: CrapsTable, legal: Collection[str]) -> Keypad:
    """Return two rows, each of which fits across a phone."""

    def move(verb: str, label: str, *, stays: bool = False) -> list[Key]:
        return [Key(label, verb, verb in legal)] if stays or verb in legal else []

    line = (Kind.PASS, Kind.DONT_PASS) if table.rules.rule_set.has_dont_bets else (Kind.PASS,)
    has_number = bool(table.point) or any(map(come_on_number, table.seats))
    bets = [
        *map(Key.bet, (Kind.COME,) if table.point else line),
        Key.bet(Kind.FIELD),
        *move("odds", pgettext("button", "Max odds"), stays=has_number),
        *move("undo", pgettext("button", "Undo")),
    ]
    moves = [
        Key(pgettext("button", "Roll"), "roll", "roll" in legal, Style.SUCCESS),
        Key.page(_NUMBERS, pgettext("button", "Numbers")),
        *move("ready", pgettext("button", "Ready"), stays=len(table.active_seats) > 1),
        *move("rebet", pgettext("button", "Rebet")),
    ]
    return bets, moves


def more_keys(legal: Collection[str]) -> list[Key]:
    return [Key(pgettext("button", "Take down"), "down", "down" in legal)]


def menu(offers: Sequence[Offer]) -> list[Key]:
    offered = {offer.name for offer in offers}
    bets = [Key.bet(name) for name in (Kind.DONT_COME, *_ON_THE_MENU) if name in offered]
    return [*bets, Key.page(_HOPS, _("Hops…")), Key.page(_GROUPS, _("Horns and groups…"))]


def page(table: CrapsTable, seat: Seat[Bet], offers: Sequence[Offer], name: str) -> Page | None:
    if name == _NUMBERS:
        numbers = [_number(number, table) for number in table.rules.points]
        return Page(_("Pick a number."), in_rows(numbers, len(numbers) // 2))
    if name == _HOPS:
        hops = [Key.bet(offer.name) for offer in offers if offer.name.startswith(Kind.HOP)]
        return Page(_("A hop wins if the next throw shows just those dice."), in_rows(hops))
    if name == _GROUPS:
        groups = [Key.bet(offer.name) for offer in offers if offer.parts > 1]
        return Page(
            _("Each of these is several bets, so its stake is rounded up to divide."), in_rows(groups)
        )
    return _number_page(table, seat, int(name)) if name in map(str, table.rules.points) else None


def form_menus(offers: Sequence[Offer]) -> dict[str, list[Offer]]:
    return {
        _(label): [
            offer for offer in offers if ("odds" if "odds" in offer.name else offer.name).startswith(starts)
        ]
        for label, starts in _ON_THE_FORM.items()
    }


def _number(number: int, table: CrapsTable) -> Key:
    return Key.page(str(number), str(number), Style.PRIMARY if number == table.point else Style.PLAIN)


def _change(change: str, bet: Bet, seat: Seat[Bet], *, is_alone: bool) -> Key:
    alone, named = _CHANGE_LABELS[change]
    stake = seat.stake_on(bet)
    label = as_label(pgettext("button", alone if is_alone else named, bet=bet_label(bet.name), stake=stake))
    if change == "press":
        # The button adds the stake on its label, even if the bet has grown since.
        return Key.change(label, "press-by", f"{stake} {bet.name}")
    return Key.change(label, change, bet.name)


def _number_page(table: CrapsTable, seat: Seat[Bet], number: int) -> Page:
    legal = {
        bet.kind: bet
        for bet in every_bet(table.rules)
        if bet.number == number and is_legal(bet, table.stage, seat)
    }
    bets = [Key.bet(legal[kind].name, as_label(bet_label(kind))) for kind in _ON_A_NUMBER if kind in legal]
    held = [w.bet for w in seat.wagers if w.bet.number == number and not KINDS[w.bet.kind].is_locked(w.bet)]
    changes = [
        _change(change, bet, seat, is_alone=len(held) == 1)
        for bet in held
        for change in changes_of(bet, table, seat)
    ]
    others = [_number(other, table) for other in table.rules.points if other != number]
    back = others if len(others) <= ROW_LIMIT else [Key.page(_NUMBERS, pgettext("button", "Numbers"))]
    title = _("Bets on the **{number}**.", number=number)
    if len(held) > 1:
        return Page(title, [*in_rows(bets), back], changes)
    return Page(title, [*in_rows(bets), changes, back])
