"""The names that a module serves on demand: by `__getattr__`, or by putting a lazy object in its own place."""

import ast

from bot.history.generator.names import Names
from bot.history.generator.scope import Scope, callee, literals

_PYDANTIC_REDIRECTS = ("MOVED_IN_V2", "DEPRECATED_MOVED_IN_V2", "REDIRECT_TO_V1")


def served_by_helper(call: ast.expr | None, scope: Scope) -> Names:
    """The names behind a call to one of the helpers that libraries use. With any other, nothing is known."""
    if not isinstance(call, ast.Call):
        return Names(open=True)
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    match callee(call).lstrip("_"):
        case "LazyModule" if call.args:  # transformers, diffusers, trl
            names = contents(call.args[:3][-1], scope)
            if "extra_objects" in keywords:
                names.update(scope.strings(keywords["extra_objects"]))
            return names
        case "attach" if "submod_attrs" in keywords:  # huggingface_hub, lazy_loader
            return contents(keywords["submod_attrs"], scope)
        case "sub_module_deprecation" if "all" in keywords:  # SciPy
            return scope.strings(keywords["all"])
        case "getattr_migration":  # pydantic
            tables = scope.release.scope(f"{scope.release.root}._migration").lists
            paths = Names.union(tables.get(table, Names()) for table in _PYDANTIC_REDIRECTS)
            prefix = f"{scope.module}:"
            return Names({path.removeprefix(prefix) for path in paths.sure if path.startswith(prefix)}, open=paths.open)
    return Names(open=True)


def contents(node: ast.expr, scope: Scope) -> Names:
    """The names that an expression adds to a structure of the form `{submodule: [name, ...]}`."""
    match node:
        case ast.Dict(values=values):
            return Names.union(scope.strings(value) for value in values)
        case ast.Name(id=name) if name in scope.contents:
            return Names.union([scope.contents[name]])
        case ast.DictComp(generators=[ast.comprehension(iter=ast.Call(func=ast.Attribute(value=inner, attr="items")))]):
            return contents(inner, scope)
        case ast.Call(args=[folder, *_]) if callee(node) == "define_import_structure":
            # transformers gathers the `__all__` of every file under a folder.
            package = ".".join([scope.module, *literals(folder) - {"__file__"}])
            scopes = map(scope.release.scope, scope.release.below(package))
            return Names.union(below.lists.get("__all__", Names()) for below in scopes)
    return Names(open=True)


class GetattrReader:
    """Follows a module's `__getattr__` to the names for which it returns."""

    def __init__(self, function: ast.FunctionDef, scope: Scope) -> None:
        self._parameter = next((part.arg for part in ast.walk(function.args) if isinstance(part, ast.arg)), "")
        self._scope = scope
        self._looked_up: dict[str, ast.expr] = {}
        self.names = self._block(function.body)

    def _block(self, statements: list[ast.stmt]) -> Names:
        names = Names()
        for index, statement in enumerate(statements):
            match statement:
                case ast.Assign(
                    targets=[ast.Name(id=variable)], value=ast.Call(func=ast.Attribute(value=table, attr="get"))
                ):
                    self._looked_up[variable] = table
                case ast.Assign(targets=[ast.Name(id=variable)], value=value):
                    self._scope.lists[variable] = self._scope.strings(value)
                case ast.If(test=test, body=body, orelse=orelse) if (allowed := self._admitted(test)) is not None:
                    names.update(allowed if _returns(body) else Names())
                    names.update(self._block(orelse))
                case ast.If(test=test, body=[*_, ast.Raise() | ast.Return()] as body) if keys := self._missed(test):
                    rest = self._scope.strings(keys) if _returns(statements[index + 1 :]) else Names()
                    return Names.union([names, rest, self._block(body)])
                case ast.Try(body=[first], handlers=handlers) if keys := self._indexed(first):
                    if ast.unparse(keys) != "globals()" and _returns([first, *statement.orelse]):
                        names.update(self._scope.strings(keys))
                    names.update(Names.union(self._block(handler.body) for handler in handlers))
                case ast.Return(value=value):
                    names.update(served_by_helper(value, self._scope))
                case _:
                    names.open |= _returns([statement])
        return names

    def _admitted(self, test: ast.expr) -> Names | None:
        """The names that pass a test, if it is one on the name."""
        match test:
            case ast.Compare(left=ast.Name(id=self._parameter), ops=[ast.Eq()], comparators=[other]):
                return self._scope.item(other)
            case ast.Compare(left=ast.Name(id=self._parameter), ops=[ast.In()], comparators=[other]):
                return self._scope.strings(other)
            case ast.BoolOp(op=ast.And(), values=[first, *_]):
                return self._admitted(first)
        return None

    def _missed(self, test: ast.expr) -> ast.expr | None:
        """The table, if the test is that the name is not in it."""
        match test:
            case ast.Compare(left=ast.Name(id=self._parameter), ops=[ast.NotIn()], comparators=[table]):
                return table
            case ast.Compare(left=ast.Name(id=variable), ops=[ast.Is()], comparators=[ast.Constant(value=None)]):
                return self._looked_up.get(variable)
        return None

    def _indexed(self, statement: ast.stmt) -> ast.expr | None:
        for node in ast.walk(statement):
            match node:
                case ast.Subscript(value=table, slice=ast.Name(id=self._parameter)):
                    return table
        return None


def _returns(statements: list[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Return) for statement in statements for node in ast.walk(statement))
