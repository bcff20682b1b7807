"""The shop, in words."""

from bot.features.shop.commands import Offer, Sale, ShopView
from bot.features.shop.queries import Listing
from bot.language import listed
from bot.service.requests import Refused
from bot.text.formatting import ChipName, bold, counted, fit, moment
from bot.text.message import GOLD, Button, Card, Menu, Message, Option, Style
from bot.text.refusals import Phrasebook

_EMPTY = "Nothing is on sale yet. An admin can list a role with `/shop add`."
_MOST_OVERDUE = 10


def window(view: ShopView, chips: ChipName, phrasebook: Phrasebook) -> Message:
    card = Card(
        title="Shop",
        description=fit((_line(offer, chips) for offer in view.offers), 3_500) or _EMPTY,
        colour=GOLD,
        footer=f"You have {chips.bare(view.wallet)}.",
    )
    troubles = dict.fromkeys(phrasebook.say(offer.trouble, chips) for offer in view.offers if offer.trouble)
    if troubles:
        card.sections.append(("Why some are off sale", fit(troubles, 1_000)))
    advice = phrasebook.say(Refused("needs_two_factor")) if view.needs_two_factor else ""
    if view.overdue:
        roles = listed(f"<@&{role_id}>" for role_id in view.overdue[:_MOST_OVERDUE])
        text = f"I have not been able to take back {roles} from everyone whose days are up."
        advice = f"{text} {advice or 'I need Manage Roles, and a higher role.'} I try every hour."
    if advice:
        card.sections.append(("For admins", advice))
    options = tuple(
        Option(offer.name.strip() or "A role", str(offer.listing.role_id), _bare_terms(offer.listing, chips))
        for offer in view.offers
        if not (offer.trouble or offer.is_owned)
    )
    rows = (Menu("Choose a role to buy", ("shop", "pick"), options),) if options else ()
    return Message("", (card,), rows=rows, private=True, in_place=True)


def offer_of(view: ShopView, chips: ChipName, phrasebook: Phrasebook, role_id: int) -> Message:
    """A pick from the menu spends nothing: this asks first."""
    listing = next((offer.listing for offer in view.offers if offer.listing.role_id == role_id), None)
    if listing is None:
        return window(view, chips, phrasebook)
    buy = ("shop", "buy", role_id, listing.price, listing.days or 0)
    buttons = [
        Button(f"Buy for {listing.price:,}", buy, Style.SUCCESS, enabled=view.wallet >= listing.price),
        Button("Back", ("shop", "list")),
    ]
    text = (
        f"<@&{role_id}>, {_term(listing.days)}, costs **{chips(listing.price)}**. You have {view.wallet:,}."
    )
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
    """The two ways to sell a role that cannot be checked. The reason rides in a footer, for the press."""
    role_id, price, days = (refused.facts[name] for name in ("role", "price", "days"))
    terms = question_id, role_id, price, days or 0
    buttons = [
        Button("Make a fresh role", ("shop", "fresh", *terms), Style.PRIMARY),
        Button("Confirm and list it", ("shop", "confirm", *terms), Style.DANGER, enabled=may_confirm),
    ]
    lines = [
        f"{phrasebook.say(refused, chips)} To sell it at **{chips(price)}**, {_term(days)}:",
        "- **Make a fresh role** sells a new one in its place, with its name and colour and no permissions.",
        "- **Confirm and list it** is your word that it moderates no channel that is hidden from me, "
        "now or later. That takes Manage Server.",
    ]
    cards = (Card(description="Reason:", footer=reason),) if reason else ()
    return Message("\n".join(lines), cards, rows=(buttons,), private=True, refusal=refused)


def sold(sale: Sale, chips: ChipName) -> Message:
    order = sale.order
    if not sale.is_delivered:
        return Message(
            f"You have paid **{chips(order.price)}** for <@&{order.role_id}>, and Discord has not yet "
            "confirmed it. I will keep trying: you get the role, or your chips back. `/history` will show.",
            private=True,
        )
    bought = f"<@&{order.role_id}>, {_term(order.days)}"
    return Message(f"🛍️ {bold(sale.buyer.name)} spent **{chips(order.price)}** on {bought}.")


def _line(offer: Offer, chips: ChipName) -> str:
    listing = offer.listing
    line = f"<@&{listing.role_id}> · **{chips(listing.price)}** · {_term(listing.days)}"
    if offer.is_owned:
        return f"{line} · yours" + (f", ending {moment(offer.ends_at)}" if offer.ends_at else "")
    return f"{line} · off sale" if offer.trouble else line


def _bare_terms(listing: Listing, chips: ChipName) -> str:
    return f"{chips.bare(listing.price)}, {_term(listing.days)}"


def _term(days: int | None) -> str:
    return f"for {counted(days, 'day')}" if days else "for good"
