"""The shop, in words."""

from bot.features.admin.words.questions import reason_cards
from bot.features.shop.commands import Offer, Sale, ShopView
from bot.language import _, listed, ngettext, pgettext
from bot.service.requests import Refused
from bot.text.formatting import ChipName, bold, fit, moment
from bot.text.message import GOLD, Button, Card, Menu, Message, Option, Style
from bot.text.refusals import Phrasebook

_MOST_OVERDUE = 10


def window(view: ShopView, chips: ChipName, phrasebook: Phrasebook) -> Message:
    offers = fit((_line(offer, chips) for offer in view.offers), 3_500)
    card = Card(
        title=_("Shop"),
        description=offers or _("Nothing is on sale yet. An admin can list a role with `/shop add`."),
        colour=GOLD,
        footer=_("You have {chips}.", chips=chips.bare(view.wallet)),
    )
    troubles = dict.fromkeys(phrasebook.say(offer.trouble, chips) for offer in view.offers if offer.trouble)
    if troubles:
        card.sections.append((_("Why some are off sale"), fit(troubles, 1_000)))
    advice = phrasebook.say(Refused("needs_two_factor")) if view.needs_two_factor else ""
    if view.overdue:
        roles = listed(f"<@&{role_id}>" for role_id in view.overdue[:_MOST_OVERDUE])
        text = _("I have not been able to take back {roles} from everyone whose days are up.", roles=roles)
        advice = " ".join(
            [text, advice or _("I need Manage Roles, and a higher role."), _("I try every hour.")]
        )
    if advice:
        card.sections.append((_("For admins"), advice))
    wanted = (offer for offer in view.offers if offer.renews or not offer.is_owned)
    options = tuple(_option(offer, chips) for offer in wanted if not offer.trouble)
    rows = (Menu(_("Choose a role to buy"), ("shop", "pick"), options),) if options else ()
    return Message("", (card,), rows=rows, private=True, in_place=True)


def offer_of(view: ShopView, chips: ChipName, phrasebook: Phrasebook, role_id: int) -> Message:
    """Ask whether to buy the role that was picked from the menu. The pick itself spends nothing."""
    offer = next((offer for offer in view.offers if offer.listing.role_id == role_id), None)
    if offer is None:
        return window(view, chips, phrasebook)
    listing, can_pay = offer.listing, view.wallet >= offer.listing.price
    route = "shop", "buy", role_id, listing.price, listing.days or 0, offer.renews or 0
    buy = Button(_("Buy for {price}", price=listing.price), route, Style.SUCCESS, enabled=can_pay)
    buttons = [buy, Button(pgettext("page", "Back"), ("shop", "list"))]
    slots = {"role": f"<@&{role_id}>", "price": chips(listing.price), "wallet": view.wallet}
    if listing.days and offer.renews:
        text = ngettext(
            "{role}, for {count} more day, costs **{price}**. You have {wallet}.",
            "{role}, for {count} more days, costs **{price}**. You have {wallet}.",
            listing.days,
            **slots,
        )
    elif listing.days:
        text = ngettext(
            "{role}, for {count} day, costs **{price}**. You have {wallet}.",
            "{role}, for {count} days, costs **{price}**. You have {wallet}.",
            listing.days,
            **slots,
        )
    else:
        text = _("{role}, for good, costs **{price}**. You have {wallet}.", **slots)
    return Message(text, rows=(buttons,), private=True, in_place=True)


def hidden_channels_question(
    refused: Refused,
    chips: ChipName,
    phrasebook: Phrasebook,
    *,
    question_id: str,
    reason: str,
    may_confirm: bool,
) -> Message:
    """Offer an admin the two ways to sell a role whose powers the bot cannot check."""
    role_id, price, days = (refused.facts[name] for name in ("role", "price", "days"))
    terms = question_id, role_id, price, days or 0
    buttons = [
        Button(_("Make a fresh role"), ("shop", "fresh", *terms), Style.PRIMARY),
        Button(_("Confirm and list it"), ("shop", "confirm", *terms), Style.DANGER, enabled=may_confirm),
    ]
    if days:
        heading = ngettext(
            "To sell it at **{price}**, for {count} day:",
            "To sell it at **{price}**, for {count} days:",
            days,
            price=chips(price),
        )
    else:
        heading = _("To sell it at **{price}**, for good:", price=chips(price))
    ways = _(
        "- **Make a fresh role** sells a new one in its place, with its name and colour and no permissions.\n"
        "- **Confirm and list it** is your word that it moderates no channel that is hidden from me, "
        "now or later. That takes Manage Server."
    )
    text = f"{phrasebook.say(refused, chips)} {heading}\n{ways}"
    return Message(text, reason_cards(reason), rows=(buttons,), private=True, refusal=refused)


def sold(sale: Sale, chips: ChipName) -> Message:
    order = sale.order
    slots = {"player": bold(sale.buyer.name), "price": chips(order.price), "role": f"<@&{order.role_id}>"}
    if not sale.is_delivered:
        text = _(
            "You have paid **{price}** for {role}, and Discord has not yet confirmed it. "
            "I will keep trying: you get the role, or your chips back. `/history` will show.",
            **slots,
        )
        return Message(text, private=True)
    if order.days and order.ends_at:
        text = ngettext(
            "{player} spent **{price}** on {count} more day of {role}, which now ends {when}.",
            "{player} spent **{price}** on {count} more days of {role}, which now ends {when}.",
            order.days,
            when=moment(order.ends_at),
            **slots,
        )
    elif order.days:
        text = ngettext(
            "{player} spent **{price}** on {role}, for {count} day.",
            "{player} spent **{price}** on {role}, for {count} days.",
            order.days,
            **slots,
        )
    else:
        text = _("{player} spent **{price}** on {role}, for good.", **slots)
    return Message(f"🛍️ {text}")


def _line(offer: Offer, chips: ChipName) -> str:
    listing = offer.listing
    facts = [f"<@&{listing.role_id}>", f"**{chips(listing.price)}**", _term(listing.days)]
    if offer.is_owned and offer.ends_at:
        facts.append(_("yours, ending {when}", when=moment(offer.ends_at)))
    elif offer.is_owned:
        facts.append(pgettext("role in the shop", "yours"))
    elif offer.trouble:
        facts.append(pgettext("role in the shop", "off sale"))
    return " · ".join(facts)


def _option(offer: Offer, chips: ChipName) -> Option:
    days = offer.listing.days
    more = ngettext("for {count} more day", "for {count} more days", days) if days and offer.renews else ""
    terms = f"{chips.bare(offer.listing.price)}, {more or _term(days)}"
    return Option(offer.name.strip() or _("A role"), str(offer.listing.role_id), terms)


def _term(days: int | None) -> str:
    return ngettext("for {count} day", "for {count} days", days) if days else _("for good")
