"""Turning the bytes of people's files into text."""

from charset_normalizer import from_bytes

# Unicode, and the commonest code pages of Windows. Given more, the library takes a line of Chinese for Korean.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "gb18030",
    "cp1251",
    "cp932",
    "cp949",
    "cp950",
]


def decode(data: bytes) -> str:
    """The text, without its byte order mark. What is text in no encoding is read as damaged UTF-8."""
    # A log is mostly ASCII, so small samples miss what tells; and a `charset=` that it quotes is not about itself.
    best = from_bytes(data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1 << 16, preemptive_behaviour=False).best()
    return str(best) if best else data.decode(errors="replace")
