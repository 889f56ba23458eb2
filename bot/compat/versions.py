"""Version numbers and ranges."""

import re
from functools import lru_cache
from typing import Self

from packaging.specifiers import InvalidSpecifier, SpecifierSet


class Number(tuple[int, ...]):
    """A dotted number, compared part by part: 12.0 is above 9.0, and 2.10 above 2.9."""

    _text: str  # Drivers have leading zeros, as in 450.80.02.

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"\d+(\.\d+)*", text):
            raise ValueError(f"{text!r} is not a version number")
        number = cls(map(int, text.split(".")))
        number._text = text
        return number

    def __str__(self) -> str:
        return self._text


def leading_number(text: str | None, parts: int = 3) -> Number | None:
    """The first parts of a version such as 2.5.1+cu124."""
    match = re.match(rf"\d{{1,20}}(\.\d{{1,20}}){{0,{parts - 1}}}", text or "")
    return Number.parse(match[0]) if match else None


@lru_cache(maxsize=1024)
def version_range(text: str) -> SpecifierSet:
    """A range as pip writes it. A bare 2.4 means 2.4.*."""
    if len(text) > 100:
        raise ValueError("a version range may have at most 100 characters")
    try:
        return SpecifierSet(f"=={text}.*" if re.fullmatch(r"[\d.]+", text) else text)
    except InvalidSpecifier:
        raise ValueError(f"{text!r} is not a version range such as '>=2.4,<2.8'") from None


def is_within(version: object, bounds: SpecifierSet) -> bool:
    """A nightly or a vendor's build counts as its release, as does an `rc` or a `.post` unless the range has one."""
    release = re.match(r"v?(\d{1,20}(?:\.\d{1,20})*)(?:(rc|\.post)\d{1,9})?", str(version))
    if not release:
        return False
    is_exact = release[2] and release[2] in str(bounds)
    return bounds.contains(release[0] if is_exact else release[1], prereleases=True)
