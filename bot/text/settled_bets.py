"""The bets that one result settled, in full, for its proof."""

from collections.abc import Callable, Iterator

from bot.core.receipts import Line
from bot.service.tables.past import Proof, Receipts
from bot.text.formatting import bold, length
from bot.text.message import SLATE, Attachment, Card

_ROOM = 1_700
"""Of the 6,000 characters that a message's cards may hold. The proof's steps have the rest."""


def settled_bets(found: Proof) -> tuple[Card, list[Attachment]]:
    """As many as fit a card and, if that is not all of them, a file with all."""
    title = "The bets that it settled" + ", in tournament chips" * bool(found.played.tournament)
    shown, room, files = [], _ROOM, []
    for line in _lines(found.settled, bold):
        if (room := room - length(line) - 1) < 0:
            whole = "\n".join([title, *_lines(found.settled, lambda name: " ".join(name.split()))])
            files.append(Attachment("bets.txt", whole.encode(), "Every bet that the result settled."))
            shown.append("… and more. The attached file has every bet.")
            break
        shown.append(line)
    return Card(title=title, description="\n".join(shown) or "It settled no bet.", colour=SLATE), files


def _lines(settled: Receipts, write_name: Callable[[str], str]) -> Iterator[str]:
    for receipt in settled.receipts:
        name = write_name(settled.players[receipt.account].name)
        changed = (line for line in receipt.lines if line.moved_to != line.name)
        yield from (f"{name}: {line.stake:,} on {line.name} {_outcome(line)}" for line in changed)


def _outcome(line: Line) -> str:
    """What was paid is all that came to the player, with the stake if that came down."""
    if line.moved_to is not None:
        return f"plays on as {line.moved_to}"
    if line.stays_up:
        return f"won {line.net:,} and stayed up, paid {line.net:,}"
    verdict = f"won {line.net:,}" if line.net > 0 else f"lost {-line.net:,}" if line.net else "was returned"
    return f"{verdict}, paid {line.stake + line.net:,}"
