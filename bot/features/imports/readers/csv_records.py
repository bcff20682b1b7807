"""Splitting a CSV into records, of a bounded length."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain

from bot.core.refusal import Refusal
from bot.features.imports.readers.text_files import TextFile

LONGEST_ROW = 200_000


class Records:
    """Gives each record's cells as they are written, with the number of its first line."""

    def __init__(self, file: TextFile, separator: str) -> None:
        self._file, self._separator = file, separator
        self._lines_read = self._lines_skipped = self._unfinished = 0
        self.ending = ""
        """The last characters that were read."""

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        self._lines_read = self._lines_skipped = self._unfinished = 0
        lines = chain.from_iterable(self._blocks())
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            for record in reader:
                yield self._line, record
                self._lines_read, self._unfinished = reader.line_num, 0
        except csv.Error as error:
            raise Refusal(
                "import.broken_row", file=self._file.name, row=self._line, cause=str(error)
            ) from None

    @property
    def _line(self) -> int:
        return self._lines_read + self._lines_skipped + 1

    def _blocks(self) -> Iterator[io.StringIO]:
        # A space between a closing quote and the separator is harmless, and strict reading would refuse it.
        padded_quote = re.compile(rf'" ++(?=[{self._separator}\r\n]|$)')
        empty_rows = re.compile(rf'(?:[ {self._separator}\r\n]++|"")*+')
        for block in self._file.blocks(LONGEST_ROW):
            self.ending = block[-40:] or self.ending
            # A spreadsheet may save a million empty rows. They are passed over a block at a time.
            if not self._unfinished and block.endswith(("\r", "\n")) and empty_rows.fullmatch(block):
                self._lines_skipped += block.count("\n") + block.count("\r") - block.count("\r\n")
                continue
            self._unfinished += len(block)
            if self._unfinished > LONGEST_ROW:
                raise Refusal("import.row_too_long", file=self._file.name, most=LONGEST_ROW, row=self._line)
            yield io.StringIO(padded_quote.sub('"', block), newline="")
