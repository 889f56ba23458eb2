"""Each repository's .github/triage.yml, compiled once and revalidated by ETag before every use."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bot.advice.triager import Triager
from bot.errors import TriageError
from bot.github.repository import File, Repository
from bot.paths import CONFIG_PATH
from bot.rulebook.config import parse_config
from bot.rulebook.document import MAX_CONFIG_BYTES

_CACHED_REPOSITORIES = 1000


class Loaded(NamedTuple):
    triager: Triager | None = None  # From the last good file. A broken one never means the defaults.
    error: str | None = None
    file: File | None = None


@dataclass
class _Slot:
    loaded: Loaded = Loaded()  # noqa: RUF009 (a tuple is safe to share)


class Configs:
    def __init__(self, model: Path | None) -> None:
        self._model = model
        self._defaults = Triager(model=model)
        # By id and name together: a name can pass to another repository.
        self._slot = lru_cache(_CACHED_REPOSITORIES)(lambda repo_id, name: _Slot())

    def load(self, repository: Repository) -> Loaded:
        slot = self._slot(repository.id, repository.name)
        loaded = slot.loaded
        file = repository.file(CONFIG_PATH, known=loaded.file)
        if file is None:
            loaded = Loaded()
        elif file != loaded.file:
            try:
                loaded = Loaded(self._compile(file), file=file)
            except TriageError as error:
                loaded = Loaded(loaded.triager, str(error), file)
        slot.loaded = loaded
        return loaded if file else Loaded(self._defaults)

    def _compile(self, file: File) -> Triager:
        if file.content is None:
            raise TriageError(f"{CONFIG_PATH}: not a file of at most {MAX_CONFIG_BYTES:,} bytes")
        return Triager(parse_config(file.content, CONFIG_PATH), self._model)
