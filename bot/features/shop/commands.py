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
    """Why the role cannot be sold just now."""
    is_owned: bool
    ends_at: int | None
    """When the viewer loses the role, if they bought it for some days."""

    @property
    def renews(self) -> int | None:
        """The end that buying the role would put off, if the viewer has it from the shop now."""
        return self.ends_at if self.is_owned else None


@dataclass(frozen=True)
class ShopView:
    offers: list[Offer]
    wallet: int
    overdue: list[int]
    """The roles that the bot has failed to take back. Only an admin is shown any."""
    needs_two_factor: bool
    """Whether to tell an admin that Discord wants two-factor authentication of the bot's owner."""


@dataclass(frozen=True)
class Sale:
    order: Order
    buyer: Player
    is_delivered: bool
    """False if Discord has not answered. The shop then goes on trying."""
    is_renewal: bool = False


@dataclass(frozen=True)
class ShowShop(CasinoCommand[ShopView]):
    pass


@dataclass(frozen=True)
class BuyRole(CasinoCommand[Sale]):
    role_id: int
    price: int | None = None
    """The price that a button showed. If it or `days` has changed since, nothing is bought."""
    days: int | None = None
    renews: int | None = None
    """The end that the button offered to put off. So a second tap on one button buys nothing."""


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
