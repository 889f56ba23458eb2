"""A set of names that reading alone may not pin down."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Names:
    sure: set[str] = field(default_factory=set)
    possible: set[str] = field(default_factory=set)
    open: bool = False
    """Any other name may be among them too."""

    @classmethod
    def union(cls, parts: Iterable["Names"]) -> "Names":
        whole = cls()
        for part in parts:
            whole.update(part)
        return whole

    def has(self, name: str) -> bool | None:
        if name in self.sure:
            return True
        return None if self.open or name in self.possible else False

    def update(self, other: "Names") -> None:
        self.sure |= other.sure
        self.possible |= other.possible
        self.open |= other.open

    def discard(self, name: str, *, surely: bool) -> None:
        self.sure.discard(name)
        if not surely:
            self.possible.add(name)

    def doubted(self) -> "Names":
        return Names(set(), self.sure | self.possible, self.open)

    def public(self) -> "Names":
        sure, possible = ({name for name in part if not name.startswith("_")} for part in (self.sure, self.possible))
        return Names(sure, possible, self.open)
