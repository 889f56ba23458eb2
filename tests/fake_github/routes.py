"""The fake's endpoints, under the paths of GitHub's description."""

import base64
import hashlib
import math
import secrets
from operator import itemgetter
from urllib.parse import urlencode

from flask import Blueprint, abort, g, jsonify, make_response, redirect, request

from tests.fake_github import shapes

api = Blueprint("api", __name__)
REPO = "/repos/<owner>/<repo>"
ISSUE = f"{REPO}/issues/<int:issue_number>"
COMMENT = f"{REPO}/issues/comments/<int:comment_id>"


def refuse(status, message, **details):
    abort(make_response({"message": message, **details}, status))


def _moved(old, new):
    location = request.url.replace(old, new, 1)
    abort(redirect(location, 301 if request.method == "GET" else 307))


def find(owner, repo, issue_number=None, comment_id=None, **_):
    """Put what the path names in `g`, or answer as GitHub does when it has moved or gone."""
    name = f"{owner}/{repo}"
    known = [r for r in g.github.repos if name in (r.name, *r.former_names)]
    is_public_file = known and not known[-1].private and request.endpoint == "api.contents"
    if not known or not (is_public_file or g.installation in (None, known[-1].installation)):
        refuse(404, "Not Found")
    g.repo = known[-1]
    if g.repo.name != name:
        _moved(name, g.repo.name)
    if issue_number:
        g.issue = g.repo.issues.get(issue_number) or refuse(404, "Not Found")
        if g.issue.deleted:
            refuse(410, "This issue was deleted")
        if target := g.issue.transferred_to:
            _moved(f"{name}/issues/{issue_number}", f"{target.repo.name}/issues/{target.number}")
    if comment_id:
        found = [(i, c) for i in g.repo.issues.values() for c in i.comments if c["id"] == comment_id]
        g.issue, g.comment = found[0] if found else refuse(404, "Not Found")


def _page(items, shape=lambda item: item, key=None):
    size, page = min(request.args.get("per_page", 30, int), 100), request.args.get("page", 1, int)
    shown = [shape(item) for item in items[(page - 1) * size : page * size]]
    response = jsonify({"total_count": len(items), key: shown} if key else shown)
    if page * size < len(items):
        pages = {"next": page + 1, "last": math.ceil(len(items) / size)}
        links = (
            f'<{request.base_url}?{urlencode({**request.args, "page": n})}>; rel="{rel}"' for rel, n in pages.items()
        )
        response.headers["Link"] = ", ".join(links)
    return response


def _since(fields):
    return fields["updated_at"] >= request.args.get("since", "")


def _react(target):
    g.issue.reactions[target].add((request.json["content"], g.login))
    return shapes.reaction(request.json["content"], g.login), 201


@api.get("/app")
def app():
    return shapes.app(g.github.app_id, "torch-triage")


@api.post("/app-manifests/<code>/conversions")
def convert(code):
    if not g.github.manifests.pop(code, None):
        refuse(404, "Not Found")
    credentials = {
        "pem": g.github.pem,
        "webhook_secret": g.github.secret,
        "client_id": "",
        "client_secret": "",
    }
    return app() | credentials, 201


@api.get("/app/installations")
def installations():
    return _page(list(g.github.installations.values()))


@api.post("/app/installations/<int:installation_id>/access_tokens")
def mint(installation_id):
    if installation_id not in g.github.installations:
        refuse(404, "Not Found")
    token = f"ghs_{g.github.app_id}_{secrets.token_urlsafe()}.{secrets.token_urlsafe()}"
    g.github.tokens[token] = installation_id
    return {"token": token, "expires_at": shapes.timestamp(hours=-1)}, 201


@api.get("/installation/repositories")
def repositories():
    installed = [repo.json() for repo in g.github.repos if repo.installation == g.installation]
    return _page(installed, key="repositories")


@api.get(REPO)
def repository(**_):
    return g.repo.json()


@api.get(f"{REPO}/contents/<path:path>")
def contents(path, **_):
    if g.repo.files.get(path) is None:
        refuse(404, "Not Found")
    data = g.repo.files[path].encode()
    encoded = ("base64", base64.encodebytes(data).decode()) if len(data) <= 2**20 else ("none", "")
    response = jsonify(shapes.file(path, len(data), *encoded))
    response.set_etag(hashlib.sha256(data).hexdigest(), weak=True)
    return response.make_conditional(request)


