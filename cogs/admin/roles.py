"""Roles by name, for a setting whose value is typed as text."""

import discord
from discord.app_commands import Choice

from bot.core.parsing.names import fold
from bot.core.refusal import Refusal

_MOST_CHOICES = 24
"""Discord takes 25, and one is kept for having no role."""


def as_mention(guild: discord.Guild, typed: str) -> str:
    """Turn a role's name or ID into its mention. Other text is left for the setting to read."""
    text = fold(typed)
    found = [role for role in guild.roles if text in _spellings(role)]
    if len(found) > 1 or (not found and text.startswith("<@&")):
        raise Refusal("not_a_role", typed=typed)
    return f"<@&{found[0].id}>" if found and text not in ("none", "default") else typed


def role_choices(guild: discord.Guild, typed: str) -> list[Choice[str]]:
    """For autocomplete, return the roles whose names hold the text, highest first."""
    wanted = fold(typed).removeprefix("@")
    roles = [role for role in reversed(guild.roles) if not role.is_default() and wanted in fold(role.name)]
    return [Choice(name=f"@{role.name}"[:100], value=role.mention) for role in roles[:_MOST_CHOICES]]


def _spellings(role: discord.Role) -> tuple[str, ...]:
    name = fold(role.name).removeprefix("@")
    return name, f"@{name}", str(role.id), f"<@&{role.id}>"
