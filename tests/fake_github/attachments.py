"""The fake's uploads, on its own origin as on Enterprise Server. An address redirects to one that is signed."""

import re
import secrets
import uuid
from dataclasses import dataclass, field

from flask import Response, abort, redirect, request

from tests.fake_github import shapes


@dataclass
class Upload:
    url: str
    data: bytes
    private: bool = False  # Only an image can be had then, by the link in a report's HTML.
    status: int = 200
    moved_to: str | None = None
    requests: int = 0
    downloads: int = 0
    signature: str = field(default_factory=secrets.token_hex)

    def __str__(self):
        return f"![Image]({self.url})" if "/assets/" in self.url else f"[{self.url.rpartition('/')[2]}]({self.url})"


class FakeUploads:
    def __init__(self, github):
        self._github = github
        self._uploads = {}
        self.before_download = lambda upload: None

    def image(self, data, **how):
        return self._add(f"assets/{uuid.uuid4()}", data, how)

    def file(self, name, data, **how):
        return self._add(f"files/{next(shapes.ids)}/{name}", data, how)

    def serve(self, app):
        app.get("/user-attachments/<path:path>")(self._download)
        app.after_request(self._render)

    def _add(self, path, data, how):
        origin = self._github.api_url.removesuffix("/api/v3")
        self._uploads[path] = Upload(f"{origin}/user-attachments/{path}", data, **how)
        return self._uploads[path]

    def _download(self, path):
        if "Authorization" in request.headers:
            self._github.violations.append(f"a token was sent for {path}")
        upload = self._uploads.get(path) or abort(404)
        upload.requests += 1
        if request.args.get("jwt") != upload.signature:
            return abort(404) if upload.private else redirect(upload.moved_to or f"?jwt={upload.signature}")
        self.before_download(upload)
        if upload.status != 200:
            abort(upload.status)
        upload.downloads += 1
        return Response(upload.data, content_type="application/octet-stream")

    def _render(self, response):
        if request.headers.get("Accept") == "application/vnd.github.full+json" and response.status_code == 200:
            reply = response.json
            for item in reply if isinstance(reply, list) else [reply]:
                item["body_html"] = re.sub(r"!\[\w*\]\(\S+/(assets/[\w-]+)\)", self._signed_image, item["body"] or "")
            response.data = response.json_module.dumps(reply)
        return response

    def _signed_image(self, found):
        upload = self._uploads[found[1]]
        return f'<img src="{upload.url}?jwt={upload.signature}">'
