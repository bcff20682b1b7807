"""UnbelievaBoat's leaderboard comes in pages, and an import needs them all."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import text_of

PAGE = 1_000


class Page(NamedTuple):
    facts: dict[str, Any]
    users: list[dict[str, Any]]


def pages_in(data: object) -> Iterator[Page]:
    """Yield the pages in a file, which may have none, one, or several saved one after another."""
    for part in [data, *data] if isinstance(data, list) else [data]:
        facts = part if isinstance(part, dict) else {}
        users = facts.get("users") if facts else part
        if isinstance(users, list) and (users or facts) and all(map(_is_ranked, users)):
            yield Page(facts, users)


def check_pages(pages: list[Page]) -> None:
    """Refuse if a page is missing. A page with no number is placed by the rank of its first user."""
    size, have, total = max([1, *(len(page.users) for page in pages)]), set(), 0
    for facts, users in pages:
        rank = _whole(users[0].get("rank") if users else 1) or 1
        number = _whole(facts.get("page")) or (rank - 1) // (PAGE if (rank - 1) % PAGE == 0 else size) + 1
        have.add(number)
        total = max(total, _whole(facts.get("total_pages")), number)
    if missing := list(islice((page for page in range(1, total + 1) if page not in have), 11)):
        code = "import.many_pages_missing" if missing[10:] else "import.pages_missing"
        raise Refusal(code if missing[1:] else "import.page_missing", pages=missing[:10], total=total)


def _is_ranked(user: object) -> bool:
    return isinstance(user, dict) and "user_id" in user and "total" in user


def _whole(value: object) -> int:
    return int(text) if re.fullmatch("[0-9]{1,7}", text := text_of(value)) else 0