@api.get(f"{REPO}/commits")
def commits(**_):
    return _page([shapes.commit(g.repo.head)])


@api.post(f"{REPO}/check-runs")
def create_check(**_):
    g.repo.checks.append(request.json)
    return shapes.check_run(request.json), 201


@api.get(f"{REPO}/collaborators/<username>/permission")
def permission(username, **_):
    user = g.repo.collaborator(username)
    held = (
        name for name, right in [("admin", "admin"), ("write", "push"), ("read", "pull")] if user["permissions"][right]
    )
    return {"permission": next(held, "none"), "role_name": user["role_name"], "user": user}


@api.get(f"{REPO}/collaborators")
def collaborators(**_):
    return _page(list(g.repo.roles), g.repo.collaborator)


@api.get(f"{REPO}/labels")
def labels(**_):
    return _page(list(g.repo.labels.values()))


@api.get(f"{REPO}/labels/<path:name>")
def label(name, **_):
    return g.repo.labels.get(name.lower()) or refuse(404, "Not Found")


@api.post(f"{REPO}/labels")
def create_label(**_):
    if request.json["name"].lower() in g.repo.labels:
        refuse(422, "Validation Failed")
    g.repo.label(request.json["name"]).update(request.json)
    return g.repo.label(request.json["name"]), 201


@api.get(f"{REPO}/issues")
def issues(**_):
    state = request.args.get("state", "open")
    found = [i for i in g.repo.issues.values() if not (i.deleted or i.transferred_to) and _since(i.fields)]
    found = [issue for issue in found if state in ("all", issue.fields["state"])]
    return _page(found if request.args.get("direction") == "asc" else found[::-1], lambda issue: issue.json())


@api.get(f"{REPO}/issues/comments")
def all_comments(**_):
    since = request.args.get("since", "")
    found = [(c, i) for i in g.repo.issues.values() for c in i.comments if c["updated_at"] >= since]
    order = itemgetter("created_at", "id") if "sort" in request.args else itemgetter("id")
    found.sort(key=lambda pair: order(pair[0]))
    return _page(found[: g.repo.list_ends_after], lambda pair: pair[1].comment_json(pair[0]))


@api.get(ISSUE)
def issue(**_):
    return g.issue.json()


@api.get(f"{ISSUE}/events")
def events(**_):
    return _page(g.issue.events)


@api.get(f"{ISSUE}/comments")
def comments(**_):
    return _page(g.issue.comments, g.issue.comment_json)


@api.post(f"{ISSUE}/comments")
def post_comment(**_):
    if g.issue.fields["locked"]:
        refuse(403, "Unable to create comment because issue is locked.")
    if len(request.json["body"]) > 65536:
        refuse(422, "Body is too long (maximum is 65536 characters)")
    return g.issue.comment_json(g.issue.comment(request.json["body"], g.login)), 201


@api.patch(COMMENT)
def edit_comment(**_):
    g.comment.update(body=request.json["body"], updated_at=shapes.timestamp())
    return g.issue.comment_json(g.comment)


@api.delete(COMMENT)
def delete_comment(**_):
    g.issue.comments.remove(g.comment)
    return "", 204


@api.post(f"{ISSUE}/labels")
def add_labels(**_):
    for name in request.json["labels"]:
        if g.repo.label(name)["archived_at"]:
            refuse(422, "Validation Failed", errors=[{"resource": "Label", "code": "invalid", "value": name}])
    for name in request.json["labels"]:
        g.issue.add_label(name, g.login)
    return g.issue.json()["labels"]


@api.delete(f"{ISSUE}/labels/<path:name>")
def remove_label(name, **_):
    if name.lower() not in map(str.lower, g.issue.labels):
        refuse(404, "Label does not exist")
    g.issue.remove_label(name, g.login)
    return g.issue.json()["labels"]


@api.get(f"{ISSUE}/reactions")
def reactions(**_):
    wanted = [pair for pair in g.issue.reactions[None] if pair[0] == request.args.get("content", pair[0])]
    return _page([shapes.reaction(*pair) for pair in wanted])


@api.get(f"{COMMENT}/reactions")
def comment_reactions(comment_id, **_):
    return _page([shapes.reaction(*pair) for pair in g.issue.reactions[comment_id]])


@api.post(f"{ISSUE}/reactions")
def react_to_issue(**_):
    return _react(None)


@api.post(f"{COMMENT}/reactions")
def react_to_comment(comment_id, **_):
    return _react(comment_id)
