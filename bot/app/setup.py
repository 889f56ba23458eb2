"""Registers the App through a page on this machine, and saves its credentials to `.env`."""

import json
import logging
import queue
import secrets
import threading
from collections.abc import Callable

from flask import Flask, Response, abort, make_response, render_template_string, request
from werkzeug.serving import make_server

from bot.app.events import ACTIONS
from bot.app.settings import ENV_FILE, AppSettings
from bot.errors import TriageError
from bot.github.client import PUBLIC_API
from bot.github.errors import GitHubError
from bot.github.manifest import Credentials, convert, manifest, registration_url

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Set up torch-triage</title>
<style>
  :root { color-scheme: light dark; font: 17px/1.5 system-ui }
  body { max-width: 34em; margin: 15vh auto; padding: 0 1em }
  button, a { display: inline-block; padding: .5em 1em; border: 0; border-radius: 6px; font: inherit;
              color: white; background: #1f883d; text-decoration: none; cursor: pointer }
</style>
{% if app %}
  <h1>The App is registered</h1>
  <p>Its credentials are in <code>.env</code>.
     Start <code>triage serve</code>, then choose its repositories.</p>
  <a href="{{ app.html_url }}/installations/new">Install the App</a>
{% else %}
  <h1>Set up torch-triage</h1>
  <p>The App will ask to write to issues, and to read files so that it can see
     <code>.github/triage.yml</code>.
     GitHub will send its events to <code>{{ hook }}</code>.</p>
  <form method="post" action="{{ action }}">
    <input type="hidden" name="manifest" value="{{ manifest }}"><button>Register on GitHub</button>
  </form>
{% endif %}
"""


def register(settings: AppSettings, public_url: str, org: str | None, show: Callable[[str], None]) -> Credentials:
    """Call `show` with the page's address, and wait until GitHub sends the browser back."""
    if settings.names_an_app:
        raise TriageError(f"An App is already set up here. To make another, take its settings out of {ENV_FILE}.")
    api_url = settings.api_url
    # GitHub gives the key only once, so learn now that there is somewhere private to keep it.
    ENV_FILE.touch(0o600)
    ENV_FILE.chmod(0o600)
    state = secrets.token_urlsafe()
    registered: queue.Queue[Credentials] = queue.Queue()
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def check_state() -> None:
        if not secrets.compare_digest(request.args.get("state", "").encode(), state.encode()):
            abort(400, "Open the address that `triage setup` printed.")

    @app.get("/")
    def start() -> str:
        fields = manifest(public_url, f"{address}/done", list(ACTIONS))
        action = registration_url(api_url, org, state)
        hook = fields["hook_attributes"]["url"]
        return render_template_string(_PAGE, action=action, manifest=json.dumps(fields), hook=hook)

    @app.get("/done")
    def done() -> Response:
        try:
            credentials = convert(api_url, request.args["code"])
        except GitHubError as error:
            abort(502, f"{error}. Reload this page to try again.")
        _save(credentials, api_url)
        response = make_response(render_template_string(_PAGE, app=credentials))
        response.call_on_close(lambda: registered.put(credentials))
        return response

    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # Its request log would show the code.
    server = make_server("127.0.0.1", 0, app, threaded=True)
    address = f"http://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    show(f"{address}/?state={state}")
    return registered.get()


def _save(credentials: Credentials, api_url: str) -> None:
    # One line each, which Procfile runners need.
    values = {
        "APP_ID": credentials.id,
        "PRIVATE_KEY": credentials.pem,
        "WEBHOOK_SECRET": credentials.webhook_secret or "",
        **({} if api_url == PUBLIC_API else {"GITHUB_API_URL": api_url}),
    }
    with ENV_FILE.open("a", encoding="utf-8") as file:
        file.write("\n" * bool(file.tell()) + "".join(f"{name}={json.dumps(v)}\n" for name, v in values.items()))
