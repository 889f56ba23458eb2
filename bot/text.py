"""Turning the bytes of people's files into text."""

from charset_normalizer import CharsetMatch, from_bytes

# Given more code pages than these two, the library takes one line of Chinese for Russian or Korean.
# In any other, the ASCII of a log still reads right.
_CODE_PAGES = ["cp1252", "gb18030"]
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(data: bytes) -> str:
    """The text, without its byte order mark. What is text in no encoding is read as damaged UTF-8."""
    best = _likeliest(data, _UNICODE + _CODE_PAGES)
    return str(best) if best else data.decode(errors="replace")


def code_page(data: bytes) -> str:
    """The encoding of bytes that are known not to be Unicode."""
    best = _likeliest(data, _CODE_PAGES)
    return best.encoding if best else _CODE_PAGES[0]


def _likeliest(data: bytes, encodings: list[str]) -> CharsetMatch | None:
    # A log is mostly ASCII, so small samples miss what tells; and a `charset=` that it quotes is not about itself.
    return from_bytes(data, cp_isolation=encodings, steps=1, chunk_size=1 << 16, preemptive_behaviour=False).best()
