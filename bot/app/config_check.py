"""Shows a broken config to the maintainers, as a failed check on the newest commit of the default branch."""

import logging

from bot.advice.markdown import code_span
from bot.github.errors import Refused
from bot.github.repository import Repository
from bot.rulebook.document import ConfigError, Problem

_NAME = "torch-triage config"
_BROKEN = "The config is broken, so the bot writes nothing on issues"
_MAX_LINE = 500
log = logging.getLogger(__name__)


class ConfigCheck:
    def __init__(self) -> None:
        self._failed: dict[int, tuple[str, str]] = {}  # By repository id: the commit, and what was said there.

    def fail(self, repository: Repository, error: ConfigError) -> None:
        lines = [f"- {code_span(_shown(problem)[:_MAX_LINE])}" for problem in error.problems]
        summary = "\n".join([*dict.fromkeys(lines), "", "`triage rules check` tries the file before you commit it."])
        try:
            commit = repository.head()
            if self._failed.get(repository.id) != (commit, summary):
                repository.report_check(commit, _NAME, passed=False, title=_BROKEN, summary=summary)
                self._failed[repository.id] = commit, summary
        except Refused as refusal:
            log.warning("%s cannot be told of its broken config without Checks: write. %s", repository.name, refusal)

    def clear(self, repository: Repository) -> None:
        """Mending a file in another repository leaves the failed commit the newest."""
        if failed := self._failed.pop(repository.id, None):
            try:
                repository.report_check(failed[0], _NAME, passed=True, title="The config has been mended", summary="")
            except Refused as refusal:
                log.warning("%s keeps its failed check. %s", repository.name, refusal)


def _shown(problem: Problem) -> str:
    """A mistake quotes its file, and another repository's may be private."""
    is_elsewhere = ":" in problem.source
    return f"{problem.source}:{problem.line}: a mistake in this file" if is_elsewhere else str(problem)
