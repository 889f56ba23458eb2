"""Takes the logs out of gzip, zip and tar files, in memory and within limits."""

import gzip
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import IO

from bot.attachments.errors import Unreadable

MAX_UNPACKED_BYTES = 64 << 20
MAX_LOGS = 20
MAX_ENTRIES = 5000
MAX_DEPTH = 3  # A tar in a gzip in a zip.

# An archive is as often a project that shows the bug, whose code and manual name errors that did not happen.
_LOG = re.compile(
    r"(?:\.(?:log|txt|out|err)|(?<![^/_.-])(?:log|output|stdout|stderr))(?:\.\d+)?(?:\.gz)?$|\.(?:zip|tgz|tar|tar\.gz)$",
    re.IGNORECASE,
)
_NO_LOG = re.compile(r"(?:^|/)(?:\._|\.git/|readme|licen[cs]e|changelog|cmakelists|requirements)", re.IGNORECASE)
_DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, zlib.error, zipfile.BadZipFile, tarfile.TarError),
    RuntimeError,  # A password, or a compression method that Python lacks.
)
# The other methods unpack a whole block before they can be stopped, and a block can hold gigabytes.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

Files = Iterator[tuple[str, bytes]]


def unpack(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """The names and bytes of the logs in an archive. Any other file is returned as it is."""
    try:
        return list(islice(_Unpacker().files(name, data, 0), MAX_LOGS))
    except _DAMAGE as error:
        raise Unreadable("the archive is damaged or has a password") from error


class _Unpacker:
    """Counts what one attachment has unpacked to, at all depths."""

    def __init__(self) -> None:
        self._bytes_left = MAX_UNPACKED_BYTES
        self._entries_left = MAX_ENTRIES

    def files(self, name: str, data: bytes, depth: int) -> Files:
        if data.startswith(b"\x1f\x8b"):
            members = self._gzip(name, data)
        elif data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            members = self._zip(name, data)
        elif data.startswith(b"ustar", 257):
            members = self._tar(name, data)
        else:
            yield name, data
            return
        if depth == MAX_DEPTH:
            raise Unreadable(f"archives are nested more than {MAX_DEPTH} deep")
        for member in members:
            yield from self.files(*member, depth + 1)

    def _gzip(self, name: str, data: bytes) -> Files:
        yield name, self._take(gzip.open(io.BytesIO(data)))  # noqa: SIM115 (it holds only memory)

    def _zip(self, name: str, data: bytes) -> Files:
        # Python reads the whole index at once, into twenty times its size.
        self._count(data.count(b"PK\x01\x02"))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                if _is_log(entry.filename) and entry.compress_type in _BOUNDED_METHODS:
                    yield f"{name}/{entry.filename}", self._take(archive.open(entry))

    def _tar(self, name: str, data: bytes) -> Files:
        """`TarFile` would also follow extended headers, which can make it spend gigabytes on a small archive."""
        tar = io.BytesIO(data)
        while (header := tar.read(tarfile.BLOCKSIZE)).strip(b"\0"):
            self._count(1)
            entry = tarfile.TarInfo.frombuf(header, "utf-8", "replace")
            content = tar.read(entry.size)
            tar.seek(-entry.size % tarfile.BLOCKSIZE, io.SEEK_CUR)
            if entry.type in (tarfile.REGTYPE, tarfile.AREGTYPE) and _is_log(entry.name):
                yield f"{name}/{entry.name.removeprefix('./')}", content

    def _take(self, file: IO[bytes] | gzip.GzipFile) -> bytes:
        data = file.read(self._bytes_left + 1)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise Unreadable(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MiB")
        return data

    def _count(self, entries: int) -> None:
        self._entries_left -= entries
        if self._entries_left < 0:
            raise Unreadable(f"the archive holds more than {MAX_ENTRIES:,} files")


def _is_log(path: str) -> bool:
    return bool(_LOG.search(path)) and not _NO_LOG.search(path)
