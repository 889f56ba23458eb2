"""Facts from the project's profile in its config."""

import re

from bot.compat.tables import tables
from bot.facts.failure import culprit
from bot.facts.machine import capability
from bot.facts.situation import Fact, Situation


def own_culprit(s: Situation) -> str | None:
    return name if (name := culprit(s)) in (*s.project.packages, s.case.report.repository) else None


def below_oldest_gpu(s: Situation) -> bool:
    gpu, oldest = capability(s), s.project.oldest_gpu
    return bool(gpu and oldest and gpu < oldest)


def in_image(s: Situation) -> bool:
    return bool(_tags_shown(s))


def right_image(s: Situation) -> str | None:
    """The tag for the newest CUDA that this driver and GPU can run, unless the reporter already has it."""
    machine = s.machine
    if not in_image(s) or machine.has_other_hardware or not (machine.driver or machine.gpus):
        return None
    fitting = [
        cuda
        for cuda in s.project.image_tags
        if (toolkit := tables().toolkits.get(cuda))
        and not (machine.driver and machine.driver < toolkit.full_driver("linux"))
        and all(gpu in toolkit.capabilities for gpu in machine.capabilities)
    ]
    # With the driver unknown, the oldest CUDA fits the most machines.
    tag = s.project.image_tags[(max if machine.driver else min)(fitting)] if fitting else None
    return f"{s.project.image}:{tag}" if tag and tag not in _tags_shown(s) else None


def _tags_shown(s: Situation) -> list[str]:
    """The tag of each mention of the project's image."""
    if not s.project.image:
        return []
    mention = re.compile(re.escape(s.project.image) + r":([\w.-]+)")
    return [tag.rstrip(".") for source in s.case.report.sources for tag in mention.findall(source.text)]


FACTS = {
    "torch_bounds": Fact("text", "The config's `torch`", lambda s: str(s.project.torch)),
    "install_docs": Fact("text", "The config's `install_docs`", lambda s: s.project.install_docs),
    "environment_command": Fact("text", "The config's `environment_command`", lambda s: s.project.environment_command),
    "own_culprit": Fact("text", "The `culprit`, if it is one of `packages` or has the repository's name", own_culprit),
    "oldest_gpu": Fact("version", "The config's `oldest_gpu`, as a capability", lambda s: s.project.oldest_gpu),
    "below_oldest_gpu": Fact("flag", "The reporter's GPU is older than that", below_oldest_gpu),
    "in_image": Fact("flag", "The report names a tag of the config's `image`", in_image),
    "right_image": Fact("text", "That image with the tag for this machine, if the reporter has another", right_image),
}
