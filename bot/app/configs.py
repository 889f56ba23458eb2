"""The config in force for each repository: its own file or its owner's, revalidated by ETag before every use."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.advice.triager import Triager
from bot.github.errors import Refused
from bot.github.repository import File, Repository
from bot.paths import CONFIG_PATHS
from bot.rulebook.config import config_from
from bot.rulebook.document import MAX_CONFIG_BYTES, ConfigError, Document, Problem
from bot.rulebook.inheritance import BadBase, Base, inherit, only_one

_CACHED_REPOSITORIES = 1000
_OWNERS_DEFAULT = Base(owner=None, repo=".github")

Place = tuple[str, str]  # A repository's name, and a path in it.
Files = dict[Place, File | None]


class _Compiled(NamedTuple):
    files: Files  # All that were looked for. The result holds while none of them changes, comes or goes.
    result: Triager | tuple[Problem, ...]


@dataclass
class _Slot:
    compiled: _Compiled | None = None


class Configs:
    def __init__(self, model: Path | None) -> None:
        self._model = model
        self._defaults = Triager(model=model)
        # By id and name together: a name can pass to another repository.
        self._slot = lru_cache(_CACHED_REPOSITORIES)(lambda repo_id, name: _Slot())
        # An owner's repositories mostly read the same files, and so can share one set of rules.
        self._by_contents: WeakValueDictionary[tuple[bytes | None, ...], Triager] = WeakValueDictionary()

    def load(self, repository: Repository) -> Triager:
        """Raises ConfigError for a broken config, which never means the defaults or an earlier file."""
        slot = self._slot(repository.id, repository.name)
        compiled = slot.compiled
        fetch = cache(partial(_fetch, repository, compiled.files if compiled else {}))
        if not compiled or any(fetch(place) != file for place, file in compiled.files.items()):
            compiled = slot.compiled = self._compile(_Search(repository.name, fetch))
        if isinstance(compiled.result, Triager):
            return compiled.result
        raise ConfigError(*compiled.result)

    def version(self, repository: Repository) -> str:
        """Names the files of the latest `load`."""
        compiled = self._slot(repository.id, repository.name).compiled
        files = compiled.files.values() if compiled else ()
        return " ".join(hashlib.sha256(file.content or b"").hexdigest() for file in files if file)

    def error(self, repository: Repository) -> str | None:
        try:
            self.load(repository)
        except ConfigError as error:
            return str(error)
        return None

    def _compile(self, search: "_Search") -> _Compiled:
        try:
            document = search.config()
            if document is None:
                return _Compiled(search.files, self._defaults)
            contents = tuple(file.content for file in search.files.values() if file)
            triager = self._by_contents.get(contents) or Triager(config_from(document), self._model)
        except ConfigError as error:
            return _Compiled(search.files, error.problems)
        self._by_contents[contents] = triager
        return _Compiled(search.files, triager)


@dataclass
class _Search:
    """Finds a repository's config as Probot does, and notes where it looked."""

    repo: str
    fetch: Callable[[Place], File | None]
    files: Files = field(default_factory=dict)

    def config(self) -> Document | None:
        own = Base(owner=None, repo=self.repo.partition("/")[2])
        document = self._find(own) or self._find(_OWNERS_DEFAULT)
        return document and inherit(document, self._extended)

    def _extended(self, base: Base) -> Document:
        if document := self._find(base):
            return document
        raise BadBase(f"{self._name(base)} has no {base.paths[0]}, or is private and closed to the bot")

    def _find(self, base: Base) -> Document | None:
        places = [(self._name(base), path) for path in base.paths]
        self.files |= {place: self.fetch(place) for place in places}
        return only_one([self._document(place, file) for place in places if (file := self.files[place])])

    def _name(self, base: Base) -> str:
        return f"{base.owner or self.repo.partition('/')[0]}/{base.repo}"

    def _document(self, place: Place, file: File) -> Document:
        source = place[1] if place[0] == self.repo else ":".join(place)
        if file.content is None:
            raise ConfigError(Problem(source, 1, None, f"not a file of at most {MAX_CONFIG_BYTES // 1024} KiB"))
        return Document(file.content, source)


def _fetch(repository: Repository, known: Files, place: Place) -> File | None:
    name, path = place
    try:
        return repository.neighbour(name).file(path, known.get(place))
    except Refused as refusal:
        # The App's permission may be for the usual name alone.
        if refusal.status == 403 and path in CONFIG_PATHS[1:] and not known.get(place):
            return None
        raise
