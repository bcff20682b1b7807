"""How a roulette table is shown."""

from collections.abc import Collection, Mapping
from typing import ClassVar

from bot.core.events import Event
from bot.games.roulette.rules.badges import SWEEP
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import (
    CROWD,
    RouletteTable,
    SpinCalled,
    TurnBegan,
    TurnSkipped,
    WentShared,
)
from bot.games.roulette.rules.wheel import colour, label
from bot.games.roulette.words import controls, voice
from bot.games.roulette.words import scenes as pictures
from bot.games.roulette.words.rules_card import in_brief, mode_in_words, roulette_rules
from bot.language import N_, _
from bot.service.views import TableView
from bot.text.badges import Badge
from bot.text.formatting import ChipName, fit, in_order, moment
from bot.text.message import Card
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Keypad, Page, who

_RECENT_SHOWN = 7
_MARKS = {"red": "🟥", "black": "⬛", "green": "🟩"}


class RouletteWords(GameWords):
    game = ROULETTE
    title = N_("Roulette")
    guide = N_(
        "Bet on where the ball lands. The fewer numbers a bet covers, the more it pays.\n"
        "1. `/roulette join` opens the table.\n"
        "2. Tap **Red**, **Odd** or another bet to put a chip down. "
        "**0–12** and the two beside it lead to numbers, splits and corners.\n"
        "3. Tap **Spin**. A green zero loses every bet that does not cover it.\n"
        "\nPlayers take turns, or share one spin. `/roulette rules` shows every bet and what it pays."
    )
    examples = N_("17/20, corner 1-5, neighbours 17")
    result_kind = "spin"
    sentences = sentences_in(__name__)
    badges: ClassVar[Mapping[str, Badge]] = {
        "roulette.straight_up": Badge("🎯", N_("Bullseye"), N_("for a straight-up hit")),
        "roulette.zero": Badge("🍀", N_("Evergreen"), N_("for backing a zero, and hitting it")),
        "roulette.sweep": Badge(
            "🧹", N_("Clean sweep"), N_("for {number} or more bets that all won on one spin"), SWEEP
        ),
    }
    house_moves: ClassVar[Mapping[str, str]] = {
        "spin": N_("Time ran out, so the timer spun the wheel for {players}.")
    }
    headline = staticmethod(voice.headline)
    menu = staticmethod(controls.menu)
    form_menus = staticmethod(controls.form_menus)
    table_picture = staticmethod(pictures.table_picture)
    result_picture = staticmethod(pictures.result_picture)
    tips = voice.TIPS

    def greeting(self, view: TableView) -> str:
        table = view.table_as(RouletteTable)
        about = f"{mode_in_words(table)} {in_brief(table.rules)}"
        return _("Welcome! Tap a bet, or type `/bet`.") + f"\n-# {about}"

    def tell(self, event: Event, view: TableView) -> str | None:
        match event:
            case SpinCalled(account, waiting_for):
                others = fit((who(view, other) for other in waiting_for), 120, ", ")
                return _(
                    "{player} calls the spin. Waiting for {others}.", player=who(view, account), others=others
                )
            case TurnSkipped(account):
                return _("{player} made no bet in time, so their turn is skipped.", player=who(view, account))
            case WentShared():
                shared = _("With {crowd} players, the table is now **shared**.", crowd=CROWD)
                return f"{shared} {mode_in_words(view.table_as(RouletteTable))}"
        return None

    def status(self, view: TableView) -> list[str]:
        table = view.table_as(RouletteTable)
        if table.spins_at is None:
            return [_("Place your bets.")]
        slots = {"player": who(view, table.turn), "when": moment(table.spins_at)}
        if table.turn is None:
            return [_("The wheel spins {when}.", **slots)]
        if len(table.active_seats) > 1:
            return [_("{player}'s turn. It ends {when}.", **slots)]
        if table.active_seats[0].wagers:
            return [_("Spin, or I will {when}.", **slots)]
        return [_("Place your bets, {player}.", **slots)]

    def recent(self, view: TableView) -> str:
        pockets = view.table_as(RouletteTable).recent[-_RECENT_SHOWN:]
        return in_order([f"{_MARKS[colour(pocket)]}{label(pocket)}" for pocket in pockets], " ")

    def turn_began(self, view: TableView) -> bool:
        return any(isinstance(event, TurnBegan) for event in view.events)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        return roulette_rules(view.table_as(RouletteTable), self.about(view.table.rules.name), chips)

    def keypad(self, table: RouletteTable, legal: Collection[str]) -> Keypad:
        return controls.keypad(table.rules.rule_set, legal)

    def page(self, view: TableView, name: str) -> Page | None:
        return controls.page(view.table_as(RouletteTable).rules.rule_set, view.moves, name)
