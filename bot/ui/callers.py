"""Who is acting, and where, from a command or a press."""

import discord

from bot.core.refusal import Refusal
from bot.service.reports import Caller, Member
from bot.ui.reply import Source, interaction_of

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


def caller_of(source: Source) -> Caller:
    if interaction := interaction_of(source):
        # Not the context's `bot_permissions`: for a slash command, that always claims the bot may send.
        action_id, user, allowed = interaction.id, interaction.user, interaction.app_permissions
        guild_id = interaction.guild_id
    else:
        assert not isinstance(source, discord.Interaction)
        action_id, user, allowed = source.message.id, source.author, source.bot_permissions
        guild_id = source.guild.id if source.guild else None
    if guild_id is None or source.channel is None:
        raise Refusal("Wallets and tables belong to a server. Use this in one of its channels.")
    missing = _missing(allowed, in_thread=isinstance(source.channel, discord.Thread))
    member = user if isinstance(user, discord.Member) else None
    return Caller(
        str(action_id),
        guild_id,
        source.channel.id,
        member_of(user),
        missing,
        parent_id=getattr(source.channel, "parent_id", None),
        roles=frozenset(role.id for role in member.roles) if member else frozenset(),
        joined_at=member.joined_at.timestamp() if member and member.joined_at else None,
    )


def user_of(source: Source) -> discord.abc.User:
    return source.user if isinstance(source, discord.Interaction) else source.author


def member_of(user: discord.abc.User) -> Member:
    if user.bot:
        raise Refusal("Bots have no wallets. Name a person.")
    return Member(user.id, user.display_name)


def is_admin(source: Source) -> bool:
    if interaction := interaction_of(source):
        return interaction.permissions.manage_guild or interaction.permissions.administrator
    assert not isinstance(source, discord.Interaction)
    return isinstance(source.author, discord.Member) and source.author.guild_permissions.manage_guild


def check_can_attach(interaction: discord.Interaction) -> None:
    if not (interaction.app_permissions.attach_files or interaction.app_permissions.administrator):
        raise Refusal("I may not attach files in this channel. Try in another, or ask an admin to allow it.")


def _missing(allowed: discord.Permissions, *, in_thread: bool) -> tuple[str, ...]:
    needs = {
        "View Channel": allowed.view_channel,
        "Send Messages in Threads": allowed.send_messages_in_threads or not in_thread,
        "Send Messages": allowed.send_messages or in_thread,
        "Embed Links": allowed.embed_links,
    }
    return () if allowed.administrator else tuple(name for name, has in needs.items() if not has)
