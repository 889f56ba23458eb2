"""The HTTP side of the App: checks a delivery's signature, stores a job and answers at once."""

import hmac
import json
import logging
from collections.abc import Callable

from flask import Flask, request

from bot.app.events import ACTIONS, IssueEvent
from bot.app.jobs import Job

MAX_PAYLOAD_BYTES = 25 * 2**20  # GitHub sends nothing larger.
log = logging.getLogger(__name__)


def create_webhook_app(secret: str, store: Callable[[Job], None]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_PAYLOAD_BYTES, MAX_FORM_MEMORY_SIZE=MAX_PAYLOAD_BYTES)

    @app.get("/healthz")
    def health() -> tuple[dict[str, str], int]:
        return _answer(200, "ok")

    @app.post("/webhook")
    def webhook() -> tuple[dict[str, str], int]:
        body = request.get_data()
        expected = "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()
        if not hmac.compare_digest(expected.encode(), request.headers.get("X-Hub-Signature-256", "").encode()):
            log.warning("Refused a delivery that is not signed with WEBHOOK_SECRET")
            return _answer(401, "the signature does not match")

        name = request.headers.get("X-GitHub-Event", "")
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
        try:
            store(Job(event.installation.id, repo.id, repo.full_name, number))
        except Exception:
            log.exception("%s#%d could not be stored", repo.full_name, number)
            return _answer(503, "the job could not be stored")
        return _answer(202, "queued")

    return app


def _answer(status: int, message: str) -> tuple[dict[str, str], int]:
    return {"status": message}, status
