"""Unzipping, within limits that hold even when a zip lies about what is in it."""

import bz2
import copy
import io
import lzma
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.core.refusal import Refusal
from bot.features.imports.readers.limits import Limits

File = tuple[str, bytes]

MOST_EXPANSION = 200
"""An ID takes several bytes however it is packed, so real balances shrink far less than this."""
FREE_EXPANSION = 10 * 10**6
"""Zips may always expand to this many bytes, as a small sheet can end in a million empty rows."""
LARGEST_DIRECTORY = 10**6

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_HIDDEN = re.compile(r"(^|/)(\.|__)")
_LZMA_MEMORY = 300 * 10**6
_UNKNOWN_LENGTH = b"\xff" * 8


def unzipped(files: Sequence[File], limits: Limits) -> list[File]:
    """The files, with each zip replaced by what it holds. A workbook stays whole."""
    found: list[File] = []
    size = packed = 0
    for name, content in files:
        if not content.startswith(_ZIP) or is_workbook(name, content):
            size, packed = size + len(content), packed + len(content)
            limits.check_size(size)
            limits.check_files(len(found) + 1)
            found.append((name, content))
            continue
        with _opened(name, content) as archive:
            members = _members(archive, len(content))
            size += sum(member.file_size for member in members)
            packed += sum(member.compress_size for member in members)
            limits.check_size(size)
            limits.check_files(len(found) + len(members))
            if size > max(FREE_EXPANSION, MOST_EXPANSION * packed):
                raise Refusal("import.expands_too_far", file=name, most=MOST_EXPANSION)
            found += [(member.filename, _read(archive, member)) for member in members]
    return found


def is_workbook(name: str, content: bytes) -> bool:
    if not content.startswith(_ZIP):
        return content.startswith(_OLD_EXCEL)
    with _opened(name, content) as archive:
        return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())


class _ZipBytes(io.BytesIO):
    """zipfile reads and parses a zip's whole directory on opening it. This refuses one that is too long."""

    opening = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.opening and size is not None and size > LARGEST_DIRECTORY:
            raise zipfile.BadZipFile("it lists too many files")
        return super().read(size)


@contextmanager
def _opened(name: str, content: bytes) -> Iterator[zipfile.ZipFile]:
    stream = _ZipBytes(content)
    try:
        with zipfile.ZipFile(stream) as archive:
            stream.opening = False
            yield archive
    except (
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
        struct.error,
        RuntimeError,
        EOFError,
        ValueError,
        OverflowError,
        OSError,
    ) as error:
        raise Refusal("import.bad_zip", file=name, cause=str(error)) from None


def _members(archive: zipfile.ZipFile, length: int) -> list[zipfile.ZipInfo]:
    members = [
        m for m in archive.infolist() if not m.filename.endswith("/") and not _HIDDEN.search(m.filename)
    ]
    if sum(member.compress_size for member in members) > length:
        raise zipfile.BadZipFile("its files overlap or are cut short")
    return members


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Unpack no more than the size that the zip states. If that is false, the checksum fails."""
    if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    # With the other methods, zipfile unpacks all that there is, however little is asked for.
    if member.compress_type == zipfile.ZIP_BZIP2:
        content = bz2.BZ2Decompressor().decompress(_packed(archive, member), member.file_size)
    elif member.compress_type == zipfile.ZIP_LZMA:
        # A zip has 4 bytes of its own before LZMA's 5 of settings, and leaves out the length after them.
        packed = _packed(archive, member)
        decompressor = lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LZMA_MEMORY)
        content = decompressor.decompress(packed[4:9] + _UNKNOWN_LENGTH + packed[9:], member.file_size)
    else:
        raise zipfile.BadZipFile("its compression method is unknown")
    if zlib.crc32(content) != member.CRC:
        raise zipfile.BadZipFile("a checksum is wrong")
    return content


def _packed(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """A member's bytes as they lie in the zip."""
    stored = copy.copy(member)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, member.compress_size
    del stored.CRC  # It is the checksum of the unpacked bytes.
    return archive.read(stored)
