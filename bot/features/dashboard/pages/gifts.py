"""Gifts: who feeds whom, and taking gifts back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from bot.core.refusal import Refusal
from bot.features.admin.commands import ReturnGifts
from bot.features.admin.gift_returns import MOST_GIVERS, returnable
from bot.features.dashboard import queries
from bot.features.dashboard.desk import Action, Plan, Values
from bot.features.dashboard.pages.paging import ROWS, before, next_page, period
from bot.features.dashboard.protocol import Field, Form, GiftsPage, Query, Ring, Row, Section
from bot.features.dashboard.queries import Gift
from bot.features.dashboard.visit import Visit, number_in, whole_number
from bot.features.overview.commands import Fed, Giver
from bot.features.overview.feature import last_days
from bot.features.overview.queries import who_feeds_whom
from bot.language import _, listed, ngettext, number, player_label
from bot.service.events import AdminActed
from bot.service.requests import Member
from bot.store.records import Player
from bot.text.formatting import bold

MOST_RINGS = 12
MOST_RECEIVERS_NAMED = 5


async def page(visit: Visit, query: Query) -> GiftsPage:
    fed = await who_feeds_whom(
        visit.books.driver, visit.guild_id, last_days(query.days, visit.now), 2 * MOST_RINGS
    )
    fed.sort(key=lambda one: -sum(giver.chips for giver in one.givers if giver.hardly_plays))
    ban = Field("ban", _("Also ban these accounts"), "switch", "off")
    return GiftsPage(
        period=period(query),
        rings=[_ring(one) for one in fed[:MOST_RINGS]],
        form=Form(
            "return_gifts",
            _("Take their gifts back"),
            _("Gifts from the chosen accounts"),
            [ban],
            is_drastic=True,
        ),
        latest=await listing(visit, Query()),
    )


def _ring(fed: Fed) -> Ring:
    receiver = Row(
        player_label(fed.receiver.name),
        ngettext("Given by {count} account", "Given by {count} accounts", len(fed.givers)),
        figure=number(fed.chips, signed=True),
        link=f"members/{fed.receiver.account}",
    )
    givers = {str(one.who.account): _giver(one, fed.givers[0].chips) for one in fed.givers[:MOST_GIVERS]}
    return Ring(receiver, list(givers.items()))


def _giver(giver: Giver, largest: int) -> Row:
    tags = {_("Hardly plays"): giver.hardly_plays, _("Banned"): giver.is_banned}
    return Row(
        player_label(giver.who.name),
        _("Wagered {wagered}", wagered=giver.wagered),
        tags=[tag for tag, applies in tags.items() if applies],
        figure=number(giver.chips),
        share=giver.chips / largest,
        link=f"members/{giver.who.account}",
    )


async def listing(visit: Visit, query: Query) -> Section:
    """List the server's gifts, or those to and from one account."""
    found = await queries.gifts(visit.books.driver, visit.guild_id, query.account, before(query), ROWS + 1)
    players = await visit.books.players(
        visit.guild_id, (who for one in found for who in (one.giver, one.receiver))
    )
    return Section(
        title=_("Gifts in and out") if query.account else _("Latest gifts"),
        rows=[_row(gift, players, query.account) for gift in found[:ROWS]],
        empty=_("No gifts yet."),
        after=next_page(found, lambda gift: gift.id),
    )


def _row(gift: Gift, players: Mapping[int, Player], own: int | None) -> Row:
    giver, receiver = (player_label(players[who].name) for who in (gift.giver, gift.receiver))
    title, is_out = _("From {giver} to {receiver}", giver=giver, receiver=receiver), own == gift.giver
    form = Form("return_gift", _("Take back"), title, fixed={"gift": str(gift.id)}, is_drastic=True)
    return Row(
        title,
        tags=[_("{chips} taken back", chips=gift.returned)] if gift.returned else [],
        figure=number(-gift.amount if is_out else gift.amount, signed=bool(own)),
        tone="lost" if is_out else "won" if own else "",
        at=gift.at,
        link=f"members/{gift.receiver if is_out else gift.giver}",
        forms=[form] if gift.returned < gift.amount else [],
    )


async def _return_one(visit: Visit, values: Values) -> Plan[list[AdminActed]]:
    return _plan(visit, ReturnGifts(gift=number_in(values, "gift")))


async def _return_all(visit: Visit, values: Values) -> Plan[list[AdminActed]]:
    accounts = {whole_number(one, "givers") for one in values.get("givers", "").split(",") if one}
    if len(accounts) > MOST_GIVERS:
        raise Refusal("too_many_givers", most=MOST_GIVERS)
    if not (givers := await visit.books.players(visit.guild_id, accounts)):
        raise Refusal("dashboard_nobody_chosen")
    bans = [
        await visit.ban_of(Member(giver.user_id, giver.name))
        for giver in givers.values()
        if values.get("ban") == "on" and giver.user_id and giver.banned_at is None
    ]
    return _plan(visit, ReturnGifts(givers=tuple(givers), bans=tuple(bans)))


def _plan(visit: Visit, asked: ReturnGifts) -> Plan[list[AdminActed]]:
    def word(done: list[AdminActed]) -> str:
        return "\n".join(map(visit.told, sorted(done, key=lambda acted: acted.action.number)))

    return Plan(asked, word, partial(_question, visit, asked))


async def _question(visit: Visit, asked: ReturnGifts) -> Sequence[str]:
    gifts = await visit.books.look(visit.guild_id, partial(returnable, asked=asked))
    if not (gifts or asked.bans):
        raise Refusal("no_gift_to_return")
    owed: Counter[int] = Counter()
    for gift in gifts:
        owed[gift.accounts[1]] += gift.amount - gift.returned
    lines = [
        ngettext(
            "This takes back {count} gift, of {chips}, as far as its receiver's wallet allows.",
            "This takes back {count} gifts, of {chips} in all, as far as their receivers' wallets allow.",
            len(gifts),
            chips=visit.chips(owed.total()),
        )
        if gifts
        else _("No gift of theirs is left to take back.")
    ]
    largest = dict(owed.most_common(MOST_RECEIVERS_NAMED))
    for account, one in (await visit.books.players(visit.guild_id, largest)).items():
        slots = {"player": bold(one.name), "chips": visit.chips(largest[account]), "balance": one.balance}
        lines.append(_("{player} received {chips}, and holds {balance}.", **slots))
    if asked.bans:
        lines.append(_("It bans {players}.", players=listed(bold(ban.member.name) for ban in asked.bans)))
    return lines


ACTIONS: dict[str, Action] = {"return_gift": _return_one, "return_gifts": _return_all}
