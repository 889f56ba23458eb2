"""What a repository's config says about the project itself."""

from collections.abc import Mapping
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from bot.compat.versions import Number
from bot.patterns.pattern import Pattern


class Project(NamedTuple):
    torch: SpecifierSet = SpecifierSet()
    install_docs: str | None = None
    packages: tuple[str, ...] = ()  # Its own distributions, normalised.
    facts: Mapping[str, Pattern] = {}
    environment_command: str | None = None
    oldest_gpu: Number | None = None  # A compute capability.
    image: str | None = None
    image_tags: Mapping[Number, str] = {}  # By CUDA version.
    footer: str | None = None
