"""Looks names up in a library's table, which is searched as text and never parsed whole."""

import re
from collections.abc import Container, Iterator
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path

from packaging.version import Version

from bot.history.lifetime import Lifetime, Span, read_spans
from bot.paths import RULES

TABLES = RULES / "history"
ITSELF = "."  # In a module's row, the name that stands for the module.


class History:
    """One library's releases and names. A look-up gives None when the table cannot say."""

    def __init__(self, *files: Path) -> None:
        """Where two files have a row for one name, the first holds."""
        self._texts = ["\n" + file.read_text("utf-8") for file in files]

    @cached_property
    def distribution(self) -> str:
        return next(self._rows("distribution"))[0]

    @cached_property
    def releases(self) -> tuple[Version, ...]:
        return tuple(sorted(self._pythons))

    @property
    def first(self) -> Version:
        return self.releases[0]

    @property
    def last(self) -> Version:
        return self.releases[-1]

    def find(self, module: str, name: str | None = None) -> Lifetime | None:
        """A module, or what `from module import name` asks for, which may be a submodule."""
        if name is None:
            return self._lifetime("module", module, ITSELF)
        return self._lifetime("module", module, name) or self.find(f"{module}.{name}")

    def keyword(self, function: str, name: str, classes: Container[str] | None = None) -> Lifetime | None:
        """`function` as a TypeError prints it: `load` or `Trainer.__init__`.

        Before Python 3.10 it has no class. Then any of `classes`, or of all, may be meant, and they must agree.
        """
        owners = [function.removesuffix(".__init__")]
        if "." not in function:
            method = "" if function == "__init__" else f".{function}"
            heading = re.compile(rf"\n\[keyword ([A-Z]\w*){re.escape(method)}\]")
            having = (owner for text in self._texts for owner in heading.findall(text))
            owners += [owner + method for owner in having if classes is None or owner in classes]
        found = [lifetime for owner in owners if (lifetime := self._lifetime("keyword", owner, name))]
        return found[0] if len({lifetime.spans[-1].end for lifetime in found}) == 1 else None

    def attribute(self, class_name: str, name: str) -> Lifetime | None:
        """A class that is only named like a subclass is trusted for what its base has dropped."""
        bases = (base for pattern, base in self._rows("subclasses") if re.fullmatch(pattern, class_name))
        inherited = (self._lifetime("attribute", base, name) for base in bases)
        dropped = (lifetime for lifetime in inherited if lifetime and lifetime.removed)
        return self._lifetime("attribute", class_name, name) or next(dropped, None)

    def model_type(self, name: str) -> Lifetime | None:
        return self._lifetime("model-type", "config", name)

    def moved_to(self, module: str, name: str | None, version: Version) -> str | None:
        """The module where a release keeps a name, or a whole module, that it no longer has at the old place."""
        visited = set()
        lifetime = self.find(module, name)
        while lifetime and lifetime.instead and lifetime.has(version) is False and module not in visited:
            visited.add(module)
            module = lifetime.instead.removesuffix(f".{name}") if name else lifetime.instead
            lifetime = self.find(module, name)
        return module if visited and lifetime and lifetime.has(version) else None

    def requires_python(self, release: Version) -> str | None:
        """A specifier. For a library with compiled code it ends with the newest Python that the release names."""
        return self._pythons.get(release) or None

    def installable(self, span: Span, python: Version) -> list[Version]:
        """The releases of a span that do not rule a Python out, oldest first."""
        from packaging.specifiers import SpecifierSet

        # A bare 3.8 stands for its last patch, which `>=3.8.1` admits.
        exact = python.base_version if len(python.release) > 2 else f"{python.major}.{python.minor}.99"
        return [release for release in span.releases if exact in SpecifierSet(self._pythons[release])]

    @cached_property
    def _pythons(self) -> dict[Version, str]:
        return {Version(release): "".join(python) for release, *python in self._rows("releases")}

    def _lifetime(self, kind: str, owner: str, name: str) -> Lifetime | None:
        for spans, names, *rest in self._rows(f"{kind} {owner}"):
            if name in names.split():
                instead = "".join(rest)
                if instead.endswith("."):
                    instead += name
                return Lifetime(self.releases, read_spans(spans, self.releases), instead or None)
        return None

    def _rows(self, section: str) -> Iterator[list[str]]:
        heading = f"\n[{section}]\n"
        for text in self._texts:
            if (start := text.find(heading)) >= 0:
                end = text.find("\n[", start + 1)
                lines = text[start + len(heading) : end if end >= 0 else None].splitlines()
                yield from (line.split("\t") for line in lines if line and not line.startswith("#"))


def library_of(module: str, tables: Path = TABLES) -> History | None:
    """The history of the library that a module, such as `PIL.Image`, belongs to."""
    package = module.partition(".")[0]
    return _load(package, tables) if package in packages(tables) else None


def standard_library() -> History:
    """Python's own modules. Its releases are Python's."""
    return _load("python", TABLES)


def libraries_naming(word: str) -> dict[str, History]:
    """By import name, the libraries that may know a keyword or a class's attribute."""
    return {package: _load(package, TABLES) for package, words in _signature_words() if word in words}


@cache
def _signature_words() -> list[tuple[str, set[str]]]:
    kept = [(file.stem, set(file.read_text("utf-8").split())) for file in sorted(TABLES.glob("kept/*.tsv"))]
    return kept + [(file.stem, _words_above_modules(file)) for file in sorted(TABLES.glob("generated/*.tsv"))]


def _words_above_modules(file: Path) -> set[str]:
    """Keywords and attributes come first in a generated table, so that the rest need not be read."""
    with file.open(encoding="utf-8") as lines:
        return set("".join(takewhile(lambda line: not line.startswith("[mod"), lines)).split())


@cache
def packages(tables: Path = TABLES) -> frozenset[str]:
    """The import names that have a table."""
    return frozenset(file.stem for file in tables.glob("*/*.tsv"))


@cache
def _load(package: str, tables: Path) -> History:
    files = (tables / folder / f"{package}.tsv" for folder in ("kept", "generated"))
    return History(*filter(Path.exists, files))
