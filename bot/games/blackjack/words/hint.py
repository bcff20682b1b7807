"""The hint: a private page with the worth of each move."""

from bot.games.blackjack.rules.hint import Hint, RatedMove, hint_for
from bot.games.blackjack.rules.table import BlackjackTable, Phase
from bot.games.blackjack.words import controls
from bot.games.blackjack.words.labels import move_label
from bot.language import _, bet_label, cards_label, number
from bot.service.views import TableView
from bot.text.table.game_words import Page


def hint_page(view: TableView) -> Page:
    """Write the hint for the view's actor. Raise a Refusal if they have no move to make."""
    table, seat = view.table_as(BlackjackTable), view.own_seat
    if (hint := hint_for(table, seat)) is None:
        return Page(_("The round is ending."), (), takes_bets=False)
    assert seat is not None
    chips = seat.chips(view.funds(seat.account))
    best = next(move for move in hint.moves if move.cost <= chips)
    lines = [
        _(
            "**{hand}** against **{card}**. On average, your {stake} makes:",
            hand=bet_label(hint.hand.name),
            card=cards_label(table.dealer[0]),
            stake=hint.stake,
        ),
        *(f"- {_rated(move, hint, best, chips)}" for move in hint.moves),
    ]
    if table.phase is Phase.INSURANCE:
        basis = _(
            "Exact before the peek, "
            "with best play after the move and the chips for it, before winnings round down."
        )
    else:
        basis = _(
            "Exact given that the dealer has no blackjack, "
            "with best play after the move and the chips for it, before winnings round down."
        )
    lines.append(f"-# {basis}")
    if hint.crowds_a_pair:
        lines.append(
            "-# " + _("A split leaves less room to split your other pair, and its worth allows for that.")
        )
    return Page("\n".join(lines), [controls.moves(table.phase, view.moves)], takes_bets=False)


def _rated(move: RatedMove, hint: Hint, best: RatedMove, chips: int) -> str:
    slots = {
        "move": move_label(move.verb),
        "worth": number(move.worth, 2, signed=True),
        "each": number(move.worth / hint.stake, 4, signed=True),
    }
    if move.cost > chips:
        return _(
            "{move}: **{worth}** ({each} a chip), but it takes {cost} more, and you have {chips}",
            cost=move.cost,
            chips=chips,
            **slots,
        )
    line = _("{move}: **{worth}** ({each} a chip)", **slots)
    if move.worth != best.worth:
        return line
    verdict = _("best") if best.worth == hint.moves[0].worth else _("best that you can afford")
    return f"{line} ← **{verdict}**"
