"""What a release says beside its names: the Pythons that it runs on, and its model types."""

import re

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from bot.history.generator.names import Names

_REQUIRES = re.compile(r"""(?:python_requires|requires-python)["']?\s*[=:]\s*["']?([<>=!~][^"'\n#]*)""")
_CLASSIFIER = re.compile(r"Programming Language :: Python :: 3\.(\d+)")
_MODEL_TYPE = re.compile(r"""\(\s*"([\w.-]+)",\s*"?\w+Config"?,?\s*\)""")


def requires_python(packaging: str, *, compiled: bool) -> str:
    clauses = []
    for declared in _REQUIRES.findall(packaging):
        try:
            clauses = sorted(map(str, SpecifierSet(declared)), reverse=True)
            break
        except InvalidSpecifier:  # A template that setup.py fills in.
            continue
    # Compiled code has no wheel for a later Python, whatever the release admits.
    minors = [int(minor) for minor in _CLASSIFIER.findall(packaging)]
    if compiled and minors and not any(clause.startswith("<") for clause in clauses):
        clauses = [*(clauses or [f">=3.{min(minors)}"]), f"<3.{max(minors) + 1}"]
    return ",".join(clauses)


def model_types(source: str) -> Names:
    found = set(_MODEL_TYPE.findall(source))
    return Names(found, open=not found)
