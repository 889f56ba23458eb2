"""Every shape of dump gives the same issues, and damage costs only the damaged record."""

import csv
import gzip
import io
import json

import pytest

from bot.replay.dumps import DumpError, Reading, read_issues
from bot.replay.json_dump import MAX_RECORD_CHARS
from bot.replay.records import Expected
from bot.report.issue import Issue, Reply

ISSUES = [
    Issue("Café: it crashes, again", 'Log:\n\nRuntimeError: {"a": [1]}; "quoted"', "acme/vision", 9),
    Issue("No body", "", "acme/vision", 10),
    Issue("Third", "text", "acme/vision", 1203),
]
MILESTONE = {"number": 1, "title": "v1", "description": "The first release", "open_issues": 3}


def rest(issue):
    return {
        "url": f"https://api.github.com/repos/{issue.repo}/issues/{issue.number}",
        "html_url": f"https://github.com/{issue.repo}/issues/{issue.number}",
        "number": issue.number,
        "title": issue.title,
        "milestone": MILESTONE,
        "comments": 1,
        "body": issue.body or None,
    }


def graphql(issue):
    return {
        "number": issue.number,
        "title": issue.title,
        "bodyText": issue.body,
        "repository": {"nameWithOwner": issue.repo},
    }


def event(kind, **payload):
    return {"type": kind, "repo": {"name": "acme/vision"}, "payload": payload}


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def table(delimiter=",", header=("Repo", "Issue Number", "Issue Title", "Issue Body"), number="{}"):
    text = io.StringIO()
    rows = [(issue.repo, number.format(issue.number), issue.title, issue.body) for issue in ISSUES]
    csv.writer(text, delimiter=delimiter).writerows([header, *rows])
    return text.getvalue()


REST = [rest(issue) for issue in ISSUES]
OTHER = rest(Issue("Elsewhere", "Mentions it", "acme/other", 5))
JSON_SHAPES = {
    "array": json.dumps(REST, indent=2, ensure_ascii=False),
    "joined pages": json.dumps(REST[:2]) + json.dumps(REST[2:]) + "[]",
    "slurped pages": json.dumps([REST[:2], REST[2:], []]),
    "lines": lines(REST),
    "lines from Windows": lines(REST).replace("\n", "\r\n\r\n"),
    "joined files with marks": "".join(f"\ufeff{json.dumps(record)}" for record in REST),
    "search": lines([{"total_count": 3, "items": REST}, {"total_count": 3, "items": []}]),
    "graphql": json.dumps({"data": {"search": {"edges": [{"node": graphql(issue)} for issue in ISSUES]}}}),
    "keyed by number": json.dumps({record["number"]: record for record in REST}),
    "titled export": json.dumps({"title": "Export", "url": "https://example.com", "issues": REST}),
    "with timelines": lines({"issue": record, "events": [{"source": {"issue": OTHER}}]} for record in REST),
    "bare events": lines(
        event("IssuesEvent", issue={"number": number, "title": title, "body": body})
        for title, body, _, number, *_ in ISSUES
    ),
    "events": lines(
        [
            event("PushEvent", commits=[{"message": "Fix"}]),
            *(event("IssuesEvent", action="opened", issue=record) for record in REST),
            event("IssueCommentEvent", issue=REST[0], comment={"body": "Same here."}),
            event("ReleaseEvent", release={"name": "v1", "body": "Notes"}),
        ]
    ),
}
TABLE_SHAPES = {
    "commas": table(),
    "tabs": table("\t"),
    "semicolons announced": "sep=;\r\n" + table(";"),
    "title above, total below": "Issues by title,,,\r\n,,,\r\n" + table() + ",,,\r\nTotal,1222,,\r\n",
    "other headings": table(header=(" REPOSITORY ", "#", "Summary", "Description")),
    "thousands": table(number="#{:,}"),
    "decimals": table(number="{:.1f}"),
    "scientific": table(number="{:.3E}"),
}


