"""Measures the server against the fake GitHub: python -m benchmarks.deliveries

`TEST_POSTGRES_URL`, which .ci/services.sh exports, adds the run of two servers over PostgreSQL. Needs Linux.
"""

import contextlib
import math
import os
import random
import resource
import signal
import socket
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import click

from tests.app.harness import NO_KERNEL, Server, full_disk, new_postgres_database, read_only, wait_until
from tests.fake_github.server import FakeGitHub
from tests.fake_github.world import Issue

BODY = "Collecting a-package-that-installs-well\n" * 200 + NO_KERNEL  # 8 KB


@contextlib.contextmanager
def running(count: int = 1, **settings: Any) -> Iterator[tuple[FakeGitHub, list[Server]]]:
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


def add_faults(github: FakeGitHub, dice: random.Random) -> None:
    """Half of the 502s come after the call was carried out."""
    github.latency, github.token_lag = 0.01, 1
    github.fail("", times=math.inf, when=lambda: dice.random() < 0.05)
    github.fail("", times=math.inf, when=lambda: dice.random() < 0.05 / 0.95, stored=True)
    github.fail(r"GET .*/issues/\d*0$", 404, times=math.inf, when=lambda: dice.random() < 0.05)
    github.fail("POST /app/", 401, times=math.inf, when=lambda: dice.random() < 0.2)
    github.fail("POST .*/comments", 422, errors=[{"code": "abuse", "message": "was submitted too quickly"}])


def disturb(servers: list[Server], turn: int) -> None:
    """Every turn ends in a kill. Some first take the database away, or freeze a server past its holds."""
    victim, postgres = servers[turn % len(servers)], servers[0].env.get("DATABASE_URL")
    if turn % 10 == 3:
        with read_only(postgres) if postgres else full_disk(victim):
            time.sleep(4)
    if turn % 10 == 6 and postgres:
        victim.process.send_signal(signal.SIGSTOP)
        time.sleep(12)
        victim.process.send_signal(signal.SIGCONT)
        time.sleep(1)
    victim.kill()
    victim.start()


@contextlib.contextmanager
def stalled_clients(server: Server, count: int) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.sendall(b"POST /webhook HTTP/1.1\r\nContent-Length: 99999\r\n\r\n" + b" " * 60_000)
        yield


def chaos(title: str, count: int = 1, deliveries: int = 1000, kills: int = 20, **settings: str) -> None:
    """Each server is killed with jobs in hand. The last outage has no restart after it."""
    dice = random.Random(1)
    with running(count, **settings) as (github, servers):
        add_faults(github, dice)
        issues, started, unanswered = open_issues(github, deliveries), time.monotonic(), []
        batch = deliveries // kills
        for turn in range(kills):
            with stalled_clients(servers[0], 50):
                for index in range(turn * batch, (turn + 1) * batch):
                    servers[index % count].send(*issues[index].payload()).raise_for_status()
            time.sleep(dice.uniform(0, 2))
            unanswered.append(sum(not issue.labels for issue in issues[: (turn + 1) * batch]))
            disturb(servers, turn)
        time.sleep(2)
        with read_only(settings["DATABASE_URL"]) if settings else full_disk(servers[0]):
            time.sleep(4)
        with contextlib.suppress(AssertionError):
            wait_until(lambda: all(issue.labels for issue in issues), seconds=300)
        seconds = time.monotonic() - started
        time.sleep(15)  # A double could still be on its way, once a hold has lapsed.
        lost = sum(not (issue.comments and issue.labels) for issue in issues)
        cleared_away = len(github.calls_to("DELETE .*/comments"))
        doubled = sum(len(issue.comments) > 1 for issue in issues) + cleared_away
        failed = sum(call.status in (401, 422, 502) for call in github.calls)
        click.echo(
            f"{title}: {deliveries} deliveries, {kills} kills"
            f" (with {min(unanswered)} to {max(unanswered)} jobs open), {failed} of {len(github.calls)} calls"
            f" failed: {lost} lost, {doubled} doubled, {seconds:.0f} s"
        )
        if lost or doubled:
            raise SystemExit(1)


