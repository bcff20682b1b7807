"""How a craps table is shown."""

import math
from collections.abc import Mapping
from typing import ClassVar

from bot.core.copying import replace
from bot.core.events import Event
from bot.core.table import Seat
from bot.games.craps.rules.badges import LONG_HAND
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.offers import NO_SEAT
from bot.games.craps.rules.rounds import round_odds
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.games.craps.rules.table import (
    CrapsTable,
    DiceMoved,
    Handover,
    NotRebet,
    Readied,
    Thrown,
    WorkingCalled,
)
from bot.games.craps.words import calls, coaching, controls, odds
from bot.games.craps.words import scenes as pictures
from bot.games.craps.words.rules_card import craps_rules
from bot.language import N_, _, bet_label, listed, ngettext
from bot.odds.runs import Run
from bot.service.views import TableView
from bot.store.records import Player
from bot.text.badges import Badge
from bot.text.formatting import ChipName, in_order, moment, named_or_counted
from bot.text.message import Card
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Page, who

_LONGEST_ROUND_SHOWN = 30
_WORKING = {
    True: N_("{player} calls {bets} **on**, come-outs included."),
    False: N_("{player} calls {bets} **off**, until called again."),
    None: N_("{player} calls {bets} back to the **default**."),
}
_HANDOVERS = {
    Handover.PASSED: N_("{player} gives up the dice."),
    Handover.IDLE: N_("{player} did not throw in time, and loses the dice."),
}


class CrapsWords(GameWords):
    game = CRAPS
    title = N_("Craps")
    guide = N_(
        "Bet on the shooter's two dice.\n"
        "1. `/craps join` opens the table. Tap **Pass**, then **Roll**.\n"
        "2. On that first throw, the come-out, 7 or 11 wins and 2, 3 or 12 loses. "
        "Any other total is the point.\n"
        "3. Roll on: the point again wins, and a 7 loses and passes the dice.\n"
        "\nWith a point, **Max odds** backs your bet with no house edge, and **Numbers** has the place bets. "
        "`/craps rules` shows every bet."
    )
    examples = N_("place 6, come odds 8, hop 2-3")
    result_kind = "throw"
    sentences = sentences_in(__name__)
    badges: ClassVar[Mapping[str, Badge]] = {
        "craps.long_hand": Badge(
            "🦾", N_("Golden arm"), N_("for {number} throws without a seven-out"), LONG_HAND
        ),
        "craps.hard_way": Badge("🔨", N_("Hard way"), N_("for a win on a hardway")),
        "craps.fire": Badge("🔥", N_("On fire"), N_("for a winning fire bet")),
        "craps.collector": Badge("🧩", N_("Collector"), N_("for a win on small, tall or all")),
    }
    changes = controls.CHANGES
    headline = staticmethod(calls.headline)
    tips = coaching.TIPS
    keypad = staticmethod(controls.keypad)
    more_keys = staticmethod(controls.more_keys)
    menu = staticmethod(controls.menu)
    form_menus = staticmethod(controls.form_menus)
    table_picture = staticmethod(pictures.table_picture)
    result_picture = staticmethod(pictures.result_picture)

    def greeting(self, view: TableView) -> str:
        return _("Welcome! Tap a bet, or type `/bet`.") + f"\n-# {self.about(view.table.rules.name)}"

    def tell(self, event: Event, view: TableView) -> str | None:
        match event:
            case Thrown() if event.call.ends_round and len(event.round) > 1:
                shown = event.round[-_LONGEST_ROUND_SHOWN:]
                totals = ("…-" if shown != event.round else "") + "-".join(map(str, shown))
                return "-# " + ngettext(
                    "That round: {totals}, {count} throw.",
                    "That round: {totals}, {count} throws.",
                    len(event.round),
                    totals=totals,
                )
            case Readied(account):
                return _("{player} is ready for the throw.", player=who(view, account))
            case WorkingCalled(account, bets, working):
                labels = listed(bet_label(bet.name) for bet in bets)
                return _(_WORKING[working], player=who(view, account), bets=labels)
            case NotRebet(names):
                return _("Not legal now, so left out: {bets}.", bets=listed(map(bet_label, names)))
            case DiceMoved(giver, taker, why):
                reason = _(_HANDOVERS[why], player=who(view, giver)) + " " if why in _HANDOVERS else ""
                if taker is None:
                    return reason + _("The dice are free.")
                taking = N_("{player} keeps the dice.") if giver == taker else N_("{player} takes the dice.")
                return reason + _(taking, player=who(view, taker))
        return None

    def brief(self, played: Thrown) -> str:
        return f"{played.throw.first}+{played.throw.second}" + (
            f" ({calls.call_label(played.call)})" if played.call.ends_round else ""
        )

    def status(self, view: TableView) -> list[str]:
        table = view.table_as(CrapsTable)
        stage = _("The point is **{point}**.", point=table.point) if table.point else _("Coming out.")
        dice = (
            _("{player} is the shooter.", player=who(view, table.turn))
            if table.turn
            else _("Whoever rolls takes the dice.")
        )
        timers = []
        if awaited := _awaited(view):
            names = named_or_counted([who(view, seat.account) for seat in awaited])
            when = moment(table.dice_wait_until)
            timers.append(
                _(
                    "The dice wait for {players} to tap Ready. Betting time ends {when}.",
                    players=names,
                    when=when,
                )
            )
        elif table.dice_move_at is not None:
            timers.append(_("Dice pass {when}.", when=moment(table.dice_move_at)))
        return [f"{stage} {dice}", *([f"-# {' '.join(timers)}"] if timers else [])]

    def changes_at(self, view: TableView) -> float:
        return view.table_as(CrapsTable).dice_wait_until if _awaited(view) else math.inf

    def coach(self, view: TableView, seat: Seat[Bet]) -> str:
        return super().coach(replace(view, table=view.table_as(CrapsTable).at(view.now)), seat)

    def recent(self, view: TableView) -> str:
        return in_order([str(throw.total) for throw in view.table_as(CrapsTable).recent], " · ")

    def turn_began(self, view: TableView) -> bool:
        return any(isinstance(e, DiceMoved) and e.taker not in (None, e.giver) for e in view.events)

    def page(self, view: TableView, name: str) -> Page | None:
        seat = view.own_seat or NO_SEAT
        return controls.page(view.table_as(CrapsTable), seat, view.offers, name)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        return craps_rules(view.table_as(CrapsTable).rules, self.about(view.table.rules.name))

    def remark(self, bet: Bet) -> str:
        if bet.marks:
            return _("has {numbers}", numbers=" ".join(map(str, bet.marks)))
        return "" if bet.working is None else _("called on") if bet.working else _("called off")

    def explain_draw(self, position: int) -> list[str]:
        return [
            _("The dice are 1 more than the quotient and the remainder of {position} ÷ 6.", position=position)
        ]

    def records(self, player: Player) -> list[str]:
        return [_("Longest hand at craps: **{throws}**", throws=self.results(player.longest_hand))]

    def round_lines(self, rules: CrapsRules) -> list[str]:
        return odds.round_lines(round_odds(rules.points))

    def run_lines(self, rules: CrapsRules, run: Run) -> list[str]:
        return odds.run_lines(round_odds(rules.points), run)


def _awaited(view: TableView) -> list[Seat[Bet]]:
    return view.table_as(CrapsTable).at(view.now).awaited if len(view.table.seats_in_play) > 1 else []
