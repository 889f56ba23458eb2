"""Checks bodies against GitHub's OpenAPI description.

Run as a script, it cuts the description down to what the fake serves:
python -m tests.fake_github.openapi api.github.com.json CUT.json
"""

import json
import re
import sys
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

KEPT_PATHS = re.compile(
    r"/app(/installations.*|-manifests/.*)?|/installation/repositories"
    r"|/repos/{owner}/{repo}(/(issues|labels|contents|collaborators|commits|check-runs).*)?"
)


def cut(description):
    components = {}

    def convert(node):
        """Drop examples, follow references, and say 3.0's `nullable` in JSON Schema."""
        if isinstance(node, list):
            return [convert(item) for item in node]
        if not isinstance(node, dict):
            return node
        if isinstance(node.get("$ref"), str):
            _, _, kind, name = node["$ref"].split("/")
            if name not in components.setdefault(kind, {}):
                components[kind][name] = {}  # Schemas may refer to themselves.
                components[kind][name] = convert(description["components"][kind][name])
        kept = {key: convert(value) for key, value in node.items() if key not in ("example", "examples")}
        return {"anyOf": [kept, {"type": "null"}]} if node.get("nullable") is True else kept

    paths = {path: convert(item) for path, item in description["paths"].items() if KEPT_PATHS.fullmatch(path)}
    return {"paths": paths, "components": components}


class Description:
    def __init__(self, file):
        self._cut = json.loads(Path(file).read_bytes())
        self._validator = cache(self._compile)

    def request_errors(self, path, method, query, body):
        operation = self._cut["paths"].get(path, {}).get(method.lower())
        if operation is None:
            return ["no such operation"]
        known = {self._resolve(parameter)["name"] for parameter in operation.get("parameters", [])}
        unknown = [f"no parameter {name}" for name in query if name not in known]
        return unknown + (self._errors(path, method, None, body) if body is not None else [])

    def reply_errors(self, path, method, status, body):
        return self._errors(path, method, status, body)

    def _errors(self, path, method, status, body):
        return [error.message[:300] for error in self._validator(path, method, status).iter_errors(body)]

    def _compile(self, path, method, status):
        operation = self._cut["paths"][path][method.lower()]
        message = operation["responses"][str(status)] if status else operation["requestBody"]
        schema = self._resolve(message)["content"]["application/json"]["schema"]
        return Draft202012Validator({**schema, "components": self._cut["components"]})

    def _resolve(self, node):
        if "$ref" not in node:
            return node
        _, _, kind, name = node["$ref"].split("/")
        return self._cut["components"][kind][name]


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    target.write_text(json.dumps(cut(json.loads(source.read_bytes()))))
