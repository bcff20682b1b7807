"""How a craps table is shown."""

from collections.abc import Sequence

import discord

from bot.core.bets import Offer
from bot.core.chips import counted
from bot.core.events import Event, Played
from bot.core.refusal import listed
from bot.core.table import Seat
from bot.games.craps.bets import Bet, Kind
from bot.games.craps.dice import Call
from bot.games.craps.game import CRAPS
from bot.games.craps.kinds import KINDS
from bot.games.craps.offers import can_rebet, open_odds
from bot.games.craps.parsing import EVERYTHING
from bot.games.craps.table import (
    CrapsTable,
    DiceMoved,
    Handover,
    MaxOdds,
    NotRebet,
    Readied,
    Ready,
    Roll,
    TakeDown,
    Thrown,
    WorkingCalled,
)
from bot.service.reports import Report
from bot.ui.notes import GOLD, GREEN, RED
from bot.ui.text import moment
from bot.ui.views.base import COMMANDS, GameView, Key, Keypad, Sketch, who
from bot.ui.views.craps_rules import craps_rules
from bot.ui.views.craps_sketches import result_sketch, table_sketch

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


_LESSONS = {
    Call.NATURAL: "{total} on the come-out wins Pass at once, and loses Don't pass.",
    Call.CRAPS: "{total} on the come-out loses Pass at once, but the shooter throws again.",
    Call.POINT_SET: "Pass now wins if {point} comes before a 7.",
    Call.NO_DECISION: "Only {point} or 7 decides Pass.",
    Call.POINT_MADE: "{point} came before a 7, so Pass wins and Don't pass loses.",
    Call.SEVEN_OUT: "7 came before {point}, so Pass loses and Don't pass wins.",
}
_ON_THE_KEYPAD = (Kind.PASS, Kind.DONT_PASS, Kind.COME, Kind.FIELD)
_ON_THE_FORM = {
    "Buy, lay and big": ("buy", "lay", "big"),
    "Put and odds": ("put", "odds"),
    "Hops and groups": ("hop", "hi-lo", "world", "inside", "outside", "across", "hardways"),
}


class CrapsView(GameView):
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

    def __init__(self) -> None:
        self.commands = {
            **COMMANDS,
            "roll": Roll(),
            "ready": Ready(),
            "odds": MaxOdds(),
            "down": TakeDown(EVERYTHING),
        }

    def greeting(self, report: Report) -> str:
        about = _table(report).rules.rule_set.about
        return f"Welcome! To start, tap **Pass**, or type `/craps bet`, then **Roll**. {about}"

    def tell(self, event: Event, report: Report) -> str | None:
        match event:
            case Thrown():
                shown = event.round[-_LONGEST_ROUND_SHOWN:]
                totals = ("…-" if shown != event.round else "") + "-".join(map(str, shown))
                stage = "The round's throws" if event.call.ends_round else "This round so far"
                return f"{stage}: {totals}, {counted(len(event.round), 'throw')}."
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
            lines.append(f"End of betting time: {moment(table.dice_wait_until)}, or once all are ready.")
        if table.dice_move_at is not None:
            lines.append(f"Without a throw, the dice move on {moment(table.dice_move_at)}.")
        if table.recent:
            lines.append(
                f"Last throws, newest first: {', '.join(str(t.total) for t in reversed(table.recent))}"
            )
        return lines

    def turn_began(self, report: Report) -> bool:
        return any(isinstance(e, DiceMoved) and e.taker not in (None, e.giver) for e in report.events)

    def lesson(self, played: Thrown, report: Report, seat: Seat[Bet]) -> str:
        table, meaning = (
            _table(report),
            _LESSONS[played.call].format(total=played.throw.total, point=played.point),
        )
        bet = "**Pass** to bet on a new round"
        if table.point:
            bet = (
                "**Max odds** to back your bet"
                if open_odds(seat, table.rules)
                else "**Come** to bet from here"
            )
        then = "**Roll** to throw" if table.turn in (None, seat.account) else "**Ready** when you are done"
        return f"💡 {meaning} {who(report, seat.account)}, tap {bet}, and {then}."

    def keypad(self, table: CrapsTable, seats: Sequence[Seat[Bet]], *, own: bool) -> Keypad:
        come_out, has_dice = table.point is None, any(seat.account == table.turn for seat in seats)
        bets = [
            Key.bet(Kind.PASS, enabled=come_out),
            *([Key.bet(Kind.DONT_PASS, enabled=come_out)] if table.rules.rule_set.has_dont_bets else []),
            Key.bet(Kind.COME, enabled=not come_out),
            Key.bet(Kind.FIELD),
            Key("Max odds", "odds", any(open_odds(seat, table.rules) for seat in seats)),
        ]
        moves = [
            Key("Undo", "undo", any(seat.undo for seat in seats)),
            Key("Rebet", "rebet", any(can_rebet(table, seat) for seat in seats)),
            Key(
                "Take down",
                "down",
                any(not KINDS[w.bet.kind].is_locked(w.bet) for s in seats for w in s.wagers),
            ),
            Key(
                "Ready",
                "ready",
                any(s.active and not s.ready and table.turn not in (None, s.account) for s in seats),
            ),
            Key("Roll", "roll", not own or has_dice or table.turn is None, discord.ButtonStyle.success),
        ]
        return tuple(bets), tuple(moves)

    def sort_offers(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        groups: dict[str, list[Offer]] = {label: [] for label in ("", *_ON_THE_FORM)}
        for offer in offers:
            if offer.name not in _ON_THE_KEYPAD and not offer.name.startswith("horn high"):
                name = "odds" if "odds" in offer.name else offer.name
                groups[
                    next((label for label, starts in _ON_THE_FORM.items() if name.startswith(starts)), "")
                ].append(offer)
        return groups

    def table_sketch(self, report: Report) -> Sketch:
        return table_sketch(_table(report))

    def result_sketch(self, played: Thrown, report: Report) -> Sketch:
        return result_sketch(played, _table(report))

    def rules(self, report: Report) -> discord.Embed:
        return craps_rules(_table(report).rules)


def _table(report: Report) -> CrapsTable:
    assert isinstance(report.table, CrapsTable)
    return report.table
