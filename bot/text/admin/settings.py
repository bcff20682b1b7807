"""What is said about a server's settings and payouts."""

from collections.abc import Sequence

from bot.core.chips import ratio
from bot.odds.exact import percent
from bot.service.admin.settings import PayoutChange, SettingsChange
from bot.store.records import TableKey
from bot.text.admin.actions import told
from bot.text.formatting import ChipName, fit, listed
from bot.text.message import GOLD, Card, Message
from bot.text.odds.figures import edge_line


def settings(change: SettingsChange, chips: ChipName) -> Message:
    lines = [
        f"`{name}` **{now}**" + (f" (was {was})" if was != now else "")
        for name, (was, now) in change.values.items()
    ]
    card = Card(title="This server's casino", description=fit(lines, 3_800), colour=GOLD)
    for game, payouts in change.after.payouts.items():
        if payouts:
            changed = (f"{name} {ratio(pays)}" for name, pays in payouts.items())
            card.sections.append((f"Changed {game} payouts", fit(changed, 1_000, ", ")))
    return Message(
        fit(filter(None, [told(change.acted, chips) if change.acted else "", _behind(change.behind)]), 2_000),
        (card,),
        private=change.acted is None,
    )


def payout(change: PayoutChange, _chips: ChipName) -> Message:
    was = "as before" if change.was == change.pays else f"was {ratio(change.was)}"
    number = f"`#{change.acted.action.number}` " if change.acted else ""
    lines = [f"{number}**{change.payout}** now pays **{ratio(change.pays)}** ({was})."]
    if change.odds:
        rule_set, odds = next(iter(change.odds.items()))
        lines.append(f"{edge_line(odds)}, under `{rule_set}` rules.")
    else:
        lines.append("I could not work out the new edge just now. The game's `odds` command shows it.")
    if losing := [f"`{name}` ({percent(odds.edge)})" for name, odds in change.odds.items() if odds.edge < 0]:
        lines.append(
            f"⚠️ Warning: this favours the player under {listed(losing)} rules, so steady betting makes chips "
            "out of nothing. `pays:default` restores it."
        )
    return Message("\n".join([*lines, _behind(change.behind)]).strip())


def _behind(keys: Sequence[TableKey]) -> str:
    if not keys:
        return ""
    tables = fit((f"{key.game} in <#{key.channel_id}>" for key in keys), 1_200, ", ")
    return f"New tables get this. These keep the old terms until they end, or `/casino close`: {tables}."
