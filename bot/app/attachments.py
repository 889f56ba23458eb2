"""Reads a thread together with its reporter's attachments, when its text gives no diagnosis."""

import hashlib
from functools import cache, partial

from bot.advice.triager import Triager
from bot.advice.verdict import Verdict
from bot.app.attachment_fetcher import Fetcher
from bot.attachments.links import AttachmentLink, links_in
from bot.github.attachments import Uploads
from bot.github.errors import Unavailable
from bot.github.models import Thread
from bot.github.repository import Repository
from bot.manners.conversation import Conversation
from bot.manners.marker import Basis, Marker
from bot.report.issue import Issue

MAX_LINKS = 8


class ConversationWithFiles(Conversation):
    def __init__(
        self, thread: Thread, triager: Triager, repository: Repository, fetcher: Fetcher, config_version: str
    ) -> None:
        super().__init__(thread, self._triage_with_attachments)
        self._config = triager.config
        self._repository = repository
        self._fetcher = fetcher
        self._config_version = config_version
        self._links = self._find_links()
        # Not `cached_property`: on Python 3.11 all instances share its lock, so one download would stop every job.
        self._fetched = cache(partial(fetcher.fetch, repository, thread.issue.number, self._links))
        self._basis = cache(self._find_basis)
        self._triage_once = cache(triager.triage)

    @property
    def basis(self) -> Basis | None:
        return self._basis()

    def verdict(self, as_class: str | None = None) -> Verdict:
        """Raises Unavailable rather than say that there is no diagnosis, while a download may yet succeed."""
        verdict = super().verdict(as_class)
        if not verdict.class_id and self.basis and self._fetched().trouble:
            raise Unavailable(self._fetched().trouble)
        return verdict

    def would_read_again(self, marker: Marker) -> bool:
        is_forgotten = not all(self._fetcher.remembers(self._repository, link) for link in self._links)
        return is_forgotten and marker.basis == self.basis

    def lacks_file_of(self, marker: Marker) -> bool:
        if not (marker.basis and self.basis):
            return False
        return any(_digest(link.url) in marker.basis.files for link in self._links if link not in self._fetched().read)

    def _triage_with_attachments(self, issue: Issue, *, as_class: str | None = None) -> Verdict:
        """`issue` may be the thread as it was earlier, with fewer links."""
        if not as_class and self.basis:
            read = self._fetched().read
            issue = issue._replace(attachments=tuple(file for link in links_in(issue) for file in read.get(link, ())))
        return self._triage_once(issue, as_class=as_class)

    def _find_basis(self) -> Basis | None:
        if not self._links:
            return None
        text = Conversation(self.thread, self._triage_once).verdict()
        if text.class_id or text.timeouts:
            return None
        context = _digest(f"{text.facts.record()} {self._config_version}")
        return Basis(files=tuple(_digest(link.url) for link in self._links), context=context)

    def _find_links(self) -> list[AttachmentLink]:
        """Of too many, the first and the last: the report's own, and those that answer a request."""
        if not self._config.attachments:
            return []
        links = list(filter(Uploads(self._repository.api_url).holds, links_in(self._report(self._visible))))
        del links[MAX_LINKS // 2 : -MAX_LINKS // 2]
        return links


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
