"""A stateful GitHub on loopback, laid out like Enterprise Server, with faults on request.

With $GITHUB_OPENAPI set, it checks every request and reply against that description.
"""

import json
import logging
import os
import re
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, g, make_response, redirect, request
from werkzeug.serving import make_server

from tests.fake_github import routes, shapes
from tests.fake_github.attachments import FakeUploads
from tests.fake_github.openapi import Description
from tests.fake_github.world import BOT, Repo

PREFIX = "/api/v3"
ACTIONS_TOKEN = "ghs_workflow.token"
_description = cache(Description)
_key = cache(lambda: rsa.generate_private_key(65537, 2048))


class Call(NamedTuple):
    method: str
    path: str
    status: int
    at: float


@dataclass
class Fault:
    """Answers the requests whose "METHOD path" matches, after carrying them out if `stored`."""

    pattern: str
    status: int = 502
    times: float = 1
    stored: bool = False
    message: str = "Server Error"
    errors: list = field(default_factory=list)
    headers: dict = field(default_factory=dict)
    when: Callable[[], bool] = lambda: True


class FakeGitHub:
    app_id = 41
    secret = "It's a Secret to Everybody"

    def __init__(self):
        self.repos, self.installations, self.tokens, self.manifests = [], {}, {}, {}
        self.calls, self.faults, self.violations = [], [], []
        self.uploads = FakeUploads(self)
        self.latency = 0
        self.graphql_errors = []
        self.token_lag = 0  # Seconds until every replica knows a new token.
        self.may_write = True  # The App's permission. A token keeps what it was when the token was minted.
        self._minted = {}
        self.before_reply = lambda call: None
        self.pem = (
            _key()
            .private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.TraditionalOpenSSL,
                serialization.NoEncryption(),
            )
            .decode()
        )
        self._description = os.environ.get("GITHUB_OPENAPI") and _description(os.environ["GITHUB_OPENAPI"])
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self._server = make_server("127.0.0.1", 0, self._flask(), threaded=True)
        self.api_url = f"http://127.0.0.1:{self._server.port}{PREFIX}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        assert not self.violations

    def repo(self, name=None, *, installed_days_ago=30):
        """A repository with an installation of its own."""
        number = next(shapes.ids)
        self.installations[number] = shapes.installation(number, days=installed_days_ago)
        self.repos.append(Repo(name or f"acme/vision-{number}", number))
        return self.repos[-1]

    def fail(self, pattern, status=502, **how):
        self.faults.append(Fault(pattern, status, **how))
        return self.faults[-1]

    def calls_to(self, pattern):
        return [call for call in self.calls if re.search(pattern, f"{call.method} {call.path}")]

    def writes(self, repo):
        return self.calls_to(f"^(?!GET).* /repos/{repo.name}/")

    def _flask(self):
        app = Flask(__name__)
        app.register_blueprint(routes.api, url_prefix=PREFIX)
        app.before_request(self._before)
        app.after_request(self._after)
        app.post("/settings/apps/new")(self._register)
        app.post("/organizations/<org>/settings/apps/new")(self._register)
        app.post("/api/graphql")(self._graphql)
        self.uploads.serve(app)
        return app

    def _graphql(self):
        """Knows one query: an issue's edits."""
        self._authenticate()
        if self.graphql_errors:
            return {"data": {"repository": None}, "errors": self.graphql_errors}
        asked = request.json["variables"]
        routes.find(asked["owner"], asked["name"], asked["number"])
        return {"data": {"repository": {"issue": {"userContentEdits": {"nodes": g.issue.edits}}}}}

    def _register(self, org=None):
        """The page where a person confirms a manifest."""
        code, manifest = secrets.token_hex(), json.loads(request.form["manifest"])
        self.manifests[code] = self.registered = {"org": org, **manifest}
        return redirect(f"{manifest['redirect_url']}?code={code}&state={request.args['state']}")

    def _before(self):
        g.github, g.path, g.fault = self, request.path.removeprefix(PREFIX), None
        if not request.blueprint:
            return None
        request.get_data()
        time.sleep(self.latency)
        for fault in self.faults:
            if fault.times > 0 and re.search(fault.pattern, f"{request.method} {g.path}") and fault.when():
                fault.times -= 1
                g.fault = fault
                break
        if g.fault and not g.fault.stored:
            return "", 500
        self._authenticate()
        if "repo" in request.view_args:
            routes.find(**request.view_args)
        return None

    def _authenticate(self):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        g.installation = self.tokens.get(token)
        g.login = "github-actions[bot]" if token == ACTIONS_TOKEN else BOT
        if re.match("/app(/|$)", g.path):
            try:
                claims = jwt.decode(token, _key().public_key(), ["RS256"], issuer=str(self.app_id))
                allowed = claims["exp"] <= time.time() + 600
            except jwt.InvalidTokenError:
                allowed = False
        else:
            is_public = not token and (request.method == "GET" or g.path.startswith("/app-manifests/"))
            allowed = is_public or g.installation or token == ACTIONS_TOKEN
        if not allowed:
            routes.refuse(401, "Bad credentials")
        known_from, may_write = self._minted.get(token, (0, True))
        if time.monotonic() < known_from:
            routes.refuse(401, "Bad credentials")
        if request.method != "GET" and request.blueprint and not may_write:
            routes.refuse(403, "Resource not accessible by integration")

    def _after(self, response):
        if request.path.startswith(PREFIX) and not request.blueprint:
            self.violations.append(f"{request.method} {g.path}: not served")
        if g.fault:
            details = {"errors": g.fault.errors} if g.fault.errors else {}
            response = make_response({"message": g.fault.message} | details, g.fault.status, g.fault.headers)
        elif self._description and request.blueprint:
            self._check(response)
        if g.path.endswith("/access_tokens") and response.status_code == 201:
            self._minted[response.json["token"]] = (time.monotonic() + self.token_lag, self.may_write)
        call = Call(request.method, g.path, response.status_code, time.monotonic())
        self.calls.append(call)
        self.before_reply(call)
        return response

    def _check(self, response):
        path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", request.url_rule.rule.removeprefix(PREFIX))
        errors = self._description.request_errors(path, request.method, request.args, request.get_json(silent=True))
        if response.status_code in (200, 201):
            errors += self._description.reply_errors(path, request.method, response.status_code, response.json)
        self.violations += [f"{request.method} {path}: {error}" for error in errors]
