"""Red-DiscordBot's bank file, which keeps a global bank beside each server's, and says which is in use."""

from typing import Any

from bot.core.refusal import Refusal
from bot.features.imports.readers.servers import Servers

RED_BANK = "384734293238749"


def is_red(data: object) -> bool:
    return isinstance(data, dict) and RED_BANK in data


def red_accounts(file: str, data: dict[str, Any], servers: Servers) -> dict[str, Any]:
    """Return the accounts that count on this server, by user."""
    bank = _section(data, RED_BANK, file)
    if _section(bank, "GLOBAL", file).get("is_global"):
        accounts = _section(bank, "USER", file)
    else:
        members = _section(bank, "MEMBER", file)
        accounts = _section(members, servers.own, file)
        for server, theirs in members.items():
            if server != servers.own:
                servers.pass_over(server, len(theirs) if isinstance(theirs, dict) else 0)
    for user in accounts:
        # Red stores only what differs from its defaults.
        accounts[user] = _section(accounts, user, file)
        accounts[user].setdefault("balance", 0)
    return accounts


def _section(data: dict[str, Any], key: str, file: str) -> dict[str, Any]:
    section = data.get(key) or {}
    if not isinstance(section, dict):
        raise Refusal("import.not_red", file=file, key=key)
    return section
