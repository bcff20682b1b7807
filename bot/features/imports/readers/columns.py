"""Choosing which columns hold the user, the server, the name and the chips, for every format."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import is_id, joined_ids, looks_like_id, text_of
from bot.features.imports.readers.numbers import looks_like_amount
from bot.features.imports.readers.records import Record, Table
from bot.features.imports.readers.rows import ColumnTitles, some_of
from bot.features.imports.readers.titles import (
    MONEY,
    NAMES,
    SERVERS,
    USERS,
    Kind,
    kind_of,
    likeliest,
    spelling,
)

_MOST_ADDED = 8
_PARTS = (Kind.BALANCE, Kind.WALLET, Kind.BANK)
_KEYS = (Kind.ID, Kind.KEY)


class Columns(NamedTuple):
    """The columns that an import uses, each as a position among the table's titles."""

    user: int
    server: int | None
    name: int | None
    amounts: list[int]
    """The columns that are added up to make the balance."""
    unexplained: list[int]
    """Unused columns of IDs, in a table with no known server column. One may prove to be the server's."""
    guessed: list[int]
    """The columns that were chosen by their values, as their titles are unknown."""
    is_export: bool
    """Whether the file is Croupier's own, so that `amounts` are the wallet and the chips at stake."""


def choose_columns(table: Table, first: Sequence[Record], guild_id: int, asked: Sequence[str]) -> Columns:
    """Choose by the titles and the `first` records. `asked` has any columns that the admin named."""
    kinds, every = [kind_of(title) for title in table.titles], range(len(table.titles))
    # `id` may number the rows, and `server` may be a name. The values show which columns hold IDs.
    with_ids = [n for n, cell in enumerate(table.sample[: len(kinds)]) if looks_like_id(cell)]
    ids = {n: text_of(table.sample[n]) for n in with_ids}
    about_servers = [
        n for n in with_ids if ids[n] == str(guild_id) or (kinds[n] in _KEYS and joined_ids(ids[n]))
    ]
    of_users = {n: ids[n] for n in ids if n not in about_servers}
    users = _users(of_users, kinds) or _only_ids(of_users, kinds, first) or likeliest(every, kinds, USERS)
    if not users:
        raise Refusal("import.no_user_column", file=table.file, columns=some_of(table.titles))
    servers = (
        likeliest(with_ids, kinds, SERVERS)
        or [n for n in about_servers if n not in users][:1]
        or likeliest(every, kinds, SERVERS)
    )
    for found in (users, servers):
        if len(found) > 1:
            twins = some_of([table.titles[n] for n in found])
            raise Refusal("import.twin_columns", file=table.file, twins=twins)
    names = likeliest(every, kinds, NAMES)[:1]
    rest = [n for n in every if n not in users + servers + names and table.titles[n]]
    amounts = _asked_for(table, rest, asked) if asked else _amounts(table, first, rest, kinds)
    staked = [] if asked else _staked(table, first, users + amounts)
    return Columns(
        user=users[0],
        server=servers[0] if servers else None,
        name=names[0] if names else None,
        amounts=amounts + staked,
        unexplained=[] if servers else [n for n in with_ids if n in rest and n not in amounts],
        guessed=[n for n in users if kinds[n] not in USERS]
        + [n for n in amounts if kinds[n] not in MONEY and not asked],
        is_export=bool(staked),
    )


def titles_of(table: Table, columns: Columns) -> ColumnTitles:
    titles, used = table.titles, {columns.user, columns.server, columns.name, *columns.amounts}
    return ColumnTitles(
        amounts=[titles[n] for n in columns.amounts],
        user=None if table.keyed else titles[columns.user],
        server=None if columns.server is None else titles[columns.server],
        name=None if columns.name is None else titles[columns.name],
        ignored=some_of([title for n, title in enumerate(titles) if n not in used and title]),
        guessed=[titles[n] for n in columns.guessed],
    )


def _users(ids: dict[int, str], kinds: list[Kind]) -> list[int]:
    """Return the columns of IDs that may be the user's. An `id` and a `user` that differ both may."""
    users = likeliest(list(ids), kinds, USERS)
    if users and kinds[users[0]] is Kind.ID:
        users += [n for n in ids if kinds[n] is Kind.USER and ids[users[0]].strip("'") not in ids[n]]
    return users


