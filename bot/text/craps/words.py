"""How a craps table is shown."""

from collections.abc import Collection, Sequence

from bot.core.bets import Offer
from bot.core.events import Event, Played
from bot.core.table import Seat
from bot.games.craps.bets import Bet, Kind
from bot.games.craps.dice import Call
from bot.games.craps.game import CRAPS
from bot.games.craps.table import (
    CrapsTable,
    DiceMoved,
    Handover,
    NotRebet,
    Readied,
    Thrown,
    WorkingCalled,
)
from bot.service.views import TableView
from bot.store.records import Player
from bot.text.craps import pictures, voice
from bot.text.craps.rules_card import craps_rules
from bot.text.formatting import ChipName, counted, listed, moment
from bot.text.message import GOLD, GREEN, RED, Card, Style
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Key, Keypad, PendingPicture, who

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


_MOVES = {"undo": "Undo", "rebet": "Rebet", "down": "Take down", "ready": "Ready"}
_ON_THE_KEYPAD = (Kind.PASS, Kind.DONT_PASS, Kind.COME, Kind.FIELD)
_ON_THE_FORM = {
    "Buy, lay and big": ("buy", "lay", "big"),
    "Put and odds": ("put", "odds"),
    "Hops and groups": ("hop", "hi-lo", "world", "inside", "outside", "across", "hardways"),
}


class CrapsWords(GameWords):
    game = CRAPS
    title = "Craps"
    guide = (
        "Bet on the shooter's two dice.\n"
        "1. `/craps join` opens the table. Tap **Pass**, then **Roll**.\n"
        "2. On that first throw, the come-out, 7 or 11 wins and 2, 3 or 12 loses. "
        "Any other total is the point.\n"
        "3. Roll on: the point again wins, and a 7 loses and passes the dice.\n"
        "\nWith a point, **Max odds** backs your bet with no house edge. `/craps rules` shows every bet."
    )
    examples = "place 6, come odds 8, hop 2-3"
    result_noun = "throw"
    turn_label = "shooter"
    sentences = sentences_in("bot.text.craps")

    def greeting(self, view: TableView) -> str:
        return f"Welcome! To start, tap **Pass**, or type `/craps bet`, then **Roll**. {self._about(view)}"

    def tell(self, event: Event, view: TableView) -> str | None:
        match event:
            case Thrown():
                shown = event.round[-_LONGEST_ROUND_SHOWN:]
                totals = ("…-" if shown != event.round else "") + "-".join(map(str, shown))
                stage = "The round's throws" if event.call.ends_round else "This round so far"
                return f"{stage}: {totals}, {counted(len(event.round), 'throw')}."
            case Readied(account):
                return f"{who(view, account)} is ready for the throw."
            case WorkingCalled(account, bets, working):
                return f"{who(view, account)} calls {listed(bet.name for bet in bets)} {_WORKING[working]}."
            case NotRebet(names):
                return f"Not legal now, so left out: {listed(names)}."
            case DiceMoved(giver, taker, why):
                reason = _HANDOVERS.get(why, "").format(giver=who(view, giver))
                if taker is None:
                    return f"{reason}The dice are free."
                return f"{reason}{who(view, taker)} {'keeps' if giver == taker else 'takes'} the dice."
        return None

    def headline(self, played: Thrown, view: TableView) -> str:
        return voice.headline(played, view)

    def brief(self, played: Thrown) -> str:
        return f"{played.throw.first}+{played.throw.second}" + (
            f" ({played.call})" if played.call.ends_round else ""
        )

    def colour(self, played: Played | None) -> int:
        if not isinstance(played, Thrown) or not played.call.ends_round:
            return GREEN
        return GOLD if played.call in (Call.NATURAL, Call.POINT_MADE) else RED

    def status(self, view: TableView) -> list[str]:
        table = _table(view)
        lines = [f"The point is **{table.point}**." if table.point else "The next throw is a come-out."]
        if table.turn is None:
            lines[0] += " Whoever throws takes the dice."
        else:
            lines[0] += f" {who(view, table.turn)} is the shooter."
        waited_for = [seat for seat in table.active_seats if seat.account != table.turn and not seat.ready]
        if table.dice_wait_until > view.now and waited_for and len(table.active_seats) > 1:
            lines.append(f"End of betting time: {moment(table.dice_wait_until)}, or once all are ready.")
        if table.dice_move_at is not None:
            lines.append(f"Without a throw, the dice move on {moment(table.dice_move_at)}.")
        if table.recent:
            lines.append(
                f"Last throws, newest first: {', '.join(str(t.total) for t in reversed(table.recent))}"
            )
        return lines

    def turn_began(self, view: TableView) -> bool:
        return any(isinstance(e, DiceMoved) and e.taker not in (None, e.giver) for e in view.events)

    def coach(self, view: TableView, seat: Seat[Bet]) -> str:
        return voice.coach(view, seat)

    def keypad(self, table: CrapsTable, legal: Collection[str]) -> Keypad:
        come_out = table.point is None
        bets = (
            Key.bet(Kind.PASS, enabled=come_out),
            *([Key.bet(Kind.DONT_PASS, enabled=come_out)] if table.rules.rule_set.has_dont_bets else []),
            Key.bet(Kind.COME, enabled=not come_out),
            Key.bet(Kind.FIELD),
            Key("Max odds", "odds", "odds" in legal),
        )
        moves = (Key(label, verb, verb in legal) for verb, label in _MOVES.items())
        return bets, (*moves, Key("Roll", "roll", "roll" in legal, Style.SUCCESS))

    def sort_offers(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        groups: dict[str, list[Offer]] = {label: [] for label in ("", *_ON_THE_FORM)}
        for offer in offers:
            if offer.name not in _ON_THE_KEYPAD and not offer.name.startswith("horn high"):
                name = "odds" if "odds" in offer.name else offer.name
                groups[
                    next((label for label, starts in _ON_THE_FORM.items() if name.startswith(starts)), "")
                ].append(offer)
        return groups

    def table_picture(self, view: TableView) -> PendingPicture:
        return pictures.table_picture(view)

    def result_picture(self, played: Thrown, view: TableView) -> PendingPicture:
        return pictures.result_picture(played, view)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        return craps_rules(_table(view).rules, self._about(view))

    def remark(self, bet: Bet) -> str:
        if bet.marks:
            return f"has {' '.join(map(str, bet.marks))}"
        return {None: "", True: "called on", False: "called off"}[bet.working]

    def explain_draw(self, position: int) -> list[str]:
        return [f"The dice are 1 more than the quotient and the remainder of {position} ÷ 6."]

    def records(self, player: Player) -> list[str]:
        return [f"Longest hand at craps: **{counted(player.longest_hand, 'throw')}**"]

    def _about(self, view: TableView) -> str:
        return self.sentences[f"craps.about_{view.table.rules.name}"]


def _table(view: TableView) -> CrapsTable:
    assert isinstance(view.table, CrapsTable)
    return view.table
