"""`triage discover`: what it groups, and that its drafts work as they are."""

import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.discovery.signatures import signatures
from bot.report.issue import Issue
from bot.report.report import Report
from tests.reports import NO_KERNEL

AFTERMATH = "RuntimeError: Engine process failed to start. See the log above."


def crash(error, title="It crashes", **more):
    log = f'Traceback (most recent call last):\n  File "run.py", line 3\n{error}\n{AFTERMATH}'
    return {"title": title, "body": f"```\n{log}\n```"} | more


ISSUES = [
    crash("ValueError: shard 3 of /home/ann/data/a.bin is corrupt after 1.5 GiB"),
    crash("[rank1]: app.LoadError: shard 12 of /mnt/b.bin is corrupt after 20 MiB", comments=9),
    crash("RuntimeError: worker error: shard 7 of C:\\Users\\Bo\\c.bin is corrupt after 3 GiB"),
    crash("KeyError: 'rope_theta'", title="KeyError: 'rope_theta'"),
    crash("KeyError: 'rope_theta'"),
    crash("OSError: this happened to one person only"),
    *[crash("TypeError: 'NoneType' object is not subscriptable")] * 4,
    *[crash("RuntimeError: plugin ABI 3 is not supported")] * 5,
]


@pytest.fixture
def drafts(triage, dump, plugin_config, tmp_path):
    (tmp_path / "drafts.yml").write_text(
        triage("discover", dump(ISSUES), "--config", plugin_config).stdout, encoding="utf-8"
    )
    return tmp_path / "drafts.yml"


def test_recurring_errors_become_drafts_and_boilerplate_does_not(drafts):
    shard, rope = yaml.safe_load(drafts.read_bytes())["rules"]
    assert shard["match"] == [r"shard [\d.]+ of \S+ is corrupt after"]
    assert (shard["mode"], shard["canonical"]) == ("shadow", "https://github.com/acme/vision/issues/2")
    assert len(shard["examples"]["match"]) == 3
    assert (rope["id"], rope["canonical"]) == (
        "keyerror-rope-theta",
        "https://github.com/acme/vision/issues/4",
    )
    assert "/home/ann" not in drafts.read_text(encoding="utf-8")


def test_drafts_pass_the_check_and_match_their_issues_in_shadow(triage, drafts):
    triage("rules", "check", drafts)
    out = triage("replay", "issues.jsonl", "--config", drafts, "--format", "jsonl").stdout
    records = [json.loads(line) for line in out.splitlines()]
    assert [record["number"] for record in records if record["shadow"]] == [1, 2, 3, 4, 5]
    assert not any(record["comment"] for record in records)


def test_the_issue_that_the_others_cite_is_canonical(triage, dump):
    error = "OSError: the cache folder is locked by another run"
    issues = [crash(error, comments=20), crash(error), crash(f"{error}\nSame as #2")]
    (rule,) = yaml.safe_load(triage("discover", dump(issues)).stdout)["rules"]
    assert rule["canonical"].endswith("/issues/2")


def test_no_draft_takes_a_message_that_a_shipped_rule_weighs(triage, dump):
    request = {"title": "Feature request: support my card", "body": NO_KERNEL}
    issues = [request] * 3 + [crash("OSError: the cache folder is locked by another run")] * 2
    rules = yaml.safe_load(triage("discover", dump(issues), "--top", "1").stdout)["rules"]
    assert [rule["match"] for rule in rules] == [["the cache folder is locked by another run"]]


def said(body, association="MEMBER"):
    return {"body": body, "user": {"login": association.lower()}, "author_association": association}


def test_a_specific_failure_with_an_answer_leads_and_brings_it(triage, dump):
    error, versions = "ValueError: the router has no handler for this path", "\ntorch=={}\n"
    thread = [said("Me too", "NONE"), said("Fixed in 1.4, see https://github.com/acme/vision/pull/77"), said("Thanks")]
    issues = [
        crash(error + versions.format("2.10.0"), comments=[said("Could you share your script?")]),
        crash(error + versions.format("2.9.1"), comments=thread),
        *[crash("RuntimeError: CUDA error: an illegal memory access was encountered", comments=thread)] * 20,
        *[crash("OSError: the cache folder is locked by another run")] * 4,
    ]
    done = triage("discover", dump(issues))
    router, cache, crashes = yaml.safe_load(done.stdout)["rules"]
    assert [rule["id"].split("-")[0] for rule in (router, cache, crashes)] == ["router", "cache", "illegal"]
    assert router["canonical"].endswith("/issues/2")
    assert "a member in #2: Fixed in 1.4, see acme/vision#77" in done.stdout
    assert "Affected: torch 2.9.1, 2.10.0" in done.stdout
    assert "Me too" not in done.stdout


