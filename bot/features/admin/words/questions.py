"""What an admin is asked before something drastic."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.text.formatting import moment
from bot.text.message import Button, Card, Message, Style


class Question(NamedTuple):
    name: str
    """That of its command."""
    text: str
    answers: Mapping[str, str]
    """By the label of its button."""

    def message(self, question_id: str, until: int, reason: str) -> Message:
        """The reason rides in the message, for the press to find after a restart too."""
        buttons = [
            Button(label, (self.name, question_id, until, answer), Style.DANGER)
            for label, answer in self.answers.items()
        ]
        return Message(
            f"{self.text}\nNothing changes unless you press a button, and that lapses {moment(until)}.",
            (Card(description="Reason:", footer=reason),) if reason else (),
            rows=(buttons,),
            private=True,
        )


RESET = Question(
    "reset",
    "This voids every live bet on the server, cancels any tournament, "
    "and sets **every** wallet to the starting chips.",
    {"Reset everyone": ""},
)
