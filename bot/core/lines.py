"""Carrying out a line of table talk as one command."""

from typing import Any

from bot.core.actions import Line
from bot.core.events import Placed
from bot.core.refusal import Refusal
from bot.core.seating import Seating


def obey_line(dealer: Seating[Any, Any], account: int, line: Line) -> None:
    """Obey each clause in turn. A Refusal abandons the whole action, so they count all or none."""
    own_undo = None
    for index, clause in enumerate(line.clauses):
        if dealer.has_drawn:
            raise Refusal("talk_after_result", call=str(line.clauses[index - 1]))
        told = len(dealer.events)
        with line.rewording(index):
            dealer.obey(account, clause.command)
        if any(isinstance(event, Placed) for event in dealer.events[told:]):
            undo = dealer.layout[account].undo
            if len(undo) > 1 and undo[-2] is own_undo:
                # A spot that both clauses raised goes back to what it held before the first.
                raised = {was.bet: was for was in (*undo[-1], *undo[-2])}
                undo = (*undo[:-2], tuple(raised.values()))
                dealer.layout.change(account, undo=undo)
            own_undo = undo[-1]
        match dealer.events[-2:]:
            case [Placed() as earlier, Placed() as later]:
                dealer.events[-2:] = [Placed(account, earlier.bets + later.bets)]