def test_the_projects_own_version_is_shown(triage, dump, tmp_path):
    (tmp_path / "triage.yml").write_text("packages: [acme-serve]")
    issues = [crash(f"OSError: the cache folder is locked by another run\n\nacme-serve: 1.{n}") for n in (3, 2)]
    assert "acme-serve 1.2 to 1.3" in triage("discover", dump(issues), "--config", "triage.yml").stderr


def test_a_draft_lists_only_the_issues_that_it_matches(triage, dump):
    error = "OSError: the cache folder is locked by another run"
    elsewhere = {"title": "Feature request: explain the lock", "body": error}
    out = triage("discover", dump([crash(error), elsewhere, crash(error)])).stdout
    assert re.findall(r"#   \S+/issues/(\d)", out) == ["1", "3"]


def test_since_leaves_out_older_issues_and_says_so(triage, dump):
    days = ["2024-12-31", "2025-01-01", "2025-06-01", None]
    issues = [crash("OSError: the cache folder is locked by another run", created_at=day) for day in days]
    done = triage("discover", dump(issues), "--since", "2025-01-01")
    assert "2 issues, 2025-01-01 to 2025-06-01" in done.stdout
    assert "Left out 1 issue from before 2025-01-01.\nLeft out 1 issue with no creation date" in done.stderr


def test_a_thread_is_linked_for_a_shipped_class_only_once_it_is_approved(triage, dump, tmp_path):
    issues = dump([crash(NO_KERNEL), crash(NO_KERNEL, comments=[said("Upgrade to our newest image.")])])
    proposed = triage("discover", issues).stdout

    def link_under(config):
        (tmp_path / "triage.yml").write_text(config, encoding="utf-8")
        out = triage("replay", issues, "--config", "triage.yml", "--format", "jsonl").stdout
        return json.loads(out.splitlines()[0])["canonical"]

    assert "acme/vision" not in (link_under(proposed) or "")
    approved = re.sub(r"# (?=- id|  canonical)", "", proposed)
    assert link_under(approved) == "https://github.com/acme/vision/issues/2"


@pytest.mark.parametrize(
    ("error", "class_id"),
    [
        ("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.", "cuda-oom"),
        ("ModuleNotFoundError: No module named 'sgl_kernel'", "missing-python-dependency"),
    ],
)
def test_a_class_that_only_labels_is_offered_for_a_fix_of_your_own(triage, dump, tmp_path, error, class_id):
    other = crash("ModuleNotFoundError: No module named 'yaml'")
    issues = dump(
        [crash(error), crash(error), crash(error, comments=[said("You can fix it with the small preset.")]), other]
    )
    proposed = triage("discover", issues)
    assert "a member in #3: You can fix it with the small preset." in proposed.stdout
    assert f"{class_id} only labels 3 issues" in proposed.stderr

    def comments_under(config):
        (tmp_path / "triage.yml").write_text(config, encoding="utf-8")
        out = triage("replay", issues, "--config", "triage.yml", "--format", "jsonl").stdout
        return [json.loads(line)["comment"] for line in out.splitlines()]

    assert comments_under(proposed.stdout)[0] is None
    entry = re.search(r"(?s)  # - id.*?fix:", proposed.stdout)[0].replace("# ", "")
    *ours, untouched = comments_under(f"rules:\n{entry} Take the small preset.")
    assert all("Take the small preset." in comment for comment in ours)
    assert "pip install pyyaml" in untouched
    assert "only labels" not in triage("discover", issues, "--config", "triage.yml").stderr


def test_before_leaves_out_later_issues(triage, dump):
    days = ["2025-01-01", "2025-02-01", "2025-03-01"]
    issues = [crash("OSError: the cache folder is locked by another run", created_at=day) for day in days]
    assert "2 issues, 2025-01-01 to 2025-02-01" in triage("discover", dump(issues), "--before", "2025-03-01").stdout


def test_a_failure_that_is_still_reported_leads_a_larger_one_that_stopped(triage, dump):
    stopped = [crash("OSError: the cache folder is locked by another run", created_at="2024-01-05")] * 4
    current = [crash("ValueError: the router has no handler for this path", created_at="2025-06-01")] * 2
    done = triage("discover", dump(stopped + current))
    assert re.findall(r"\d{4}-\d\d-\d\d", done.stderr) == ["2025-06-01", "2024-01-05"]


