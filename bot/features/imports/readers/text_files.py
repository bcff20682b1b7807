"""A file's text, read a little at a time, so that a bad file is refused before all of it is in memory."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from bot.core.encoding import encoding_of
from bot.core.refusal import Refusal

_BLOCK = 8_192
_OPENING = 100_000
_END_OF_FILE = "\x1a"


class TextFile:
    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        with self._decoding():
            self._content, self._encoding = content, encoding_of(content)

    def opening(self) -> str:
        """Enough of the start to tell the format, and to hold a header."""
        with self._opened() as stream:
            return self._checked(stream.read(_OPENING))

    def whole(self) -> str:
        with self._decoding():
            return self._checked(self._content.decode(self._encoding))

    def blocks(self, longest_line: int = 0) -> Iterator[str]:
        """The text in pieces. Each runs on to the end of a line, if that is within `longest_line`."""
        with self._opened() as stream:
            while block := stream.read(_BLOCK):
                yield self._checked(block + stream.readline(longest_line))

    @contextmanager
    def _opened(self) -> Iterator[io.TextIOWrapper]:
        with self._decoding():
            yield io.TextIOWrapper(io.BytesIO(self._content), self._encoding, newline="")

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError:
            raise self._not_text() from None

    def _checked(self, text: str) -> str:
        if "\0" in text:
            raise self._not_text()
        return text.removesuffix(_END_OF_FILE)

    def _not_text(self) -> Refusal:
        return Refusal("import.not_text", file=self.name)
