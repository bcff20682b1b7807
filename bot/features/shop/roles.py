"""What the shop must ask of Discord, and which roles it may sell."""

from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.features.shop.queries import Listing, MemberRole


class NoAnswer(Exception):
    """Discord could not be asked, or did not say. A change may or may not have been made."""


class Denied(Exception):
    """Discord will not make the change."""


class Role(NamedTuple):
    id: int
    name: str
    is_managed: bool = False
    """Whether it is everyone's, or belongs to a bot, to boosters or to another integration."""
    powers: tuple[str, ...] = ()
    """The moderating permissions that it brings, in the server or in any channel."""
    is_below_bot: bool = True
    invite: str | None = None
    """If the bot lacks Manage Roles, a link that gives it that."""
    hidden_channels: int = 0
    """How many channels the bot cannot see. The role may have powers there that `powers` lacks."""


class Roles:
    """This one reaches no server. A front end overrides it. Any method may raise NoAnswer."""

    def find(self, guild_id: int, role_id: int) -> Role | None:
        raise NoAnswer

    async def has(self, key: MemberRole) -> bool:
        """As of now, and never from a cache."""
        raise NoAnswer

    async def could_give(self, key: MemberRole) -> bool:
        """Whether the member could give someone the role by hand."""
        raise NoAnswer

    async def give(self, key: MemberRole) -> None:
        """May raise Denied."""
        raise NoAnswer

    async def take(self, key: MemberRole) -> None:
        """May raise Denied. It is no fault if the member or the role has gone."""
        raise NoAnswer

    async def make_fresh(self, guild_id: int, like: int) -> int:
        """Make a role with another's name and colour and no permissions, and return its ID.

        May raise Denied.
        """
        raise NoAnswer

    async def delete(self, guild_id: int, role_id: int) -> None:
        """May raise Denied."""
        raise NoAnswer

    def needs_two_factor(self, guild_id: int) -> bool:
        """Whether Discord refused the last change there for want of two-factor authentication."""
        return False


def check_sellable(role: Role | None, settings: GuildSettings) -> None:
    if role is None:
        raise Refusal("role_gone")
    if role.is_managed:
        raise Refusal("role_is_managed", role=role.id)
    if role.id == settings.manager_role:
        raise Refusal("role_is_manager", role=role.id)
    if role.powers:
        raise Refusal("role_moderates", role=role.id, powers=role.powers[:3])
    if role.invite:
        raise Refusal("cannot_manage_roles", invite=role.invite)
    if not role.is_below_bot:
        raise Refusal("role_above_bot", role=role.id)


def check_on_sale(listing: Listing, role: Role | None, settings: GuildSettings) -> None:
    check_sellable(role, settings)
    if role and role.hidden_channels and not listing.confirmed:
        raise Refusal("listing_unconfirmed", role=role.id)
