"""Fetches a report's attachments and remembers their text, in memory alone. An upload never changes."""

import logging
import pickle
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from bot.attachments.errors import NotRead, Unreadable
from bot.attachments.links import AttachmentLink
from bot.attachments.ocr import has_ocr
from bot.attachments.reader import is_image, read_attachment
from bot.github.attachments import Hidden, Uploads
from bot.github.errors import RateLimited
from bot.github.repository import Repository
from bot.report.issue import Attachment

MAX_CHARS = 64 << 20  # Of all the attachments of one issue.
_MEMORY_BYTES = 64 << 20
_ENTRY_BYTES = 500  # What a key and its place take.
_READERS = 2  # Jobs that may read at once. The other workers stay free for issues that need only their text.
_SECONDS_PER_TURN = 2
_LONGEST_TURN = 60  # Seconds after which a job begins no further file, and lets others read.
_OCR_TRIES = 2
_REST = 3600  # Seconds for which a file that has used up its tries is left alone.
log = logging.getLogger(__name__)

_Key = tuple[int, str]  # With the repository, so that a private image's text cannot be had by linking to it elsewhere.


class NoTurn(RateLimited):
    """As under a rate limit, the job waits without a worker, and has not failed."""

    def __str__(self) -> str:
        return "other attachments are being read"


class Fetched(NamedTuple):
    read: dict[AttachmentLink, list[Attachment]]  # Empty for a broken file. One that may be sound is left out.
    trouble: str | None  # Set while another try is worth waiting for.


class Fetcher:
    """One to a process, shared between its threads."""

    def __init__(self, *, tries: int = 12, install_ocr: Callable[[], None] | None = None) -> None:
        self._tries = tries
        self._install_ocr = install_ocr
        self._texts = LRUCache[_Key, bytes](_MEMORY_BYTES, lambda packed: len(packed) + _ENTRY_BYTES)
        self._failures: TTLCache[_Key, float] = TTLCache(10_000, _REST)
        self._lock = threading.Lock()
        self._readers = threading.Semaphore(_READERS)
        self._last_turn = 0.0

    def remembers(self, repository: Repository, link: AttachmentLink) -> bool:
        with self._lock:
            return (repository.id, link.url) in self._texts

    def fetch(self, repository: Repository, number: int, links: list[AttachmentLink]) -> Fetched:
        """Raises Unavailable if the job must wait for its turn, or for the API."""
        with self._lock:
            packed = {link: self._texts.get((repository.id, link.url)) for link in links}
        trouble = None
        if wanted := [link for link in links if packed[link] is None and self._is_worth_a_try(repository, link)]:
            with self._turn() as deadline:
                for link in wanted:
                    if time.monotonic() > deadline:
                        raise self._no_turn()
                    try:
                        packed[link] = self._read(repository, number, link)
                    except Hidden as reason:
                        log.info("%s#%d attachment %r is not read: %s", repository.name, number, link.name, reason)
                    except NotRead as reason:
                        log.warning("%s#%d attachment %r is not read: %s", repository.name, number, link.name, reason)
                        if self._is_worth_a_try(repository, link):
                            trouble = f"an attachment is not read: {reason}"
        return Fetched(_unpacked(packed), trouble)

    def _is_worth_a_try(self, repository: Repository, link: AttachmentLink) -> bool:
        with self._lock:
            used = self._failures.get((repository.id, link.url), 0)
        return used < self._tries and (not link.is_image or bool(self._install_ocr) or has_ocr())

    def _read(self, repository: Repository, number: int, link: AttachmentLink) -> bytes:
        key, cost = (repository.id, link.url), 1.0
        try:
            data = _download(repository, number, link)
            cost = self._tries / _OCR_TRIES
            if self._install_ocr and is_image(data) and not has_ocr():
                self._install_ocr()
            attachments = read_attachment(link.name, data)
        except Unreadable as reason:
            log.info("%s#%d attachment %r is left out: %s", repository.name, number, link.name, reason)
            attachments = []
        except Hidden:
            raise
        except NotRead:
            with self._lock:
                self._failures[key] = self._failures.get(key, 0) + cost
            raise
        packed = zlib.compress(pickle.dumps(attachments), 1)  # A log shrinks to a tenth.
        with self._lock:
            if len(packed) < _MEMORY_BYTES // 2:
                self._texts[key] = packed
        return packed

    @contextmanager
    def _turn(self) -> Iterator[float]:
        if not self._readers.acquire(blocking=False):
            raise self._no_turn()
        try:
            yield time.monotonic() + _LONGEST_TURN
        finally:
            self._readers.release()

    def _no_turn(self) -> NoTurn:
        """Jobs come back one by one, since each return costs calls to the API."""
        with self._lock:
            now = time.monotonic()
            self._last_turn = max(self._last_turn, now) + _SECONDS_PER_TURN
            return NoTurn(self._last_turn - now)


def _download(repository: Repository, number: int, link: AttachmentLink) -> bytes:
    uploads = Uploads(repository.api_url)
    try:
        return uploads.download(link)
    except Hidden:
        if link.is_image and (signed := uploads.signed(link, repository.rendered(number))):
            return uploads.download(signed)
        raise


def _unpacked(packed: dict[AttachmentLink, bytes | None]) -> dict[AttachmentLink, list[Attachment]]:
    read, room = {}, MAX_CHARS
    for link, data in packed.items():
        if data is not None:
            attachments: list[Attachment] = pickle.loads(zlib.decompress(data))
            size = sum(len(attachment.text) for attachment in attachments)
            read[link], room = (attachments, room - size) if size <= room else ([], room)
    return read
