"""Turning the bytes of people's files into text."""

from charset_normalizer import from_bytes

# Given more code pages than these two, the library takes one line of Chinese for Russian or Korean.
# In any other, the ASCII of a log still reads right.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb18030"]


def decode(data: bytes) -> str:
    """The text, without its byte order mark. What is text in no encoding is read as damaged UTF-8."""
    # A log is mostly ASCII, so small samples miss what tells; and a `charset=` that it quotes is not about itself.
    best = from_bytes(data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1 << 16, preemptive_behaviour=False).best()
    return str(best) if best else data.decode(errors="replace")
