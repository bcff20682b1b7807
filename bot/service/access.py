"""Who may ask for what, and within which bounds. Bans are checked where a wallet is read."""

from collections.abc import Collection
from typing import Any

from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.service.admin.commands import SetLogChannel, SetManagerRole
from bot.service.requests import Actor, Member, Request

LARGEST_NUMBER = 2**63 - 1
LONGEST_TEXT = 6_000
LONGEST_ID = 100
LONGEST_REASON = 200


def is_admin(actor: Actor, settings: GuildSettings) -> bool:
    return actor.manages_server or settings.manager_role in actor.roles


def check_rights(request: Request[Any], settings: GuildSettings) -> None:
    if not is_admin(request.actor, settings):
        raise Refusal("not_an_admin")
    # With these, a manager could appoint others, or hide what they do.
    if isinstance(request.command, SetManagerRole) and not request.actor.manages_server:
        raise Refusal("manager_needs_owner")
    if isinstance(request.command, SetLogChannel) and not request.actor.manages_server:
        raise Refusal("log_needs_owner")


def check_reason(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise Refusal("reason_too_long", most=LONGEST_REASON)
    return " ".join(reason.split())


def check_bounds(request: Request[Any], games: Collection[str]) -> None:
    """Bounds that hold for every value. Each parser and setting has narrower ones of its own."""
    check_reason(request.reason)
    if max(len(request.id), len(request.action_id)) > LONGEST_ID or not request.action_id.isprintable():
        raise Refusal("out_of_range", name="id")
    values = vars(request.command)
    for name, value in [("actor", request.member), *vars(request.channel).items(), *values.items()]:
        _check_value(name, value)
    if "game" in values and values["game"] not in games:
        raise Refusal("unknown_game", game=values["game"])


def _check_value(name: str, value: object) -> None:
    match value:
        case Member(is_bot=True):
            raise Refusal("bots_have_no_wallets")
        case Member(user_id, member_name):
            _check_value(name, user_id)
            _check_value(name, member_name)
        case int() if not 0 <= value <= LARGEST_NUMBER:
            raise Refusal("out_of_range", name=name)
        case str() if len(value) > LONGEST_TEXT:
            raise Refusal("out_of_range", name=name)
