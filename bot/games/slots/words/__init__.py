"""How a slot machine is shown."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar

from bot.core.machine import Pulled
from bot.games.slots.rules.game import SLOTS
from bot.games.slots.rules.model import line_chances
from bot.games.slots.rules.pay_table import LINES, winning_line
from bot.games.slots.rules.reels import STRIP, Symbol, symbols_at
from bot.games.slots.words import scenes as pictures
from bot.language import N_, ratio
from bot.service.views import TableView
from bot.text.badges import Badge
from bot.text.formatting import ChipName, in_rotation
from bot.text.machine.words import MachineWords
from bot.text.message import GREEN, Card
from bot.text.table.game_words import PendingPicture, chips_at, who

_MARKS = {
    Symbol.SEVEN: "7️⃣",
    Symbol.BAR: "🅱️",
    Symbol.BELL: "🔔",
    Symbol.PLUM: "🟣",
    Symbol.CHERRY: "🍒",
    Symbol.LEMON: "🍋",
}
_NO_WIN = ("No win.", "Not this time.", "Nothing on the line.")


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

    def greeting(self, view: TableView) -> str:
        best = max(LINES, key=view.table.rules.pays)
        return (
            f"This machine is yours. {best.capitalize()} pay **{ratio(view.table.rules.pays(best))}**. "
            "Tap a stake, or type `/slots spin`."
        )

    def headline(self, played: Pulled, view: TableView) -> str:
        symbols, line, chips = symbols_at(played.drawn), winning_line(played.drawn), chips_at(view)
        shown = f"{' '.join(_MARKS[symbol] for symbol in symbols)} {', '.join(symbols).capitalize()}."
        player = who(view, view.actor)
        if line is None:
            return f"{shown} {in_rotation(_NO_WIN, view.latest_round)}\n{player} loses {chips(played.stake)}."
        pays = ratio(view.table.rules.pays(line))
        return (
            f"{shown} **{line.capitalize()}!**\n"
            f"{player} wins **{chips(played.net)}** on {played.stake:,}, at {pays}."
        )

    def rules(self, view: TableView, chips: ChipName) -> Card:
        rules, chances = view.table.rules, line_chances()
        card = Card(
            title="Slots",
            description=f"`/slots spin` stakes {rules.min_bet:,} to {chips(rules.max_bet)} on three reels. "
            "Only the centre line pays, and a win also returns the stake. "
            "`/slots machine` shows the hash of your next spin, without spinning.",
            colour=GREEN,
        )
        pay_table = (
            f"{_MARKS[line.symbol] * line.times} **{ratio(rules.pays(name))}** "
            f"{'exactly ' * (line.times < SLOTS.draws)}{name}, 1 spin in {round(1 / chances[name]):,}"
            for name, line in LINES.items()
        )
        counts = ((STRIP.count(symbol), symbol) for symbol in Symbol)
        stops = ", ".join(f"{count} {symbol if count == 1 else symbol.plural}" for count, symbol in counts)
        card.sections += [
            ("What pays what, and about how often", "\n".join(pay_table)),
            ("The reels", f"Each turns by itself, and has {len(STRIP)} stops: {stops}."),
        ]
        return card

    def table_picture(self, view: TableView) -> PendingPicture:
        return pictures.machine_picture()

    def result_picture(self, played: Pulled, view: TableView) -> PendingPicture:
        return pictures.spin_picture(played, view.table.rules)

    def explain_draw(self, position: int) -> list[str]:
        return [f"Draws 0, 1 and 2 are the reels, from the left. From 0, the stops are: {', '.join(STRIP)}."]
