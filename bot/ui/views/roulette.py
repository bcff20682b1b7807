"""How a roulette table is shown."""

from collections.abc import Sequence
from functools import cache, partial

import discord

from bot.art.pictures import roulette_result, roulette_table
from bot.art.roulette_felt import roulette_felt, spot_of
from bot.core.bets import Offer
from bot.core.chips import counted
from bot.core.events import Event, Played
from bot.core.table import Seat
from bot.games.roulette.bets import EVEN_MONEY, Bet, Kind
from bot.games.roulette.calls import SECTORS
from bot.games.roulette.game import ROULETTE
from bot.games.roulette.rules import RULE_SETS
from bot.games.roulette.table import (
    CROWD,
    RouletteTable,
    Spin,
    SpinCalled,
    Spun,
    TurnBegan,
    TurnSkipped,
    WentShared,
)
from bot.games.roulette.wheel import colour, label
from bot.service.reports import Report
from bot.ui.notes import GREEN, RED, SLATE
from bot.ui.text import fit, moment
from bot.ui.views.base import COMMANDS, GameView, Key, Keypad, Sketch, who
from bot.ui.views.roulette_rules import in_brief, mode_in_words, roulette_rules
from bot.ui.views.scenes import chips_in_words, chips_on, verdict_in_words, verdict_of

_MARKS = {"red": "🔴", "black": "⚫", "green": "🟢"}
_ON_THE_MENU = ("dozen", "column", "first four", "top line", "trio", *SECTORS)


class RouletteView(GameView):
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

    def __init__(self) -> None:
        self.commands = {**COMMANDS, "spin": Spin()}

    def greeting(self, report: Report) -> str:
        mode = mode_in_words(_table(report))
        return f"Welcome! To start, tap a bet, or type `/roulette bet`, then **Spin**. {mode}"

    def tell(self, event: Event, report: Report) -> str | None:
        match event:
            case SpinCalled(account, waiting_for):
                others = fit((who(report, other) for other in waiting_for), 400, ", ")
                return f"{who(report, account)} calls the spin. Waiting for {others}."
            case TurnSkipped(account):
                return f"{who(report, account)} made no bet in time, so their turn is skipped."
            case WentShared():
                return f"With {CROWD} players, the table is now **shared**. {mode_in_words(_table(report))}"
        return None

    def headline(self, played: Spun) -> str:
        return f"{_MARKS[colour(played.pocket)]} {played.label} {colour(played.pocket)}"

    def colour(self, played: Played | None) -> discord.Colour:
        if not isinstance(played, Spun):
            return GREEN
        return {"red": RED, "black": SLATE, "green": GREEN}[colour(played.pocket)]

    def status(self, report: Report) -> list[str]:
        table, lines = _table(report), []
        if seat := table.seat_of(table.turn):
            assert table.spins_at is not None
            chips = counted(seat.chips(report.players[seat.account].balance))
            lines.append(
                f"It is {who(report, seat.account)}'s turn, with {chips}. It ends {moment(table.spins_at)}."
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
            recent = (f"{_MARKS[colour(pocket)]} {label(pocket)}" for pocket in reversed(table.recent))
            lines.append(f"Last spins, newest first: {'  '.join(recent)}")
        return lines

    def turn_began(self, report: Report) -> bool:
        return any(isinstance(event, TurnBegan) for event in report.events)

    def rules(self, report: Report) -> discord.Embed:
        return roulette_rules(_table(report))

    def keypad(self, table: RouletteTable, seats: Sequence[Seat[Bet]], *, own: bool) -> Keypad:
        playing = [seat for seat in seats if table.turn in (None, seat.account)]
        return _keypad(
            table.rules.name,
            bet=not own or table.turn is None or bool(playing),
            undo=any(seat.undo for seat in playing),
            rebet=any(seat.last_bets for seat in playing),
            spin=any(seat.wagers for seat in playing),
        )

    def sort_offers(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        numbers = [offer for offer in offers if offer.name.startswith(Kind.STRAIGHT)]
        return {
            "": [offer for offer in offers if offer.name.startswith(_ON_THE_MENU)],
            "Numbers up to 18": numbers[:-18],
            "Numbers from 19": numbers[-18:],
            "Streets and six lines": [o for o in offers if o.name.startswith((Kind.STREET, Kind.SIX_LINE))],
        }

    def table_sketch(self, report: Report) -> Sketch:
        name, chips = report.table.rules.name, chips_on(report.table, spot_of)
        alt = f"The {name} roulette layout. {chips_in_words(chips)}"
        return Sketch("roulette.png", partial(roulette_table, name, chips), alt)

    def result_sketch(self, played: Spun, report: Report) -> Sketch:
        rules = _table(report).rules
        lit = [
            bet
            for bet in rules.rule_set.bets
            if played.pocket in bet.pockets and bet.name in roulette_felt(rules.name).areas
        ]
        kinds = [bet.kind for bet in lit if bet.kind in EVEN_MONEY]
        caption = " · ".join(dict.fromkeys([colour(played.pocket), *kinds])).upper()
        winners = [f"straight {played.label}", *(bet.name for bet in lit)]
        verdict = verdict_of(played, report.table, spot_of, caption, winners)
        alt = f"The ball lands on {played.label}, {colour(played.pocket)}. {verdict_in_words(verdict)}"
        return Sketch("spin.gif", partial(roulette_result, rules.name, played.pocket, verdict), alt)


@cache
def _keypad(rule_set: str, *, bet: bool, undo: bool, rebet: bool, spin: bool) -> Keypad:
    kinds = {offered.kind for offered in RULE_SETS[rule_set].bets}
    styles = {Kind.RED: discord.ButtonStyle.danger}
    bets = tuple(
        Key.bet(kind, enabled=bet, style=styles.get(kind, discord.ButtonStyle.secondary))
        for kind in EVEN_MONEY
        if kind in kinds
    )
    spin_key = Key("Spin", "spin", spin, discord.ButtonStyle.success)
    return bets[:4], (*bets[4:], Key("Undo", "undo", undo), Key("Rebet", "rebet", rebet), spin_key)


def _table(report: Report) -> RouletteTable:
    assert isinstance(report.table, RouletteTable)
    return report.table
