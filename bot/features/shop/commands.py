"""All that can be asked of the shop, and what it answers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.features.shop.queries import Listing, Order
from bot.service.events import AdminActed
from bot.service.requests import AdminCommand, CasinoCommand, Refused
from bot.store.records import Player


class Offer(NamedTuple):
    listing: Listing
    name: str
    trouble: Refused | None
    """Why it cannot be sold just now."""
    is_owned: bool
    ends_at: int | None
    """When the viewer's days with it are up."""


@dataclass(frozen=True)
class ShopView:
    offers: list[Offer]
    wallet: int
    overdue: list[int]
    """For an admin: the roles that the bot has failed to take back."""
    needs_two_factor: bool
    """For an admin: whether Discord refuses the bot's changes for want of two-factor authentication."""


@dataclass(frozen=True)
class Sale:
    order: Order
    buyer: Player
    is_delivered: bool
    """If not, Discord has not answered, and the shop goes on trying."""


@dataclass(frozen=True)
class ShowShop(CasinoCommand[ShopView]):
    pass


@dataclass(frozen=True)
class BuyRole(CasinoCommand[Sale]):
    role_id: int
    price: int | None = None
    """With this, it buys only on the terms that a button showed: this price and these days."""
    days: int | None = None


@dataclass(frozen=True)
class ListRole(AdminCommand[AdminActed]):
    role_id: int
    price: str
    days: str | None = None
    if_hidden: Literal["ask", "fresh", "confirm"] = "ask"
    """What to do if channels are hidden from the bot: refuse, sell a new role like it, or sell it anyway."""


@dataclass(frozen=True)
class UnlistRole(AdminCommand[AdminActed]):
    role_id: int
