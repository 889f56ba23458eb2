"""From a file's bytes to the text that a diagnosis reads. The bytes decide what a file is, and its name does not."""

import re

from bot.attachments.archives import MAX_UNPACKED_BYTES, unpack
from bot.attachments.errors import Unreadable
from bot.attachments.ocr import read_image
from bot.report.issue import Attachment
from bot.text import decode

MAX_FILE_BYTES = MAX_UNPACKED_BYTES
# PNG, JPEG, GIF, WebP and BMP.
_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]")  # Not bells, backspaces and colours, which logs have.
_SAMPLE_CHARS = 8192


def is_image(data: bytes) -> bool:
    return bool(_IMAGE.match(data))


def read_attachment(name: str, data: bytes) -> list[Attachment]:
    """One attachment for an image or a log, and one for each log in an archive.

    Raises Unreadable or NotRead, with a message that goes well after the file's name.
    """
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(f"it is larger than {MAX_FILE_BYTES >> 20} MiB")
    if is_image(data):
        return [Attachment("image", name, read_image(data))]
    files = unpack(name, data)
    logs = [Attachment("log", path, text) for path, content in files if _is_text(text := decode(content))]
    if not logs:
        raise Unreadable("it is not text, an image (PNG, JPEG, GIF, WebP, BMP) or an archive with a log in it")
    return logs


def _is_text(text: str) -> bool:
    sample = text[:_SAMPLE_CHARS]
    return not sample.startswith("%PDF-") and len(_CONTROL.findall(sample)) <= len(sample) / 20
