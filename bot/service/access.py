"""Who may ask for what, and within which bounds. Bans are checked where a wallet is read."""

import re
from collections.abc import Collection
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Literal, get_args, get_origin, get_type_hints

from bot.core.actions import Command
from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.service.requests import Actor, CasinoCommand, Channel, Member, Request
from bot.store.records import TableKey

LARGEST_NUMBER = 2**63 - 1
LONGEST_TEXT = 6_000
LONGEST_REASON = 200
# A proof lists IDs with commas between, and those that the casino makes for itself have a colon.
_REQUEST_ID = re.compile(r"[\w.-]{1,90}", re.ASCII)
_RECORDS = (Member, Channel, Command, CasinoCommand, Chip)


def is_admin(actor: Actor, settings: GuildSettings) -> bool:
    return actor.manages_server or settings.manager_role in actor.roles


def check_may_manage_key(actor: Actor) -> None:
    """Refuse a manager, because an API key would outlast their role."""
    if not actor.manages_server:
        raise Refusal("api_needs_owner")


def check_offered(settings: GuildSettings, game: str) -> None:
    if not settings.offers(game):
        raise Refusal("game_off", game=game)


def check_allowed(settings: GuildSettings, channel: Channel) -> None:
    if settings.channels and not channel.is_among(settings.channels):
        raise Refusal("wrong_channel", channels=settings.channels)


def check_place(settings: GuildSettings, channel: Channel) -> None:
    """Raise a Refusal unless a table may open in the channel, and the bot can keep it up to date."""
    check_allowed(settings, channel)
    if channel.missing_permissions:
        raise Refusal("missing_permissions", permissions=channel.missing_permissions)
    if channel.closed_thread == "locked":
        raise Refusal("thread_locked")
    if channel.closed_thread == "private":
        raise Refusal("thread_private")


def check_reason(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise Refusal("reason_too_long", most=LONGEST_REASON)
    return " ".join(reason.split())


def check_bounds(request: Request[Any], games: Collection[str]) -> None:
    """Check the types and bounds that hold for every value. Each parser and setting has narrower ones too."""
    check_reason(request.reason)
    if not (_REQUEST_ID.fullmatch(request.id) and _REQUEST_ID.fullmatch(request.confirms or request.id)):
        raise Refusal("out_of_range", name="id")
    if not isinstance(request.command, CasinoCommand):
        raise Refusal("out_of_range", name="command")
    for record in (request.member, request.channel, request.command):
        _check_fields(record)
    if "game" in vars(request.command) and (game := vars(request.command)["game"]) not in games:
        raise Refusal("unknown_game", game=game)


def check_table(key: TableKey, viewer: Member | None, games: Collection[str]) -> None:
    for record in filter(None, (key, viewer)):
        _check_fields(record)
    if key.game not in games:
        raise Refusal("unknown_game", game=key.game)


def _check_fields(record: object) -> None:
    kind: type = type(record)
    if isinstance(record, Member) and record.is_bot:
        raise Refusal("bots_have_no_wallets")
    for name, classes in _field_classes(kind).items():
        if not isinstance(value := getattr(record, name), classes):
            raise Refusal("out_of_range", name=name)
        if not value:
            continue
        if isinstance(value, int):
            if not 0 <= value <= LARGEST_NUMBER:
                raise Refusal("out_of_range", name=name)
        elif isinstance(value, str):
            if len(value) > LONGEST_TEXT:
                raise Refusal("out_of_range", name=name)
        elif isinstance(value, _RECORDS):
            _check_fields(value)


@cache
def _field_classes(kind: type) -> dict[str, tuple[type, ...]]:
    """Return the classes that each field may be an instance of, by its annotation."""
    hints = get_type_hints(kind).items()
    return {name: _classes(hint) for name, hint in hints if get_origin(hint) is not ClassVar}


def _classes(hint: Any) -> tuple[type, ...]:  # noqa: ANN401
    if isinstance(hint, UnionType):
        return tuple(kind for member in get_args(hint) for kind in _classes(member))
    return tuple(map(type, get_args(hint))) if get_origin(hint) is Literal else (get_origin(hint) or hint,)
