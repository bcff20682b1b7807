"""Staking chips at blackjack: the bet before the deal, and what a double, a split or insurance adds."""

from bot.core.actions import PlaceBets
from bot.core.bets import Choice
from bot.core.events import Placed
from bot.core.layout import Layout
from bot.core.parsing.amounts import Amount, Chip
from bot.core.parsing.names import bare, unknown_bet
from bot.core.proper_stakes import nearest_multiple
from bot.core.refusal import Refusal
from bot.core.staking import PlainTerms, Staking, read_amount
from bot.games.blackjack.rules.bets import FIRST_HAND, MAIN_BET, Bet
from bot.games.blackjack.rules.house_rules import WIN, BlackjackRules

SPELLINGS = (MAIN_BET, "black jack", "bj", "hand", "next hand")


def read_stake(command: PlaceBets) -> Amount | Chip:
    """Read the amount of a bet. Blackjack has only one bet, so it need not be named."""
    if bare(command.on) not in ("", *SPELLINGS):
        raise unknown_bet(command.on, "blackjack", [MAIN_BET])
    return read_amount(command.amount)


def place(layout: Layout[Bet], rules: BlackjackRules, account: int, amount: Amount | Chip) -> Placed:
    staking = Staking(layout, PlainTerms(rules, WIN), account)
    staking.add_each([Choice.of(FIRST_HAND)], amount)
    [placement], stake = staking.finish().bets, layout[account].staked
    # A plain win loses no fraction, but a blackjack may.
    in_full = nearest_multiple(stake, rules.pays("blackjack").denominator, rules.min_bet, rules.max_bet)
    placement = placement._replace(prize=None, pays_in_full_at=in_full if in_full != stake else None)
    return Placed(account, (placement,))


def add_stake(layout: Layout[Bet], account: int, bet: Bet, stake: int) -> None:
    """Stake more during a round, when the table's limits no longer apply."""
    if stake > (chips := layout.chips(account)):
        raise Refusal("blackjack.too_few_chips", cost=stake, chips=chips)
    layout.stake(account, bet, stake)
