"""How much an import may hold. A file past a limit is refused before it has cost much to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.refusal import Refusal

_COST_OF_A_TITLE = 20
"""Reading a column's title takes as long as this many more bytes of it would."""


@dataclass(frozen=True)
class Limits:
    most_bytes: int
    """Of all the files together, both as they come and unzipped."""
    most_files: int
    most_workbook_seconds: int
    most_rows: int | None = None
    most_records: int | None = None
    """Of all servers, where each has to be read to find out whose it is."""
    most_json_values: int | None = None
    most_json_characters: int | None = None
    way_out: str = "import.split_it"

    def check_size(self, size: int) -> None:
        self._check("import.too_large", size / 10**6, self.most_bytes // 10**6)

    def check_files(self, count: int) -> None:
        self._check("import.too_many_files", count, self.most_files)

    def check_rows(self, count: int) -> None:
        self._check("import.too_many_rows", count, self.most_rows)

    def check_records(self, count: int) -> None:
        self._check("import.too_many_records", count, self.most_records)

    def check_json(self, values: int, characters: int) -> None:
        self._check("import.json_too_full", values, self.most_json_values)
        self._check("import.json_too_long", characters, self.most_json_characters)

    def workbook_memory(self, size: int) -> int:
        """How many bytes of memory it may take to read a workbook whose file has this size."""
        return min(80 * 10**6 + 200 * size, 15 * self.most_bytes)

    def _check(self, code: str, count: float, most: int | None) -> None:
        if most is not None and count > most:
            raise Refusal(code, most=most, way_out=self.way_out)


IN_SHELL = Limits(most_bytes=200 * 10**6, most_files=10_000, most_workbook_seconds=600)
IN_DISCORD = Limits(
    most_bytes=10 * 10**6,
    most_files=1_000,
    most_workbook_seconds=20,
    most_rows=20_000,
    most_records=50_000,
    most_json_values=250_000,
    most_json_characters=5 * 10**6,
    way_out="import.use_the_shell",
)


class Allowance:
    """Room for something that holds no balance, such as blank lines. Real rows earn more of it.

    So a large file has room in proportion, and a file of nothing else is refused near its start.
    """

    def __init__(self, free: int, per_row: int, code: str) -> None:
        self._left, self._per_row, self._code = free, per_row, code

    def earn(self, rows: int) -> None:
        self._left += rows * self._per_row

    def spend(self, amount: int, file: str) -> None:
        self._left -= amount
        if self._left < 0:
            raise Refusal(self._code, file=file)


class Tally:
    """What all the files of one import have used, of the room for things other than balances."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.titles = Allowance(2_000_000, 100, "import.too_many_columns")
        self.skipped = Allowance(50_000, 5, "import.too_many_empty_rows")
        self._strays = Allowance(10_000, 1, "import.too_many_strays")
        self._other_rows = self._parts = self._sheets = self._sheet_bytes = 0

    def count_titles(self, file: str, titles: Sequence[str]) -> None:
        size = len("".join(titles).encode(errors="replace"))
        self.titles.spend(size + _COST_OF_A_TITLE * len(titles), file)

    def count_other_row(self, file: str, *, has_user: bool) -> None:
        self._other_rows += 1
        self.limits.check_records(self._other_rows)
        if has_user:
            self._strays.earn(1)
        else:
            self._strays.spend(1, file)

    def count_sheets(self, count: int, size: int) -> None:
        """A workbook's sheets count as the CSV files that they would be saved as."""
        self._sheets, self._sheet_bytes = self._sheets + count, self._sheet_bytes + size
        self.limits.check_files(self._sheets)
        self.limits.check_size(self._sheet_bytes)

    def count_part(self) -> None:
        """A piece of JSON that holds users, such as a server or a page."""
        self._parts += 1
        self.limits.check_records(self._parts)
