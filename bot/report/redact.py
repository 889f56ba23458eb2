"""Take out of a quoted line what its author would not want repeated.

No list knows every secret, so one is told in three ways: by its name, by its issuer's prefix, or by looking random.
"""

import re
from collections.abc import Callable

_SECRET_WORD = "(?:token|secret|passw(?:or)?d|passphrase|credentials?|authorization|cookie)"
# Alone, these are everyday words in errors: "Missing key: …", "function signature: …".
_SECRET_ENDING = r"(?:(?<=[a-z\d][_.-])(?:key|pass|pwd|auth|sig|signature|salt|dsn)|(?:api|access|private|secret)key)"
_SECRET_NAME = rf"(?:(?i:{_SECRET_WORD}|{_SECRET_ENDING})|(?<=[a-z])Key|(?:KEY|TOKEN|SECRET|PASSWORD)_[A-Z\d_]{{1,30}})"
_VALUE = r"""(?:"[^"]{1,200}"|'[^']{1,200}'|(?:\w+ (?=\S{16}))?(?!\)(?!\S))\S+)"""  # The word is a scheme: Basic.
_ISSUERS = (
    "gh[pousr]_|github_pat_|glpat-|hf_|sk-|[sr]k_(?:live|test)_|xox[a-z]-|pypi-|npm_|wandb_|AKIA|ASIA|AIza|ya29|eyJ"
)
_RANDOM_RUN = re.compile(r"[A-Za-z\d]{20,}")
_CHANGE_OF_KIND = re.compile(r"[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])")

_ACCOUNT = r"(?:[^\\/:\"']{1,40}(?=[\\/])|[^\\/\s\"']+)"  # On Windows, its name may hold spaces.
_SYSTEM_FOLDER = re.compile(
    r"/(?:usr(?!/(?:home|people))|opt|lib\w*|s?bin|etc|dev|proc|sys|root|Library|Applications)/"
)
_HOME = re.compile(r"(?i)[\\/](?:\w*homes?\d*|users?|u|people)[\\/]")
_SHARED_DISK = re.compile(
    r"(?i)/(?:data|scratch|mnt|media|work|projects?|storage|nfs|nas|afs|gpfs|lustre|raid|tmp)\w*/"
)
_IMPERSONAL_ENDS = [
    re.compile(r"[\\/](?:site|dist)-packages\b.*"),
    re.compile(r"[\\/](?:bin|lib|lib64|include)(?:[\\/][^\\/]*)?$"),
    re.compile(
        r"[\\/][^\\/]+\.(?:py[cdx]?|so|dll|dylib|[cho]|cpp|cuh?|pth?|ckpt|bin|safetensors|whl|json|txt)\b[^\\/]*$"
    ),
]


def _unless_a_name(word: re.Match[str]) -> str:
    """Names change between digits, small letters and capitals only now and then. A C++ symbol is evidence."""
    runs = [] if word[0].startswith(("_Z", "__Z")) else _RANDOM_RUN.findall(word[0])
    return "<token>" if any(len(_CHANGE_OF_KIND.findall(run)) >= 0.3 * len(run) for run in runs) else word[0]


def _without_owner(found: re.Match[str]) -> str:
    """On a cluster, a user's folder may be at any depth, so only an end that is known to name nobody is kept."""
    path = found[0]
    if _SYSTEM_FOLDER.match(path):
        return path
    end = next((known[0] for pattern in _IMPERSONAL_ENDS if (known := pattern.search(path))), "")
    if _HOME.search(path):
        return f"…{end}" if end else "~"
    return f"…{end}" if end != path and (end or _SHARED_DISK.match(path)) else path


_MASKS: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(r"(?i)\b(?:[a-z][a-z\d+]{1,20}://|www\.)[^\s\"'<>)]+"), "<link>"),
    (re.compile(r"(?<=[\w/])\?[\w.-]{1,40}=[^\s\"'<>)]+"), "?<token>"),  # Libraries print a link without its host.
    (re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY.*"), "<token>"),
    # A name such as hf_hub_download has no digit and no capital.
    (re.compile(rf"\b(?:{_ISSUERS})(?=[\w.-]{{0,60}}[A-Z\d]|[\w.-]{{0,9}}[a-z]{{16}})[\w.-]{{12,}}"), "<token>"),
    (re.compile(r"(?i)\b(cookie: ).*"), r"\1<token>"),
    (re.compile(rf"({_SECRET_NAME}[\"']?\]? ?(?:=|:(?!:)) ?){_VALUE}"), r"\1<token>"),
    (re.compile(rf"((?<![\w-])--[\w-]{{0,30}}(?:{_SECRET_NAME}|key) ){_VALUE}"), r"\1<token>"),
    (re.compile(r"(?i)\bbearer \S{12,}"), "<token>"),
    (
        re.compile(
            r"(?<![\w.+-])(?:[\w.+-]+:[^\s@]{0,64})?[\w.+-]+@(?!GLIBC|CXXABI|\d\d?\.\d+\.\d+(?:\.post\d+)?`)[A-Za-z\d][\w.-]*"
        ),
        "<address>",
    ),
    (re.compile(r"(?:\b[A-Za-z]:|(?<![\\/]))[\\/]+(?:Users|(?<=\\)(?i:users)|(?<=:/)users)[\\/]+" + _ACCOUNT), "~"),
    (re.compile(r"(?:(?<![\w.~…/\\<-])|(?<=-[ILo]))(?:/|\\\\)[^\s\"'`:;,()\[\]<>]+"), _without_owner),
    (re.compile(r"(?:/home\d*/|(?<![\w~])~(?=[a-z]\w*/))[^/\s\"']+"), "~"),
    (re.compile(r"(?i)(?<![a-z\d])(?:[\da-f]{32,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?![a-z\d])"), "<token>"),
    (re.compile(r"[\w+-]{20,}"), _unless_a_name),
]


def redact(text: str) -> str:
    """One printable line, with links, secrets, addresses and the owners of folders masked."""
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    for pattern, mask in _MASKS:
        text = pattern.sub(mask, text)
    return text
