"""The shop on the dashboard: the roles on sale, and listing, pricing and removing them."""

from typing import Literal

from bot.features.dashboard.desk import Desk, Plan, Values
from bot.features.dashboard.protocol import Choice, Field, Form, Row, Section
from bot.features.dashboard.visit import Visit, number_in
from bot.features.shop.commands import ListRole, Offer, ShowShop, UnlistRole
from bot.features.shop.queries import Listing
from bot.language import N_, _, ngettext, number
from bot.service.events import AdminActed

_IF_HIDDEN: dict[str, Literal["fresh", "confirm"]] = {"fresh": "fresh", "confirm": "confirm"}


async def _section(visit: Visit) -> Section:
    shop, roles = await visit.ask(ShowShop()), visit.role_choices
    role = Field("role", _("Role"), "choice", choices=roles, is_required=True)
    return Section(
        title=_("Shop"),
        rows=[_row(visit, offer) for offer in shop.offers],
        empty=_("No role is on sale yet."),
        forms=[Form("list_role", _("List a role"), _("Put a role on sale"), [role, *_terms(None)])],
    )


def _row(visit: Visit, offer: Offer) -> Row:
    listing, name = offer.listing, f"@{offer.name}"
    fixed, days = {"role": str(listing.role_id)}, listing.days
    lasts = ngettext("For {count} day", "For {count} days", days) if days else _("For good")
    return Row(
        title=name,
        note=visit.text(visit.phrasebook.say(offer.trouble, visit.chips)) if offer.trouble else lasts,
        tags=[_("Off sale")] if offer.trouble else [],
        figure=number(listing.price),
        forms=[
            Form("list_role", _("Change"), name, _terms(listing), fixed),
            Form("unlist_role", _("Remove"), name, fixed=fixed, is_drastic=True),
        ],
    )


def _terms(listing: Listing | None) -> list[Field]:
    price, days = (str(listing.price), str(listing.days or "")) if listing else ("", "")
    ways = [
        Choice("", _("Tell me, and list nothing")),
        Choice("fresh", _("Sell a fresh role with its name and colour")),
        Choice("confirm", _("List it: I confirm that it moderates none")),
    ]
    return [
        Field("price", _("Price"), value=price, is_required=True),
        Field("days", _("Days"), value=days, help=_("How long a buyer keeps it. Leave it empty for good.")),
        Field("if_hidden", _("If channels are hidden from the bot"), "choice", choices=ways),
    ]


async def _list(visit: Visit, values: Values) -> Plan[AdminActed]:
    price, days, way = values.get("price", ""), values.get("days") or None, values.get("if_hidden", "")
    return Plan(ListRole(number_in(values, "role"), price, days, _IF_HIDDEN.get(way) or "ask"), visit.told)


async def _unlist(visit: Visit, values: Values) -> Plan[AdminActed]:
    question = _("This takes the role off sale. Those who have bought it keep it.")
    return Plan(UnlistRole(number_in(values, "role")), visit.told, [question])


DESK = Desk(
    kind="shop", label=N_("Shop"), section=_section, actions={"list_role": _list, "unlist_role": _unlist}
)
