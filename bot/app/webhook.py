"""The HTTP side of the App: checks a delivery's signature, stores a job and answers at once."""

import hashlib
import hmac
import json
import logging
import threading
from collections.abc import Callable
from urllib.parse import unquote_plus

from flask import Flask, request

from bot.app.events import ACTIONS, IssueEvent
from bot.app.jobs import Job
from bot.errors import TriageError

MAX_BODY_BYTES = 25 * 2**20  # GitHub sends nothing larger.
log = logging.getLogger(__name__)


def create_webhook_app(secret: str, store: Callable[[Job], None], check_health: Callable[[], None]) -> Flask:
    """`store` and `check_health` raise TriageError, with a message that anybody may read."""
    app = Flask(__name__, static_folder=None)
    one_at_a_time = threading.Lock()  # Parsing takes several times a body's size, and gains nothing from threads.
    app.register_error_handler(TriageError, lambda error: _answer(503, str(error)))

    @app.get("/healthz")
    def health() -> tuple[dict[str, str], int]:
        check_health()
        return _answer(200, "ok")

    @app.post("/webhook")
    def webhook() -> tuple[dict[str, str], int]:
        if not _is_signed(secret):
            log.warning("Refused a delivery that is not signed with WEBHOOK_SECRET")
            return _answer(401, "the signature does not match")

        name = request.headers.get("X-GitHub-Event", "")
        try:
            with one_at_a_time:
                event = _read_event(name)
        except (ValueError, RecursionError):
            return _answer(400, "the body is not this event's JSON payload")
        if event is None:
            return _answer(200, "ignored: not an event about an issue")

        repo, number = event.repository, event.issue.number
        reason = event.why_ignored(name)
        if reason or event.installation is None:
            reason = reason or "it was not sent to an App"
            log.info('%s#%d ignored event=%s reason="%s"', repo.full_name, number, name, reason)
            return _answer(200, f"ignored: {reason}")
        store(Job(event.installation.id, repo.id, repo.full_name, number))
        return _answer(202, "queued")

    return app


def _is_signed(secret: str) -> bool:
    """Reads the listener's buffer piece by piece, so that a stranger's body is never in memory."""
    body = request.environ["wsgi.input"]
    digest = hashlib.file_digest(body, lambda: hmac.new(secret.encode(), digestmod="sha256"))
    body.seek(0)
    given = request.headers.get("X-Hub-Signature-256", "")
    return hmac.compare_digest(f"sha256={digest.hexdigest()}".encode(), given.encode())


def _read_event(name: str) -> IssueEvent | None:
    body = request.stream.read()
    is_form = body.startswith(b"payload=")
    payload = json.loads(unquote_plus(body.removeprefix(b"payload=").decode()) if is_form else body)
    return IssueEvent.model_validate(payload) if name in ACTIONS else None


def _answer(status: int, message: str) -> tuple[dict[str, str], int]:
    return {"status": message}, status
