"""Roulette in words."""

from itertools import groupby

import discord

from bot.core.actions import Leave, SitDown, Stay
from bot.core.chips import counted, ratio
from bot.core.events import Event, Played
from bot.games.roulette.bets import EVEN_MONEY, Bet, Kind
from bot.games.roulette.calls import SECTORS
from bot.games.roulette.game import ROULETTE
from bot.games.roulette.rules import RouletteRules
from bot.games.roulette.table import (
    COUNTDOWN_SECONDS,
    CROWD,
    TURN_SECONDS,
    Mode,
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
from bot.ui.notes import GREEN, RED, SLATE, Button
from bot.ui.text import fit, moment
from bot.ui.views.base import GameView, who

_MARKS = {"red": "🔴", "black": "⚫", "green": "🟢"}
_MODES = {
    Mode.TURNS: f"Players take turns to bet and spin, with {TURN_SECONDS} s each.",
    Mode.SHARED: f"Everyone bets on one spin, which comes {COUNTDOWN_SECONDS} s after the first bet, "
    "or once all have called it.",
}
_SPELLINGS = {
    "straight": "`17`, `N 17`",
    "split": "`split 17-18`, `17/18`, `S 3-4`",
    "street": "`street 4-6`",
    "trio": "`trio 0-1-2`",
    "corner": "`corner 1-5`, `1/2/4/5`",
    "first four": "`first four` (0-1-2-3)",
    "top line": "`top line` (0-00-1-2-3)",
    "six line": "`six line 1-6`",
    "dozen": "`dozen 2`, `2nd 12`, `13-24`, `D 2`",
    "column": "`column 3`",
}
_SHORT = {Kind.EVEN: "`E`", Kind.ODD: "`O`", Kind.LOW: "`1-18`, `L`", Kind.HIGH: "`19-36`, `H`"}


class RouletteView(GameView):
    game = ROULETTE
    title = "Roulette"
    result_noun = "spin"
    turn_label = "their turn"

    def __init__(self) -> None:
        self.commands = {"join": SitDown(), "spin": Spin(), "stay": Stay(), "leave": Leave()}

    def greeting(self, report: Report) -> str:
        table = _table(report)
        return (
            f"Welcome to **{table.rules.name} roulette**! {_MODES[table.mode]}\n"
            "To start, bet with `/roulette bet amount:10 on:even`, then press **Spin**. "
            "Anyone can press **Join**."
        )

    def tell(self, event: Event, report: Report) -> str | None:
        match event:
            case SpinCalled(account, waiting_for):
                others = fit((who(report, other) for other in waiting_for), 400, ", ")
                return f"{who(report, account)} calls the spin. Waiting for {others}."
            case TurnSkipped(account):
                return f"{who(report, account)} made no bet in time, so their turn is skipped."
            case WentShared():
                return f"With {CROWD} players, the table is now **shared**. {_MODES[Mode.SHARED]}"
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
        if self.turn_began(report):
            lines.append(f"Bets: {_in_brief(table.rules)}")
        elif table.recent and not report.events:
            recent = (f"{_MARKS[colour(pocket)]} {label(pocket)}" for pocket in reversed(table.recent))
            lines.append(f"Last spins, newest first: {'  '.join(recent)}")
        return lines

    def buttons(self, report: Report) -> list[Button]:
        spun = any(isinstance(event, Spun) for event in report.events)
        return [
            self.button("Spin", "spin", *report.stamp, main=True),
            self.button("Join", "join"),
            *([self.button("Keep playing", "stay")] if spun else []),
            self.button("Leave", "leave"),
        ]

    def turn_began(self, report: Report) -> bool:
        return any(isinstance(event, TurnBegan) for event in report.events)

    def shows_players(self, report: Report) -> bool:
        return self.turn_began(report) or any(isinstance(event, Spun) for event in report.events)

    def rules(self, report: Report) -> discord.Embed:
        table = _table(report)
        rules = table.rules
        embed = discord.Embed(
            title=f"Roulette: {rules.name} rules",
            description=f"{rules.rule_set.about} {_MODES[table.mode]}\n"
            f"Bet {rules.min_bet:,} to {rules.max_bet:,} on a spot. Commas make several bets at once: "
            "`/roulette bet amount:10 on:even, 17`. A win also returns the stake.",
            colour=GREEN,
        )
        lines = [
            f"**{ratio(rules.pays(payout))}** {payout}: {_SPELLINGS.get(payout) or _even_money(bets)}"
            for payout, bets in _by_payout(rules).items()
        ]
        embed.add_field(name="What pays what, and how to type it", value="\n".join(lines), inline=False)
        if rules.rule_set.has_calls:
            calls = [
                f"`{name}`, {choice.unit} chips: "
                + ", ".join(bet.name.split()[-1] + " twice" * (chips - 1) for bet, chips in choice.parts)
                for name, choice in SECTORS.items()
                if rules.rule_set.has_sectors
            ]
            calls += [
                "`neighbours 17`, 5 chips: that number and two on each side of it on the wheel",
                "`finale 7`, 3 or 4 chips: every number that ends in that digit",
            ]
            embed.add_field(name="Call bets: the amount is the total", value="\n".join(calls), inline=False)
        return embed


def _table(report: Report) -> RouletteTable:
    assert isinstance(report.table, RouletteTable)
    return report.table


def _by_payout(rules: RouletteRules) -> dict[str, list[Bet]]:
    groups = {
        payout: [b for b in rules.rule_set.bets if b.payout == payout] for payout in rules.USUAL_PAYOUTS
    }
    return {payout: bets for payout, bets in groups.items() if bets}


def _even_money(bets: list[Bet]) -> str:
    return ", ".join(
        f"`{bet.name}`" + (f" ({_SHORT[bet.kind]})" if bet.kind in _SHORT else "") for bet in bets
    )


def _in_brief(rules: RouletteRules) -> str:
    """One example of each common bet, with what it pays."""
    examples = (
        "straight 17",
        "split 17-18",
        "street 4-6",
        "corner 1-5",
        "six line 1-6",
        "dozen 2",
        "column 3",
    )
    bets = [bet for bet in rules.rule_set.bets if bet.name in examples or bet.kind in EVEN_MONEY]
    return " · ".join(
        " ".join(f"`{bet.name.removeprefix('straight ')}`" for bet in alike) + f" {ratio(pays)}"
        for pays, alike in groupby(bets, key=lambda bet: rules.pays(bet.payout))
    )
