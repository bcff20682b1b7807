"""A server's roles, as the shop needs them: what each allows, and giving and taking them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.discord_ui.actors import NEEDED_PERMISSIONS
from bot.discord_ui.blocked_channels import SEND_FAILURES, may_pass
from bot.features.shop.queries import MemberRole
from bot.features.shop.roles import Denied, NoAnswer, Role, Roles
from bot.language import _

SHOP_PERMISSIONS = NEEDED_PERMISSIONS | discord.Permissions(manage_roles=True)

_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    mute_members=True,
    deafen_members=True,
    move_members=True,
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    pin_messages=True,
    view_audit_log=True,
)
_TWO_FACTOR_NEEDED = 60003


class DiscordRoles(Roles):
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._wanting_two_factor: set[int] = set()

    def find(self, guild_id: int, role_id: int) -> Role | None:
        guild = self._guild(guild_id)
        if guild is None or (role := guild.get_role(role_id)) is None:
            return None
        return Role(
            id=role.id,
            name=role.name,
            is_managed=role.managed or role.is_default(),
            powers=_powers(role),
            is_below_bot=role < guild.me.top_role,
            invite=None if guild.me.guild_permissions.manage_roles else self._invite(guild),
            hidden_channels=sum(map(is_hidden, guild.channels)),
        )

    async def has(self, key: MemberRole) -> bool:
        member = await self._member(key)
        return member is not None and member.get_role(key.role_id) is not None

    async def could_give(self, key: MemberRole) -> bool:
        member = await self._member(key)
        if member is None or (role := member.guild.get_role(key.role_id)) is None:
            return False
        is_owner = member.id == member.guild.owner_id
        return is_owner or (member.guild_permissions.manage_roles and role < member.top_role)

    async def give(self, key: MemberRole) -> None:
        with self._changing(key.guild_id):
            await self._client.http.add_role(*key, reason=_("Bought in the casino's shop"))

    async def take(self, key: MemberRole) -> None:
        if self._guild(key.guild_id) is None:
            raise Denied
        if (role := self.find(key.guild_id, key.role_id)) is None:
            return
        # Discord bans an address that gets too many 403s, so a request that must fail is not sent.
        if role.invite or not role.is_below_bot:
            if await self.has(key):
                raise Denied
            return
        with self._changing(key.guild_id), suppress(discord.NotFound):
            await self._client.http.remove_role(*key, reason=_("Its days from the casino's shop are up"))

    async def make_fresh(self, guild_id: int, like: int) -> int:
        guild = self._guild(guild_id)
        if guild is None or (model := guild.get_role(like)) is None:
            raise Denied
        with self._changing(guild_id):
            role = await guild.create_role(
                name=model.name,
                colour=model.colour,
                permissions=discord.Permissions.none(),
                reason=_("Made for the casino's shop"),
            )
        return role.id

    async def delete(self, guild_id: int, role_id: int) -> None:
        with self._changing(guild_id):
            await self._client.http.delete_role(guild_id, role_id, reason=_("It could not be put on sale"))

    def needs_two_factor(self, guild_id: int) -> bool:
        return guild_id in self._wanting_two_factor

    @contextmanager
    def _changing(self, guild_id: int) -> Iterator[None]:
        """Turn the failure of a request that needs Manage Roles into NoAnswer or Denied."""
        self._wanting_two_factor.discard(guild_id)
        try:
            yield
        except SEND_FAILURES as error:
            if getattr(error, "code", None) == _TWO_FACTOR_NEEDED:
                self._wanting_two_factor.add(guild_id)
            raise (NoAnswer if may_pass(error) else Denied) from error

    def _guild(self, guild_id: int) -> discord.Guild | None:
        """Return a server, or None if the bot is not in it."""
        guild = self._client.get_guild(guild_id)
        if not self._client.is_ready() or (guild and (guild.unavailable or guild.me is None)):
            raise NoAnswer
        return guild

    async def _member(self, key: MemberRole) -> discord.Member | None:
        if (guild := self._guild(key.guild_id)) is None:
            return None
        try:
            return await guild.fetch_member(key.user_id)
        except discord.NotFound:
            return None
        except SEND_FAILURES as error:
            raise NoAnswer from error

    def _invite(self, guild: discord.Guild) -> str:
        assert self._client.application_id is not None
        return discord.utils.oauth_url(self._client.application_id, permissions=SHOP_PERMISSIONS, guild=guild)


def is_hidden(channel: discord.abc.GuildChannel) -> bool:
    """Return whether the bot cannot view a channel. Discord then hides what each role may do there."""
    return channel.guild.me is None or not channel.permissions_for(channel.guild.me).view_channel


def moderators_of(channel: discord.abc.GuildChannel) -> list[int]:
    """Return the roles to which a channel's own permissions give a moderating power."""
    return [role.id for role in channel.changed_roles if (_granted(channel, role) & _MODERATING).value]


def _granted(channel: discord.abc.GuildChannel, role: discord.Role) -> discord.Permissions:
    return channel.overwrites_for(role).pair()[0]


def _powers(role: discord.Role) -> tuple[str, ...]:
    """Return the moderating permissions that a role adds to those that everyone has."""
    allowed = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        allowed |= _granted(channel, role)
    return tuple(flag for flag, on in allowed & _MODERATING if on)
