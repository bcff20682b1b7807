"""What is said about a server's settings and payouts."""

from collections.abc import Sequence

import discord

from bot.core.chips import ratio
from bot.core.refusal import listed
from bot.odds.wording import edge_line, percent
from bot.service.house_rules import HouseChange, PayoutChange
from bot.service.setting_values import settings_in_words
from bot.store.records import Place
from bot.ui.admin_notes import told
from bot.ui.notes import GOLD, Note
from bot.ui.text import fit


def settings(change: HouseChange) -> Note:
    before, after = settings_in_words(change.before), settings_in_words(change.after)
    lines = [
        f"`{name}` **{value}**" + (f" (was {before[name]})" if before[name] != value else "")
        for name, value in after.items()
    ]
    embed = discord.Embed(title="This server's casino", description=fit(lines, 3_800), colour=GOLD)
    for game, payouts in change.after.payouts.items():
        if payouts:
            changed = (f"{name} {ratio(pays)}" for name, pays in payouts.items())
            embed.add_field(name=f"Changed {game} payouts", value=fit(changed, 1_000, ", "), inline=False)
    return Note(
        fit(filter(None, [told(change.done) if change.done else "", _behind(change.behind)]), 2_000),
        (embed,),
        private=before == after,
    )


def payout(change: PayoutChange) -> Note:
    was = "as before" if change.was == change.pays else f"was {ratio(change.was)}"
    number = f"`#{change.done.deed.number}` " if change.done else ""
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
    return Note("\n".join([*lines, _behind(change.behind)]).strip())


def _behind(places: Sequence[Place]) -> str:
    if not places:
        return ""
    tables = fit((f"{place.game} in <#{place.channel_id}>" for place in places), 1_200, ", ")
    return f"New tables get this. These keep the old terms until they end, or `/casino close`: {tables}."
