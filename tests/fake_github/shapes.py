"""GitHub's objects, padded with the fields that its description requires and we never read."""

import itertools
from datetime import UTC, datetime, timedelta

URL = "https://github.example/unused"
ids = itertools.count(1000)


def timestamp(**ago):
    return f"{datetime.now(UTC) - timedelta(**ago):%Y-%m-%dT%H:%M:%SZ}"


def _padding(urls="", nulls=""):
    addresses = {f"{name}_url": URL for name in urls.split()}
    return {"id": next(ids), "node_id": "N", "url": URL, **addresses, **dict.fromkeys(nulls.split())}


def _dated(**ago):
    return {"created_at": timestamp(**ago), "updated_at": timestamp(**ago)}


def user(login):
    urls = """avatar events followers following gists html organizations received_events repos starred
        subscriptions"""
    kind = "Bot" if login.endswith("[bot]") else "User"
    return _padding(urls, "gravatar_id") | {"login": login, "type": kind, "site_admin": False}


def edit(body, at):
    return {"editedAt": at, "deletedAt": None, "diff": body}


def app(app_id, slug):
    named = {"id": app_id, "slug": slug, "name": slug, "owner": user("acme"), "permissions": {}, "events": []}
    return _padding("external html", "description") | _dated() | named


def installation(installation_id, **ago):
    padding = _padding("access_tokens html repositories", "account single_file_name suspended_by suspended_at")
    app = {"app_id": 1, "app_slug": "app", "permissions": {}, "events": []}
    target = {"target_id": 1, "target_type": "Organization", "repository_selection": "all"}
    return padding | _dated(**ago) | app | target | {"id": installation_id}


def repository(repo_id, full_name):
    urls = """archive assignees blobs branches collaborators comments commits compare contents contributors
        deployments downloads events forks git_commits git_refs git_tags hooks html issue_comment issue_events
        issues keys labels languages merges milestones notifications pulls releases stargazers statuses
        subscribers subscription tags teams trees clone git ssh svn"""
    counts = """forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count
        network_count subscribers_count"""
    flags = "fork private archived disabled has_downloads has_projects has_wiki has_pages has_discussions"
    owner, name = full_name.split("/")
    return (
        _padding(urls, "description homepage language mirror_url license")
        | _dated()
        | dict.fromkeys(counts.split(), 0)
        | dict.fromkeys(flags.split(), False)
        | {"id": repo_id, "name": name, "full_name": full_name, "owner": user(owner), "has_issues": True}
        | {"default_branch": "main", "pushed_at": timestamp()}
    )


def issue(number, title, body, author, **ago):
    padding = _padding("comments events html labels", "assignee closed_at milestone")
    state = {"state": "open", "locked": False, "author_association": "NONE"}
    return padding | _dated(**ago) | state | {"number": number, "title": title, "body": body, "user": user(author)}


def pull_request():
    return dict.fromkeys(["diff_url", "html_url", "patch_url", "url"])


def comment(body, author, **ago):
    return (
        _padding("html")
        | _dated(**ago)
        | {"body": body, "user": user(author), "author_association": "NONE", "minimized": None}
    )


def label(name, color="ededed", description=None):
    padding = _padding(nulls="archived_at archived_by")
    return padding | {"name": name, "color": color, "description": description, "default": False}


def collaborator(login, role, base_role):
    ladder = ["read", "triage", "write", "maintain", "admin"]
    rank = ladder.index(base_role) if base_role in ladder else -1
    rights = {name: at <= rank for at, name in enumerate(["pull", "triage", "push", "maintain", "admin"])}
    return user(login) | {"role_name": role, "permissions": rights}


def label_event(event, label, actor):
    padding = _padding(nulls="commit_id commit_url performed_via_github_app")
    named = {"name": label["name"], "color": label["color"]}
    return padding | {"event": event, "label": named, "actor": user(actor), "created_at": timestamp()}


def reaction(content, login):
    return _padding() | {"content": content, "user": user(login), "created_at": timestamp()}


def reaction_totals(reactions):
    kinds = ["+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket"]
    totals = {kind: sum(content == kind for content, _ in reactions) for kind in kinds}
    return {"url": URL, "total_count": len(reactions), **totals}


def file(path, size, encoding, content):
    links = {"_links": {"git": None, "html": None, "self": URL}}
    named = {"type": "file", "name": path, "path": path, "sha": "0", "size": size}
    return _padding("git html download") | links | named | {"encoding": encoding, "content": content}


def commit(sha):
    details = {"url": URL, "author": None, "committer": None, "message": "", "comment_count": 0}
    tree = {"tree": {"sha": sha, "url": URL}}
    return _padding("html comments", "author committer") | {"sha": sha, "commit": details | tree, "parents": []}


def check_run(given):
    padding = _padding("html details", "external_id started_at completed_at check_suite app")
    output = {"text": None, "annotations_count": 0, "annotations_url": URL} | given["output"]
    return padding | given | {"status": "completed", "output": output, "pull_requests": []}
