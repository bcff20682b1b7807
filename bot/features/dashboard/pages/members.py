"""Members: finding one, their page, and what an admin does to their wallet."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from bot.core.chips import GIFT_REASONS
from bot.features.admin.commands import ChangeWallet, ResetWallet, SetBan
from bot.features.admin.words.actions import answer
from bot.features.dashboard import queries
from bot.features.dashboard.desk import Action, Plan, Values
from bot.features.dashboard.pages import gifts, log
from bot.features.dashboard.pages.paging import ROWS, before, next_page, tone_of
from bot.features.dashboard.protocol import (
    Chart,
    Choice,
    Field,
    Form,
    MemberPage,
    Query,
    Row,
    Section,
    Series,
    Tile,
)
from bot.features.dashboard.queries import Line, Order, Place
from bot.features.dashboard.visit import Visit, number_in, whole_number
from bot.features.economy.words.history import what_happened
from bot.language import N_, _, number, player_label
from bot.service.access import LARGEST_NUMBER
from bot.service.events import AdminActed
from bot.store.records import AdminKind, Player
from bot.text.formatting import bold

CHART_LINES = 500

_SORTS = {
    "most": (N_("Most chips"), queries.MOST_CHIPS),
    "fewest": (N_("Fewest chips"), queries.FEWEST_CHIPS),
    "gifts": (N_("Most received in gifts"), queries.MOST_GIFTS),
    "newest": (N_("Newest"), queries.NEWEST),
    "name": (N_("Name"), queries.BY_NAME),
    "banned": (N_("Latest banned"), queries.BANNED),
}


async def listing(visit: Visit, query: Query) -> Section:
    search, order = query.search.strip(), _SORTS.get(query.sort, _SORTS["most"])[1]
    if search:
        found = await _matching(visit, search, query.after)
    else:
        after = _place(order, query.after)
        found = await queries.members(visit.books.driver, visit.guild_id, order, after, ROWS + 1)
    sorts = [Choice(name, _(label)) for name, (label, _order) in _SORTS.items()]
    return Section(
        title=_("Members"),
        rows=[_row(player) for _place, player in found[:ROWS]],
        empty=_("No member’s name starts like that.") if search else _("Nobody is on this list yet."),
        filters=[
            Field("search", _("Start of a name, or a user ID"), "search"),
            *([] if search else [Field("sort", _("Sort by"), "choice", "most", choices=sorts)]),
        ],
        after=next_page(found, lambda one: f"{one[0].account}:{one[0].key}"),
    )


async def _matching(visit: Visit, search: str, after: str) -> list[tuple[Place, Player]]:
    """Return the member with this user ID, or else those whose names start with the search, in order."""
    driver, guild_id = visit.books.driver, visit.guild_id
    is_id = search.isascii() and search.isdigit() and int(search[:20]) <= LARGEST_NUMBER and len(search) < 20
    if is_id and (player := await queries.with_user_id(driver, guild_id, int(search))):
        return [(Place(search, player.account), player)]
    start = await queries.lowered(driver, search)
    place = _place(queries.BY_NAME, after) or Place(start, 0)
    found = await queries.members(driver, guild_id, queries.BY_NAME, place, ROWS + 1)
    return [one for one in found if str(one[0].key).startswith(start)]


def _place(order: Order, after: str) -> Place | None:
    if not after:
        return None
    account, _colon, key = after.partition(":")
    return Place(key if order.is_by_name else whole_number(key, "after"), whole_number(account, "after"))


def _row(player: Player) -> Row:
    slots = {"wagered": player.wagered, "gifts": player.net_gifts}
    note = (
        _("Wagered {wagered} · {gifts} from gifts", **slots)
        if player.net_gifts > 0
        else _("Wagered {wagered}", **slots)
    )
    return Row(
        player.name, note, tags=_tags(player), figure=number(player.chips), link=f"members/{player.account}"
    )


def _tags(player: Player) -> list[str]:
    tags = {_("Banned"): player.banned_at is not None, _("Has left"): player.absent and player.user_id}
    return [tag for tag, applies in tags.items() if applies]


async def page(visit: Visit, query: Query) -> MemberPage:
    player = await visit.player(query.account or 0)
    lines = await queries.ledger(
        visit.books.driver, visit.guild_id, player.account, LARGEST_NUMBER, CHART_LINES
    )
    own = Query(account=player.account)
    return MemberPage(
        name=player_label(player.name),
        note=_("User ID {id}", id=str(player.user_id)) if player.user_id else _("Their data was erased"),
        tags=_tags(player),
        tiles=[
            Tile(_("Chips"), number(player.chips), _("{staked} at stake", staked=player.staked)),
            Tile(_("Won or lost"), number(player.net, signed=True), _("At the tables"), tone_of(player.net)),
            Tile(_("Wagered"), number(player.wagered), _("Best win {chips}", chips=player.best_win)),
            Tile(
                _("Net gifts"), number(player.net_gifts, signed=True), _("Score {score}", score=player.score)
            ),
        ],
        chart=_chart(player, lines, int(visit.now)),
        forms=_forms(player) if player.user_id else [],
        history=await _history(visit, lines),
        gifts=await gifts.listing(visit, own),
        actions=await log.listing(visit, own),
    )


def _chart(player: Player, lines: Sequence[Line], now: int) -> Chart:
    """Work back from what the player holds now, to what they held at the end of each second."""
    chips, held = player.chips, {now: player.chips}
    for line in lines:
        held.setdefault(line.at, chips)
        chips -= line.transfer.gain + line.transfer.staking
    times = sorted(held)
    return Chart(_("Balance"), times, [Series(_("Chips"), [float(held[at]) for at in times])], is_daily=False)


async def history(visit: Visit, query: Query) -> Section:
    driver, account = visit.books.driver, query.account or 0
    return await _history(
        visit, await queries.ledger(driver, visit.guild_id, account, before(query), ROWS + 1)
    )


async def _history(visit: Visit, lines: Sequence[Line]) -> Section:
    accounts = (int(line.transfer.memo) for line in lines[:ROWS] if line.transfer.reason in GIFT_REASONS)
    others = await visit.books.players(visit.guild_id, accounts)
    rows = [
        Row(
            title=visit.text(what_happened(transfer, others, is_own=False)),
            figure=number(transfer.gain, signed=True) if transfer.gain else "",
            tone=tone_of(transfer.gain),
            at=at,
        )
        for _id, _action, at, transfer in lines[:ROWS]
    ]
    return Section(
        _("History"), rows, _("Nothing has happened yet."), after=next_page(lines, lambda one: one.id)
    )


def _forms(player: Player) -> list[Form]:
    form, name = partial(Form, fixed={"account": str(player.account)}), player.name
    holds = _("Such as 500 or 2k. The wallet holds {balance}.", balance=player.balance)
    amount = [Field("amount", _("Amount"), help=holds, is_required=True)]
    return [
        form("give", _("Give"), _("Give chips to {player}", player=name), amount),
        form("take", _("Take"), _("Take chips from {player}", player=name), amount),
        form("set", _("Set"), _("Set the wallet of {player}", player=name), amount),
        form("reset", _("Reset"), _("Reset the wallet of {player}", player=name), is_drastic=True),
        form("ban", _("Ban"), _("Ban {player}", player=name), is_drastic=True)
        if player.banned_at is None
        else form("unban", _("Lift the ban"), _("Lift the ban on {player}", player=name)),
    ]


def _said(visit: Visit, acted: AdminActed) -> str:
    return answer(acted, visit.chips, phrasebook=visit.phrasebook).text


async def _change(
    kind: Literal[AdminKind.SET, AdminKind.GIVE, AdminKind.TAKE], visit: Visit, values: Values
) -> Plan[AdminActed]:
    member = await visit.member(number_in(values, "account"))
    return Plan(ChangeWallet(kind, member, values.get("amount", "")), partial(_said, visit))


async def _reset(visit: Visit, values: Values) -> Plan[AdminActed]:
    member, chips = (
        await visit.member(number_in(values, "account")),
        visit.chips(visit.settings.starting_chips),
    )
    question = _(
        "This voids the live bets of {player}, and sets their wallet to {chips}.",
        player=bold(member.name),
        chips=chips,
    )
    return Plan(ResetWallet(member), visit.told, [question])


async def _ban(visit: Visit, values: Values) -> Plan[AdminActed]:
    member = await visit.member(number_in(values, "account"))
    question = _("This shuts {player} out of the casino, and returns their stakes.", player=bold(member.name))
    return Plan(await visit.ban_of(member), visit.told, [question])


async def _unban(visit: Visit, values: Values) -> Plan[AdminActed]:
    return Plan(SetBan(await visit.member(number_in(values, "account")), banned=False), visit.told)


ACTIONS: dict[str, Action] = {
    "give": partial(_change, AdminKind.GIVE),
    "take": partial(_change, AdminKind.TAKE),
    "set": partial(_change, AdminKind.SET),
    "reset": _reset,
    "ban": _ban,
    "unban": _unban,
}