@pytest.fixture
def read(tmp_path):
    """Read bytes or text as a dump: (entries, the faults' messages, the Reading)."""

    def read(content, name="dump"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        faults = []
        reading = Reading(on_fault=lambda message: faults.append(message.removeprefix(str(path))))
        return list(read_issues([path], reading)), faults, reading

    return read


def issues(entries):
    return [entry.issue for entry in entries]


@pytest.mark.parametrize("shape", [*JSON_SHAPES, *TABLE_SHAPES])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_every_shape_gives_the_same_issues(read, shape, encoding, pack):
    entries, faults, _ = read(pack((JSON_SHAPES | TABLE_SHAPES)[shape].encode(encoding)))
    assert (issues(entries), faults) == (ISSUES, [])


def test_a_folder_is_read_in_number_order_without_its_other_files(tmp_path):
    for record in REST:
        (tmp_path / f"{record['number']}.json").write_text(json.dumps(record))
    (tmp_path / "README.md").write_text("Notes")
    (tmp_path / "._9.json").write_bytes(b"\0\5\x16")
    assert issues(read_issues([tmp_path])) == ISSUES


def test_a_folder_without_dumps_says_so(tmp_path):
    with pytest.raises(DumpError, match=r"no \.json"):
        list(read_issues([tmp_path]))


def test_pull_requests_are_skipped_and_counted(read):
    plain = {"number": 1, "title": "Fix", "body": ""}
    pulls = [
        plain | {"pull_request": {"url": "x"}},
        plain | {"url": "https://github.com/acme/vision/pull/1"},
        plain | {"__typename": "PullRequest"},
        plain | {"isPullRequest": True},
        event("PullRequestEvent", pull_request=plain),
    ]
    not_pulls = [plain | {"pull_request": mark} for mark in (None, False, "False", {"url": None})]
    entries, faults, reading = read(lines(pulls + not_pulls))
    assert (len(entries), reading.pull_requests, faults) == (4, 5, [])


def test_no_expected_field_differs_from_null(read):
    labels = [{}, {"expected": None}, {"expected": "a", "also_ok": ["b", None]}]
    entries, _, _ = read(lines({"title": "t"} | label for label in labels))
    assert [entry.expected for entry in entries] == [None, Expected(None), Expected("a", ("b", None))]


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("https://api.github.com/repos/a/b/issues/7", "https://github.com/a/b/issues/7"),
        ("https://git.example.com/api/v3/repos/a/b/issues/7", "https://git.example.com/a/b/issues/7"),
        ("javascript:alert(1)", None),
    ],
)
def test_links_lead_to_the_web_page(read, given, url):
    (entry,), _, _ = read(lines([{"title": "t", "url": given}]))
    assert entry.url == url


