"""The modules and names of one release."""

import ast
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from bot.history.generator.dynamic import aliased_modules, doubt_bindings
from bot.history.generator.library import Upstream
from bot.history.generator.names import Names
from bot.history.generator.outline import Outline
from bot.history.generator.reader import ModuleReader
from bot.history.generator.scope import Scope


class Snapshot:
    def __init__(self, library: Upstream, files: dict[str, Outline | None], paths: Iterable[str]) -> None:
        """`files` are the sources, and `paths` all that is in the package's folder."""
        self.root = library.package
        # A folder of data imports as an empty module, if it is shipped.
        self.modules = Names(possible={".".join([self.root, *path.split("/")[:-1]]) for path in paths})
        self._library = library
        self._files: dict[str, dict[str, Outline | None]] = defaultdict(dict)
        self._packages: set[str] = set()
        self._scopes: dict[str, Scope] = {}
        for path, outline in files.items():
            stem, suffix = path.split(".")[:2]
            parts = [self.root, *stem.split("/")]
            self._packages.update(".".join(parts[:depth]) for depth in range(1, len(parts)))
            module = ".".join(parts).removesuffix(".__init__")
            self._files[module][suffix] = outline
            (self.modules.possible if suffix == "pyi" else self.modules.sure).add(module)
        self.modules.sure |= self._packages
        self._in_order = sorted(self.modules.sure)
        for module in self._in_order:
            self.scope(module)
        for module in self._in_order:
            self._doubt(module)
        # Every release of a library is held at once, so each keeps only its names.
        self._files.clear()
        for scope in self._scopes.values():
            scope.lists.clear()
            scope.contents.clear()

    def has_module(self, module: str) -> bool | None:
        if module in self.modules.sure:
            return True
        while module and module not in self.modules.sure:
            if module in self.modules.possible:
                return None
            module = module.rpartition(".")[0]
        return False

    def names(self, module: str) -> Names:
        if module in self.modules.sure:
            return self._scopes[module].names
        return Names(open=self.has_module(module) is None)

    def scope(self, module: str) -> Scope:
        if module not in self.modules.sure:
            return Scope(module, self, Names(open=True))
        if module not in self._scopes:
            # Stored first: in a circular import, as in Python, the other module sees what is bound so far.
            self._scopes[module] = Scope(module, self)
            self._read(self._scopes[module])
        return self._scopes[module]

    def below(self, package: str) -> list[str]:
        return self._in_order[bisect_left(self._in_order, f"{package}.") : bisect_left(self._in_order, f"{package}/")]

    def absolute(self, module: str) -> str:
        """A module's path once the package is built."""
        written = self._library.written_as
        if written and f"{module}.".startswith(f"{written}."):
            return self.root + module.removeprefix(written)
        return module

    def origin(self, module: str, name: str) -> str:
        """The dotted path where a name is defined, which may be in another library."""
        path, visited = f"{module}.{name}", set()
        while module in self._scopes and name in self._scopes[module].imports and path not in visited:
            visited.add(path)
            path = self._scopes[module].imports[name]
            module, _, name = path.rpartition(".")
        return path

    @cached_property
    def definitions(self) -> dict[str, set[str]]:
        """The modules that define each name. Stand-ins for missing dependencies are left out."""
        modules = defaultdict(set)
        for module, scope in self._scopes.items():
            if ".dummy_" not in module and not scope.is_lazy:
                for name in scope.names.sure - scope.imports.keys():
                    modules[name].add(module)
        return dict(modules)

    def _read(self, scope: Scope) -> None:
        files = self._files.get(scope.module, {})
        source = files.get("py") or files.get("pyx")
        if source:
            self._reader(scope).read(source.tree)
            if source.reaches_out:
                doubt_bindings(source.tree, scope)
        scope.names.open |= bool(files) and not files.get("py")
        if scope.names.open and (stub := files.get("pyi")):
            self._read_stub(scope, stub.tree)

    def _read_stub(self, scope: Scope, tree: ast.Module) -> None:
        declared = Scope(scope.module, self)
        self._reader(declared).read(tree)
        names = declared.names.public()
        # What a stub imports may be only for its annotations, unless it is `as` itself or in `__all__`.
        exported = declared.lists.get("__all__", Names()).sure
        for alias in ast.walk(tree):
            if isinstance(alias, ast.alias) and alias.asname != alias.name and alias.name not in exported:
                names.discard(alias.asname or alias.name, surely=False)
        scope.imports = declared.imports | scope.imports
        if any(re.fullmatch(pattern, scope.module) for pattern in self._library.complete_stubs):
            scope.names.open = False
            scope.names.update(names)
        else:
            scope.names.update(names.doubted())

    def _reader(self, scope: Scope) -> ModuleReader:
        return ModuleReader(scope, scope.module if scope.module in self._packages else scope.module.rpartition(".")[0])

    def _doubt(self, module: str) -> None:
        source = self._files.get(module, {}).get("py")
        if source and (module == self.root or (source.reaches_out and not self._scopes[module].is_lazy)):
            self.modules.possible |= aliased_modules(source.tree, self._scopes[module])
