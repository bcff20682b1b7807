"""Opening the files of an import: unzipping them, and decoding their text."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence

from bot.core.encoding import encoding_of
from bot.core.refusal import Refusal
from bot.features.imports.readers.limits import Limits
from bot.features.imports.readers.records import TextFile

File = tuple[str, bytes]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_FOLDER_OR_HIDDEN = re.compile(r"/$|(^|/)(\.|__)")
_WEB_PAGE = re.compile(r"(?i)\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype\s+html|!--|html|head|body|meta|table)")
_DOS_END_OF_FILE = "\x1a"


def unzipped(files: Sequence[File], limits: Limits) -> Iterator[File]:
    """Yield the files, with each zip replaced by what it holds. A workbook stays whole."""
    size = 0
    for name, content in files:
        if is_workbook(content) or not content.startswith(_ZIP):
            limits.check_size(size := size + len(content))
            yield name, content
            continue
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
            members = [one for one in archive.infolist() if not _FOLDER_OR_HIDDEN.search(one.filename)]
            limits.check_size(size := size + sum(member.file_size for member in members))
            for member in members:
                # Only the stated size is read. If the zip lies about that, its checksum fails.
                yield member.filename, archive.open(member).read(member.file_size + 1)
        except Refusal:
            raise
        except Exception as error:  # noqa: BLE001 - a damaged zip raises any of a dozen errors
            raise Refusal("import.bad_zip", file=name, cause=str(error)) from None


def is_workbook(content: bytes) -> bool:
    if not content.startswith(_ZIP):
        return content.startswith(_OLD_EXCEL)
    try:
        names = zipfile.ZipFile(io.BytesIO(content)).namelist()
    except Exception:  # noqa: BLE001 - it is refused later, as a damaged zip or as not text
        return False
    return "[Content_Types].xml" in names or "mimetype" in names


def opened(name: str, content: bytes) -> TextFile:
    """Return a file as text. Refuse one that is empty, binary, a database or a web page."""
    if content.startswith(b"SQLite format 3\0"):
        raise Refusal("import.sqlite", file=name)
    try:
        text = content.decode(encoding_of(content)).removesuffix(_DOS_END_OF_FILE)
    except UnicodeError:
        raise Refusal("import.not_text", file=name) from None
    if not text.strip():
        raise Refusal("import.empty", file=name)
    if _WEB_PAGE.match(text):
        raise Refusal("import.web_page", file=name)
    return TextFile(name, text)
