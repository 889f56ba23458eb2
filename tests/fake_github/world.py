"""What the fake holds, and what people do to it."""

from collections import defaultdict

from tests.fake_github import shapes

BOT = "torch-triage[bot]"


class Repo:
    def __init__(self, name, installation):
        self.id = next(shapes.ids)
        self.name = name
        self.former_names = []
        self.installation = installation
        self.private = False
        self.files = {}
        self.head = "a" * 40
        self.checks = []
        self.list_ends_after = 30_000  # Comments, in the list of all the repository's.
        self.issues = {}
        self.labels = {}
        self.roles = {"maintainer": "maintain", "triager": "triage", "reader": "read"}
        self.custom_roles = {}  # Each with the role that it is built on.

    @property
    def config(self):
        return self.files.get(".github/triage.yml")

    @config.setter
    def config(self, text):
        self.files[".github/triage.yml"] = text

    def open(self, title, body, author="reporter", **ago):
        number = len(self.issues) + 1
        self.issues[number] = Issue(self, shapes.issue(number, title, body, author, **ago))
        return self.issues[number]

    def rename(self, name):
        self.former_names.append(self.name)
        self.name = name

    def label(self, name):
        return self.labels.setdefault(name.lower(), shapes.label(name))

    def delete_label(self, name):
        """It leaves every issue, with no event."""
        spelt = self.labels.pop(name.lower())["name"]
        for issue in self.issues.values():
            issue.labels[:] = [other for other in issue.labels if other != spelt]

    def rename_label(self, name, new_name):
        """Events keep the old name."""
        label = self.labels[new_name.lower()] = self.labels.pop(name.lower())
        for issue in self.issues.values():
            issue.labels[:] = [new_name if other == label["name"] else other for other in issue.labels]
        label["name"] = new_name

    def archive_label(self, name):
        self.label(name).update(archived_at=shapes.timestamp(), archived_by=shapes.user("maintainer"))

    def collaborator(self, login):
        role = self.roles.get(login, "none")
        return shapes.collaborator(login, role, self.custom_roles.get(role, role))

    def json(self):
        return shapes.repository(self.id, self.name)


class Issue:
    def __init__(self, repo, fields):
        self.repo = repo
        self.number = fields["number"]
        self.fields = fields
        self.comments = []
        self.edits = []
        self.events = []
        self.labels = []
        self.reactions = defaultdict(set)  # Comment id, or None for the issue: (content, login).
        self.deleted = False
        self.transferred_to = None

    def rewrite(self, body, **ago):
        """GitHub lists edits newest first, and from the first edit on, the original text too."""
        self.edits = self.edits or [shapes.edit(self.fields["body"], self.fields["created_at"])]
        self.edits.insert(0, shapes.edit(body, shapes.timestamp(**ago)))
        self.edit(body=body)

    def edit(self, **fields):
        self.fields.update(fields, updated_at=shapes.timestamp())

    def comment(self, body, author="reporter", **ago):
        self.comments.append(shapes.comment(body, author, **ago))
        self.edit()
        return self.comments[-1]

    def hide(self, comment, reason="off-topic"):
        comment["minimized"] = {"reason": reason}

    def add_label(self, name, actor="maintainer"):
        label = self.repo.label(name)
        if label["name"] not in self.labels:
            self.labels.append(label["name"])
            self.events.append(shapes.label_event("labeled", label, actor))

    def remove_label(self, name, actor="maintainer"):
        label = self.repo.label(name)
        self.labels.remove(label["name"])
        self.events.append(shapes.label_event("unlabeled", label, actor))

    def comments_by(self, login=BOT):
        return [comment for comment in self.comments if comment["user"]["login"] == login]

    @property
    def answer(self):
        """The body of the bot's one comment."""
        (comment,) = self.comments_by()
        return comment["body"]

    def json(self):
        return self.fields | {
            "repository_url": f"{shapes.URL}/repos/{self.repo.name}",
            "labels": [self.repo.label(name) for name in self.labels],
            "comments": len(self.comments),
            "reactions": shapes.reaction_totals(self.reactions[None]),
        }

    def comment_json(self, comment):
        return comment | {
            "issue_url": f"{shapes.URL}/repos/{self.repo.name}/issues/{self.number}",
            "reactions": shapes.reaction_totals(self.reactions[comment["id"]]),
        }

    def payload(self, action="opened", comment=None):
        """The name and body of the webhook that GitHub would send now."""
        body = {
            "action": action,
            "issue": self.json(),
            "repository": self.repo.json(),
            "installation": {"id": self.repo.installation, "node_id": "N"},
            "sender": (comment or self.fields)["user"],
        }
        return ("issue_comment", body | {"comment": self.comment_json(comment)}) if comment else ("issues", body)
