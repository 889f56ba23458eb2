"""What the installer printed around the failure, for the facts that are fields of it."""

from bot.facts.situation import Situation, once
from bot.report.installers import REACH, Demand, InstallerOutput
from bot.report.libraries import libraries


@once
def installer_output(s: Situation) -> InstallerOutput:
    if s.source.kind == "title":  # It names the error, and the body explains it.
        return InstallerOutput(s.source.text + s.case.report.body.text[:REACH], s.span[0])
    return InstallerOutput(s.source.text, s.span[0])


def is_installable(s: Situation, name: str) -> bool:
    """Only a name from the tables: the report's own could be a stranger's, and a screenshot's version misread."""
    return libraries().installable(name) == name and not s.source.is_blurred


def repeatable(s: Situation, demand: Demand | None) -> Demand | None:
    """The reporter's own request, if a command may ask for it again. A tagged build needs an index too."""
    return demand if demand and not demand.asker and is_installable(s, demand.name) and "+" not in str(demand) else None


def repinning(s: Situation, demand: Demand, requirement: str | None) -> str | None:
    """The commands that rewrite a line of the requirements file. A dependency's pin is not in that file."""
    if demand.asker or not requirement:
        return None
    return s.shell.replace_requirement(s.stated("requirements_file"), demand.spelling, requirement)
