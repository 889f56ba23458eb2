"""Serves a Flask app with waitress, which gives a request a thread only once all of it has arrived."""

import logging
import resource
import signal
import socket
import threading
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from bot.errors import TriageError

_MAX_CONNECTIONS = 1000
_ANSWER_WITHIN = 6  # Seconds, for the requests in hand at a signal.


def listen(host: str | None, port: int) -> socket.socket:
    """With no host, on every address: some platforms route only IPv6, and some have none."""
    both = host in (None, "::", "[::]") and socket.has_dualstack_ipv6()
    address = (host or "").strip("[]")
    family = socket.AF_INET6 if both or ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        raise TriageError(f"Cannot listen on port {port}: {error.strerror}") from None


def serve_until_signal(app: Flask, listener: socket.socket, max_body_bytes: int = 2**30) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns whenever a request waits for a thread.
    most = _allow_connections()
    watched: dict[int, Any] = {}
    create_server(
        app,
        map=watched,
        sockets=[listener],
        threads=16,
        connection_limit=2 * most,  # Never reached: at its limit, waitress would stop accepting.
        channel_timeout=620,  # A router must be the one to close an idle connection, and some keep it 600 s.
        max_request_header_size=2**15,
        max_request_body_size=max_body_bytes + 1,
        inbuf_overflow=2**16,  # A larger body waits in a temporary file.
        recv_bytes=2**16,
    )
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    while not stopping.is_set():
        wasyncore.poll2(0.2, watched)
        if len(watched) > most:
            _close_oldest(watched)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl-C ends it at once, which loses nothing.
    del watched[listener.fileno()]
    listener.close()
    deadline = time.monotonic() + _ANSWER_WITHIN
    while any(channel.requests for channel in _channels(watched)) and time.monotonic() < deadline:
        wasyncore.poll2(0.05, watched)


def _allow_connections() -> int:
    """How many there are file descriptors for. Each may need a temporary file, and the jobs need some."""
    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 4 * _MAX_CONNECTIONS
    if 0 <= files < wanted:
        files = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
        return files // 4
    return _MAX_CONNECTIONS


def _close_oldest(watched: dict[int, Any]) -> None:
    unserved = (channel for channel in _channels(watched) if not channel.requests)
    if oldest := min(unserved, key=lambda channel: channel.creation_time, default=None):
        oldest.handle_close()


def _channels(watched: dict[int, Any]) -> list[HTTPChannel]:
    return [channel for channel in list(watched.values()) if isinstance(channel, HTTPChannel)]
