"""The bot in this process, with no queue, beside a fake GitHub."""

import pytest
import sqlalchemy as sa

from bot.app.configs import Configs
from bot.app.journal import Journal
from bot.app.settler import Settler
from bot.github.client import Client
from bot.github.pace import Pace
from bot.github.repository import Repository
from bot.manners.identity import Identity
from tests.app.harness import NO_KERNEL
from tests.fake_github.server import ACTIONS_TOKEN, FakeGitHub
from tests.fake_github.world import BOT


class _Diary(Journal):
    def __init__(self):
        super().__init__(sa.make_url("sqlite://"))

    def record(self, repository, number, plan):
        self.last = f"{plan.outcome} class={plan.class_id} reason={plan.reason}"
        super().record(repository, number, plan)


class Bot:
    """Each method ends with a look at the issue, and returns the decision."""

    def __init__(self, github, login, *, remembers):
        self.github, self.login, self._remembers = github, login, remembers
        self.restart()

    def restart(self):
        """With its database lost."""
        self._journal = _Diary()
        self._settler = Settler(Configs(model=None), self._journal)

    def look(self, issue):
        if not self._remembers:
            self.restart()
        token = f"ghs_{issue.repo.installation}" if self.login == BOT else ACTIONS_TOKEN
        if self.login == BOT:
            self.github.tokens[token] = issue.repo.installation
        repository = Repository(Client(self.github.api_url, token, Pace({})), issue.repo.id, issue.repo.name)
        self._settler.settle(repository, issue.number, Identity(self.login))
        return self._journal.last

    def say(self, issue, text, author="maintainer"):
        issue.comment(text, author)
        return self.look(issue)

    def rewrite(self, issue, body):
        issue.rewrite(body)
        return self.look(issue)


@pytest.fixture(scope="module")
def running():
    with FakeGitHub() as fake:
        yield fake


@pytest.fixture
def github(running):
    yield running
    for kept in (running.repos, running.faults, running.calls, running.graphql_errors):
        kept.clear()


@pytest.fixture
def repo(github):
    return github.repo()


@pytest.fixture
def bot(github):
    return Bot(github, BOT, remembers=True)


@pytest.fixture
def action(github):
    return Bot(github, "github-actions[bot]", remembers=False)


@pytest.fixture
def answered(bot, repo):
    issue = repo.open("Crash", NO_KERNEL)
    assert bot.look(issue).startswith("commented")
    return issue
