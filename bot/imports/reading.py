"""From files' bytes to one sheet of balances, whatever wrote them."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from lzma import LZMAError
from typing import Any

from bot.core.refusal import Refusal, quote
from bot.encoding import encoding_of
from bot.imports.other_bots import is_red, is_unbelievaboat, read_red, read_unbelievaboat
from bot.imports.rows import Sheet, distinct
from bot.imports.spreadsheet import read_csv

LARGEST_IMPORT = 200 * 10**6

File = tuple[str, bytes]

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{]|[\[{]\s*$)')


def check_size(size: int) -> None:
    if size > LARGEST_IMPORT:
        raise Refusal(f"An import is at most {LARGEST_IMPORT // 10**6} MB. Split it, and import each part.")


def read_sheet(files: Sequence[File], guild_id: int, most_rows: int | None = None) -> Sheet:
    """Read files as one import, or refuse them with the place, the cause and the way out."""
    texts = [(quote(name), _text(quote(name), content)) for name, content in _unzipped(files)]
    check_size(sum(len(text) for _, text in texts))
    documents = [(file, _json(file, text)) for file, text in texts if _JSON.match(text)]
    remarks: list[str] = []
    if not documents:
        source, rows = "CSV", chain.from_iterable(read_csv(file, text, remarks) for file, text in texts)
    elif len(texts) == 1 and is_red(documents[0][1]):
        source, rows = "Red-DiscordBot's bank", chain(read_red(*documents[0], guild_id))
    elif len(documents) == len(texts) and all(is_unbelievaboat(data) for _, data in documents):
        source, rows = "UnbelievaBoat's leaderboard", chain(read_unbelievaboat(documents))
    else:
        # Two files may have one name.
        odd = next(f for f, text in texts if not (_JSON.match(text) and is_unbelievaboat(_json(f, text))))
        raise Refusal(
            f"An import is one Red bank file, or UnbelievaBoat pages, or CSV. "
            f"{odd} does not fit: check what it holds."
        )
    sheet = Sheet(source, list(distinct(rows, most_rows)), tuple(remarks[:6]))
    if not sheet.rows:
        raise Refusal("There are no balances in that. Check that it is the right file.")
    return sheet


def _unzipped(files: Sequence[File]) -> Iterator[File]:
    size = 0
    for name, content in files:
        if not content.startswith(b"PK\x03\x04"):
            yield name, content
            continue
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                    raise Refusal(f"{quote(name)} is a workbook. Save its sheet as CSV.")
                members = [
                    m
                    for m in archive.infolist()
                    if not m.is_dir() and not re.search(r"(^|/)(\.|__)", m.filename)
                ]
                check_size(size := size + sum(member.file_size for member in members))
                yield from [(member.filename, archive.read(member)) for member in members]
        except (
            zipfile.BadZipFile,
            zlib.error,
            LZMAError,
            RuntimeError,
            EOFError,
            ValueError,
            OSError,
        ) as error:
            raise Refusal(
                f"{quote(name)} cannot be unzipped ({error}). Zip it again, with no password."
            ) from None


def _text(file: str, content: bytes) -> str:
    try:
        text = content.decode(encoding_of(content))
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal(f"{file} is not text, or is cut short. Save it again as CSV in UTF-8.")
    return text.removesuffix("\x1a")


def _json(file: str, text: str) -> Any:  # noqa: ANN401
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise Refusal(f"{file} repeats {quote(key)}. Keep one of the two.")
        return found

    try:
        return json.loads(text, object_pairs_hook=once_each)
    except RecursionError:
        raise Refusal(
            f"{file} is nested far too deeply to be a list of balances. Check that it is the right file."
        ) from None
    except ValueError as error:
        where = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(
            f"{file}{where} is not valid JSON. Is it cut short? Download or copy it again."
        ) from None
