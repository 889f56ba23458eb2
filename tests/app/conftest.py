"""A fake GitHub and a server process for the tests of one file, or for one test alone."""

import os
import sys

import pytest

from tests.app.harness import Server, new_postgres_database, wait_until
from tests.conftest import require
from tests.fake_github.server import FakeGitHub


@pytest.fixture
def github():
    with FakeGitHub() as fake:
        yield fake


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so each test takes a repository of its own."""
    with FakeGitHub() as fake, Server(fake, tmp_path_factory.mktemp("server")) as running:
        wait_until(lambda: fake.calls_to("GET /app/installations"))  # The first sweep has found nothing.
        yield running


@pytest.fixture
def repo(server):
    yield server.github.repo()
    violations, server.github.violations = server.github.violations, []
    assert not violations


@pytest.fixture
def linux():
    if sys.platform != "linux":
        pytest.skip("needs Linux, to limit and measure another process")


@pytest.fixture
def postgres():
    admin_url = require(os.environ.get("TEST_POSTGRES_URL"), "a PostgreSQL server in $TEST_POSTGRES_URL")
    with new_postgres_database(admin_url) as url:
        yield url
