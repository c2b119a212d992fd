"""Reads a stranger's zip at a small cost, whatever it holds and whatever its headers claim."""

import bz2
import lzma
import struct
import zlib
from contextlib import suppress
from copy import copy
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

DAMAGED = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
_BLOCK_BYTES = 1_000_000  # bzip2 gives nothing until it has read a whole block.
_UTF8_FLAG = 0x800


class UnknownMethod(Exception):
    """Of compression."""


def count_members(archive: bytes) -> int:
    """An upper bound. ZipFile would first make an object of each, and believes no stated count."""
    return archive.count(b"PK\1\2")


def read_member(archive: ZipFile, member: ZipInfo, max_bytes: int) -> bytes:
    """Up to `max_bytes` from its start. Raises UnknownMethod, or one of DAMAGED.

    ZipFile unpacks bzip2 and LZMA with no limit, so it is asked only for the packed bytes.
    """
    as_stored = copy(member)
    as_stored.compress_type, as_stored.file_size = ZIP_STORED, member.compress_size
    del as_stored.CRC  # It is that of the unpacked bytes.
    with archive.open(as_stored) as file:
        packed = file.read(max_bytes + _BLOCK_BYTES)
    data = _unpack(packed, member.compress_type, max_bytes)
    if len(data) < max_bytes:
        data = data[: member.file_size]  # LZMA need not mark its end.
        if zlib.crc32(data) != member.CRC:
            raise BadZipFile
    return data


def _unpack(packed: bytes, method: int, max_bytes: int) -> bytes:
    if method == ZIP_STORED:
        return packed[:max_bytes]
    if method == ZIP_DEFLATED:
        return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, max_bytes)
    if method == ZIP_BZIP2:
        return bz2.BZ2Decompressor().decompress(packed, max_bytes)
    if method == ZIP_LZMA:
        # A zip's header has four bytes, the options, and the dictionary's size, which may be 4 GB.
        # This is the header of an .lzma file, with a dictionary for what we read and no length.
        header = packed[4:5] + struct.pack("<Iq", max_bytes, -1)
        return lzma.LZMADecompressor(lzma.FORMAT_ALONE).decompress(header + packed[9:], max_bytes)
    raise UnknownMethod


def name_of(member: ZipInfo) -> str:
    """macOS and `zip` write UTF-8 without saying so, and ZipFile then reads it as code page 437."""
    name = member.filename
    if not (member.flag_bits & _UTF8_FLAG or name.isascii()):
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