def _only_ids(ids: dict[int, str], kinds: list[Kind], first: Sequence[Record]) -> list[int]:
    """Return the only column of IDs, whatever its title, unless a titled column may be the user's."""
    titled = [n for n, kind in enumerate(kinds) if kind in USERS]
    if Kind.USER_ID in kinds or any(looks_like_id(cells[n]) for _, cells in first for n in titled):
        return []
    found = [n for n in ids if kinds[n] not in SERVERS and is_id(ids[n])]
    return found if len(found) == 1 else []


def _staked(table: Table, first: Sequence[Record], used: list[int]) -> list[int]:
    """Return the column of chips at stake, if the table is a CSV with the titles that Croupier exports."""
    titles = [spelling(title) for title in table.titles]
    is_csv = any(where.unit == "row" for where, _ in first)
    is_export = is_csv and [titles[n] for n in used] == ["userid", "balance"] and "staked" in titles
    return [titles.index("staked")] if is_export else []


def _holds_amounts(table: Table, first: Sequence[Record], column: int) -> bool:
    """Return whether at least half of a column's early values are numbers. A name may be one by chance."""
    early = [*table.sample[column : column + 1], *(cells[column] for _, cells in first)]
    numbers = [looks_like_amount(cell) for cell in early if text_of(cell)]
    return any(numbers) and 2 * sum(numbers) >= len(numbers)


def _amounts(table: Table, first: Sequence[Record], columns: list[int], kinds: list[Kind]) -> list[int]:
    def of(*wanted: Kind) -> list[int]:
        return [n for n in columns if kinds[n] in wanted]

    banks = of(Kind.BANK, Kind.MAYBE_BANK)
    if totals := of(Kind.TOTAL):
        # With no bank beside them, either `total` or `balance` may count something else.
        rivals, banks = totals if banks else of(Kind.TOTAL, Kind.BALANCE), []
    elif banks:
        # Beside a wallet and a bank, `balance` may be their total.
        rivals = of(Kind.BALANCE, Kind.WALLET) or of(Kind.POINTS)
    else:
        rivals = of(Kind.BALANCE) or of(Kind.WALLET, Kind.POINTS) or of(Kind.WORTH) or of(Kind.VALUE)
    if len(rivals) == 1 and [kinds[n] for n in banks] in ([], [Kind.BANK]):
        return rivals + banks
    unclear = sorted(rivals + banks)
    if not rivals:
        # A column such as `id` numbers the rows.
        unclear += [
            n for n in columns if n not in banks and kinds[n] not in USERS and _holds_amounts(table, first, n)
        ]
        if len(unclear) == 1:
            return unclear
    if not unclear:
        raise Refusal("import.no_balance_column", file=table.file)
    raise Refusal(
        "import.columns_unclear", file=table.file, columns=some_of([table.titles[n] for n in unclear])
    )


def _asked_for(table: Table, columns: list[int], asked: Sequence[str]) -> list[int]:
    if not columns:
        raise Refusal("import.no_balance_column", file=table.file)
    titles = {n: table.titles[n] for n in columns}
    chosen: set[int] = set()
    for text in asked:
        is_title = text.strip().casefold() in map(str.casefold, titles.values())
        for typed in [text] if is_title else re.split("[,+]", text):
            chosen.add(_titled(table.file, titles, typed.strip()))
            if len(chosen) > _MOST_ADDED:
                raise Refusal("import.too_many_added", most=_MOST_ADDED)
    kinds = {kind_of(titles[n]): titles[n] for n in chosen}
    if Kind.TOTAL in kinds and (parts := [kinds[kind] for kind in _PARTS if kind in kinds]):
        raise Refusal("import.total_and_parts", total=kinds[Kind.TOTAL], parts=parts)
    return sorted(chosen)


def _titled(file: str, titles: dict[int, str], typed: str) -> int:
    spelt = spelling(typed)
    found = [n for n, title in titles.items() if title == typed] or [
        n for n, title in titles.items() if spelling(title) == spelt
    ]
    if not found:
        raise Refusal("import.no_such_column", file=file, typed=typed, columns=some_of(list(titles.values())))
    if len(found) > 1:
        raise Refusal("import.twin_columns", file=file, twins=some_of([titles[n] for n in found]))
    return found[0]
