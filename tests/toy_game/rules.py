"""High card, for one player: beat the dealer's hidden card. You may swap your own first."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.actions import COMMON_MOVES, Command, PlaceBets
from bot.core.bets import LOSES, Choice, wins
from bot.core.dealer import Dealer
from bot.core.events import Played
from bot.core.game import Game
from bot.core.marks import N_
from bot.core.refusal import Refusal
from bot.core.settings import Rules, Setting, Takes
from bot.core.staking import Staking, read_amount
from bot.core.table import TABLE_IDLE_SECONDS, Seat, Table

CARDS = range(1, 14)
SWAPS = Setting(
    "high_card_swaps",
    Takes.NUMBER,
    1,
    bounds=(0, 3),
    group=N_("High card"),
    label=N_("Swaps"),
    help=N_("How many times a player may swap their card."),
)


@dataclass(frozen=True)
class Hand:
    """The game's one bet."""

    name = "high card"

    @property
    def spot(self):
        return self


@dataclass(frozen=True, kw_only=True)
class HighCardTable(Table[Hand]):
    seats: tuple[Seat[Hand], ...] = ()
    swaps_allowed: int
    swaps_made: int = 0
    card: int | None = None
    hidden: int | None = None
    showing: bool = False
    moves_made: int = 0

    @property
    def is_mid_round(self):
        return self.card is not None


@dataclass(frozen=True)
class Swap(Command):
    pass


@dataclass(frozen=True)
class Show(Command):
    pass


class HighCardDealer(Dealer[HighCardTable, Hand]):
    game = "highcard"

    def obey(self, account, command):
        match command:
            case PlaceBets(amount, _):
                if self.table.card:
                    raise Refusal("highcard.hand_in_play")
                self.sit(account)
                staking = Staking(self.layout, self, account)
                staking.add_each([Choice.of(Hand())], read_amount(amount))
                self.events.append(staking.finish())
                self.layout.change(account, undo=())
            case Swap() if "swap" in HIGH_CARD.legal_moves(self.table, self.layout.get(account)):
                self.change(swaps_made=self.table.swaps_made + 1)
            case Show() if "show" in HIGH_CARD.legal_moves(self.table, self.layout.get(account)):
                self.change(showing=True)
            case Swap() | Show():
                raise Refusal("highcard.not_now")
            case _:
                super().obey(account, command)
                return
        self.change(moves_made=self.table.moves_made + 1)
        self.call_draw()

    def carry_on(self):
        if not any(seat.wagers for seat in self.layout.seats):
            self.change(card=None, hidden=None, showing=False, swaps_made=0)

    def play(self):
        if not self.table.showing and self.layout.active:
            self.change(card=self.draw(CARDS), hidden=self.table.hidden or self.draw(CARDS))
            return None
        card, hidden = self.table.card, self.table.hidden
        self.change(card=None, hidden=None, showing=False, swaps_made=0)
        return Played(
            f"{card} against {hidden}",
            self.layout.settle(lambda bet: self.prize(bet) if card > hidden else LOSES),
        )

    def rides(self, bet):
        return True

    def admit(self, seat, bet):
        pass

    def limits(self, seat, bet):
        return self.table.rules.min_bet, self.table.rules.max_bet

    def prize(self, bet):
        return wins(Fraction(1))


class HighCard(Game):
    name = "highcard"
    table_type = HighCardTable
    house_rules = (SWAPS,)
    moves = COMMON_MOVES | {"swap": Swap(), "show": Show()}

    def open(self, settings, command, now):
        rules = Rules(name="standard", min_bet=settings.min_bet, max_bet=settings.max_bet)
        return HighCardTable(rules=rules, swaps_allowed=settings[SWAPS], closes_at=now + TABLE_IDLE_SECONDS)

    def apply(self, table, action, moment):
        return HighCardDealer(table, moment).apply(action)

    def outcomes(self, rule_set):
        return CARDS

    def legal_moves(self, table, seat):
        if not table.card:
            return {"bet"}
        if not (seat and seat.wagers):
            return set()
        return {"show", "swap"} if table.swaps_made < table.swaps_allowed else {"show"}

    def conceal(self, table, viewer):
        return replace(table, hidden=None)

    def reveal(self, table, draws):
        return replace(table, hidden=draws[0][-1])

    def step(self, table, seat):
        return table.moves_made


HIGH_CARD = HighCard()
