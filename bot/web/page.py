"""The first-run page: paste an issue, and perhaps a config, and see what the bot would do."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from flask import Flask, Response, render_template, request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge, UnsupportedMediaType

from bot.advice.triager import Triager
from bot.attachments.errors import NotRead, Unreadable
from bot.attachments.reader import MAX_FILE_BYTES, read_attachment
from bot.diagnosis.check import check_config
from bot.errors import TriageError
from bot.report.issue import Attachment, Issue
from bot.rulebook.config import config_from
from bot.rulebook.document import ConfigError, Document, Problem
from bot.web.markdown import render_html
from bot.web.wording import fact_lines, place_of

MAX_REQUEST_BYTES = MAX_FILE_BYTES
_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Pasted(BaseModel):
    title: str = ""
    body: str = ""
    repo: str = ""
    config: str = ""
    attachments: tuple[Attachment, ...] = ()


class TriedConfig(NamedTuple):
    triager: Triager | None  # None if the App could not load it either.
    problems: list[Problem]  # What `triage rules check` would say.


def create_preview_app(model: Path | None) -> Flask:
    app = Flask(__name__)
    # The Host check keeps out web sites that point their own name at this machine.
    app.config.update(TRUSTED_HOSTS=["localhost", "127.0.0.1", "[::1]"], MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    app.jinja_env.globals.update(render_html=render_html, fact_lines=fact_lines, place_of=place_of)

    @lru_cache(maxsize=4)
    def try_config(text: str) -> TriedConfig:
        try:
            document = Document(text, "triage.yml")
            config = config_from(document)
            return TriedConfig(Triager(config, model), list(check_config(document, config)))
        except ConfigError as error:
            return TriedConfig(None, list(error.problems))

    try_config("")  # A bad model fails at start-up, not at the first paste.
    examples = yaml.safe_load(Path(__file__).with_name("examples.yml").read_bytes())

    @app.get("/")
    def page() -> str:
        return render_template("page.html", examples=examples)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/diagnose")
    def diagnose() -> str:
        pasted = _pasted()
        triager, problems = try_config(pasted.config)
        repo = pasted.repo.strip(" /").removeprefix("https://github.com/") or None
        issue = Issue(pasted.title, pasted.body, repo, attachments=pasted.attachments)
        is_blank = not (issue.title.strip() or issue.body.strip() or issue.attachments)
        verdict = triager.triage(issue, explain=True) if triager and not is_blank else None
        return render_template("result.html", problems=problems, verdict=verdict, config=triager and triager.config)

    @app.post("/read")
    def read() -> list[dict[str, Any]]:
        """A file is read once. The page keeps its text, and sends that with each change."""
        name = request.args.get("name", "file")
        try:
            return [part._asdict() for part in read_attachment(name, _body("application/octet-stream"))]
        except (Unreadable, NotRead) as error:
            raise BadRequest(str(error)) from error

    @app.after_request
    def forbid_outside_content(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        return response

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        too_large = isinstance(error, RequestEntityTooLarge)
        message = f"This is over {MAX_REQUEST_BYTES >> 20} MiB." if too_large else error.description
        return Response(message, error.code, mimetype="text/plain")

    @app.errorhandler(TriageError)
    def explain_failure(error: TriageError) -> Response:
        return Response(str(error), 500, mimetype="text/plain")

    return app


def _pasted() -> Pasted:
    try:
        return Pasted.model_validate_json(_body("application/json"))
    except ValidationError as error:
        raise BadRequest("Send a JSON object whose title, body and config are text.") from error


def _body(mimetype: str) -> bytes:
    """Other sites' forms cannot send these types, and their scripts may not."""
    if request.mimetype != mimetype:
        raise UnsupportedMediaType(f"Send {mimetype}.")
    return request.get_data()
