"""Take out of a quoted line what its author would not want repeated."""

import re

_SECRET_NAME = "(?:token|secret|passw(?:or)?d|(?:api|access|private)[_-]?key|authorization)"
_MASKS = [
    (re.compile(pattern), mask)
    for pattern, mask in [
        (r"(?i)\b(?:[a-z]{2,8}://|www\.)[^\s\"'<>)]+", "<link>"),
        (r"\b(?:gh[pousr]_|github_pat_|hf_|sk-|xox[a-z]-|glpat-|pypi-|AKIA|eyJ)[\w.-]{12,}", "<token>"),
        (rf"(?i)({_SECRET_NAME}[\"']? ?[=:] ?)(?:\w+ (?=\S{{16}}))?\S+", r"\1<token>"),
        (rf"(?i)(--[\w-]{{0,30}}{_SECRET_NAME} )\S+", r"\1<token>"),
        (r"(?i)\bbearer \S{12,}", "<token>"),
        (r"(?<![\w.+-])[\w.+-]+@(?!GLIBC|CXXABI)[A-Za-z\d][\w.-]*", "<address>"),
        # A Windows user name may hold spaces.
        (r"(?i)(?:\b[a-z]:)?[\\/]+Users[\\/]+(?:[^\\/:\"'\n]{1,40}(?=[\\/])|[^\\/\s\"']+)", "~"),
        (r"/home\d*/[^/\s\"']+", "~"),
    ]
]


def redact(text: str) -> str:
    """One printable line, with links, tokens, addresses and home-directory names masked."""
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    for pattern, mask in _MASKS:
        text = pattern.sub(mask, text)
    return text
