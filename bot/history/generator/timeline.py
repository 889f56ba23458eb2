"""Joins a library's releases, oldest first, into the rows of its table."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator

from packaging.version import Version

from bot.history.generator.library import Upstream
from bot.history.generator.moves import new_module, new_module_of_name
from bot.history.generator.names import Names
from bot.history.generator.release import Snapshot
from bot.history.lifetime import Presence, write_spans
from bot.history.table import ITSELF

_NEVER_BORROWED = sys.stdlib_module_names | {"torch", "numpy"}


class Timeline:
    def __init__(self, library: Upstream, versions: list[Version]) -> None:
        self._library = library
        self._versions = versions
        self._approximate = [index for index, version in enumerate(versions) if str(version) in library.approximate]
        self._releases: list[Snapshot] = []
        self._model_types: list[Names] = []
        self._signatures: list[dict[str, Names]] = []

    def add(self, release: Snapshot, model_types: Names, signatures: dict[str, Names]) -> None:
        self._signatures.append(signatures)
        self._releases.append(release)
        self._model_types.append(model_types)

    def name_rows(self) -> Iterator[tuple[str, ...]]:
        if model_types := sorted(Names.union(self._model_types).sure):
            yield ("[model-type config]",)
        for name in model_types:
            presence = self._hedged([names.has(name) for names in self._model_types])
            yield write_spans(presence, self._versions), name
        for module in sorted(Names.union(release.modules for release in self._releases).sure):
            yield (f"[module {module}]",)
            groups = defaultdict(list)
            for name, presence, instead in self._entries(module):
                groups[presence, instead].append(name)
            for (presence, instead), names in groups.items():
                yield write_spans(presence, self._versions), " ".join(names), instead

    def signature_rows(self) -> Iterator[tuple[str, ...]]:
        """Only what some release lacks, and private names once dropped. Without its class, a name is unknown."""
        for section in sorted({section for release in self._signatures for section in release}):
            each_release = [release.get(section, Names(open=True)) for release in self._signatures]
            groups = defaultdict(list)
            for name in sorted(Names.union(each_release).sure):
                presence = self._hedged([names.has(name) for names in each_release])
                is_private = name.startswith("__") or (name.startswith("_") and presence[-1] is not False)
                if False in presence and not is_private:
                    groups[presence].append(name)
            if groups:
                yield (f"[{section}]",)
            for presence, names in groups.items():
                yield write_spans(presence, self._versions), " ".join(names)

    def _entries(self, module: str) -> Iterator[tuple[str, Presence, str]]:
        presence = self._hedged([release.has_module(module) for release in self._releases])
        change = self._removal(presence)
        yield ITSELF, presence, (change and new_module(module, *change)) or ""

        if self._library.unlisted and re.search(self._library.unlisted, module):
            return
        namespaces = [release.names(module) for release in self._releases]
        for name in sorted(Names.union(namespaces).sure):
            found = [names.has(name) for names in namespaces]
            if self._is_noise(module, name, found):
                continue
            path = f"{module}.{name}"
            presence = self._hedged(
                [True if path in each.modules.sure else has for each, has in zip(self._releases, found, strict=True)]
            )
            change = self._removal(presence)
            home = change and new_module_of_name(module, name, *change)
            yield name, presence, f"{home}." if home else ""

    def _is_noise(self, module: str, name: str, found: list[bool | None]) -> bool:
        """What an inner module imports for its own use would fill the tables. It matters only once it is dropped."""
        if name.endswith("__") and name != "__version__":
            return True
        if "." not in module:
            return False
        having = [release for release, has in zip(self._releases, found, strict=True) if has]
        origins = {release.origin(module, name) for release in having}
        if all(origin.partition(".")[0] in _NEVER_BORROWED - {self._library.package} for origin in origins):
            return True
        is_deep = module.count(".") > 1 and not any(release.below(module) for release in having)
        last = next(release for release in reversed(self._releases) if module in release.modules.sure)
        return is_deep and last is having[-1] and f"{module}.{name}" not in origins

    def _hedged(self, presence: list[bool | None]) -> Presence:
        """A commit that only approximates a release may have dropped what the release kept."""
        for index in self._approximate:
            if index and presence[index] is False and presence[index - 1] is not False:
                presence[index] = None
        return tuple(presence)

    def _removal(self, presence: Presence) -> tuple[Snapshot, Snapshot] | None:
        """The last release with a name, and the first after it that surely has none."""
        last = len(presence) - 1 - presence[::-1].index(True)
        if False not in presence[last:]:
            return None
        return self._releases[last], self._releases[presence.index(False, last)]
