"""Goes through a repository's open issues by the usual manners, but for age. Safe to stop and to repeat."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from time import sleep
from typing import NamedTuple

from bot.advice.triager import Triager
from bot.app.attachment_fetcher import Fetcher
from bot.app.configs import Configs
from bot.app.journal import Journal
from bot.app.settler import Settler
from bot.github.errors import Refused
from bot.github.models import Comment, GitHubIssue, Thread, issue_number
from bot.github.patience import is_outage, patiently
from bot.github.repository import Repository
from bot.manners.identity import Identity
from bot.manners.labels import Labels
from bot.manners.plan import Outcome, Plan, skip
from bot.terminal import counted

HOURLY_WRITES = {3600: 300}  # Of the installation's 500, so that the server can still answer new issues.
_TRIES_OF_A_FILE = 3  # Fewer, so that one broken attachment does not end the run.
_MAX_COMMENT_PAGES = 900  # A rate limit starts the list again, and a workflow's token has 1,000 requests an hour.
_MAX_REFUSALS = 3  # In a row: it is then the permissions, and not the issues.


class Visit(NamedTuple):
    issue: GitHubIssue
    plan: Plan
    was_refused: bool = False


class Backfill:
    def __init__(self, repository: Repository, me: Identity, configs: Configs, report: Callable[[str], None]) -> None:
        self._repository = repository
        self._me = me
        self._configs = configs
        self._settler = Settler(configs, Journal(), Fetcher(tries=_TRIES_OF_A_FILE))
        self._patiently = patiently(is_outage, report)
        self._report = report

    def run(
        self, triager: Triager | None, since: datetime, limit: int | None, seconds_a_write: float | None
    ) -> Iterator[Visit]:
        """Newest first. It writes only if given a pace, and then by the repository's own config."""
        triager = triager or self._patiently(self._configs.load, self._repository)
        issues = self._patiently(lambda: list(islice(self._repository.open_issues(since), limit)))
        comments = self._patiently(self._all_comments, issues)
        refusals = 0
        for issue in issues:
            try:
                plan = self._patiently(self._glance, issue, comments, triager)
                if plan is None:
                    plan = self._visit(issue.number, triager, write=seconds_a_write is not None)
                    refusals = 0
            except Refused as refusal:
                if (refusals := refusals + 1) == _MAX_REFUSALS:
                    raise
                yield Visit(issue, skip(str(refusal)), was_refused=True)
            else:
                yield Visit(issue, plan)
                sleep(plan.writes * (seconds_a_write or 0))

    def _glance(self, issue: GitHubIssue, comments: dict[int, list[Comment]] | None, triager: Triager) -> Plan | None:
        """The plan, if it is plain from the listings that there is nothing to write.

        An issue's events could only hold the bot back, or show that a label there is its own.
        """
        labels = Labels(triager, issue.labels, self._repository)
        if any(labels.key(label.name) in labels.known for label in issue.labels):
            return None
        if comments is None and issue.comments:
            thread = Thread(issue, self._repository.comments_on(issue.number), events=[], watchers=[])
        else:
            thread = Thread(issue, (comments or {}).get(issue.number, []), events=[], watchers=[])
        plan = self._settler.decide(self._repository, thread, triager, self._me, now=None)
        return plan if plan.outcome is Outcome.SKIPPED and not plan.writes else None

    def _visit(self, number: int, triager: Triager, *, write: bool) -> Plan:
        plans = []
        for attempt in self._patiently:
            with attempt:
                thread = self._repository.thread(number)
                if write:  # A run can take hours, and a change of mode must stop it.
                    triager = self._configs.load(self._repository)
                plans.append(self._settler.decide(self._repository, thread, triager, self._me, now=None))
                if write:
                    self._settler.write(self._repository, thread, plans[-1], triager)
        return plans[0]  # A later one is what was left to do.

    def _all_comments(self, issues: list[GitHubIssue]) -> dict[int, list[Comment]] | None:
        """By issue, from the repository's one list; None if asking for each issue's takes fewer requests."""
        discussed = {issue.number: issue.created_at for issue in issues if issue.comments}
        if not discussed:
            return None
        since = min(discussed.values())
        if self._repository.count_comments(since) > 100 * min(len(discussed), _MAX_COMMENT_PAGES):
            return None
        self._report(f"Reading the comments on {counted(len(discussed), 'issue')}")
        comments = defaultdict(list)
        for comment in self._repository.comments(since):
            if (number := issue_number(comment.issue_url)) in discussed:
                comments[number].append(comment)
        return comments
