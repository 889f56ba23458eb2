"""Measures the server against the fake GitHub: python -m benchmarks.deliveries

`TEST_POSTGRES_URL`, which .ci/services.sh exports, adds the run of two servers over PostgreSQL.
"""

import contextlib
import math
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from tests.app.harness import NO_KERNEL, Server, new_postgres_database, wait_until
from tests.fake_github.server import FakeGitHub
from tests.fake_github.world import Issue

BODY = "Collecting a-package-that-installs-well\n" * 200 + NO_KERNEL  # 8 KB


@contextlib.contextmanager
def running(count: int = 1, **settings: str) -> Iterator[tuple[FakeGitHub, list[Server]]]:
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        servers = [Server(github, Path(folder), TRIAGE_WRITE_PACING="off", **settings) for _ in range(count)]
        for server in servers:
            stack.enter_context(server)
        wait_until(lambda: len(github.calls_to("GET /app/installations")) == count)  # The first sweeps.
        yield github, servers


def open_issues(github: FakeGitHub, count: int) -> list[Issue]:
    """Older than the sweep looks, so that it cannot cover for a lost job."""
    repos = [github.repo() for _ in range(4)]
    return [repos[index % 4].open("Crash", BODY, days=4) for index in range(count)]


def chaos(title: str, count: int = 1, deliveries: int = 1000, kills: int = 20, **settings: str) -> None:
    """Each server is killed with jobs in hand. Half of the failing calls are carried out first."""
    dice = random.Random(1)
    with running(count, **settings) as (github, servers):
        github.latency = 0.01
        github.fail("", times=math.inf, when=lambda: dice.random() < 0.05)
        github.fail("", times=math.inf, when=lambda: dice.random() < 0.05 / 0.95, stored=True)
        issues, started, unanswered = open_issues(github, deliveries), time.monotonic(), []
        for index, issue in enumerate(issues, 1):
            servers[index % count].send(*issue.payload()).raise_for_status()
            if index % (deliveries // kills) == 0:
                time.sleep(dice.uniform(0, 0.2))
                unanswered.append(sum(not issue.labels for issue in issues[:index]))
                victim = servers[len(unanswered) % count]
                victim.kill()
                victim.start()
        with contextlib.suppress(AssertionError):
            wait_until(lambda: all(issue.labels for issue in issues), seconds=300)
        seconds = time.monotonic() - started
        wait_until(lambda: time.monotonic() - github.calls[-1].at > 3)  # A double could still be on its way.
        lost = sum(not (issue.comments and issue.labels) for issue in issues)
        cleared_away = len(github.calls_to("DELETE .*/comments"))
        doubled = sum(len(issue.comments) > 1 for issue in issues) + cleared_away
        failed = sum(call.status == 502 for call in github.calls)
        click.echo(
            f"{title}: {deliveries} deliveries, {len(unanswered)} kills"
            f" (with {min(unanswered)} to {max(unanswered)} jobs open), {failed} of {len(github.calls)} calls"
            f" failed: {lost} lost, {doubled} doubled, {seconds:.0f} s"
        )
        if lost or doubled:
            raise SystemExit(1)


def intake(title: str, rate: int = 50, seconds: int = 20, **settings: str) -> None:
    """Timed from when each delivery was due, so that a slow answer cannot hide the next one."""
    with running(**settings) as (github, (server,)), ThreadPoolExecutor(32) as senders:
        github.latency = 1
        deliveries = [issue.payload() for issue in open_issues(github, rate * seconds)]
        start = time.monotonic() + 0.1

        def send(index: int) -> float:
            due = start + index / rate
            time.sleep(max(due - time.monotonic(), 0))
            server.send(*deliveries[index]).raise_for_status()
            return (time.monotonic() - due) * 1000

        cuts = statistics.quantiles(senders.map(send, range(len(deliveries))), n=100)
        click.echo(
            f"{title}: {rate} webhooks a second, GitHub taking 1 s: p50 {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms"
        )


def latency(count: int = 40) -> None:
    with running() as (github, (server,)):
        waits, calls = [], []
        for issue in open_issues(github, count):
            before, sent = len(github.calls), time.monotonic()
            server.deliver(issue)
            waits.append(github.calls_to("POST .*/comments")[-1].at - sent)
            calls.append(len(github.calls) - before)
        click.echo(
            f"Empty queue: comment after {statistics.median(waits) * 1000:.0f} ms"
            f" and {statistics.median(calls):.0f} requests at the median;"
            f" an installation's first takes {calls[1]}"
        )

        retries = 8
        github.fail("POST .*/comments", times=1)
        waits = []
        for issue in open_issues(github, retries):
            github.faults[-1].times = 1
            server.deliver(issue)
            failed, again = github.calls_to("POST .*/comments")[-2:]
            waits.append(again.at - failed.at)
        click.echo(f"A comment that got a 502 is tried again after at most {max(waits):.1f} s ({retries} tries)")

        github.latency = 0.2
        server.send(*open_issues(github, 1)[0].payload())
        time.sleep(0.5)
        server.kill()
        restarted = time.monotonic()
        server.start(wait=False)
        resumed = wait_until(lambda: [c for c in github.calls_to(r"/issues/1$") if c.at > restarted + 0.3])
        click.echo(f"A killed job resumes {resumed[0].at - restarted:.1f} s after the restart")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["latency", "intake", "chaos"]))
def main(parts: tuple[str, ...]) -> None:
    """Run the named parts, or all."""
    os.environ.pop("GITHUB_OPENAPI", None)  # Checking replies would time the fake.
    if not parts or "latency" in parts:
        latency()
    if not parts or "intake" in parts:
        intake("SQLite")
    if not parts or "chaos" in parts:
        chaos("SQLite")
    if admin_url := os.environ.get("TEST_POSTGRES_URL"):
        if not parts or "intake" in parts:
            with new_postgres_database(admin_url) as url:
                intake("PostgreSQL", DATABASE_URL=url)
        if not parts or "chaos" in parts:
            with new_postgres_database(admin_url) as url:
                chaos("Two servers on PostgreSQL", count=2, DATABASE_URL=url)


if __name__ == "__main__":
    main()
