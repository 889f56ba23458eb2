"""Runs `triage` as a real process against the fake GitHub."""

import contextlib
import hmac
import json
import os
import re
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
import uuid
from pathlib import Path

import psycopg
import requests

BIN = Path(sys.executable).parent
ROOT = Path(__file__).parents[2]

# Failures that the shipped rules know. The first only gets a label.
OUT_OF_MEMORY = "```\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB\n```"
NO_KERNEL = "```\nRuntimeError: CUDA error: no kernel image is available for execution on the device\n```"
MISSING_DLL = (
    "```\n>>> import torch\nOSError: [WinError 126] The specified module could not be found. Error loading "
    '"C:\\Python311\\Lib\\site-packages\\torch\\lib\\fbgemm.dll" or one of its dependencies.\n```'
)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def wait_for_answers(*issues):
    wait_until(lambda: all(issue.labels for issue in issues))
    assert [len(issue.comments_by()) for issue in issues] == [1] * len(issues)


def old_issue(repo):
    """Too old for the sweep, so only its stored job can answer it."""
    return repo.open("Crash", NO_KERNEL, days=4)


@contextlib.contextmanager
def held_at(github, method, path_end, times=1):
    """Carry the next such requests out and keep their replies back. Yields the list of those that are held."""
    held, release = [], threading.Event()

    def hold(call):
        if call.method == method and call.path.endswith(path_end) and len(held) < times:
            held.append(call)
            release.wait()

    github.before_reply = hold
    try:
        yield held
    finally:
        release.set()


@contextlib.contextmanager
def full_disk(server):
    """No file of the server's can be written to."""
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@contextlib.contextmanager
def read_only(postgres_url):
    """As in a failover: connections are cut, and those made meanwhile stay read-only."""
    name = postgres_url.rpartition("/")[2]
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        admin.execute(f"SELECT pg_terminate_backend(pid) FROM {others}")
        try:
            yield
        finally:
            admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(github, **settings):
    """Nothing of the developer's own settings, and GitHub on loopback."""
    base = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "200", "BROWSER": "true"}
    return base | {"GITHUB_API_URL": github.api_url, "TRIAGE_HOST": "127.0.0.1"} | settings


def app_settings(github):
    return {"APP_ID": str(github.app_id), "PRIVATE_KEY": github.pem, "WEBHOOK_SECRET": github.secret}


def triage(*arguments, cwd, env):
    return subprocess.run([BIN / "triage", *arguments], cwd=cwd, env=env, capture_output=True, text=True, timeout=60)


@contextlib.contextmanager
def new_postgres_database(admin_url):
    name = f"triage_{uuid.uuid4().hex}"
    with psycopg.connect(admin_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{admin_url.rpartition('/')[0]}/{name}"
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Server:
    def __init__(self, github, folder, *, command=("triage", "serve"), **settings):
        self.github, self.folder, self._command = github, folder, command
        self.port = port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.env = environment(github, PORT=str(port), **app_settings(github) | settings)
        self._log = folder / f"server-{port}.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, failure, *_):
        self.kill()
        if failure:
            print(self.log[-5000:])

    def start(self, *, wait=True):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self.folder, env=self.env, stdout=log, stderr=log, start_new_session=True
            )
        if wait:
            wait_until(self._is_up)

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def run(self, *arguments):
        return triage(*arguments, cwd=self.folder, env=self.env)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def health(self):
        return requests.get(f"{self.url}/healthz", timeout=30).status_code

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024

    def sql(self, statement, *values):
        """On its SQLite file."""
        with contextlib.closing(sqlite3.connect(self.folder / "triage.sqlite")) as db, db:
            return db.execute(statement, values).fetchall()

    def wait_until_idle(self):
        wait_until(lambda: not self.sql("SELECT 1 FROM triage_jobs_v2 WHERE due_at IS NOT NULL"))

    def post(self, event, body, **headers):
        signature = "sha256=" + hmac.new(self.github.secret.encode(), body, "sha256").hexdigest()
        standard = {
            "Content-Type": "application/json",
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": str(uuid.uuid5(uuid.NAMESPACE_OID, signature)),
            "X-Hub-Signature-256": signature,
        }
        return requests.post(f"{self.url}/webhook", body, headers=standard | headers, timeout=10)

    def send(self, event, payload):
        return self.post(event, json.dumps(payload).encode())

    def deliver(self, issue, action="opened", comment=None):
        """Send the event, wait until its job has ended, and return the decision's log line."""
        return self.settle(issue, *issue.payload(action, comment))

    def settle(self, issue, event, payload):
        decided = len(self.decisions(issue))
        assert self.send(event, payload).status_code == 202
        return wait_until(lambda: self.decisions(issue)[decided:])[-1]

    def say(self, issue, text, author="maintainer"):
        return self.deliver(issue, "created", issue.comment(text, author))

    def decisions(self, issue):
        names = "|".join([issue.repo.name, *issue.repo.former_names])
        return re.findall(rf"(?:{names})#{issue.number} (\w+ class=.*)", self.log)

    def _is_up(self):
        assert self.process.poll() is None, self.log
        with contextlib.suppress(requests.ConnectionError):
            return self.health
