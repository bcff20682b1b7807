"""The hint: a private page with the worth of each move."""

from fractions import Fraction

from bot.games.blackjack.rules.hint import Hint, RatedMove, hint_for
from bot.games.blackjack.rules.table import BlackjackTable, Phase
from bot.games.blackjack.words import controls
from bot.service.views import TableView
from bot.text.table.game_words import Page


def hint_page(view: TableView) -> Page:
    """Raises a Refusal if the view's actor has no move to make."""
    table, seat = view.table, view.own_seat
    assert isinstance(table, BlackjackTable)
    if (hint := hint_for(table, seat)) is None:
        return Page("The round is ending.", (), takes_bets=False)
    assert seat is not None
    chips = seat.chips(view.funds(seat.account))
    best = next(move for move in hint.moves if move.cost <= chips)
    when = "before the peek" if table.phase is Phase.INSURANCE else "given that the dealer has no blackjack"
    lines = [
        f"**{hint.hand.name}** against **{table.dealer[0]}**. On average, your {hint.stake:,} makes:",
        *(f"- {_worth(move, hint)}{_remark(move, hint, best, chips)}" for move in hint.moves),
        f"-# Exact {when}, with best play after the move and the chips for it, before winnings round down.",
    ]
    if hint.crowds_a_pair:
        lines.append("-# A split leaves less room to split your other pair, and its worth allows for that.")
    return Page("\n".join(lines), [controls.moves(table.phase, view.moves)], takes_bets=False)


def _worth(move: RatedMove, hint: Hint) -> str:
    each = _signed(move.worth / hint.stake, 4)
    return f"{move.verb.capitalize()}: **{_signed(move.worth, 2)}** ({each} a chip)"


def _remark(move: RatedMove, hint: Hint, best: RatedMove, chips: int) -> str:
    if move.cost > chips:
        return f", but it takes {move.cost:,} more, and you have {chips:,}"
    if move.worth != best.worth:
        return ""
    return " ← **best**" if best.worth == hint.moves[0].worth else " ← **best that you can afford**"


def _signed(worth: Fraction, decimals: int) -> str:
    return f"{float(worth):+,.{decimals}f}"
