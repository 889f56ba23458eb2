"""Releases and files of a git clone, bare or not, with no checkout."""

import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from packaging.version import Version

from bot.errors import TriageError
from bot.history.generator.library import Upstream


class Clone:
    def __init__(self, path: Path) -> None:
        self._path = path

    def releases(self, library: Upstream) -> dict[Version, str]:
        """Each final release's revision, oldest first."""
        found = dict(self._version_bumps(library.version_file)) if library.version_file else {}
        found |= {Version(release): commit for release, commit in library.approximate.items()}
        for tag in self._git("tag").decode().split():
            if match := re.fullmatch(library.tags, tag):
                found[Version(match[1])] = f"refs/tags/{tag}"
        return {release: found[release] for release in sorted(found) if release >= Version(library.since)}

    def files(self, revision: str, paths: Iterable[str]) -> dict[str, str]:
        """The blob id of each file at or under these paths."""
        listing = self._git("ls-tree", "-rz", revision, "--", *paths).decode(errors="replace")
        return {path: blob for blob, path in re.findall(r"\d+ blob (\w+)\t([^\0]+)", listing)}

    def read(self, blobs: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Each blob's id and text, but for those that a partial clone lacks."""
        output = self._git("cat-file", "--batch", stdin="".join(f"{blob}\n" for blob in blobs))
        position = 0
        while position < len(output):
            start = output.index(b"\n", position) + 1
            blob, *details = output[position:start].decode().split()
            position = start
            if details != ["missing"]:
                position += int(details[1]) + 1
                yield blob, output[start:position].decode("utf-8-sig", errors="replace")

    def _version_bumps(self, file: str) -> Iterator[tuple[Version, str]]:
        """For a clone without tags: the commit that moves `__version__` on stands for the release before it."""
        log = self._git("log", "--first-parent", "-p", "-U0", "--format=commit %H", "-G^__version__", "--", file)
        for entry in re.split(r"(?m)^commit ", log.decode(errors="replace"))[1:]:
            versions = dict(re.findall(r'(?m)^([-+])__version__ = "(\d+\.\d+(?:\.\d+)?)', entry))
            if len(versions) == 2 and (before := Version(versions["-"])) < Version(versions["+"]):
                yield Version(f"{before.major}.{before.minor}.{before.micro}"), entry.split()[0]

    def _git(self, *arguments: str, stdin: str = "") -> bytes:
        command = ["git", "-C", str(self._path), *arguments]
        result = subprocess.run(command, input=stdin.encode(), capture_output=True, check=False)
        if result.returncode:
            raise TriageError(f"{self._path}: {result.stderr.decode(errors='replace').strip()}")
        return result.stdout
