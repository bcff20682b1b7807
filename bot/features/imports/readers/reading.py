"""From files' bytes to one sheet of balances, whatever wrote them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from bot.core.refusal import Refusal
from bot.features.imports.readers.archives import File, is_workbook, unzipped
from bot.features.imports.readers.balances import read_rows
from bot.features.imports.readers.columns import Columns, choose_columns, titles_of
from bot.features.imports.readers.csv_header import find_header
from bot.features.imports.readers.csv_records import Records
from bot.features.imports.readers.json_files import Sizes, is_json, parse
from bot.features.imports.readers.json_records import json_table
from bot.features.imports.readers.key_values import is_key_value_csv, rows_of
from bot.features.imports.readers.limits import IN_SHELL, Limits, Tally
from bot.features.imports.readers.pages import check_pages, pages_in
from bot.features.imports.readers.records import Table
from bot.features.imports.readers.red import is_red, red_accounts
from bot.features.imports.readers.rows import ColumnTitles, Remark, Row, Sheet, distinct
from bot.features.imports.readers.servers import Servers
from bot.features.imports.readers.spreadsheet import csv_table, cut_warnings
from bot.features.imports.readers.text_files import TextFile
from bot.features.imports.readers.workbooks import balance_sheet
from bot.features.imports.readers.wrong_files import check_not_an_error, opened

_ROWS_SAMPLED = 50


def read_sheet(
    files: Sequence[File], guild_id: int, limits: Limits = IN_SHELL, columns: Sequence[str] = ()
) -> Sheet:
    """Read files as one import, or refuse them with the place, the cause and the way out.

    `columns` names the columns to add, each alone or as a list with commas. Without it, their titles decide.
    """
    reader = _Reader(guild_id, limits, columns)
    texts = [reader.text_of(name, content) for name, content in unzipped(files, limits)]
    rows = list(distinct(reader.rows(texts), limits))
    if not rows:
        raise Refusal("import.no_balances")
    return Sheet(
        source=", ".join(sorted(reader.sources)),
        rows=[(row.user_id, row.name, row.balance) for row in rows],
        stakes={row.user_id: row.staked for row in rows if row.staked},
        remarks=tuple(reader.remarks),
        titles=tuple(reader.titles.values()),
        other_rows=reader.other_rows,
    )


class _Reader:
    def __init__(self, guild_id: int, limits: Limits, columns: Sequence[str]) -> None:
        self._guild_id, self._asked = guild_id, columns
        self._tally, self._sizes = Tally(limits), Sizes(limits)
        self.titles: dict[str, tuple[str, ColumnTitles]] = {}
        self.remarks: list[Remark] = []
        self.other_rows = 0
        self.sources: set[str] = set()
        self._from_workbooks: set[TextFile] = set()

    def text_of(self, name: str, content: bytes) -> TextFile:
        if not is_workbook(name, content):
            return opened(name, content)
        sheet = balance_sheet(name, content, self._tally, self.remarks)
        self._from_workbooks.add(sheet)
        return sheet

    def rows(self, files: Sequence[TextFile]) -> Iterator[Row]:
        in_json = list(filter(is_json, files))
        for file in in_json:
            self._sizes.check(file)
        documents = {file: parse(file) for file in in_json}
        pages = {file: list(pages_in(data)) for file, data in documents.items()}
        for file in files:
            servers = Servers(self._guild_id)
            if file in documents:
                rows = self._json(file.name, documents[file], servers, paged=bool(pages[file]))
            else:
                rows = self._csv(file, servers)
            servers.check_some_kept(file.name, len(rows))
            self.other_rows += servers.other_rows
            yield from rows
        # Last, so that an error which was saved in place of a page is called one.
        check_pages(page for found in pages.values() for page in found)

    def _csv(self, file: TextFile, servers: Servers) -> list[Row]:
        header = find_header(file, self._tally)
        records = Records(file, header.separator)
        table = csv_table(file.name, records, header, self._tally.skipped)
        if is_key_value_csv(header.cells):
            self._sizes.check(file)
            return self._json(file.name, rows_of(table, self._tally.limits), servers, paged=False)
        self.sources.add("Workbook" if file in self._from_workbooks else "CSV")
        rows, columns = self._read(table, servers)
        self.remarks += cut_warnings(table, columns, records.ending)
        return rows

    def _json(self, file: str, data: Any, servers: Servers, *, paged: bool) -> list[Row]:  # noqa: ANN401
        red = is_red(data)
        self.sources.add(
            "Red-DiscordBot's bank" if red else "UnbelievaBoat's leaderboard" if paged else "JSON"
        )
        users = red_accounts(file, data, servers) if red else data
        if table := json_table(file, users, servers, self._tally, self.remarks):
            return self._read(table, servers)[0]
        check_not_an_error(file, data)
        if data and not (red or paged or servers.others):
            raise Refusal("import.no_users", file=file)
        return []

    def _read(self, table: Table, servers: Servers) -> tuple[list[Row], Columns]:
        records = iter(table.records)
        first = list(islice(records, _ROWS_SAMPLED))
        table = replace(table, records=chain(first, records))
        columns = choose_columns(table, first, self._guild_id, self._asked)
        chosen = titles_of(table, columns)
        self.titles.setdefault(repr(chosen), (table.file, chosen))
        rows = read_rows(table, columns, servers, self._tally, self.remarks)
        self._tally.titles.earn(len(rows))
        return rows, columns
