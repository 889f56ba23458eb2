"""Code that binds names by other means than statements. Whatever it could bind is put in doubt."""

import ast

from bot.history.generator.names import Names
from bot.history.generator.scope import Scope, literals

_NAMESPACES = ("globals()", "vars()", "locals()")


def doubt_bindings(tree: ast.Module, scope: Scope) -> None:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    nested = {node: function.name for function in functions for node in ast.walk(function)}

    aliases = {
        ast.unparse(node.value)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).startswith("sys.modules[")
    }

    def is_globals(node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and ast.unparse(node) in (_NAMESPACES[:1] if node in nested else _NAMESPACES)

    for node in ast.walk(tree):
        if nested.get(node) == "__getattr__":  # It only caches what it serves.
            continue
        match node:
            case ast.Attribute(value=ast.Name(id="__all__")) if nested.get(node) not in (None, "extend_all", "__dir__"):
                scope.lists.get("__all__", Names()).open = True
            case ast.Global(names=names):
                scope.names.possible.update(names)
            case ast.Subscript(value=namespace, slice=key, ctx=ast.Store()) if is_globals(namespace):
                scope.names.update(scope.item(key).doubted())
            case ast.Call(func=ast.Attribute(value=namespace, attr="update" | "setdefault")) if is_globals(namespace):
                scope.names.open = True
            case ast.Call(func=ast.Attribute(value=ast.Attribute(value=owner, attr="__dict__"), attr="update")):
                scope.names.open |= scope.path(owner) == scope.module
            case ast.Call(func=ast.Name(id="exec")) if node not in nested:
                scope.names.open = True
            case ast.Call(func=ast.Name(id="setattr"), args=[ast.Call(args=[package, _]), _, _]):
                # As in `setattr(getattr(package, module), name, value)`, driven by a table in the file.
                for module in scope.release.below(scope.path(package) or ""):
                    scope.release.scope(module).names.possible |= literals(tree)
            case ast.Call(func=ast.Name(id="setattr"), args=[owner, key, value]) if ast.unparse(value) not in aliases:
                _patch(scope, owner, key)
            case ast.Attribute(value=owner, attr=name, ctx=ast.Store()):
                _patch(scope, owner, ast.Constant(name))
            case ast.Call(args=arguments, keywords=keywords):
                scope.names.open |= any(map(is_globals, [*arguments, *(keyword.value for keyword in keywords)]))
            case ast.Assign(value=namespace) if is_globals(namespace):
                scope.names.open = True


def aliased_modules(tree: ast.Module, scope: Scope) -> set[str]:
    """The library's module paths that a file spells out, any of which it may register in `sys.modules`."""
    paths = set()
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(text)):
                paths.add(scope.release.absolute(text))
            case ast.JoinedStr(values=[ast.FormattedValue(value=ast.Name(id="__name__")), ast.Constant(value=rest)]):
                paths.add(f"{scope.module}{rest!s}")
    return {path for path in paths if path.startswith(f"{scope.release.root}.")}


def _patch(scope: Scope, owner: ast.expr, key: ast.expr) -> None:
    module = scope.path(owner)
    if module and module in scope.release.modules.sure:
        names = scope.release.scope(module).names
        patched = scope.item(key).doubted()
        # diffusers copies its dummy objects onto its lazy modules, under names that they have already.
        patched.open &= "_dummy_objects" not in scope.lists
        names.update(patched)
