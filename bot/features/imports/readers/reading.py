"""From files' bytes to one sheet of balances, whatever wrote them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from bot.core.refusal import Refusal
from bot.features.imports.readers.balances import read_rows
from bot.features.imports.readers.columns import Columns, choose_columns, titles_of
from bot.features.imports.readers.json_files import check_not_an_error, is_json, parse
from bot.features.imports.readers.json_records import json_table
from bot.features.imports.readers.limits import IN_SHELL, Limits
from bot.features.imports.readers.opening import File, is_workbook, opened, unzipped
from bot.features.imports.readers.pages import Page, check_pages, pages_in
from bot.features.imports.readers.records import Table, TextFile
from bot.features.imports.readers.red import is_red, red_accounts
from bot.features.imports.readers.rows import ColumnTitles, Remark, Row, Sheet, distinct
from bot.features.imports.readers.servers import Servers
from bot.features.imports.readers.spreadsheet import csv_table, cut_warnings
from bot.features.imports.readers.workbooks import balance_sheet

_ROWS_SAMPLED = 50


def read_sheet(
    files: Sequence[File], guild_id: int, limits: Limits = IN_SHELL, columns: Sequence[str] = ()
) -> Sheet:
    """Read files as one import, or refuse them with the place, the cause and the way out.

    `columns` names the columns to add, each alone or as a list with commas. Without it, their titles decide.
    A small file can take any amount of memory here, so call this through `read_in_worker`.
    """
    reader = _Reader(guild_id, limits, columns)
    rows = list(distinct(reader.rows(unzipped(files, limits)), limits))
    if not rows:
        raise Refusal("import.no_balances")
    return Sheet(
        formats=sorted(reader.formats),
        rows=[(row.user_id, row.name, row.balance) for row in rows],
        stakes={row.user_id: row.staked for row in rows if row.staked},
        remarks=tuple(reader.remarks),
        titles=tuple(reader.titles.values()),
        other_rows=reader.other_rows,
    )


class _Reader:
    def __init__(self, guild_id: int, limits: Limits, columns: Sequence[str]) -> None:
        self._guild_id, self._limits, self._asked = guild_id, limits, columns
        self._pages: list[Page] = []
        self.titles: dict[str, tuple[str, ColumnTitles]] = {}
        self.remarks: list[Remark] = []
        self.other_rows = 0
        self.formats: set[str] = set()

    def rows(self, files: Iterable[File]) -> Iterator[Row]:
        size = 0
        for name, content in files:
            in_workbook, servers = is_workbook(content), Servers(self._guild_id)
            file = balance_sheet(name, content, self.remarks) if in_workbook else opened(name, content)
            self._limits.check_size(size := size + len(file.text))
            if is_json(file):
                rows = self._json(file.name, parse(file), servers)
            else:
                rows = self._csv(file, servers, "workbook" if in_workbook else "csv")
            servers.check_some_kept(file.name, len(rows))
            self.other_rows += servers.other_rows
            yield from rows
        # This comes last, so that an error which was saved in place of a page is called one.
        check_pages(self._pages)

    def _csv(self, file: TextFile, servers: Servers, kind: str) -> list[Row]:
        table = csv_table(file)
        if [title.lower() for title in table.titles] == ["id", "json"]:  # quick.db's table
            stored = [{"id": cells[0], "json": cells[1]} for _, cells in table.records]
            return self._json(file.name, stored, servers)
        self.formats.add(kind)
        rows, columns = self._read(table, servers)
        self.remarks += cut_warnings(file, table, columns)
        return rows

    def _json(self, file: str, data: Any, servers: Servers) -> list[Row]:  # noqa: ANN401
        red, pages = is_red(data), list(pages_in(data))
        self._pages += pages
        self.formats.add("red" if red else "unbelievaboat" if pages else "json")
        users = red_accounts(file, data, servers) if red else data
        if table := json_table(file, users, servers, self._limits, self.remarks):
            return self._read(table, servers)[0]
        check_not_an_error(file, data)
        if data and not (red or pages or servers.others):
            raise Refusal("import.no_users", file=file)
        return []

    def _read(self, table: Table, servers: Servers) -> tuple[list[Row], Columns]:
        records = iter(table.records)
        first = list(islice(records, _ROWS_SAMPLED))
        table = replace(table, records=chain(first, records))
        columns = choose_columns(table, first, self._guild_id, self._asked)
        chosen = titles_of(table, columns)
        self.titles.setdefault(repr(chosen), (table.file, chosen))
        return read_rows(table, columns, servers, self._limits, self.remarks), columns
