"""Settles one issue: reads it as it is now, decides, and writes the difference. Safe to repeat."""

import logging
from contextlib import nullcontext
from datetime import UTC, datetime

from bot.advice.triager import Triager
from bot.app.attachment_fetcher import Fetcher
from bot.app.attachments import ConversationWithFiles
from bot.app.config_check import ConfigCheck
from bot.app.configs import Configs
from bot.app.journal import Journal
from bot.app.revision import revision
from bot.github.errors import Refused, ignoring
from bot.github.models import Thread
from bot.github.repository import Repository
from bot.manners.decide import Manners
from bot.manners.identity import Identity
from bot.manners.plan import Plan, skip
from bot.rulebook.document import ConfigError

log = logging.getLogger(__name__)


class Settler:
    def __init__(self, configs: Configs, journal: Journal, fetcher: Fetcher | None = None) -> None:
        self._configs = configs
        self._journal = journal
        self._fetcher = fetcher or Fetcher()
        self._config_check = ConfigCheck()

    def settle(self, repository: Repository, number: int, me: Identity) -> str | None:
        """Returns the revision of the issue that it settled, or None if the same one deserves another look.

        Raises Unavailable when it should be called again later, and Refused when that is of no use.
        """
        try:
            return self._settle(repository, number, me)
        except Refused as refusal:
            self._journal.record(repository, number, skip(str(refusal)))
            raise

    def _settle(self, repository: Repository, number: int, me: Identity) -> str | None:
        thread = repository.thread(number)
        try:
            triager = self._configs.load(repository)
        except ConfigError as error:
            log.warning("%s has a broken config: %r", repository.name, str(error))
            if not me.shared:  # The Action fails its run instead.
                self._config_check.fail(repository, error)
            self._journal.record(repository, number, skip("the config is broken"))
            return "with a broken config"
        config_version = self._configs.version(repository)
        self._config_check.clear(repository)
        plan = self.decide(repository, thread, triager, me, datetime.now(UTC))
        self.write(repository, thread, plan, triager)
        return revision(thread.issue, thread.comments, triager.config, config_version) if plan.is_final else None

    def decide(
        self, repository: Repository, thread: Thread, triager: Triager, me: Identity, now: datetime | None
    ) -> Plan:
        conversation = ConversationWithFiles(
            thread, triager, repository, self._fetcher, self._configs.version(repository)
        )
        commented_before = self._journal.has_commented(repository, thread.issue.number)
        return Manners(conversation, triager, me, repository).decide(now, commented_before=commented_before)

    def write(self, repository: Repository, thread: Thread, plan: Plan, triager: Triager) -> None:
        number = thread.issue.number
        # The comment goes first: a label of ours without it means that a person deleted it.
        if plan.body and plan.comment_id:
            repository.edit_comment(plan.comment_id, plan.body)
        elif plan.body:
            repository.post_comment(number, plan.body)
        try:
            _label(repository, number, plan, triager)
            for comment_id in plan.delete_comments:
                repository.delete_comment(comment_id)
            if plan.leave_trace:
                repository.watch(number)
            with ignoring(403) if thread.issue.locked else nullcontext():  # A lock may bar reactions too.
                for reaction in plan.reactions:
                    repository.react(*reaction)
        finally:  # The comment stands, even if the rest must be tried again.
            self._journal.record(repository, number, plan)


def _label(repository: Repository, number: int, plan: Plan, triager: Triager) -> None:
    for name in plan.create_labels:
        repository.create_label(name, *triager.label_style(name))
    if plan.signature:
        repository.add_labels(number, (plan.signature,))
    if plan.add_labels:
        repository.add_labels(number, plan.add_labels)
    for name in plan.remove_labels:
        repository.remove_label(number, name)
    if plan.signature:
        repository.remove_label(number, plan.signature)
