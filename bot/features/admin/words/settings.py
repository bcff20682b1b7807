"""What is said about a server's settings and payouts."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.chips import ratio
from bot.features.admin.settings import PayoutChange, SettingsChange
from bot.features.admin.words.actions import told
from bot.language import listed
from bot.odds.exact import percent
from bot.service.admin_log import facts_of
from bot.service.events import AdminActed
from bot.service.requests import Channel
from bot.service.wallets.claims import streak_chips
from bot.store.records import TableKey
from bot.text.formatting import ChipName, fit
from bot.text.message import CONTENT_LIMIT, GOLD, Card, Message
from bot.text.odds.figures import edge_line

_LONGEST_OLD_VALUE = 60


def settings(change: SettingsChange, chips: ChipName) -> Message:
    """A change in one line or, if none was asked for, every setting."""
    if change.acted:
        return Message(_changed(change, change.acted, chips))
    if change.asked:
        same = (f"`{name}` is already {change.values[name][1]}" for name in change.asked)
        return Message(f"Nothing was changed: {fit(same, 1_900, ', ')}.", private=True)
    lines = (f"`{name}` **{now}**" for name, (_, now) in change.values.items())
    card = Card(title="This server's casino", description=fit(lines, 3_800), colour=GOLD)
    for game, payouts in change.after.payouts.items():
        if payouts:
            changed = (f"{name} {ratio(pays)}" for name, pays in payouts.items())
            card.sections.append((f"Changed {game} payouts", fit(changed, 1_000, ", ")))
    return Message("", (card,), private=True)


def channels(change: SettingsChange, chips: ChipName, is_allowed: Callable[[int], bool]) -> Message:
    """`is_allowed` says whether a channel may have tables now."""
    said = settings(change, chips)
    left = [key for key in change.open_tables if change.after.channels and not is_allowed(key.channel_id)]
    if not left:
        return said
    remark = (
        f"These are open elsewhere, and play on until they end, or `/casino close` there: {_tables(left)}."
    )
    return replace(said, text=f"{said.text[: CONTENT_LIMIT - 600]} {remark}")


def limits(change: SettingsChange, chips: ChipName, channel: Channel) -> Message:
    """A change to a channel's limits or, if there was none, what they are and where they come from."""
    if change.acted:
        was = change.before.in_channel(channel.id, channel.parent_id)
        earlier = f"They were {was.min_bet:,} to {was.max_bet:,}."
        return Message(told(change.acted, chips, earlier, _behind(change.behind)))
    server, here = change.after, change.after.in_channel(channel.id, channel.parent_id)
    if channel.id in server.channel_limits:
        whose = (
            f"Those are this channel's own. The server's are {server.min_bet:,} to {server.max_bet:,}. "
            "`/casino limits min_bet:default max_bet:default` clears them."
        )
        if server.channel_limits[channel.id].max_bet is None and here.max_bet > server.max_bet:
            whose += (
                " The server's maximum is below this minimum, so give `max_bet` to allow larger bets here."
            )
    else:
        source = f"<#{channel.parent_id}>" if channel.parent_id in server.channel_limits else "the server"
        whose = f"Those come from {source}. Give `min_bet` or `max_bet` to set this channel's own."
    unchanged = "Nothing was changed. " * bool(change.asked)
    return Message(
        f"{unchanged}Bets here are **{here.min_bet:,} to {here.max_bet:,}**. {whose}", private=True
    )


def streak(change: SettingsChange, chips: ChipName) -> Message:
    """A change to the streak, with what the daily now comes to."""
    after = change.after
    most = after.daily_chips + streak_chips(after.streak_days, after)
    effect = f"Every daily is {chips(after.daily_chips)}."
    if most > after.daily_chips:
        effect = (
            f"The daily grows from {after.daily_chips:,} to {chips(most)} "
            f"over {after.streak_days} days in a row. A missed day starts again."
        )
    if change.acted:
        return Message(_changed(change, change.acted, chips, effect))
    unchanged = settings(change, chips)
    return replace(unchanged, text=f"{unchanged.text} {effect}")


def _changed(change: SettingsChange, acted: AdminActed, chips: ChipName, *more: str) -> str:
    old = {name: was for name, (was, _) in change.values.items() if len(was) <= _LONGEST_OLD_VALUE}
    detail = json.dumps({**facts_of(acted.action), "was": old})
    remarks = [_behind(change.behind), *more]
    if change.before.chip_name != change.after.chip_name and chips.lacks_singular:
        remarks.append(f"One reads “{chips(1)}” until you set `chip_singular`.")
    if change.manager_was_sold:
        remarks.append(
            "⚠️ That role is in the shop. It is now off sale, but **whoever bought it is an admin**."
        )
    said = told(replace(acted, action=acted.action._replace(detail=detail)), chips, *remarks)
    return said[:CONTENT_LIMIT]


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
    return (
        f"New tables get this. These keep the old terms until they end, or `/casino close`: {_tables(keys)}."
    )


def _tables(keys: Sequence[TableKey]) -> str:
    return fit((f"{key.game} in <#{key.channel_id}>" for key in keys), 400, ", ")
