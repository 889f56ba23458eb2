"""Follows a module's top-level statements to the names that they bind."""

import ast

from bot.history.generator.lazy import GetattrReader, contents, served_by_helper
from bot.history.generator.names import Names
from bot.history.generator.scope import Scope


class ModuleReader:
    """Takes every branch: a name that needs an optional dependency is still one that the release has."""

    def __init__(self, scope: Scope, package: str) -> None:
        self._scope = scope
        self._package = package
        self._branch: tuple[ast.AST, str] | None = None
        self._assigned_in: dict[str, tuple[ast.AST, str] | None] = {}
        self._getattr: ast.FunctionDef | ast.expr | None = None
        self._replacement: ast.expr | None = None
        self._for_type_checkers: list[ast.stmt] = []

    def read(self, tree: ast.Module) -> None:
        scope = self._scope
        self._block(tree.body)
        scope.is_lazy = bool(self._replacement)
        if self._replacement:
            served = served_by_helper(self._replacement, scope)
            self._block(self._for_type_checkers)
            # Hugging Face's structures are open only by their dummy objects, which repeat names listed beside them.
            served.open &= not (served.sure and self._for_type_checkers)
            scope.names = Names.union([Names(set(), scope.names.sure | scope.names.possible), served])
        elif isinstance(self._getattr, ast.FunctionDef):
            self._serve(GetattrReader(self._getattr, scope).names)
        elif self._getattr:
            self._serve(served_by_helper(self._getattr, scope))

    def _serve(self, served: Names) -> None:
        """Imports made for type checkers say where served names come from, but bind nothing."""
        bound = Names.union([self._scope.names, served])
        self._block(self._for_type_checkers)
        self._scope.names = bound

    def _block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self._statement(statement)

    def _statement(self, statement: ast.stmt) -> None:
        scope = self._scope
        match statement:
            case ast.ImportFrom():
                self._import_from(statement)
            case ast.FunctionDef(name="__getattr__"):
                self._getattr = statement
            case ast.ClassDef(name=name):
                # A class named as one just imported is a deprecated subclass, left where the real one was.
                self._bind(name, scope.imports.get(name))
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                self._bind(name)
            case ast.Import(names=aliases):
                for alias in aliases:
                    path = alias.name if alias.asname else alias.name.partition(".")[0]
                    self._bind(alias.asname or path, scope.release.absolute(path))
            case ast.Assign(targets=targets, value=value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target=target, value=value):
                self._assign(target, value or ast.Constant(None))
            case ast.AugAssign(target=target, value=value):
                self._extend(target, scope.strings(value))
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=target, attr=method), args=[argument])):
                self._call(target, method, argument)
            case ast.Expr(value=ast.Call(func=ast.Name(id="extend_all"), args=[module])):  # NumPy's own helper
                self._extend(ast.Name("__all__"), scope.strings(ast.Attribute(module, "__all__")))
            case ast.Delete(targets=targets):
                for target in targets:
                    if isinstance(target, ast.Name):
                        scope.names.discard(target.id, surely=not self._branch)
            case ast.If(test=test) if _is_type_checking(test):
                self._for_type_checkers += statement.body
                self._block(statement.orelse)
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
                self._block(statement.orelse)
            case ast.Expr():
                pass
            case _:
                self._compound(statement)

    def _compound(self, node: ast.AST) -> None:
        outer = self._branch
        for part, children in ast.iter_fields(node):
            self._branch = (node, part)
            for child in children if isinstance(children, list) else [children]:
                if isinstance(child, ast.stmt):
                    self._statement(child)
                elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
                    self._scope.names.possible.add(child.id)
                elif isinstance(child, ast.AST):
                    self._compound(child)
        self._branch = outer

    def _bind(self, name: str, origin: str | None = None) -> None:
        self._scope.names.sure.add(name)
        if origin:
            self._scope.imports[name] = origin
        elif not self._branch:  # A stand-in under `except ImportError` is not the definition.
            self._scope.imports.pop(name, None)

    def _import_from(self, statement: ast.ImportFrom) -> None:
        scope, release = self._scope, self._scope.release
        if statement.level:
            parent = self._package.rsplit(".", statement.level - 1)[0]
            source = f"{parent}.{statement.module}" if statement.module else parent
        else:
            source = release.absolute(statement.module or "")
        if source not in release.modules.sure and source.startswith(f"{release.root}."):
            release.modules.possible.add(source)  # The build makes it.
        for alias in statement.names:
            if alias.name == "*":
                exported = release.scope(source).exported()
                scope.names.update(exported)
                scope.imports.update((name, f"{source}.{name}") for name in exported.sure)
                continue
            name, path = alias.asname or alias.name, f"{source}.{alias.name}"
            self._bind(name, path)
            if name == "__all__":
                scope.lists[name] = Names.union([release.scope(source).lists.get(alias.name, Names(open=True))])
            elif name == "__getattr__":
                scope.names.open = True
            elif not statement.module and path not in release.modules.sure and source == self._package:
                release.modules.possible.add(path)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        scope = self._scope
        match target:
            case ast.Name(id="__getattr__"):
                self._getattr = value
            case ast.Name(id=name):
                strings, values = scope.strings(value), contents(value, scope)
                if self._branch and self._assigned_in.get(name, self._branch) != self._branch:
                    strings.update(scope.lists[name])  # Either assignment may be the one that runs.
                self._assigned_in[name] = self._branch
                scope.lists[name], scope.contents[name] = strings, values
                self._bind(name, scope.path(value))
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                unknown = value if isinstance(value, ast.Call) else ast.Constant(None)
                for part in parts:
                    self._assign(part.value if isinstance(part, ast.Starred) else part, unknown)
            case ast.Subscript() if scope.path(target) == scope.module:
                self._replacement = value
            case ast.Subscript(value=table, slice=key):
                self._extend(table, scope.item(key))
                self._extend(target, scope.strings(value))

    def _call(self, target: ast.expr, method: str, argument: ast.expr) -> None:
        scope = self._scope
        match method, target, argument:
            case "append" | "add", _, _:
                self._extend(target, scope.item(argument))
            case "update", ast.Subscript(), ast.Name(id=name) if name in scope.contents:
                self._extend(target, scope.contents[name])
            case "extend" | "update", _, _:
                self._extend(target, scope.strings(argument))
                if method == "update":
                    self._extend(ast.Subscript(target, argument), contents(argument, scope))
            case "remove", ast.Name(id=name), _ if name in scope.lists:
                removed = scope.item(argument)
                for item in removed.sure:
                    scope.lists[name].discard(item, surely=not self._branch)

    def _extend(self, target: ast.expr, names: Names) -> None:
        match target:
            case ast.Name(id=name) if name in self._scope.lists:
                self._scope.lists[name].update(names)
            case ast.Subscript(value=ast.Name(id=name)) if name in self._scope.contents:
                self._scope.contents[name].update(names)


def _is_type_checking(test: ast.expr) -> bool:
    match test:
        case ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING"):
            return True
        case ast.BoolOp(op=ast.Or(), values=[first, *_]):
            return _is_type_checking(first)
    return False
