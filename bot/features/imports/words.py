"""An import in words, before it is applied: for Discord and the shell alike."""

import heapq
import math

from bot.core.chips import WALLET_CAP
from bot.features.imports.readers.rows import ColumnTitles, Remedy, Sheet, fits
from bot.language import listed
from bot.text.formatting import counted, quote
from bot.text.refusals import Phrasebook, sentences_in

_SHOWN = 5


def preview_lines(sheet: Sheet) -> list[str]:
    fitting = sum(balance for *_, balance in sheet.rows if fits(balance))
    lines = [
        f"{sheet.source}: {counted(len(sheet.rows), 'balance')}, "
        f"holding {int(fitting):,} in all. The largest:"
    ]
    for user, name, balance in heapq.nlargest(_SHOWN, sheet.rows, key=lambda row: row[2]):
        lines.append(
            f"- {user}{f' {quote(name)}' if name else ''}: "
            f"{'infinite' if balance == math.inf else f'{balance:,}'}"
        )
    if misfits := sheet.misfits:
        kinds = listed(f"{count:,} {kind}" for kind, count in misfits.items())
        lines.append(f"Not counted in that, because no wallet can hold them: {kinds}.")
    if staked := sum(sheet.stakes.get(user, 0) for user, _, balance in sheet.rows if fits(balance)):
        lines.append(
            f"The total includes {staked:,} that was at stake. "
            "A player gets their part of that, less whatever they have at stake here."
        )
    if sheet.other_rows:
        lines.append(f"Left out: {counted(sheet.other_rows, 'row')} of other servers.")
    titles = [_columns_line(file, chosen) for file, chosen in sheet.titles]
    # Discord may have room for only the first lines, so warnings come before further files' columns.
    return [
        *lines,
        *titles[:1],
        *map(Phrasebook([sentences_in("bot.features.imports")]).say, sheet.remarks),
        *titles[1:],
    ]


def _columns_line(file: str, chosen: ColumnTitles) -> str:
    roles = {"user": chosen.user, "server": chosen.server, "name": chosen.name}
    used = [f"the balance is {' + '.join(map(quote, chosen.amounts))}"]
    used += [f"the {role} is {quote(title)}" for role, title in roles.items() if title]
    ignored = f"Ignored: {listed(map(quote, chosen.ignored))}." if chosen.ignored else "No column is ignored."
    line = f"In {quote(file)}, {listed(used)}. {ignored}"
    if chosen.guessed:
        line += f" Check {listed(map(quote, chosen.guessed))}: I went by the values, as no other column fits."
    return line


def remedies(sheet: Sheet) -> dict[Remedy, str]:
    """What each way out would do."""
    scale = sheet.scale
    factor = f"multiplies every balance by {float(scale):.3g}, and " if scale != 1 else ""
    return {
        Remedy.ZERO: "empties those wallets",
        Remedy.SKIP: "leaves those players as they are",
        Remedy.SCALE: f"{factor}sets debts to 0 and infinite balances to {WALLET_CAP:,}",
    }
