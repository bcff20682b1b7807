"""Craps in words."""

import discord

from bot.core.actions import Leave, SitDown, Stay
from bot.core.chips import counted
from bot.core.events import Event, Played
from bot.core.refusal import listed
from bot.games.craps.dice import Call
from bot.games.craps.game import CRAPS
from bot.games.craps.table import (
    CrapsTable,
    DiceMoved,
    Handover,
    NotRebet,
    Readied,
    Ready,
    Roll,
    Thrown,
    WorkingCalled,
)
from bot.service.reports import Report
from bot.ui.notes import GOLD, GREEN, RED, Button
from bot.ui.text import moment
from bot.ui.views.base import GameView, who
from bot.ui.views.craps_rules import craps_rules

_LONGEST_ROUND_SHOWN = 100
_WORKING = {
    True: "**on**, come-outs included",
    False: "**off**, until called again",
    None: "back to the **default**",
}
_HANDOVERS = {
    Handover.PASSED: "{giver} gives up the dice. ",
    Handover.IDLE: "{giver} did not throw in time, and loses the dice. ",
}


class CrapsView(GameView):
    game = CRAPS
    title = "Craps"
    result_noun = "throw"
    turn_label = "shooter"

    def __init__(self) -> None:
        self.commands = {
            "join": SitDown(),
            "roll": Roll(),
            "ready": Ready(),
            "stay": Stay(),
            "leave": Leave(),
        }

    def greeting(self, report: Report) -> str:
        rules = _table(report).rules
        return (
            f"Welcome to **{rules.name} craps**! {rules.rule_set.about} "
            "The shooter must throw it again before a 7.\n"
            "To start, bet with `/craps bet amount:10 on:pass`, then the shooter presses **Roll**. "
            "Anyone can press **Join**."
        )

    def tell(self, event: Event, report: Report) -> str | None:
        match event:
            case Readied(account):
                return f"{who(report, account)} is ready for the throw."
            case WorkingCalled(account, bets, working):
                return f"{who(report, account)} calls {listed(bet.name for bet in bets)} {_WORKING[working]}."
            case NotRebet(names):
                return f"Not legal now, so left out: {listed(names)}."
            case DiceMoved(giver, taker, why):
                reason = _HANDOVERS.get(why, "").format(giver=who(report, giver))
                if taker is None:
                    return f"{reason}The dice are free."
                return f"{reason}{who(report, taker)} {'keeps' if giver == taker else 'takes'} the dice."
        return None

    def headline(self, played: Thrown) -> str:
        throw = played.throw
        called = {Call.POINT_SET: f": the point is {played.point}", Call.NO_DECISION: ""}
        return (
            f"🎲 {throw.first} + {throw.second} = {throw.total}{called.get(played.call, f': {played.call}')}"
        )

    def detail(self, played: Thrown, report: Report) -> str:
        shown = played.round[-_LONGEST_ROUND_SHOWN:]
        totals = ("…-" if shown != played.round else "") + "-".join(map(str, shown))
        stage = "The round went" if played.call.ends_round else "This round so far"
        return f"{stage}: {totals}, {counted(len(played.round), 'throw')}."

    def brief(self, played: Thrown) -> str:
        return f"{played.throw.first}+{played.throw.second}" + (
            f" ({played.call})" if played.call.ends_round else ""
        )

    def colour(self, played: Played | None) -> discord.Colour:
        if not isinstance(played, Thrown) or not played.call.ends_round:
            return GREEN
        return GOLD if played.call in (Call.NATURAL, Call.POINT_MADE) else RED

    def status(self, report: Report) -> list[str]:
        table = _table(report)
        lines = [f"The point is **{table.point}**." if table.point else "The next throw is a come-out."]
        if table.turn is None:
            lines[0] += " Whoever throws takes the dice."
        else:
            lines[0] += f" {who(report, table.turn)} is the shooter."
        waited_for = [seat for seat in table.active_seats if seat.account != table.turn and not seat.ready]
        if table.dice_wait_until > report.now and waited_for and len(table.active_seats) > 1:
            lines.append(f"Betting time ends {moment(table.dice_wait_until)}, or once everyone is ready.")
        if table.dice_move_at is not None:
            lines.append(f"Without a throw, the dice move on {moment(table.dice_move_at)}.")
        if table.recent and not report.events:
            lines.append(
                f"Last throws, newest first: {', '.join(str(t.total) for t in reversed(table.recent))}"
            )
        return lines

    def buttons(self, report: Report) -> list[Button]:
        round_over = any(isinstance(event, Thrown) and event.call.ends_round for event in report.events)
        return [
            self.button("Roll", "roll", *report.stamp, main=True),
            *([self.button("Ready", "ready", *report.stamp)] if len(report.table.active_seats) > 1 else []),
            self.button("Join", "join"),
            *([self.button("Keep playing", "stay")] if round_over else []),
            self.button("Leave", "leave"),
        ]

    def turn_began(self, report: Report) -> bool:
        return any(isinstance(e, DiceMoved) and e.taker not in (None, e.giver) for e in report.events)

    def shows_players(self, report: Report) -> bool:
        return any(isinstance(event, DiceMoved) and event.giver is not None for event in report.events)

    def rules(self, report: Report) -> discord.Embed:
        return craps_rules(_table(report).rules)


def _table(report: Report) -> CrapsTable:
    assert isinstance(report.table, CrapsTable)
    return report.table
