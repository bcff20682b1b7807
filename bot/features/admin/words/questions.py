"""What an admin is asked before something drastic."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.language import _
from bot.text.formatting import moment
from bot.text.message import Button, Card, Message, Style


class Question(NamedTuple):
    name: str
    """The name of the /casino command that asks it."""
    text: str
    answers: Mapping[str, str]
    """The answer that each button sends, by its translated label."""

    def message(self, question_id: str, until: int, reason: str) -> Message:
        buttons = [
            Button(label, (self.name, question_id, until, answer), Style.DANGER)
            for label, answer in self.answers.items()
        ]
        warning = _("Nothing changes unless you press a button, and that lapses {when}.", when=moment(until))
        return Message(f"{self.text}\n-# {warning}", reason_cards(reason), rows=(buttons,), private=True)


def reason_cards(reason: str) -> tuple[Card, ...]:
    """Keep an admin's reason in a question's message, where a press finds it even after a restart."""
    return (Card(description=_("Reason:"), footer=reason),) if reason else ()


def reset() -> Question:
    text = _(
        "This voids every live bet on the server, cancels any tournament, "
        "and sets **every** wallet to the starting chips."
    )
    return Question("reset", text, {_("Reset everyone"): ""})
