"""Discord's objects, with the fields that discord.py needs."""

import itertools
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord

Json = dict[str, Any]

BOT_ID, BOT_ROLE = 42, 43
BOT = {"id": str(BOT_ID), "username": "Croupier", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    **dict.fromkeys(["name", "description", "verify_key"], ""),
    **dict.fromkeys(["bot_public", "bot_require_code_grant"], False),
    "id": str(BOT_ID),
    "icon": None,
    "owner": BOT,
    "flags": 0,
}
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
).value
ADMIN_PERMISSIONS = PERMISSIONS | discord.Permissions(manage_guild=True).value
PRIVATE_THREAD = 12
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15

_LONG_AGO = "2020-01-01T00:00:00+00:00"
_serial = itertools.count()


def snowflake() -> int:
    return (time.time_ns() // 10**6 - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % 2**22


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"player{user_id}", "discriminator": "0", "avatar": None}


def member(who: Mapping[str, object]) -> Json:
    return {"user": who, "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def role(role_id: int) -> Json:
    """A role that allows nothing, and is below the bot's."""
    return {"id": str(role_id), "name": f"role{role_id}", "position": 1, "permissions": "0"}


def channel(guild_id: int, channel_id: int, denied: int = 0, hidden_from: Iterable[int] = ()) -> Json:
    denials = {BOT_ID: denied} | dict.fromkeys(hidden_from, discord.Permissions(view_channel=True).value)
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "casino",
        "position": 0,
        "permission_overwrites": [
            {"id": str(who), "type": 1, "allow": "0", "deny": str(deny)} for who, deny in denials.items()
        ],
    }


def thread(guild_id: int, thread_id: int, parent_id: int, *, archived: bool = False) -> Json:
    return {
        **channel(guild_id, thread_id),
        "type": 11,
        "parent_id": str(parent_id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": archived,
            "auto_archive_duration": 60,
            "archive_timestamp": _LONG_AGO,
        },
    }


def own_guild(guild_id: int, has_events: bool) -> Json:
    """A server as the list of the bot's own has it."""
    return {"id": str(guild_id), "name": "server", "permissions": str(PERMISSIONS | _bots_own(has_events))}


def _bots_own(has_events: bool) -> int:
    return discord.Permissions(manage_roles=True, create_events=has_events).value


def guild(guild_id: int, channels: Iterable[Json], has_events: bool = True) -> Json:
    rooms = list(channels)
    return {
        "id": str(guild_id),
        "name": "server",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": [
            {"id": str(guild_id), "name": "@everyone", "permissions": str(PERMISSIONS)},
            {
                "id": str(BOT_ROLE),
                "name": "Croupier",
                "managed": True,
                "tags": {"bot_id": str(BOT_ID)},
                "position": 2,
                "permissions": str(_bots_own(has_events)),
            },
        ],
        "members": [member(BOT) | {"roles": [str(BOT_ROLE)]}],
        "channels": [room for room in rooms if "parent_id" not in room],
        "threads": [room for room in rooms if "parent_id" in room],
    }


def message(channel_id: int, message_id: int, body: Json) -> Json:
    """A message as Discord gives it back, with its embeds and controls."""
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": BOT,
        "type": 0,
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        **dict.fromkeys(["attachments", "mentions", "mention_roles"], ()),
        **dict.fromkeys(["tts", "pinned", "mention_everyone"], False),
    }


def interaction(
    kind: int, room: Json, user_id: int, data: Json, allowed: int, *, is_admin: bool = False
) -> Json:
    number = str(snowflake())
    return {
        "id": number,
        "token": number,
        "application_id": str(BOT_ID),
        "type": kind,
        "version": 1,
        "guild_id": room["guild_id"],
        "channel": room,
        "member": {
            **member(user(user_id)),
            "permissions": str(ADMIN_PERMISSIONS if is_admin else PERMISSIONS),
        },
        "app_permissions": str(allowed),
        "attachment_size_limit": 10 * 2**20,
        "data": data,
    }


def activity_location(channel_id: int, guild_id: int | None) -> Json:
    if guild_id is None:
        return {"id": f"pc-{channel_id}", "kind": "pc", "channel_id": str(channel_id)}
    ids = {"channel_id": str(channel_id), "guild_id": str(guild_id)}
    return {"id": f"gc-{guild_id}-{channel_id}", "kind": "gc", **ids}


def components_in(parent: Json) -> Iterator[Json]:
    """Each component of a message or form, however deeply it is nested."""
    for child in filter(
        None, [*(parent.get("components") or ()), parent.get("accessory"), parent.get("component")]
    ):
        yield child
        yield from components_in(child)


def text_of(body: Json) -> str:
    """All the words of a message."""
    parts = [body.get("content")]
    for embed in body.get("embeds") or ():
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    parts += [component.get("content") for component in components_in(body)]
    return "\n".join(filter(None, parts))
