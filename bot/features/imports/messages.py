"""The messages in Discord about imports and exports."""

from itertools import accumulate

from bot.features.admin.words.questions import Question
from bot.features.imports.readers.rows import Remedy, Sheet
from bot.features.imports.words import preview_lines, remedy_line
from bot.language import N_, _, ngettext, pgettext
from bot.text.formatting import ChipName
from bot.text.message import CONTENT_LIMIT, Attachment, Button, Message

_ROOM_FOR_NOTICES = 160
_REMEDY_LABELS = {
    Remedy.ZERO: N_("Set them to 0"),
    Remedy.SKIP: N_("Skip them"),
    Remedy.SCALE: N_("Scale everyone"),
}


def import_preview(sheet: Sheet) -> Question:
    ending = [_("Importing sets these players' wallets. `/casino undo` reverses it.")]
    answers = {pgettext("button", "Import"): ""}
    if sheet.misfits:
        ending += [remedy_line(sheet, remedy, f"**{_(label)}**") for remedy, label in _REMEDY_LABELS.items()]
        answers = {_(label): remedy.value for remedy, label in _REMEDY_LABELS.items()}
    lines = preview_lines(sheet)
    room = CONTENT_LIMIT - _ROOM_FOR_NOTICES - len("\n".join(ending))
    shown = sum(length <= room for length in accumulate(len(line) + 1 for line in lines))
    if unshown := len(lines) - shown:
        lines[shown:] = [
            ngettext(
                "I have no room for {count} more line. Try fewer files.",
                "I have no room for {count} more lines. Try fewer files.",
                unshown,
            )
        ]
    return Question("import", "\n".join(lines + ending), answers)


def offer_export(what: str) -> Message:
    download = Button(pgettext("button", "Download"), ("export", what))
    return Message(_("Press for the file, which only you will see."), rows=([download],))


def exported(content: bytes, _chips: ChipName, what: str) -> Message:
    text = _("This server's ledger.") if what == "ledger" else _("This server's balances.")
    return Message(text, attachments=(Attachment(f"{what}.csv", content, text),), private=True)
