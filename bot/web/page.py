"""The first-run page: paste an issue, and perhaps a config, and see what the bot would do."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import yaml
from flask import Flask, Response, render_template, request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge

from bot.advice.triager import Triager
from bot.errors import TriageError
from bot.report.issue import Issue
from bot.rulebook.config import Config, parse_config
from bot.rulebook.document import ConfigError
from bot.web.markdown import render_html

MAX_REQUEST_BYTES = 4 << 20
_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


def create_preview_app(model: Path | None) -> Flask:
    app = Flask(__name__)
    # The Host check keeps out web sites that point their own name at this machine.
    app.config.update(TRUSTED_HOSTS=["localhost", "127.0.0.1", "[::1]"], MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)

    @lru_cache(maxsize=4)
    def triager_for(config: str) -> Triager:
        return Triager(parse_config(config, "triage.yml") if config.strip() else Config(), model)

    triager_for("")  # A bad model fails at start-up, not at the first paste.
    examples = yaml.safe_load(Path(__file__).with_name("examples.yml").read_bytes())

    @app.get("/")
    def page() -> str:
        return render_template("page.html", examples=examples)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/diagnose")
    def diagnose() -> str:
        title, body, config = _pasted()
        issue = Issue(title, body)
        try:
            triager = triager_for(config)
        except ConfigError as error:
            return render_template("mistakes.html", mistakes=str(error).splitlines())
        verdict = triager.triage(issue, explain=True)
        return render_template(
            "verdict.html",
            verdict=verdict,
            comment=verdict.comment and render_html(verdict.comment),
            facts={name: value for name, value in verdict.facts.record().items() if value},
            mode=triager.config.mode,
            explanation=verdict.notes,
        )

    @app.after_request
    def forbid_outside_content(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        return response

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        too_large = isinstance(error, RequestEntityTooLarge)
        message = f"The text is over {MAX_REQUEST_BYTES >> 20} MiB." if too_large else error.description
        return Response(message, error.code, mimetype="text/plain")

    @app.errorhandler(TriageError)
    def explain_failure(error: TriageError) -> Response:
        return Response(str(error), 500, mimetype="text/plain")

    return app


def _pasted() -> list[str]:
    # Asking for JSON also stops other sites' forms from posting here.
    with suppress(RecursionError):
        if isinstance(fields := request.get_json(), dict):
            texts = [fields.get(name, "") for name in ("title", "body", "config")]
            if all(isinstance(text, str) for text in texts):
                return [text.encode(errors="replace").decode() for text in texts]  # No lone surrogates.
    raise BadRequest("Send a JSON object whose title, body and config are text.")