def test_an_adopted_draft_leaves_a_known_cause_to_the_shipped_rule(triage, dump, tmp_path):
    wrapper = "ImportError: the acme kernels could not be loaded at all"
    adopted = triage("discover", dump([crash(wrapper)] * 2)).stdout.replace("mode: shadow", "fix: Reinstall.")
    (tmp_path / "triage.yml").write_text(adopted, encoding="utf-8")
    cause = "ImportError: libnvrtc.so.12: cannot open shared object file: No such file or directory"
    later = dump([crash(wrapper), crash(f"{wrapper}\n{cause}\nPyTorch version: 2.9.1+cu130", title=wrapper)])
    out = triage("replay", later, "--config", "triage.yml", "--format", "jsonl").stdout
    classes = [json.loads(line)["class"] for line in out.splitlines()]
    assert classes == ["acme-kernels-could-not-be-loaded", "missing-cuda-shared-lib"]


def test_a_missing_key_keeps_its_exception_and_any_layer(triage, dump):
    issues = [crash(f"KeyError: 'model.layers.{layer}.mlp.gate.weight'") for layer in (3, 28)]
    (rule,) = yaml.safe_load(triage("discover", dump(issues)).stdout)["rules"]
    assert rule["match"] == [r"KeyError: 'model\.layers\.[\d.]+\.mlp\.gate\.weight'"]


def test_the_canonical_thread_is_about_the_error(triage, dump):
    error = "OSError: the cache folder is locked by another run"
    in_passing = crash(f"NameError: name 'default_route' is not defined\n{error}", comments=[said("Fixed in 1.4")])
    (rule,) = yaml.safe_load(triage("discover", dump([in_passing, crash(error)])).stdout)["rules"]
    assert rule["canonical"].endswith("/issues/2")


@pytest.mark.parametrize(
    ("modules", "reply", "is_proposed"),
    [
        (["einops", "einops"], "Fixed in 1.4", True),
        (["einops", "einops"], "Thanks for the report", False),
        (["einops", "boto3"], "Fixed in 1.4", False),
    ],
)
def test_a_link_is_proposed_only_if_it_answers_most_of_its_class(triage, dump, modules, reply, is_proposed):
    issues = [crash(f"ModuleNotFoundError: No module named '{name}'", comments=[said(reply)]) for name in modules]
    assert ("- id: missing-python-dependency" in triage("discover", dump(issues)).stdout) == is_proposed


def test_with_nothing_recurring_the_config_is_empty(triage, dump):
    done = triage("discover", dump(ISSUES[5:6]))
    assert yaml.safe_load(done.stdout) == {"rules": []}
    assert "no error recurs" in done.stderr


@pytest.mark.parametrize(
    "line",
    [
        'if not shard:\n    raise ValueError("the shard is not valid here")',
        "W loader.cc:64] Could not load a library; dlerror: libfoo.so: cannot open shared object file",
        "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/x'",
        "subprocess.CalledProcessError: Command 'ninja' returned non-zero exit status 1.",
        "ERROR: The widget server could not answer a request\nTraceback (most recent call last):",
        "torch._dynamo.exc.BackendCompilerFailed: the backend called inductor raised:",
    ],
)
def test_code_warnings_and_aftermath_are_not_errors(line):
    assert signatures(Report(Issue("Help", line))) == []


@given(
    st.lists(
        st.sampled_from([*"()[]{}\\/.*+?|^$'\" 1,", "0x1f", "2 GiB", "BigName", "\ufdd1", " word ", "a.so", "Error: "])
    )
)
def test_a_pattern_matches_its_own_example(pieces):
    for signature in signatures(Report(Issue("Help", f"ValueError: the loader gave up on {''.join(pieces)}"))):
        assert all(re.search(form.pattern, signature.example) for form in signature.forms())


@pytest.mark.parametrize(
    ("error", "reply", "is_suggested"),
    [
        ("NameError: name 'pack_weights' is not defined", "Thanks, looking.", True),
        ("NameError: name 'pack_weights' is not defined", "You can fix it by installing the kernels.", False),
        ("ValueError: the router has no handler for this path", "#77 will fix this", True),
    ],
)
def test_a_fixed_in_rule_is_suggested_unless_the_answer_is_another_remedy(triage, dump, error, reply, is_suggested):
    out = triage("discover", dump([crash(error), crash(error, comments=[said(reply)])])).stdout
    assert ("reports will stop with the release" in out) == is_suggested
