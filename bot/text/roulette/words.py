"""How a roulette table is shown."""

from collections.abc import Collection, Sequence

from bot.core.bets import Offer
from bot.core.events import Event, Played
from bot.core.table import Seat
from bot.games.roulette.bets import EVEN_MONEY, Bet, Kind
from bot.games.roulette.calls import SECTORS
from bot.games.roulette.game import ROULETTE
from bot.games.roulette.table import (
    CROWD,
    RouletteTable,
    SpinCalled,
    Spun,
    TurnBegan,
    TurnSkipped,
    WentShared,
)
from bot.games.roulette.wheel import colour, label
from bot.service.views import TableView
from bot.text.formatting import ChipName, fit, moment
from bot.text.message import GREEN, RED, SLATE, Card, Style
from bot.text.refusals import sentences_in
from bot.text.roulette import pictures, voice
from bot.text.roulette.rules_card import in_brief, mode_in_words, roulette_rules
from bot.text.table.game_words import GameWords, Key, Keypad, PendingPicture, chips_at, who

_ON_THE_MENU = ("dozen", "column", "first four", "top line", "trio", *SECTORS)


class RouletteWords(GameWords):
    game = ROULETTE
    title = "Roulette"
    guide = (
        "Bet on where the ball lands. The fewer numbers a bet covers, the more it pays.\n"
        "1. `/roulette join` opens the table.\n"
        "2. Tap **Red**, **Odd** or another bet to put a chip down. **Other bet** has single numbers.\n"
        "3. Tap **Spin**. A green zero loses every bet that does not cover it.\n"
        "\nPlayers take turns, or share one spin. `/roulette rules` shows every bet and what it pays."
    )
    examples = "17/20, corner 1-5, neighbours 17"
    result_noun = "spin"
    turn_label = "their turn"
    sentences = sentences_in("bot.text.roulette")

    def greeting(self, view: TableView) -> str:
        mode = mode_in_words(_table(view))
        return f"Welcome! To start, tap a bet, or type `/roulette bet`, then **Spin**. {mode}"

    def tell(self, event: Event, view: TableView) -> str | None:
        match event:
            case SpinCalled(account, waiting_for):
                others = fit((who(view, other) for other in waiting_for), 400, ", ")
                return f"{who(view, account)} calls the spin. Waiting for {others}."
            case TurnSkipped(account):
                return f"{who(view, account)} made no bet in time, so their turn is skipped."
            case WentShared():
                return f"With {CROWD} players, the table is now **shared**. {mode_in_words(_table(view))}"
        return None

    def headline(self, played: Spun, view: TableView) -> str:
        return voice.headline(played, view)

    def colour(self, played: Played | None) -> int:
        if not isinstance(played, Spun):
            return GREEN
        return {"red": RED, "black": SLATE, "green": GREEN}[colour(played.pocket)]

    def status(self, view: TableView) -> list[str]:
        table, lines = _table(view), []
        if seat := table.seat_of(table.turn):
            assert table.spins_at is not None
            chips = chips_at(view)(seat.chips(view.players[seat.account].balance))
            lines.append(
                f"It is {who(view, seat.account)}'s turn, with {chips}. It ends {moment(table.spins_at)}."
            )
        elif table.spins_at is not None:
            lines.append(
                f"The wheel spins {moment(table.spins_at)}, or once everyone with a bet has called it."
            )
        else:
            lines.append("Place your bets: the first starts the countdown.")
        if table.turn is not None:
            lines.append(in_brief(table.rules))
        if table.recent:
            recent = (f"{voice.MARKS[colour(pocket)]} {label(pocket)}" for pocket in reversed(table.recent))
            lines.append(f"Last spins, newest first: {'  '.join(recent)}")
        return lines

    def turn_began(self, view: TableView) -> bool:
        return any(isinstance(event, TurnBegan) for event in view.events)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        return roulette_rules(_table(view), self.sentences[f"roulette.about_{view.table.rules.name}"], chips)

    def keypad(self, table: RouletteTable, legal: Collection[str]) -> Keypad:
        bets = tuple(
            Key.bet(kind, enabled="bet" in legal, style=Style.DANGER if kind is Kind.RED else Style.PLAIN)
            for kind in EVEN_MONEY
            if kind in table.rules.rule_set.kinds
        )
        moves = (
            Key("Undo", "undo", "undo" in legal),
            Key("Rebet", "rebet", "rebet" in legal),
            Key("Spin", "spin", "spin" in legal, Style.SUCCESS),
        )
        return bets[:4], (*bets[4:], *moves)

    def sort_offers(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        numbers = [offer for offer in offers if offer.name.startswith(Kind.STRAIGHT)]
        return {
            "": [offer for offer in offers if offer.name.startswith(_ON_THE_MENU)],
            "Numbers up to 18": numbers[:-18],
            "Numbers from 19": numbers[-18:],
            "Streets and six lines": [o for o in offers if o.name.startswith((Kind.STREET, Kind.SIX_LINE))],
        }

    def table_picture(self, view: TableView) -> PendingPicture:
        return pictures.table_picture(view)

    def result_picture(self, played: Spun, view: TableView) -> PendingPicture:
        return pictures.result_picture(played, view)

    def coach(self, view: TableView, seat: Seat[Bet]) -> str:
        return voice.coach(view, seat)


def _table(view: TableView) -> RouletteTable:
    assert isinstance(view.table, RouletteTable)
    return view.table
