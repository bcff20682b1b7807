"""The JSON of Red-DiscordBot's bank and of UnbelievaBoat's leaderboard."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from bot.core.refusal import Refusal
from bot.imports.rows import Row, Where, name_of, user_id_of

# ruff: noqa: ANN401 - what a file holds is not known until it has been checked

RED_BANK = "384734293238749"
PAGE = 1_000


def is_red(data: Any) -> bool:
    return isinstance(data, dict) and RED_BANK in data


def is_unbelievaboat(data: Any) -> bool:
    return isinstance(data, list) or (isinstance(data, dict) and ("users" in data or "user_id" in data))


def read_red(file: str, data: Any, guild_id: int) -> Iterator[Row]:
    bank = _section(data, RED_BANK, file)
    if _section(bank, "GLOBAL", file).get("is_global"):
        accounts = _section(bank, "USER", file)
    else:
        servers = _section(bank, "MEMBER", file)
        accounts = _section(servers, str(guild_id), file)
        if servers and not accounts:
            others = list(servers)[:5]
            raise Refusal("import.other_server", file=file, server=guild_id, others=others)
    for user in accounts:
        where, account = Where(file, "user", user), _section(accounts, user, file)
        # Red stores only what differs from its defaults.
        yield Row(
            where,
            user_id_of(user, where),
            name_of(str(account.get("name") or "")),
            _balance(account.get("balance", 0), where),
        )


def read_unbelievaboat(files: Sequence[tuple[str, Any]]) -> Iterator[Row]:
    pages = [(file, data, _users(file, data)) for file, data in files]
    _check_pages(pages)
    for file, _, users in pages:
        for number, user in enumerate(users, 1):
            where = Where(file, "entry", number)
            yield Row(
                where, user_id_of(str(user.get("user_id")), where), "", _balance(user.get("total"), where)
            )


def _section(data: dict[str, Any], key: str, file: str) -> dict[str, Any]:
    section = data.get(key) or {}
    if not isinstance(section, dict):
        raise Refusal("import.not_red", file=file, key=key)
    return section


def _users(file: str, data: Any) -> list[dict[str, Any]]:
    users = data if isinstance(data, list) else data.get("users", [data])
    if not isinstance(users, list) or not all(isinstance(user, dict) for user in users):
        raise Refusal("import.not_unbelievaboat", file=file)
    return users


def _check_pages(pages: list[tuple[str, Any, list[dict[str, Any]]]]) -> None:
    """A page need not say which it is, but the rank of its first user does."""
    size, have, total = max(1, *(len(users) for *_, users in pages)), set(), 0
    for _, data, users in pages:
        if isinstance(data, dict) and "users" not in data:
            continue
        facts, rank = (
            data if isinstance(data, dict) else {},
            _whole(users[0].get("rank") if users else 1) or 1,
        )
        have.add(_whole(facts.get("page")) or (rank - 1) // (PAGE if (rank - 1) % PAGE == 0 else size) + 1)
        total = max(total, _whole(facts.get("total_pages")), *have)
    if missing := list(islice((page for page in range(1, total + 1) if page not in have), 11)):
        code = "import.many_pages_missing" if missing[10:] else "import.pages_missing"
        raise Refusal(code if missing[1:] else "import.page_missing", pages=missing[:10], total=total)


def _whole(value: Any) -> int:
    return int(value) if re.fullmatch("[0-9]{1,7}", str(value)) else 0


def _balance(value: Any, where: Where) -> int | float:
    if isinstance(value, str) and re.fullmatch("-?(Infinity|[0-9]{1,30})", value):
        value = float(value) if "I" in value else int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or value != value:
        raise Refusal("import.balance_not_a_number", where=where, value=str(value))
    return value if isinstance(value, int) or math.isinf(value) else math.floor(value)
