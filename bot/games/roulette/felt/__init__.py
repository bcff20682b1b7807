"""Roulette, as the felt sees it."""

from bot.core.bets import Wager
from bot.games.roulette.felt.boards import OUTSIDE, tall_boards, wide_boards
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.offers import offers
from bot.games.roulette.rules.parsing import parse_bet
from bot.games.roulette.rules.rule_sets import RouletteRules
from bot.games.roulette.rules.table import RouletteTable, Spun
from bot.games.roulette.rules.wheel import colour, label
from bot.games.roulette.words import RouletteWords
from bot.service.views import TableView
from bot.text.table.keypad import terms_of
from bot.web.felt.board import BetShown, FeltLayout
from bot.web.felt.game import GameFelt
from bot.web.felt.protocol import Countdown, Stack, Token

_MOVES = {"undo": "Undo", "clear": "Clear", "double": "Double", "rebet": "Rebet", "spin": "Spin"}


class RouletteFelt(GameFelt):
    words = RouletteWords()

    def layout(self, rules: RouletteRules) -> FeltLayout:
        bets = {}
        for offer in offers(rules):
            parts = parse_bet(offer.name, rules).parts
            covers = list(dict.fromkeys(label(pocket) for bet, _ in parts for pocket in bet.pockets))
            terms = terms_of(offer) if offer.prize else f"{offer.unit} chips on {len(covers)} numbers"
            bets[offer.name] = BetShown(terms=terms, covers=covers, chips=offer.unit)
        return FeltLayout(
            about=str(self.words.sentences[f"roulette.about_{rules.name}"]),
            bets=bets,
            tall=tall_boards(rules),
            wide=wide_boards(rules),
            moves=_MOVES,
            wheel=[_token(pocket) for pocket in rules.rule_set.wheel],
        )

    def status(self, view: TableView) -> str:
        turn, seat = view.table.turn, view.own_seat
        if turn not in (None, view.actor):
            return f"{view.players[turn or 0].name}’s turn"
        if seat and seat.ready:
            return "Waiting for the others"
        return "Place your bets" if turn is None else "Your turn"

    def countdowns(self, table: RouletteTable) -> list[Countdown]:
        if table.spins_at is None:
            return []
        if table.turn is None:
            return [Countdown("Spins in", table.spins_at, table.rules.countdown_seconds)]
        return [Countdown("Turn ends in", table.spins_at, table.rules.turn_seconds)]

    def recent(self, table: RouletteTable) -> list[Token]:
        return [_token(pocket) for pocket in table.recent]

    def lit(self, played: Spun, rules: RouletteRules) -> list[str]:
        outside = (bet for bet in rules.rule_set.bets if bet.kind in OUTSIDE)
        return [played.label, *(bet.name for bet in outside if played.pocket in bet.pockets)]

    def spot_of(self, bet_name: str) -> str:
        return bet_name.removesuffix(" in prison")

    def stack(self, wager: Wager[Bet], table: RouletteTable) -> Stack:
        held = wager.bet.in_prison
        return Stack(bet=self.spot_of(wager.bet.name), stake=wager.stake, off=held, note="in prison" * held)


def _token(pocket: int) -> Token:
    return Token(label(pocket), colour(pocket))
