"""What is known of one module's globals, and of the lists of names that it keeps in them."""

import ast
from dataclasses import dataclass, field
from typing import Protocol

from bot.history.generator.names import Names

_KEEPS_ITEMS = {"list", "set", "tuple", "sorted", "frozenset", "dict"}


class Modules(Protocol):
    """The rest of the release."""

    root: str
    modules: Names

    def scope(self, module: str) -> "Scope": ...
    def below(self, package: str) -> list[str]: ...
    def absolute(self, module: str) -> str: ...


@dataclass
class Scope:
    module: str
    release: Modules
    names: Names = field(default_factory=Names)
    imports: dict[str, str] = field(default_factory=dict)
    """The dotted path that each imported name came from."""
    lists: dict[str, Names] = field(default_factory=dict)
    """The strings that a variable holds: its items, its keys, or the first field of each of its rows."""
    contents: dict[str, Names] = field(default_factory=dict)
    """The strings in the values of a dict."""
    is_lazy: bool = False

    def exported(self) -> Names:
        """What a star import takes."""
        return self.lists["__all__"] if "__all__" in self.lists else self.names.public()

    def path(self, node: ast.expr) -> str | None:
        """The dotted path of an expression like `core.numeric`, if it starts with something imported."""
        match node:
            case ast.Name(id=name):
                return self.imports.get(name) or self._submodule(name)
            case ast.Attribute(value=value, attr=name) if parent := self.path(value):
                return f"{parent}.{name}"
            case ast.Subscript(value=ast.Attribute(attr="modules"), slice=ast.Name(id="__name__")):
                return self.module
        return None

    def strings(self, node: ast.expr | None) -> Names:
        """The strings that iterating over an expression gives, as a new set."""
        match node:
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return Names.union(map(self.item, items))
            case ast.Dict(keys=keys, values=values):
                pairs = zip(keys, values, strict=True)
                return Names.union(self.item(key) if key else self.strings(value) for key, value in pairs)
            case ast.BinOp(left=left, op=ast.Add() | ast.BitOr(), right=right):
                return Names.union([self.strings(left), self.strings(right)])
            case ast.BinOp(left=left, op=ast.Sub(), right=right):
                kept, dropped = self.strings(left), self.strings(right)
                return kept.doubted() if dropped.open else Names(kept.sure - dropped.sure, kept.possible, kept.open)
            case ast.Name(id=name) if name in self.lists:
                return Names.union([self.lists[name]])
            case ast.Name() | ast.Attribute() if path := self.path(node):
                module, _, name = path.rpartition(".")
                return Names.union([self.release.scope(module).lists.get(name, Names(open=True))])
            case ast.Call(func=ast.Name(id="dir" | "globals"), args=[]):
                return Names.union([self.names])
            case ast.Call(func=ast.Name(id=function), args=[inner], keywords=[]) if function in _KEEPS_ITEMS:
                return self.strings(inner)
            case ast.Call(func=ast.Attribute(value=inner, attr="keys" | "copy" | "items")):
                return self.strings(inner)
            case ast.ListComp(elt=item) | ast.SetComp(elt=item) | ast.GeneratorExp(elt=item) | ast.DictComp(key=item):
                return self._comprehension(item, node.generators)
        return Names(open=True)

    def item(self, node: ast.expr) -> Names:
        match node:
            case ast.Constant(value=str(text)) | ast.Tuple(elts=[ast.Constant(value=str(text)), *_]):
                return Names({text})
            case ast.Starred(value=inner):
                return self.strings(inner)
        return Names(open=True)

    def _comprehension(self, item: ast.expr, loops: list[ast.comprehension]) -> Names:
        loop = loops[0]
        variable = loop.target.elts[0] if isinstance(loop.target, ast.Tuple) else loop.target
        match item:
            case ast.JoinedStr(values=[ast.Constant(value=str(prefix)), ast.FormattedValue(value=rest)]):
                names = self._comprehension(rest, loops)
                return Names({prefix + name for name in names.sure}, open=names.open or bool(names.possible))
        if len(loops) > 1 or ast.unparse(item) != ast.unparse(variable):
            return Names(open=True)
        names = self.strings(loop.iter)
        if [ast.unparse(test) for test in loop.ifs] == [f"not {ast.unparse(item)}.startswith('_')"]:
            return names.public()
        return names.doubted() if loop.ifs else names

    def _submodule(self, name: str) -> str | None:
        """Importing from a submodule also binds it in its package."""
        path = f"{self.module}.{name}"
        return path if path in self.release.modules.sure else None


def literals(node: ast.AST) -> set[str]:
    return {part.value for part in ast.walk(node) if isinstance(part, ast.Constant) and isinstance(part.value, str)}


def callee(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]
