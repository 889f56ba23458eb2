"""Undo what pasting does to a log, without moving any line."""

import html
import re

# Ends a line for matching but not for numbering: an escaped "\n", or a progress bar's lone "\r".
SOFT_BREAK = "\v"

_ESCAPED_LINE = re.compile(r'\\(?:[n"]|u[0-9a-f]{4}|x1b)')
# A backslash that no escape explains, as in C:\Users: such a line holds paths, not an escaped string.
_BARE_BACKSLASH = re.compile(r"""(?<!\\)(?:\\\\)*+\\(?![nrt"'/]|u[0-9a-f]{4}|x[0-9a-f]{2})|\b\w:\\[nrt]\w+\\""")
_ESCAPE = re.compile(r"\\(u[0-9a-f]{4}|x[0-9a-f]{2}|.)")
_ESCAPED = {"n": SOFT_BREAK, "r": "", "t": " "}

_LOOK_ALIKES = {
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u2060\ufeff\xad", ""),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    "：": ":",
    "␛": "\x1b",
}
_LOOK_ALIKE = re.compile(f"[{''.join(_LOOK_ALIKES)}\ud800-\udfff]")
_FOREIGN_DIGIT = re.compile(r"[^\x00-\x7f\D]")  # Such as a full-width one, which no version parser takes.

# The escape character is often lost or mangled on the way to GitHub.
_COLOUR = re.compile(r"\x1b\[[\d;?]{0,30}[A-Za-z]")
_BROKEN_COLOUR = re.compile(r"(?:\ufffd|\^\[)?\[\d{1,2}(?:;\d{1,3}){0,6}m(?!\])")
_HTML_COMMENT = re.compile(r"<!--(?:[^<-]|<(?!!--)|-(?!->))*+-->")
_CODE_TAG = re.compile(r"</?(?:code|pre)>")
_ENTITY = re.compile(r"&(?:quot|amp|lt|gt|nbsp|apos|#39|#x27|#34);")
_AUTOLINK = re.compile(r"\[([\w.+-]{1,60})\]\(https?://\1/?\)", re.IGNORECASE)
# ComfyUI's error report puts an exception's name and its message in two fields.
_EXCEPTION_FIELDS = re.compile(r"\n- \*\*Exception Type:\*\* ([\w.]{1,200}) ?\n- \*\*Exception Message:\*\* ?(?:\1: )?")
_SPACES = re.compile("   *")  # Two plain spaces in front let `re` skip ahead.

_PREFIX = r"""(?:
    [ >|│]
  | \[(?:rank|default)\ ?\d+\]:? | \[\d+,\d+\]<std(?:out|err)>: | \d{1,3}:\           # a process rank
  | \([\w:.= -]{1,40}pid=\d+[^)\n]{0,40}\)                                            # Ray, vLLM
  | (?:ERROR|CRITICAL)\ (?:\d\d-\d\d\ [\d:]{8}\ )?\[?[\w./]+:\d+\]                    # vLLM's logger
  | \#\d+\ \d+\.\d+\  | \d{1,4}\.\d{1,3}\ (?=\D)                                      # Docker
  | \[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d[\d.,]{0,12}(?:Z?\]|Z|\ -|\ [A-Z\d ]{1,20}\])  # CI, SGLang, ComfyUI
  | \*\*\*\                                                                           # the web UIs
  | E\                                                                                # pytest
)"""
_COMPOSE_PREFIX = re.compile(r"\n[\w-]{1,40}+(?<=[-_]\d) +\|")
_BUILD_PREFIX = re.compile(r"\n#\d+ \d+\.\d+ ")
# A task list is the template's checklist or a list of other people's failures: never evidence.
_TASK = r"[-*]\ \[[ xX]\]\ [^\n\v]*"
# The look-ahead lists the first characters of all of these, so that most lines are dismissed at once.
_LINE_START = re.compile(rf"\n(?=[ >|│\[(\#0-9EC*-])(?:{_PREFIX}++(?:{_TASK})?|{_TASK})", re.VERBOSE)
# Any other logger's prefix shows itself in front of a traceback's first frame.
_BEFORE_FRAME = re.compile(r'call last\):[ ]?\n([^\n"]{4,100}?) ?File "')
_MOST_LEARNED_PREFIXES = 5
_SOFT_LINE_START = re.compile(rf"\v{_PREFIX}++", re.VERBOSE)


def clean(text: str) -> str:
    """Strip escapes, colours, HTML comments and code tags, line prefixes and odd spaces. Line N stays line N."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", SOFT_BREAK)
    if "\\" in text and _ESCAPED_LINE.search(text):
        text = "\n".join(map(_unescape, text.split("\n")))
    if "</code>" in text or "</pre>" in text:
        text = _CODE_TAG.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = _LOOK_ALIKE.sub(lambda char: _LOOK_ALIKES.get(char[0], "\ufffd"), text)
        text = _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if "[0m" in text:
        text = _BROKEN_COLOUR.sub("", text)
    if "/)" in text:
        text = _AUTOLINK.sub(r"\1", text)
    text = _HTML_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = "\n" + _SPACES.sub(" ", text.replace("\t", " "))
    if "1 |" in text:
        text = _COMPOSE_PREFIX.sub("\n", text)
    if SOFT_BREAK in text:
        text = _SOFT_LINE_START.sub(SOFT_BREAK, text)
    return _without_learned_prefixes(_LINE_START.sub("\n", _EXCEPTION_FIELDS.sub(r"\n\n\1: ", text)))[1:]


def prefix_writers(pasted: str) -> list[str]:
    """The commands whose line prefixes `clean` strips. They may be all that says that this ran in a container."""
    writers = {"docker build": _BUILD_PREFIX, "docker compose": _COMPOSE_PREFIX}
    return [command for command, prefix in writers.items() if prefix.search(f"\n{pasted}")]


def folded(text: str) -> bytes:
    """In lower case, with a byte for each character, so that offsets carry over."""
    return text.encode("ascii", "replace").lower()


def _without_learned_prefixes(text: str) -> str:
    """Its numbers may differ from line to line, as times and ranks do."""
    forms = dict.fromkeys(re.sub(r"\d+", r"\\d++", re.escape(prefix)) for prefix in _BEFORE_FRAME.findall(text))
    for form in list(forms)[:_MOST_LEARNED_PREFIXES]:
        if re.search(rf"\n{form}[^\n]{{0,100}}Traceback \(most", text):
            text = _LINE_START.sub("\n", re.sub(rf"\n{form}", "\n", text))
    return text


def _unescape(line: str) -> str:
    if "\\" not in line or not _ESCAPED_LINE.search(line) or _BARE_BACKSLASH.search(line):
        return line
    return _ESCAPE.sub(_unescaped, line)


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) == 1:
        return _ESCAPED.get(code, code)
    return chr(int(code[1:], 16)).replace("\n", SOFT_BREAK)
