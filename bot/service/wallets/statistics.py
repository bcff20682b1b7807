"""A player's lasting figures, kept up as results come, so that showing them never reads the ledger."""

import json
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, partial
from typing import Any

from bot.core.bets import Bet, Choice
from bot.core.chips import HIGHEST_TOTAL
from bot.core.events import Played
from bot.core.game import Game, GameWithOdds
from bot.core.model import Model
from bot.core.settings import GuildSettings, Rules
from bot.core.table import Table
from bot.store.records import Player
from bot.store.totals import Cause, Total
from bot.store.unit_of_work import UnitOfWork


def record_result(
    unit: UnitOfWork, game: Game, table: Table[Any], played: Played, players: dict[int, Player]
) -> None:
    staked = net = 0
    for result in played.players:
        decided, player = [bet for bet in result.bets if not bet.moved_to], players[result.account]
        stakes = sum(bet.wager.stake for bet in decided)
        staked, net = staked + stakes, net + result.net
        players[result.account] = unit.amend(
            player,
            wagered=min(player.wagered + stakes, HIGHEST_TOTAL),
            won=min(player.won + sum(max(0, bet.net) for bet in decided), HIGHEST_TOTAL),
            net=max(-HIGHEST_TOTAL, min(player.net + result.net, HIGHEST_TOTAL)),
            best_win=max(player.best_win, result.net),
        )
    unit.add_to_today(Total.STAKED, game.name, staked)
    unit.add_to_today(Total.CHANGE, Cause.GAMES, -net)
    unit.add_to_today(Total.CHANGE, game.name, net)
    if isinstance(game, GameWithOdds):
        _add_exposures(unit, game, table.rules, played)
    if hand := played.hand():
        account, throws = hand
        players[account] = unit.amend(
            players[account], longest_hand=max(players[account].longest_hand, throws)
        )


def _add_exposures(unit: UnitOfWork, game: GameWithOdds, rules: Rules, played: Played) -> None:
    terms_of = cache(partial(_terms, game, rules))
    for result in played.players:
        stakes: defaultdict[str, int] = defaultdict(int)
        for bet in result.bets:
            if not bet.moved_to and (stake := game.first_stake(bet.wager)):
                stakes[terms_of(bet.wager.bet)] += stake
        for terms, stake in stakes.items():
            unit.add_exposure(result.account, terms, stake)


def _terms(game: GameWithOdds, rules: Rules, bet: Bet) -> str:
    """Write all that sets a bet's house edge as JSON. It ends with the house rules, if any was changed."""
    payouts, changed = game.model(GuildSettings(), rules.name).payouts_of(Choice.of(bet)), dict(rules.payouts)
    own = {name: str(changed[name]) for name in payouts if name in changed}
    values = rules.house_rules_that_change_odds()
    house_rules = {rule.name: value for rule, value in values.items() if value != rule.default}
    return json.dumps([game.name, rules.name, payouts[0], own, *filter(None, [house_rules])])


def game_of(terms: str) -> str:
    return str(json.loads(terms)[0])


def bet_of(terms: str, games: Mapping[str, Game]) -> tuple[Model, Choice[Any]]:
    """Return a bet with the same house edge as the stakes that were counted under these terms."""
    name, rule_set, payout, own, *house_rules = json.loads(terms)
    game = games[name]
    assert isinstance(game, GameWithOdds)
    payouts = {name: {line: Fraction(pays) for line, pays in own.items()}}
    model = game.model(GuildSettings(payouts=payouts, house_rules=dict(*house_rules)), rule_set)
    example = model.example(payout)
    assert example is not None
    return model, example
