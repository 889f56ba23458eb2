"""The keywords and attributes of the few classes and functions that libraries.toml names."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator
from functools import lru_cache

from bot.history.generator.names import Names
from bot.history.generator.release import Snapshot

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = ast.ClassDef | Function
_CONSTRUCTORS = ("__init__", "__post_init__")
_OVERRIDDEN = ("forward",)  # Other code replaces it, so an error may be about the replacement.


class Signatures:
    def __init__(self, release: Snapshot, source_of: Callable[[str], str]) -> None:
        self._release = release
        self._source_of = source_of
        self._definitions: dict[str, dict[str, Definition]] = {}

    def sections(self, keywords: str, attributes: str) -> dict[str, Names]:
        """By the heading of its section in a table, what the definitions that match each pattern take or have."""
        found: dict[str, Names] = {}
        for module, node in self._matching(keywords):
            if isinstance(node, ast.ClassDef):
                found |= self._of_methods(module, node)
            else:
                found[f"keyword {node.name}"] = _keywords(node)
        for module, node in self._matching(attributes):
            if isinstance(node, ast.ClassDef):
                found[f"attribute {node.name}"] = Names.union(map(_attributes, self._lineage(module, node)))
        return found

    def _matching(self, pattern: str) -> Iterator[tuple[str, Definition]]:
        names = filter(re.compile(pattern).fullmatch, self._release.definitions)
        return filter(None, (self._find(self._release.root, name) for name in names))

    def _of_methods(self, module: str, node: ast.ClassDef) -> dict[str, Names]:
        found = {}
        if any("dataclass" in ast.unparse(decorator) for decorator in node.decorator_list):
            fields = {name for each in self._lineage(module, node) for name in _fields(each)}
            found[f"keyword {node.name}"] = Names(fields)
        # A TypeError names the class that defines the method, so inherited ones need no row.
        for method in node.body:
            if isinstance(method, Function) and method.name == "__init__":
                found[f"keyword {node.name}"] = _keywords(method)
            elif isinstance(method, Function) and not method.name.startswith(("_", *_OVERRIDDEN)):
                found[f"keyword {node.name}.{method.name}"] = _keywords(method)
        return found

    def _lineage(self, module: str, node: ast.ClassDef) -> Iterator[ast.ClassDef]:
        """A class and those of its bases that are the library's own."""
        yield node
        for base in node.bases:
            name = ast.unparse(base).partition("[")[0].rpartition(".")[2]
            found = self._find(module, name) if name != node.name else None
            if found and isinstance(found[1], ast.ClassDef):
                yield from self._lineage(found[0], found[1])

    def _find(self, module: str, name: str) -> tuple[str, Definition] | None:
        """What a module means by a name or, if it does not have it, the only definition in the library."""
        homes = self._release.definitions.get(name, set())
        home, _, defined_as = self._release.origin(module, name).rpartition(".")
        if home not in homes and len(homes) == 1 and defined_as == name:
            (home,) = homes
        if home not in self._definitions:
            self._definitions[home] = _top_level(self._source_of(home))
        node = self._definitions[home].get(defined_as)
        return (home, node) if node else None


@lru_cache(maxsize=64)  # Most files are as they were in the release before.
def _top_level(source: str) -> dict[str, Definition]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return {node.name: node for node in ast.parse(source).body if isinstance(node, Definition)}
    except (SyntaxError, ValueError):
        return {}


def _keywords(function: Function) -> Names:
    """A decorator that spells a keyword lets it pass, as those that rename one do."""
    arguments = function.args
    spelt = (node for decorator in function.decorator_list for node in ast.walk(decorator))
    renamed = {node.value for node in spelt if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    taken = {argument.arg for argument in [*arguments.args, *arguments.kwonlyargs]} - {"self", "cls"}
    return Names(taken | set(filter(str.isidentifier, renamed)), open=bool(arguments.kwarg))


def _fields(node: ast.ClassDef) -> Iterator[str]:
    return (ast.unparse(statement.target) for statement in node.body if isinstance(statement, ast.AnnAssign))


def _attributes(node: ast.ClassDef) -> Names:
    """What a method sets on `self` is sure only where a constructor always does."""
    names = Names(possible=set(_set_on_self(node)))
    for statement in node.body:
        if isinstance(statement, Function):
            names.sure.add(statement.name)
            always = statement.body if statement.name in _CONSTRUCTORS else []
            plain = (each for each in always if isinstance(each, ast.Assign | ast.AnnAssign))
            names.sure.update(name for each in plain for name in _set_on_self(each))
        elif isinstance(statement, ast.Assign):
            names.sure.update(target.id for target in statement.targets if isinstance(target, ast.Name))
    names.sure.update(_fields(node))
    return names


def _set_on_self(node: ast.AST) -> Iterator[str]:
    for each in ast.walk(node):
        match each:
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                yield name
