"""How a slot machine is shown."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar

from bot.core.machine import Pulled
from bot.games.slots.rules.game import SLOTS
from bot.games.slots.rules.model import line_chances
from bot.games.slots.rules.pay_table import LINES, winning_line
from bot.games.slots.rules.reels import STRIP, Symbol, symbols_at
from bot.games.slots.words import scenes as pictures
from bot.games.slots.words.labels import symbol_label, symbols_on_a_reel
from bot.language import N_, _, bet_label, ratio
from bot.service.views import TableView
from bot.text.badges import Badge
from bot.text.formatting import ChipName, as_label, in_rotation
from bot.text.machine.words import MachineWords
from bot.text.message import GREEN, Card
from bot.text.table.game_words import chips_at, who

_MARKS = {
    Symbol.SEVEN: "7️⃣",
    Symbol.BAR: "🅱️",
    Symbol.BELL: "🔔",
    Symbol.PLUM: "🟣",
    Symbol.CHERRY: "🍒",
    Symbol.LEMON: "🍋",
}
_NO_WIN = (N_("No win."), N_("Not this time."), N_("Nothing on the line."))


class SlotsWords(MachineWords):
    game = SLOTS
    title = N_("Slots")
    guide = N_(
        "Three reels, and the centre line pays: for three of a kind, or for two cherries.\n"
        "1. `/slots spin amount:10` spins. You need no seat, and nobody waits for you.\n"
        "2. Tap **Spin again**, or the buttons beside it to spin for half or double.\n"
        "\n`/slots rules` shows what each line pays."
    )
    examples = N_("spin")
    result_kind = "spin"
    verb = "spin"
    sentences = MappingProxyType({})
    badges: ClassVar[Mapping[str, Badge]] = {
        "slots.jackpot": Badge("🎰", N_("Jackpot"), N_("for three sevens"))
    }
    table_picture = staticmethod(pictures.table_picture)
    result_picture = staticmethod(pictures.result_picture)

    def greeting(self, view: TableView) -> str:
        best = max(LINES, key=view.table.rules.pays)
        return _(
            "This machine is yours. {line} pay **{pays}**. Tap a stake, or type `/slots spin`.",
            line=as_label(bet_label(best)),
            pays=ratio(view.table.rules.pays(best)),
        )

    def headline(self, played: Pulled, view: TableView) -> str:
        symbols, line, chips = symbols_at(played.drawn), winning_line(played.drawn), chips_at(view)
        names = as_label(", ".join(map(symbol_label, symbols)))
        shown, player = f"{' '.join(_MARKS[symbol] for symbol in symbols)} {names}.", who(view, view.actor)
        if line is None:
            lost = _("{player} loses {chips}.", player=player, chips=chips(played.stake))
            return f"{shown} {_(in_rotation(_NO_WIN, view.latest_round))}\n{lost}"
        return f"{shown} " + _(
            "**{line}!**\n{player} wins **{chips}** on {stake}, at {pays}.",
            line=as_label(bet_label(line)),
            player=player,
            chips=chips(played.net),
            stake=played.stake,
            pays=ratio(view.table.rules.pays(line)),
        )

    def outcome(self, label: str) -> str:
        return re.sub(r"\w+", lambda symbol: symbol_label(symbol[0]), label)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        rules = view.table.rules
        about = _(
            "`/slots spin` stakes {least} to {most} on three reels. "
            "Only the centre line pays, and a win also returns the stake. "
            "`/slots machine` shows the hash of your next spin, without spinning.",
            least=rules.min_bet,
            most=chips(rules.max_bet),
        )
        pay_table = (
            f"{_MARKS[line.symbol] * line.times} **{ratio(rules.pays(name))}** {_how_often(name)}"
            for name, line in LINES.items()
        )
        reels = _(
            "Each turns by itself, and has {stops} stops: {symbols}.",
            stops=len(STRIP),
            symbols=", ".join(symbols_on_a_reel()),
        )
        sections = [(_("What pays what, and about how often"), "\n".join(pay_table)), (_("The reels"), reels)]
        return Card(title=_(self.title), description=about, colour=GREEN, sections=sections)

    def explain_draw(self, position: int) -> list[str]:
        stops = ", ".join(map(symbol_label, STRIP))
        return [
            _("Draws 0, 1 and 2 are the reels, from the left. From 0, the stops are: {stops}.", stops=stops)
        ]


def _how_often(line: str) -> str:
    slots = {"line": bet_label(line), "spins": round(1 / line_chances()[line])}
    if LINES[line].times < SLOTS.draws:
        return _("exactly {line}, 1 spin in {spins}", **slots)
    return _("{line}, 1 spin in {spins}", **slots)
