"""Slow, idle and large requests, and the addresses that the server listens on."""

import contextlib
import http.client
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from tests.app.harness import Server, old_issue

LARGEST = 25 * 2**20


@pytest.mark.parametrize("sent", [b"", b"POST /web", b"POST /webhook HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"])
def test_more_stalled_connections_than_there_is_room_for_block_no_delivery(server, repo, sent):
    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, 2048), ceiling))
    with contextlib.ExitStack() as stack:
        for _ in range(1100):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(sent)
        assert server.deliver(old_issue(repo)).startswith("commented")


def test_unsigned_bodies_are_never_in_memory(github, tmp_path, linux):
    body = b" " * LARGEST
    with Server(github, tmp_path) as server, ThreadPoolExecutor(16) as senders:
        before = server.peak_megabytes
        statuses = senders.map(lambda _: requests.post(f"{server.url}/webhook", body).status_code, range(16))
        assert set(statuses) == {401}
        assert server.peak_megabytes - before < 25


def test_the_largest_body_is_taken_and_a_larger_one_is_refused_unread(server):
    assert server.post("ping", b"{}".ljust(LARGEST)).status_code == 200
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/webhook", headers={"Content-Length": LARGEST + 1})
        assert connection.getresponse().status == 413


def test_a_connection_is_kept_alive(server):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.auto_open = False
        connection.connect()
        for _ in range(2):
            connection.request("GET", "/healthz")
            assert b"ok" in connection.getresponse().read()


def test_by_default_it_listens_on_ipv4_and_ipv6(github, tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with Server(github, tmp_path, TRIAGE_HOST="") as server, requests.Session() as direct:
        direct.trust_env = False
        assert direct.get(f"http://[::1]:{server.port}/healthz").ok


def test_it_does_not_fork(server, linux):
    """On macOS, the first look-up of a proxy can crash a forked process."""
    assert len(list(Path(f"/proc/{server.process.pid}/task").iterdir())) > 16  # The workers are its own threads.


def test_a_port_in_use_is_named(server):
    assert server.run("serve").stderr.startswith(f"Error: Cannot listen on port {server.port}")
