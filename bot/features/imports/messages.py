"""The messages in Discord about imports and exports."""

from itertools import accumulate

from bot.features.admin.words.questions import Question
from bot.features.imports.readers.rows import Remedy, Sheet
from bot.features.imports.words import preview_lines, remedies
from bot.text.formatting import ChipName, counted
from bot.text.message import CONTENT_LIMIT, Attachment, Button, Message

_ROOM_FOR_NOTICES = 160
_REMEDY_LABELS = {Remedy.ZERO: "Set them to 0", Remedy.SKIP: "Skip them", Remedy.SCALE: "Scale everyone"}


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


def offer_export(what: str) -> Message:
    return Message(
        "Press for the file, which only you will see.", rows=([Button("Download", ("export", what))],)
    )


def exported(content: bytes, _chips: ChipName, what: str) -> Message:
    return Message(
        f"This server's {what}.", attachments=(Attachment(f"{what}.csv", content, what),), private=True
    )
