"""The part of a config that describes the project: its packages, its torch, its GPUs and its image."""

import re
from typing import Annotated

from packaging.specifiers import SpecifierSet
from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema

from bot.compat.gpus import find_gpu, parse_capability
from bot.compat.tables import tables
from bot.compat.versions import Number
from bot.facts.project import Project
from bot.report.libraries import normalised
from bot.rulebook.fields import FactName, Link, Many, Regex, VersionRange
from bot.rulebook.schema import Strict


def _package(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w.-]{0,60}", name, re.ASCII):
        raise ValueError(f"{name!r} is not one package's name; for several, write [first, second]")
    return normalised(name)


def _capability(given: object) -> Number:
    written = re.fullmatch(r"(?:sm_?)?(\d\d?\.?\d)", str(given).lower())
    capability = parse_capability(written[1]) if written else (gpu := find_gpu(str(given))) and gpu.capability
    if not capability or capability not in tables().architectures:
        raise ValueError(f"{given!r} is neither a compute capability such as 7.5 nor one GPU's name such as T4")
    return capability


def _cuda(given: object) -> Number:
    if not (toolkit := tables().toolkit(str(given))):
        raise ValueError(f"{given!r} is not a CUDA version such as 12.8")
    return toolkit.cuda


def _image_word(text: str) -> str:
    if not re.fullmatch(r"\w[\w./:-]{0,200}", text, re.ASCII):
        raise ValueError(f"{text!r} is not an image's name or tag")
    return text


_TEXT = WithJsonSchema({"type": ["string", "number"]})
ImageWord = Annotated[str, AfterValidator(_image_word)]


class Image(Strict):
    name: ImageWord = Field(description="Without a tag, as acme/serve.")
    tags: dict[Annotated[Number, PlainValidator(_cuda), _TEXT], ImageWord] = Field({}, description="By CUDA version.")


class Profile(Strict):
    torch: VersionRange = Field(default_factory=SpecifierSet, description="The versions that may be advised.")
    install_docs: Link | None = Field(None, description="Instructions to link instead of a pip command.")
    packages: Annotated[Many[Annotated[str, AfterValidator(_package)]], Field(max_length=100)] = Field(
        [], description="The project's own distributions. Each becomes a version fact."
    )
    facts: Annotated[dict[FactName, Regex], Field(max_length=100)] = Field(
        {}, description="Facts of your own: a name, and a pattern whose first group is its value."
    )
    environment_command: Annotated[str, Field(max_length=200)] | None = Field(
        None, description="The command that prints the project's environment."
    )
    oldest_gpu: Annotated[Number, PlainValidator(_capability), _TEXT] | None = Field(
        None, description="The oldest supported GPU, by name or by compute capability."
    )
    image: Image | None = Field(None, description="The project's container image.")
    footer: Annotated[str, Field(max_length=500)] | None = Field(None, description="The last line of every comment.")

    @property
    def project(self) -> Project:
        return Project(
            torch=self.torch,
            install_docs=self.install_docs,
            packages=tuple(self.packages),
            facts=self.facts,
            environment_command=self.environment_command,
            oldest_gpu=self.oldest_gpu,
            image=self.image.name if self.image else None,
            image_tags=self.image.tags if self.image else {},
            footer=self.footer,
        )
