"""What an admin is asked before something drastic."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from bot.features.imports.readers.rows import Remedy, Sheet
from bot.features.imports.words import preview_lines, remedies
from bot.text.formatting import counted, moment
from bot.text.message import CONTENT_LIMIT, Button, Card, Message, Style

UNCHECKED = "unchecked"
_ROOM_FOR_NOTICES = 160
_REMEDY_LABELS = {Remedy.ZERO: "Set them to 0", Remedy.SKIP: "Skip them", Remedy.SCALE: "Scale everyone"}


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
SEASON = Question(
    "season",
    "This ends the season: the tables close and return their stakes, any tournament is cancelled, "
    "the standings are archived, and **every** wallet starts afresh. It cannot be undone.",
    {"Start new season": ""},
)


def season_again(why: str) -> Question:
    return Question("season", why, {"Try again": "", "Start anyway": UNCHECKED})


def import_preview(sheet: Sheet) -> Question:
    ending, answers = ["Importing sets these players' wallets. `/casino undo` reverses it."], {"Import": ""}
    if sheet.misfits:
        ending += [f"**{_REMEDY_LABELS[remedy]}** {effect}." for remedy, effect in remedies(sheet).items()]
        answers = {label: remedy.value for remedy, label in _REMEDY_LABELS.items()}
    lines = preview_lines(sheet)
    room = CONTENT_LIMIT - _ROOM_FOR_NOTICES - len("\n".join(ending))
    shown = sum(length <= room for length in accumulate(len(line) + 1 for line in lines))
    if shown < len(lines):
        lines[shown:] = [f"I have no room for {counted(len(lines) - shown, 'more line')}. Try fewer files."]
    return Question("import", "\n".join(lines + ending), answers)
