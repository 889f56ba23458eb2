"""Settles one issue: reads it as it is now, decides, and writes the difference. Safe to repeat."""

import logging
from datetime import UTC, datetime
from functools import cache

from bot.advice.triager import Triager
from bot.app.config_check import ConfigCheck
from bot.app.configs import Configs
from bot.app.journal import Journal
from bot.github.errors import Refused
from bot.github.repository import Repository
from bot.manners.decide import Manners
from bot.manners.footprint import Identity
from bot.manners.plan import Plan, skip
from bot.rulebook.document import ConfigError

log = logging.getLogger(__name__)


class Settler:
    def __init__(self, configs: Configs, journal: Journal) -> None:
        self._configs = configs
        self._journal = journal
        self._config_check = ConfigCheck()
        self._created_labels: set[tuple[int, str]] = set()

    def settle(self, repository: Repository, number: int, me: Identity) -> None:
        """Raises Unavailable when it should be called again later, and Refused when that is of no use."""
        try:
            self._settle(repository, number, me)
        except Refused as refusal:
            self._journal.record(repository, number, skip(str(refusal)))
            raise

    def _settle(self, repository: Repository, number: int, me: Identity) -> None:
        thread = repository.thread(number)
        try:
            triager = self._configs.load(repository)
        except ConfigError as error:
            log.warning("%s has a broken config: %r", repository.name, str(error))
            if not me.shared:  # The Action fails its run instead.
                self._config_check.fail(repository, error)
            self._journal.record(repository, number, skip("the config is broken"))
            return
        self._config_check.clear(repository)
        manners = Manners(thread, triager, me, is_maintainer=cache(repository.can_triage))
        plan = manners.decide(datetime.now(UTC), commented_before=self._journal.has_commented(repository, number))

        # The comment goes first: a label of ours without it means that a person deleted it.
        if plan.body and plan.comment_id:
            repository.edit_comment(plan.comment_id, plan.body)
        elif plan.body:
            repository.post_comment(number, plan.body)
        try:
            self._label(repository, number, plan, triager)
            for comment_id in plan.delete_comments:
                repository.delete_comment(comment_id)
            if plan.watch:
                repository.watch(number)
            if plan.reaction:
                repository.react(*plan.reaction)
        finally:  # The comment stands, even if the rest must be tried again.
            self._journal.record(repository, number, plan)

    def _label(self, repository: Repository, number: int, plan: Plan, triager: Triager) -> None:
        for name in plan.add_labels:
            if (repository.id, name) not in self._created_labels:
                repository.create_label(name, *triager.label_style(name))
                self._created_labels.add((repository.id, name))
        if plan.add_labels:
            repository.add_labels(number, plan.add_labels)
        for name in plan.remove_labels:
            repository.remove_label(number, name)
