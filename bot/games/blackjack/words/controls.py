"""Blackjack's controls: a row for betting, and rows for playing a hand."""

from collections.abc import Collection, Sequence

from bot.core.bets import Offer
from bot.games.blackjack.rules.bets import MAIN_BET
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import BlackjackTable, Phase
from bot.games.blackjack.words.labels import move_label
from bot.language import _, pgettext
from bot.text.message import Style
from bot.text.table.game_words import Key, Keypad
from bot.text.table.keypad import CHIP_SIZES

HINT_PAGE = "hint"
_ANSWERS = ("insure", "decline")


def keypad(table: BlackjackTable, legal: Collection[str]) -> Keypad:
    betting = (
        Key.bet(MAIN_BET, pgettext("button", "Bet"), enabled="bet" in legal, style=Style.PRIMARY),
        Key(_("Rebet"), "rebet", "rebet" in legal),
        Key(_("Clear"), "clear", "clear" in legal),
        Key(_("Deal"), "deal", "deal" in legal, Style.SUCCESS),
    )
    hint = Key.page(HINT_PAGE, _("Hint"))._replace(enabled=Option.HIT in legal or "insure" in legal)
    # The rows for betting and playing both stay, so that a second tap on Deal or Hit lands on no other move.
    answers = moves(Phase.INSURANCE, legal) if table.phase is Phase.INSURANCE else []
    return betting, moves(Phase.PLAYING, legal), [hint, *answers]


def moves(phase: Phase, legal: Collection[str]) -> list[Key]:
    verbs = _ANSWERS if phase is Phase.INSURANCE else tuple(Option)
    return [Key(move_label(verb), str(verb), verb in legal, Style.PRIMARY) for verb in verbs]


def menu(offers: Sequence[Offer]) -> list[Key]:
    [offer] = offers
    assert offer.limits is not None
    least, most = offer.limits
    sizes = sorted({least, *(size for size in CHIP_SIZES if least <= size <= most)})
    return [Key.change(pgettext("button", "Bet {stake}", stake=size), "stake", str(size)) for size in sizes]
