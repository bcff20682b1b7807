"""From files' bytes to one sheet of balances, whatever wrote them."""

from collections.abc import Iterator, Sequence

from bot.core.refusal import Refusal
from bot.imports.archives import File, unzipped
from bot.imports.json_files import is_json, parse_all
from bot.imports.limits import IN_SHELL, Limits
from bot.imports.other_bots import is_red, is_unbelievaboat, read_red, read_unbelievaboat
from bot.imports.rows import Remark, Row, Sheet, distinct
from bot.imports.spreadsheet import read_csv
from bot.imports.text_files import TextFile

_REMARKS_KEPT = 6


def read_sheet(files: Sequence[File], guild_id: int, limits: Limits = IN_SHELL) -> Sheet:
    """Read files as one import, or refuse them with the place, the cause and the way out."""
    texts = [TextFile(name, content) for name, content in unzipped(files, limits)]
    remarks: list[Remark] = []
    if any(map(is_json, texts)):
        source, rows = _read_json(texts, guild_id, limits)
    else:
        source, rows = "CSV", read_csv(texts, limits, remarks)
    balances = [(row.user_id, row.name, row.balance) for row in distinct(rows, limits)]
    if not balances:
        raise Refusal("import.no_balances")
    return Sheet(source, balances, tuple(remarks[:_REMARKS_KEPT]))


def _read_json(texts: Sequence[TextFile], guild_id: int, limits: Limits) -> tuple[str, Iterator[Row]]:
    misfits = [text.name for text in texts if not is_json(text)]
    if not misfits:
        documents = parse_all(texts, limits)
        if len(documents) == 1 and is_red(documents[0][1]):
            return "Red-DiscordBot's bank", read_red(*documents[0], guild_id)
        misfits = [file for file, data in documents if not is_unbelievaboat(data)]
        if not misfits:
            return "UnbelievaBoat's leaderboard", read_unbelievaboat(documents)
    raise Refusal("import.mixed_formats", file=misfits[0])
