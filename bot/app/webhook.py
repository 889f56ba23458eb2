"""The HTTP side of the App: checks a delivery's signature, stores a job and answers at once."""

import hashlib
import hmac
import json
import logging
from collections.abc import Callable

from flask import Flask, request

from bot.app.events import ACTIONS, IssueEvent
from bot.app.jobs import Job
from bot.errors import TriageError

MAX_BODY_BYTES = 25 * 2**20  # GitHub sends nothing larger.
log = logging.getLogger(__name__)


def create_webhook_app(secret: str, store: Callable[[Job], None], check_health: Callable[[], None]) -> Flask:
    """`store` and `check_health` raise TriageError, with a message that anybody may read."""
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_FORM_MEMORY_SIZE=MAX_BODY_BYTES)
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

        name, body = request.headers.get("X-GitHub-Event", ""), request.get_data()
        try:
            payload = json.loads(request.form.get("payload", body))
            if name not in ACTIONS:
                return _answer(200, "ignored: not an event about an issue")
            event = IssueEvent.model_validate(payload)
        except (ValueError, RecursionError):
            return _answer(400, "the body is not this event's JSON payload")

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


def _answer(status: int, message: str) -> tuple[dict[str, str], int]:
    return {"status": message}, status
