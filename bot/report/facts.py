"""What a report states about the machine and what is installed on it."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any

from bot.report.environment import Environment, environment_in
from bot.report.hardware import Accelerator, certain_accelerator, kind_of_gpu, named_accelerator, named_gfx
from bot.report.issue import Issue
from bot.report.layouts import Statement, Statements, statements_of
from bot.report.packages import mentioned_version, read_packages, typed_in_series
from bot.report.text import prefix_writers

_OPENING_CHARS = 100_000  # A long log names its machine and its Python near the top, if at all.


class Facts:
    """A fact that the report does not state is None, never a guess."""

    def __init__(
        self, sources: list[Statements], own_packages: Collection[str] = (), issue: Issue | None = None
    ) -> None:
        """Of equally trusted statements, that of the earlier source counts."""
        self._sources = sources
        self._anchored = [source for source in sources if source.anchors]
        self._said: dict[str, Statement | None] = {}
        self._own_packages = own_packages
        self._issue = issue

    def get(self, fact: str) -> str | None:
        statement = self._most_trusted(fact)
        return (statement and statement.value) or None

    def printed(self, fact: str) -> str | None:
        """A fact as a tool printed it, rather than as it was typed or mentioned."""
        statement = self._most_trusted(fact)
        return statement.value or None if statement and not statement.reading.is_typed else None

    def all(self, fact: str) -> list[str]:
        """Every value in the most trusted layout that has the fact."""
        values: dict[str, None] = {}
        trust = None
        for reading, value, _ in statements_of(fact, self._anchored):
            if trust not in (None, reading.trust):
                break
            trust = reading.trust
            values[value] = None
        return list(filter(None, values))

    @cached_property
    def packages(self) -> dict[str, str]:
        packages: dict[str, str] = {}
        for source in reversed(self._sources):
            packages |= read_packages(source, self._own_packages)
        if (said := self._most_trusted("torch")) and not (said.reading.is_typed and "torch" in packages):
            packages["torch"] = said.value
        packages = typed_in_series(self.openings) | packages
        for name in self._own_packages:
            if name not in packages and (version := mentioned_version(name, [one.text for one in self._sources])):
                packages[name] = version
        return packages

    @property
    def torch(self) -> str | None:
        return self.packages.get("torch")

    @property
    def torch_cuda(self) -> str | None:
        """The CUDA that torch was built with: not the local toolkit, nor what the driver could run."""
        tag = self.torch and re.search(r"\+cu(\d+)(\d)$", self.torch)
        return self.get("torch_cuda") or (f"{tag[1]}.{tag[2]}" if tag else None)

    @property
    def python(self) -> str | None:
        version = self.get("python")
        return version and (version if "." in version else f"{version[0]}.{version[1:]}")  # Python311

    @cached_property
    def accelerator(self) -> Accelerator | None:
        if certain := "amd" if self.get("build") == "rocm" else certain_accelerator(self.openings):
            return certain
        listed = set(map(kind_of_gpu, self.all("gpu"))) if self.printed("gpu") else set()
        if "nvidia" in listed or any(map(self.get, ("driver", "driver_level", "capability"))):
            return "amd" if listed == {"amd"} else "nvidia"
        if self.printed("os") == "macos":
            return "apple"
        named = named_accelerator(self.openings)
        # A Mac that is only mentioned, in a report from another system, is not where the program runs.
        return None if named == "apple" and (self.printed("os") or self.get("os") == "windows") else named

    @cached_property
    def gfx_targets(self) -> set[str]:
        """As they are stated, or else by the names of the AMD GPUs."""
        return {target.lower() for target in self.all("gfx")} or named_gfx(self.openings)

    @cached_property
    def environment(self) -> Environment:
        return environment_in(self.surroundings)

    def record(self) -> dict[str, Any]:
        return {
            "torch": self.torch,
            "torch_cuda": self.torch_cuda,
            "toolkit": self.get("toolkit"),
            "python": self.python,
            "os": self.get("os"),
            "gpus": self.all("gpu"),
            "driver": self.get("driver"),
            "packages": self.packages,
        }

    @cached_property
    def openings(self) -> str:
        """A long log says how and where it was started near the top, if at all."""
        return "\n".join(source.text[:_OPENING_CHARS] for source in self._sources)

    @cached_property
    def surroundings(self) -> str:
        """The openings, with what else shows where the program ran: the log's prefixes, and the repository.
        That is one word, so that it matches only a pattern which asks for it."""
        if not self._issue:
            return self.openings
        repository = re.sub(r"\W", "_", f"repository {self._issue.repo or ''}")
        return "\n".join([self.openings, *prefix_writers(self._issue.body[:_OPENING_CHARS]), repository])

    def _most_trusted(self, fact: str) -> Statement | None:
        if fact not in self._said:
            self._said[fact] = next(statements_of(fact, self._anchored), None) if self._anchored else None
        return self._said[fact]
