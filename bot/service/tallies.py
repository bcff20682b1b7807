"""A player's lasting figures, kept up as results come, so that showing them never reads the ledger."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from bot.core.bets import Choice
from bot.core.chips import HIGHEST_TALLY
from bot.core.events import Played
from bot.core.game import Game
from bot.core.house import House
from bot.core.model import Model
from bot.core.table import Table
from bot.store.draft import Draft
from bot.store.records import Player


def tally(draft: Draft, game: Game, table: Table[Any], played: Played, players: dict[int, Player]) -> None:
    model, changed = game.model(House(), table.rules.name), dict(table.rules.payouts)
    for result in played.players:
        decided, player = [bet for bet in result.bets if not bet.moved_to], players[result.account]
        players[result.account] = draft.amend(
            player,
            wagered=min(player.wagered + sum(bet.wager.stake for bet in decided), HIGHEST_TALLY),
            won=min(player.won + sum(max(0, bet.net) for bet in decided), HIGHEST_TALLY),
            net=max(-HIGHEST_TALLY, min(player.net + result.net, HIGHEST_TALLY)),
            best_win=max(player.best_win, result.net),
        )
        for bet in decided:
            payouts = model.payouts_of(Choice.of(bet.wager.bet))
            own = {name: str(changed[name]) for name in payouts if name in changed}
            draft.add_exposure(
                result.account, json.dumps([game.name, table.rules.name, payouts[0], own]), bet.wager.stake
            )
    if hand := played.hand():
        account, throws = hand
        players[account] = draft.amend(
            players[account], longest_hand=max(players[account].longest_hand, throws)
        )
    for seat in table.active_seats:
        if (player := players[seat.account]).lessons < game.lessons:
            players[seat.account] = draft.amend(player, lessons=player.lessons + 1)


def bet_of(terms: str, games: Mapping[str, Game]) -> tuple[Model, Choice[Any]]:
    """A bet with the house edge of the stakes that were tallied under these terms."""
    game, rule_set, payout, own = json.loads(terms)
    model = games[game].model(
        House(payouts={game: {name: Fraction(pays) for name, pays in own.items()}}), rule_set
    )
    example = model.example(payout)
    assert example is not None
    return model, example
