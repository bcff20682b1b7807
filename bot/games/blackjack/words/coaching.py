"""What a newcomer to blackjack is told."""

from collections.abc import Callable

from bot.core.lessons import Lesson
from bot.core.table import Seat
from bot.games.blackjack.rules import lessons
from bot.games.blackjack.rules.bets import Bet
from bot.games.blackjack.rules.table import BlackjackTable
from bot.language import _

TIPS: dict[Lesson, Callable[[BlackjackTable, Seat[Bet]], str]] = {
    lessons.BET: lambda *_seated: _("Tap **Bet**, and try to come nearer to 21 than the dealer."),
    lessons.DEAL: lambda *_seated: _("Tap **Deal** when your bet is down."),
    lessons.INSURANCE: lambda *_seated: _(
        "Insurance is a side bet on a dealer's blackjack, and loses over time. Tap **Decline** to play on."
    ),
    lessons.MOVE: lambda *_seated: _(
        "Tap **Hit** for a card, or **Stand** to stop: over 21 loses. **Hint** shows the best move."
    ),
    lessons.REBET: lambda *_seated: _("Tap **Rebet** to make your last bet again."),
}
