"""What is said when a server's settings or payouts are changed."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.features.admin.commands import PayoutChange, SettingsChange
from bot.features.admin.words.actions import told
from bot.features.admin.words.values import shown
from bot.language import _, bet_label, game_label, listed, ngettext, percent, ratio
from bot.service.admin_log import facts_of
from bot.service.events import AdminActed
from bot.service.requests import Channel
from bot.service.wallets.claims import streak_chips
from bot.store.records import TableKey
from bot.text.formatting import ChipName, fit
from bot.text.message import CONTENT_LIMIT, Message
from bot.text.odds.figures import edge_line
from bot.text.refusals import Phrasebook, sentences_in

_LONGEST_OLD_VALUE = 60
_PHRASEBOOK = Phrasebook([sentences_in("bot.features.admin")])


def settings(change: SettingsChange, chips: ChipName, *more: str) -> Message:
    """Tell a change in one line, or say that there was none. The sentences in `more` follow."""
    if change.acted:
        return Message(_changed(change, change.acted, chips, *more))
    same = [
        _("`{name}` is already {value}", name=name, value=shown(name, change.values[name][1]))
        for name in change.asked
    ]
    said = _("Nothing was changed: {facts}.", facts=fit(same, 1_400, ", "))
    return Message(_sentences(said, *more), private=True)


def channels(change: SettingsChange, chips: ChipName, is_allowed: Callable[[int], bool]) -> Message:
    """Tell a change to the channels that may have tables, and name the tables that are open elsewhere."""
    left = [key for key in change.open_tables if change.after.channels and not is_allowed(key.channel_id)]
    remark = _(
        "Tables in other channels play on until they end or you `/casino close` them: {tables}.",
        tables=_tables(left),
    )
    return settings(change, chips, remark if left else "")


def limits(change: SettingsChange, chips: ChipName, channel: Channel) -> Message:
    """Tell a change to a channel's limits or, if there was none, what they are and where they come from."""
    if change.acted:
        was = change.before.in_channel(channel.id, channel.parent_id)
        earlier = _("They were {least} to {most}.", least=was.min_bet, most=was.max_bet)
        return Message(told(change.acted, chips, earlier, _behind(change.behind), phrasebook=_PHRASEBOOK))
    server, here = change.after, change.after.in_channel(channel.id, channel.parent_id)
    said = [
        _("Nothing was changed.") if change.asked else "",
        _("Bets here are **{least} to {most}**.", least=here.min_bet, most=here.max_bet),
    ]
    if own := server.channel_limits.get(channel.id):
        said += [
            _("Those are this channel's own."),
            _("The server's are {least} to {most}.", least=server.min_bet, most=server.max_bet),
            _("`/casino limits min_bet:default max_bet:default` clears them."),
        ]
        if own.max_bet is None and here.max_bet > server.max_bet:
            said.append(
                _("The server's maximum is below this minimum, so give `max_bet` to allow larger bets here.")
            )
    else:
        said += [
            _("Those come from {channel}.", channel=f"<#{channel.parent_id}>")
            if channel.parent_id in server.channel_limits
            else _("Those come from the server."),
            _("Give `min_bet` or `max_bet` to set this channel's own."),
        ]
    return Message(_sentences(*said), private=True)


def streak(change: SettingsChange, chips: ChipName) -> Message:
    """Tell a change to the streak, with what the daily now comes to."""
    after = change.after
    if not after.daily_chips:
        return settings(change, chips, _("The daily is off, so a streak adds only to a role's bonus."))
    most = after.daily_chips + streak_chips(after.streak_days, after)
    if most == after.daily_chips:
        return settings(change, chips, _("Every daily is {chips}.", chips=chips(most)))
    grows = ngettext(
        "The daily grows from {least} to {chips} over {count} day in a row.",
        "The daily grows from {least} to {chips} over {count} days in a row.",
        after.streak_days,
        least=after.daily_chips,
        chips=chips(most),
    )
    return settings(change, chips, grows, _("A missed day starts again."))


def _changed(change: SettingsChange, acted: AdminActed, chips: ChipName, *more: str) -> str:
    old = {name: was for name, (was, _now) in change.values.items() if len(str(was)) <= _LONGEST_OLD_VALUE}
    detail = json.dumps({**facts_of(acted.action), "was": old})
    remarks = [_behind(change.behind), _turned_off(change), *more]
    if change.before.chip_name != change.after.chip_name and chips.lacks_singular:
        remarks.append(_("One reads “{chips}” until you set `chip_singular`.", chips=chips(1)))
    if change.manager_was_sold:
        remarks.append(
            _("⚠️ That role is in the shop. It is now off sale, but **whoever bought it is an admin**.")
        )
    if change.host_was_sold:
        remarks.append(
            _("⚠️ That role is in the shop. It is now off sale, but **whoever bought it is a host**.")
        )
    said = told(
        replace(acted, action=acted.action._replace(detail=detail)), chips, *remarks, phrasebook=_PHRASEBOOK
    )
    return said[:CONTENT_LIMIT]


def payout(change: PayoutChange, _chips: ChipName) -> Message:
    slots = {"bet": bet_label(change.payout), "pays": ratio(change.pays), "was": ratio(change.was)}
    pays = (
        _("**{bet}** now pays **{pays}** (as before).", **slots)
        if change.was == change.pays
        else _("**{bet}** now pays **{pays}** (was {was}).", **slots)
    )
    lines = [_sentences(f"`#{change.made.acted.action.number}`" if change.made.acted else "", pays)]
    if change.odds:
        rule_set, odds = next(iter(change.odds.items()))
        lines.append(_("{edge}, under `{rule_set}` rules.", edge=edge_line(odds), rule_set=rule_set))
    else:
        lines.append(_("I could not work out the new edge just now. The game's `odds` command shows it."))
    if losing := [f"`{name}` ({percent(o.edge, 2)})" for name, o in change.odds.items() if o.edge < 0]:
        lines.append(
            _(
                "⚠️ Warning: this favours the player under {rule_sets} rules, so steady betting makes chips "
                "out of nothing. `pays:default` restores it.",
                rule_sets=listed(losing),
            )
        )
    return Message("\n".join([*lines, _behind(change.made.behind)]).strip())


def _sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def _behind(keys: Sequence[TableKey]) -> str:
    if not keys:
        return ""
    return _(
        "The change applies to new tables. Open ones keep the old terms until they end or you "
        "`/casino close` them: {tables}.",
        tables=_tables(keys),
    )


def _turned_off(change: SettingsChange) -> str:
    before, after = change.before, change.after
    keys = [key for key in change.open_tables if before.offers(key.game) and not after.offers(key.game)]
    if not keys:
        return ""
    return _(
        "An open table plays on until it ends, and a tournament is cancelled if its game is still off "
        "at its start: {tables}.",
        tables=_tables(keys),
    )


def _tables(keys: Sequence[TableKey]) -> str:
    tables = (
        _("{game} in {channel}", game=game_label(key.game), channel=f"<#{key.channel_id}>") for key in keys
    )
    return fit(tables, 400, ", ")
