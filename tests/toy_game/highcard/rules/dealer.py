"""What each move does, and what is drawn and paid."""

from fractions import Fraction

from bot.core.actions import PlaceBets
from bot.core.bets import LOSES, Choice, wins
from bot.core.dealer import Dealer
from bot.core.events import Played
from bot.core.refusal import Refusal
from bot.core.staking import Staking, read_amount
from tests.toy_game.highcard.rules.table import CARDS, Hand, HighCardTable, Show, Swap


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
            case Swap() if "swap" in self.table.legal_moves(self.layout.get(account)):
                self.change(swaps_made=self.table.swaps_made + 1)
            case Show() if "show" in self.table.legal_moves(self.layout.get(account)):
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
