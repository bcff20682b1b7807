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
    """Whether the role is @everyone, or belongs to a bot, to boosters or to another integration."""
    powers: tuple[str, ...] = ()
    """The flags of the moderating permissions that the role brings, in the server or in any channel."""
    is_below_bot: bool = True
    invite: str | None = None
    """An invitation link that gives the bot Manage Roles, or None if it has that already."""
    hidden_channels: int = 0
    """How many channels the bot cannot see. The role may have powers there that `powers` lacks."""


class Roles:
    """The servers' roles on Discord. Any method may raise NoAnswer, and any change may raise Denied.

    This base class reaches no server, and is what a shell command has. `DiscordRoles` overrides it.
    """

    def find(self, guild_id: int, role_id: int) -> Role | None:
        raise NoAnswer

    async def has(self, key: MemberRole) -> bool:
        """Return whether the member has the role now. The answer never comes from a cache."""
        raise NoAnswer

    async def could_give(self, key: MemberRole) -> bool:
        """Return whether the member could give someone the role by hand."""
        raise NoAnswer

    async def give(self, key: MemberRole) -> None:
        raise NoAnswer

    async def take(self, key: MemberRole) -> None:
        """Take the role from the member. If either has gone, this does nothing."""
        raise NoAnswer

    async def make_fresh(self, guild_id: int, like: int) -> int:
        """Make a role with another's name and colour and no permissions, and return its ID."""
        raise NoAnswer

    async def delete(self, guild_id: int, role_id: int) -> None:
        raise NoAnswer

    def needs_two_factor(self, guild_id: int) -> bool:
        """Return whether Discord refused the server's last change for lack of two-factor authentication."""
        return False


def check_sellable(role: Role | None, settings: GuildSettings) -> None:
    if role is None:
        raise Refusal("role_gone")
    if role.is_managed:
        raise Refusal("role_is_managed", role=role.id)
    if role.id == settings.manager_role:
        raise Refusal("role_is_manager", role=role.id)
    if role.id == settings.host_role:
        raise Refusal("role_is_host", role=role.id)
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