def fairness() -> None:
    """How long an installation waits for its comment while others keep the server busy."""
    slow_rules = ", ".join(f"{{id: r{n}, title: Slow, match: 'job (a|aa)+ fail{n}\\d', fix: Wait.}}" for n in range(6))
    slow_body = "".join(f"RuntimeError: job {'a' * 60} x fail{n}0\n" for n in range(6))
    for title, installations, jobs, config, body, latency in [
        ("300 jobs of one installation", 1, 300, None, BODY, 0.05),
        ("300 jobs of 20 installations", 20, 15, None, BODY, 0.05),
        ("slow patterns", 1, 30, f"rules: [{slow_rules}]", slow_body, 0),
    ]:
        with running() as (github, (server,)):
            github.latency = latency
            for repo in (github.repo() for _ in range(installations)):
                repo.config = config
                for _ in range(jobs):
                    server.send(*repo.open("Crash", body, days=4).payload())
            waits = []
            for issue in open_issues(github, 4):
                sent = time.monotonic()
                server.deliver(issue)
                waits.append(github.calls_to(f"POST .*{issue.repo.name}/issues/1/comments")[0].at - sent)
            ((left,),) = server.sql("SELECT count(due_at) FROM triage_jobs_v2")
            click.echo(f"Behind {title}: at most {max(waits):.2f} s, with {left} still open")

    with running() as (github, (server,)):
        (issue,) = open_issues(github, 1)
        for _ in range(60):
            server.send(*issue.payload("edited"))
            time.sleep(0.05)
        server.wait_until_idle()
        click.echo(f"60 edits, 50 ms apart: {len(server.decisions(issue))} jobs")

        repo = github.repo()
        for _ in range(100):
            server.deliver(repo.open("Crash", BODY))
        server.wait_until_idle()
        server.kill()
        before = len(github.calls_to(repo.name))
        server.start()
        wait_until(lambda: f"Swept installation {repo.installation}" in server.log)
        server.wait_until_idle()
        click.echo(f"A sweep of 100 unchanged issues: {len(github.calls_to(repo.name)) - before} requests")


def memory(megabytes: int = 768) -> None:
    """The server's limits, all at once. The cap is on writable memory, and so counts every thread's stack."""
    capped = ("prlimit", f"--data={megabytes << 20}", "triage", "serve")
    largest = b"{}".ljust(25 * 2**20)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, 4096))
    with running(command=capped) as (github, (server,)), ThreadPoolExecutor(20) as senders:
        idle, issues = server.peak_megabytes, []
        for repo in (github.repo() for _ in range(16)):
            issues.append(repo.open("Crash", NO_KERNEL + "\nCollecting a-package" * 12_000, days=4))
            for _ in range(100):
                issues[-1].comment("word " * 13_000, "bystander")
        with stalled_clients(server, 1100):
            unsigned = [senders.submit(server.post, "ping", largest, **{"X-Hub-Signature-256": ""}) for _ in range(16)]
            signed = [senders.submit(server.post, "ping", largest) for _ in range(4)]
            for issue in issues:
                server.send(*issue.payload()).raise_for_status()
            statuses = Counter(sent.result().status_code for sent in unsigned + signed)
            wait_until(lambda: all(issue.labels for issue in issues), 90)
        click.echo(
            f"Under a cap of {megabytes} MiB: {idle:.0f} MiB resident at rest and {server.peak_megabytes:.0f} at most;"
            f" statuses {dict(statuses)}; {server.log.count('Traceback')} tracebacks"
        )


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
@click.argument("parts", nargs=-1, type=click.Choice(["latency", "intake", "fairness", "memory", "chaos"]))
def main(parts: tuple[str, ...]) -> None:
    """Run the named parts, or all."""
    os.environ.pop("GITHUB_OPENAPI", None)  # Checking replies would time the fake.
    if not parts or "latency" in parts:
        latency()
    if not parts or "intake" in parts:
        intake("SQLite")
    if not parts or "fairness" in parts:
        fairness()
    if not parts or "memory" in parts:
        memory()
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
