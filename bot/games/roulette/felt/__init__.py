"""Roulette, as the felt sees it."""

from bot.core.bets import Wager
from bot.games.roulette.felt.boards import (
    OUTSIDE,
    low_boards,
    short_boards,
    tall_boards,
    tiny_boards,
    wide_boards,
)
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.offers import offers
from bot.games.roulette.rules.parsing import parse_bet
from bot.games.roulette.rules.rule_sets import RouletteRules
from bot.games.roulette.rules.table import RouletteTable, Spun
from bot.games.roulette.rules.wheel import colour, label
from bot.games.roulette.words import RouletteWords
from bot.language import _, ngettext, pgettext, player_label
from bot.service.views import TableView
from bot.text.formatting import ChipName
from bot.text.table.keypad import terms_of
from bot.web.felt.board import BetShown, FeltLayout
from bot.web.felt.game import GameFelt
from bot.web.felt.protocol import Countdown, Stack, Token


class RouletteFelt(GameFelt):
    words: RouletteWords = RouletteWords()

    def layout(self, rules: RouletteRules) -> FeltLayout:
        bets = {}
        for offer in offers(rules):
            parts = parse_bet(offer.name, rules).parts
            covers = list(dict.fromkeys(label(pocket) for bet, _weight in parts for pocket in bet.pockets))
            terms = (
                terms_of(offer)
                if offer.prize
                else ngettext(
                    "{chips} on {count} number",
                    "{chips} on {count} numbers",
                    len(covers),
                    chips=ChipName().bare(offer.unit),
                )
            )
            bets[offer.name] = BetShown(terms=terms, covers=covers, chips=offer.unit)
        return FeltLayout(
            about=self.words.about(rules.name),
            bets=bets,
            tall=tall_boards(rules),
            wide=wide_boards(rules),
            low=low_boards(rules),
            short=short_boards(rules),
            tiny=tiny_boards(rules),
            saves_bets=True,
            moves={
                "undo": pgettext("button", "Undo"),
                "clear": pgettext("button", "Clear"),
                "double": pgettext("button", "Double"),
                "rebet": pgettext("button", "Rebet"),
                "spin": pgettext("button", "Spin"),
            },
            wheel=[_token(pocket) for pocket in rules.rule_set.wheel],
        )

    def status(self, view: TableView) -> str:
        turn, seat = view.table.turn, view.own_seat
        if turn not in (None, view.actor):
            return _("{player}’s turn", player=player_label(view.players[turn or 0].name))
        if seat and seat.ready:
            return _("Waiting for the others")
        return _("Place your bets") if turn is None else _("Your turn")

    def countdowns(self, table: RouletteTable) -> list[Countdown]:
        if table.spins_at is None:
            return []
        if table.turn is None:
            return [
                Countdown(pgettext("countdown", "Spins in"), table.spins_at, table.rules.countdown_seconds)
            ]
        return [Countdown(pgettext("countdown", "Turn ends in"), table.spins_at, table.rules.turn_seconds)]

    def recent(self, table: RouletteTable) -> list[Token]:
        return [_token(pocket) for pocket in table.recent]

    def lit(self, played: Spun, rules: RouletteRules) -> list[str]:
        outside = (bet for bet in rules.rule_set.bets if bet.kind in OUTSIDE)
        return [played.label, *(bet.name for bet in outside if played.pocket in bet.pockets)]

    def spot_of(self, bet_name: str) -> str:
        return bet_name.removesuffix(" in prison")

    def stack(self, wager: Wager[Bet], table: RouletteTable) -> Stack:
        held = wager.bet.in_prison
        note = pgettext("bet is", "in prison") if held else ""
        return Stack(bet=self.spot_of(wager.bet.name), stake=wager.stake, off=held, note=note)


def _token(pocket: int) -> Token:
    return Token(label(pocket), colour(pocket))