@pytest.mark.parametrize(
    ("given", "day"),
    [
        ("2024-02-01T10:00:00Z", "2024-02-01"),
        ("2024/2/1", "2024-02-01"),
        ("01/02/2024", None),
        ("2024-02-31", None),
    ],
)
def test_dates_are_not_guessed(read, given, day):
    (entry,), _, _ = read(lines([{"title": "t", "createdAt": given}]))
    assert entry.created == day


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (json.dumps(REST[0])[:-30], "not valid JSON"),
        ('{"title": "t", "user":', "not valid JSON"),
        ("gh: Bad Gateway (HTTP 502)", "not valid JSON"),
        ('{"message": "API rate limit exceeded"}', "API rate limit exceeded"),
        ('{"title": "t", "body": ["a"]}', "`body` should be text"),
        ('{"title": "t", "number": "1.2E+05"}', "`number` should be a whole number"),
        (json.dumps(MILESTONE), "not an issue"),
        ("42", "not an issue"),
        ('{"title": "t", "a": ' + "[" * 100_000 + "]" * 100_000 + "}", "nested too deeply"),
        (json.dumps({"title": "t", "body": "x" * 2 * MAX_RECORD_CHARS}), "longer than 8 MiB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_is_reported_and_the_rest_go_on(read, bad, cause):
    entries, (fault,), _ = read(lines(REST[:1]) + bad + "\n" + lines(REST[1:]))
    assert issues(entries) == ISSUES
    assert fault.startswith(":2:")
    assert cause in fault


def test_neighbouring_bad_lines_are_each_reported(read):
    entries, faults, _ = read("oops\n{bad\n" + lines(REST), "dump.jsonl")
    assert issues(entries) == ISSUES
    assert [fault[:3] for fault in faults] == [":1:", ":2:"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("wrap", [list, lambda records: {"items": records, "pageInfo": {"next": None}}])
def test_a_broken_record_inside_an_array_costs_only_itself(read, indent, wrap):
    entries, faults, _ = read(json.dumps(wrap(REST), indent=indent).replace('"No body"', "No body"))
    assert issues(entries) == [ISSUES[0], ISSUES[2]]
    assert len(faults) == 1


def test_a_file_cut_between_records_is_not_taken_for_whole(read):
    entries, faults, _ = read(json.dumps(REST)[:-1])
    assert issues(entries) == ISSUES
    assert faults == [": the file ends before its last bracket: it was cut short"]


def test_a_cut_gzip_keeps_the_records_before_the_cut(read):
    entries, (fault,), _ = read(gzip.compress(lines(REST).encode())[:-4])
    assert issues(entries) == ISSUES
    assert "cut short" in fault


def test_an_envelope_larger_than_any_record_is_streamed(read):
    records = [{"number": number, "title": "t", "body": "x" * 100_000} for number in range(1, 200)]
    entries, faults, _ = read(json.dumps({"total": 199, "data": {"items": records}, "next": None}))
    assert ([entry.issue.number for entry in entries], faults) == (list(range(1, 200)), [])


@pytest.mark.parametrize("junk", ["[", '{"a":', '{"', "x\n", "1,"])
def test_endless_junk_is_given_up_on(read, junk):
    _, faults, _ = read(junk * 200_000, "dump.json")
    assert faults[-1].endswith("the rest of the file was not read")


def test_a_bad_row_is_reported_with_its_line(read):
    entries, faults, _ = read('title,body\na,"two\nlines"\nb,unquoted, comma\nc,"quote"d\ne,f\n')
    assert [entry.issue.title for entry in entries] == ["a", "e"]
    assert [fault[:3] for fault in faults] == [":4:", ":5:"]


@pytest.mark.parametrize(
    ("encoding", "title", "body"),
    [("cp1252", "Café", "Le module spécifié est introuvable."), ("gbk", "安装失败", "OSError: 找不到指定的模块。")],
)
@pytest.mark.parametrize("shape", ["title,body\n{},{}\n", '[{{"title": "{}", "body": "{}"}}]'])
def test_a_windows_code_page_is_read(read, shape, encoding, title, body):
    entries, faults, _ = read(shape.format(title, body).encode(encoding))
    assert (issues(entries), faults) == ([Issue(title, body)], [])


def test_a_line_cut_inside_a_character_garbles_no_other(read):
    line = '{"title": "安装失败"}\n'.encode()
    entries, faults, _ = read(line[:12] + b"\n" + line)
    assert (issues(entries), len(faults)) == ([Issue("安装失败", "")], 1)


ASKED = {"number": 1, "title": "t", "body": "b", "user": {"login": "Ann"}}
THREAD = [
    {"body": "Which log?", "user": {"login": "bo"}, "author_association": "MEMBER"},
    {"body": "This one.", "user": {"login": "ann"}, "author_association": "NONE"},
]
NODES = [
    {"body": said["body"], "author": said["user"], "authorAssociation": said["author_association"]} for said in THREAD
]


@pytest.mark.parametrize(
    "record",
    [
        ASKED | {"comments": THREAD},
        ASKED | {"comments": THREAD, "comments_count": 2},
        ASKED | {"comments": 2, "comments_data": THREAD},
        {"title": "t", "author": "ann", "comments": [said | {"user": said["user"]["login"]} for said in THREAD]},
        {"title": "t", "author": {"login": "ann"}, "comments": NODES},
        {"title": "t", "author": {"login": "ann"}, "comments": {"totalCount": 2, "nodes": NODES}},
        {"title": "t", "author": {"login": "ann"}, "comments": {"edges": [{"node": node} for node in NODES]}},
        {"issue": ASKED | {"comments": 2}, "comments": THREAD},
        {
            "issue": ASKED | {"comments": 2},
            "events": [{"event": "closed"}, *(s | {"event": "commented"} for s in THREAD)],
        },
    ],
)
def test_every_shape_of_thread_gives_the_same_replies(read, record):
    (entry,), _, _ = read(lines([record]))
    assert entry.issue.replies == (Reply("Which log?", False), Reply("This one.", True))
    assert (entry.by_members, entry.comments) == ((0,), 2)


@pytest.mark.parametrize("user", [None, {"login": "ghost"}])
def test_an_unknown_author_is_not_taken_for_the_reporter(read, user):
    (entry,), _, _ = read(lines([{"title": "t", "user": user, "comments": [{"body": "a", "user": user}, "b", None]}]))
    assert entry.issue.replies == (Reply("a", False), Reply("b", False))


@pytest.mark.parametrize(("content", "cause"), [(b"PK\x03\x04...", "save it as CSV"), (b"a,b\n1,2\n", "Title")])
def test_what_is_no_dump_is_named(read, content, cause):
    _, (fault,), _ = read(content)
    assert cause in fault


def test_by_default_a_bad_record_raises(tmp_path):
    (tmp_path / "dump.jsonl").write_text(lines(REST) + "oops\n")
    with pytest.raises(DumpError, match=r"dump\.jsonl:4: not valid JSON"):
        list(read_issues([tmp_path]))
