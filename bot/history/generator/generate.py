"""From a clone to the text of a table."""

import re

from packaging.version import Version

from bot.errors import TriageError
from bot.history.generator import metadata
from bot.history.generator.clone import Clone
from bot.history.generator.library import Upstream
from bot.history.generator.names import Names
from bot.history.generator.outline import Outline, cython_outline, outline
from bot.history.generator.release import Snapshot
from bot.history.generator.signatures import Signatures
from bot.history.generator.timeline import Timeline

_SOURCE_FILE = re.compile(r"(?!(?:.*/)?tests?/)(?:\w+/)*\w+\.(?:py|pyi|pyx)(?:\.in|\.tp)?")


def generate(library: Upstream, clone: Clone) -> str:
    revisions = clone.releases(library)
    packages = {version: _package_files(library, clone, revision) for version, revision in revisions.items()}
    packages = {version: files for version, files in packages.items() if files}
    if not packages:
        raise TriageError(f"The clone of {library.repository} has no release of {library.package}. Fetch its tags.")

    rows: list[tuple[str, ...]] = [("[distribution]",), (library.distribution,), ("[releases]",)]
    timeline = Timeline(library, list(packages))
    outlines: dict[str, Outline | None] = {}
    for version, everything in packages.items():
        files = {path: blob for path, blob in everything.items() if _is_source(path, library)}
        # Most files are as they were in the release before.
        outlines = {blob: outlines[blob] for blob in files.values() if blob in outlines}
        parsers = {blob: cython_outline if ".pyx" in path else outline for path, blob in files.items()}
        outlines |= {blob: parsers[blob](text) for blob, text in clone.read(parsers.keys() - outlines.keys())}
        release = Snapshot(library, {path: outlines.get(blob) for path, blob in files.items()}, everything.keys())
        model_types = metadata.model_types(_text(clone, revisions[version], library.model_types))
        timeline.add(release, model_types, _signatures(library, clone, release, files))
        packaging = _text(clone, revisions[version], library.packaging)
        rows.append((str(version), _pythons(library, version, packaging)))
    rows += [*timeline.signature_rows(), *timeline.name_rows()]
    heading = f"# Made by `triage history generate` from {library.repository}.\n"
    return heading + "".join("\t".join(row).rstrip() + "\n" for row in rows)


def _package_files(library: Upstream, clone: Clone, revision: str) -> dict[str, str]:
    files = clone.files(revision, library.folders)
    for folder in library.folders:
        if folder in files:  # The whole library is one module.
            return {"__init__.py": files[folder]}
        inside = {path[len(folder) + 1 :]: blob for path, blob in files.items() if path.startswith(f"{folder}/")}
        if library.namespace and inside:
            return {path: blob for path, blob in inside.items() if "/" in path}  # Its top level is shared.
        if "__init__.py" in inside:
            return inside
    return {}


def _pythons(library: Upstream, version: Version, packaging: str) -> str:
    ceilings = [f"<{python}" for release, python in library.python_below.items() if version < Version(release)]
    return ",".join(filter(None, [metadata.requires_python(packaging, compiled=library.compiled), *ceilings[:1]]))


def _signatures(library: Upstream, clone: Clone, release: Snapshot, files: dict[str, str]) -> dict[str, Names]:
    def source_of(module: str) -> str:
        parts = module.split(".")[1:]
        paths = ["/".join(parts) + ".py", "/".join([*parts, "__init__.py"])] if module in release.modules.sure else []
        return "".join(text for _, text in clone.read(files[path] for path in paths if path in files))

    return Signatures(release, source_of).sections(library.keywords, library.attributes)


def _is_source(path: str, library: Upstream) -> bool:
    return bool(_SOURCE_FILE.fullmatch(path)) and not (library.unshipped and re.search(library.unshipped, path))


def _text(clone: Clone, revision: str, paths: list[str]) -> str:
    files = clone.files(revision, paths) if paths else {}
    return "\n".join(text for _, text in clone.read(files[path] for path in paths if path in files))
