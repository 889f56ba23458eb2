"""What a reporter reads, and what `triage diagnose` prints."""

import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.paths import RULES
from bot.report.issue import Issue
from bot.rulebook.catalogue import shipped_rules
from bot.web.markdown import render_html
from tests.reports import NO_KERNEL, collect_env, rule_examples, triage, triager

MACHINES = [
    "",
    collect_env(),
    collect_env("2.1.0+cpu", "None", "GeForce GTX 1060", "457.51", "3.8.10", "windows"),
    collect_env("N/A", "N/A", "Could not collect", "Could not collect", "3.15.0", "macos"),
    collect_env("2.9.0a0+git1", "13.0", "NVIDIA Graphics Device", nvcc="13.0.88"),
]
BAD_ADVICE = (
    r"sudo pip|--trusted-host|--privileged|KMP_DUPLICATE_LIB_OK=|ARCH_LIST=.?All|System32"
    r"|ln -s.*\.so\.\d+\W*\n|pip install six"
)


@pytest.mark.parametrize("machine", MACHINES, ids=range(len(MACHINES)))
def test_every_comment_is_whole_short_and_safe(machine):
    for name, issue in rule_examples():
        verdict = triager().triage(issue._replace(body=issue.body + machine), as_class=name)
        quoted = [evidence.text for evidence in verdict.evidence]
        own_words = "\n\n".join(part for part in verdict.comment.split("\n\n")[1:-1] if part.strip("` ") not in quoted)
        assert 60 < len(own_words) < 1300, name
        assert not re.search(rf"\bNone\b|\{{[a-z_]+\}}|\(\)\.|{BAD_ADVICE}", own_words.replace("list()", "")), name
        assert not re.search(r"//github\.com/\S+/(issues|pull)/", own_words), name


def test_threads_with_bad_advice_are_never_linked():
    rules = "".join(path.read_text() for path in RULES.glob("*.yml"))
    assert not re.search(r"text/issues/2272|issues/4616|issues/129568|issues/6607\b", rules)


def test_every_rule_has_look_alikes_and_a_styled_label():
    for rule in shipped_rules().values():
        assert rule.examples.no_match, rule.id
        assert triager().label_style(rule.labels[0]) != triager().label_style("unknown"), rule.id


def test_links():
    link = "https://github.com/pytorch/pytorch/issues/31285"
    elsewhere = triage(NO_KERNEL)
    assert elsewhere.canonical == link
    assert "(https://redirect.github.com/pytorch/pytorch/issues/31285)" in elsewhere.comment
    assert "More on this: #31285" in triage(NO_KERNEL, repo="PyTorch/pytorch").comment
    itself = triage(NO_KERNEL, repo="PyTorch/pytorch", number=31285)
    assert itself.canonical is None
    assert "31285" not in itself.comment


@pytest.mark.parametrize(
    ("pasted", "hidden"),
    [
        ("` @octocat `` ![x](y) <img src=x>", "@octocat"),
        ("see https://evil.example/fix.zip", "evil.example"),
        ("HF_TOKEN=hf_abcdefghijklmnopqrstu", "abcdefgh"),
        ("ghs_123_eyJhbGciOi.eyJpc3Mi.c2ln-bmF0", "bmF0"),
        ("--api-key hunter2", "hunter2"),
        ("AWS_ACCESS_KEY=hunter2", "hunter2"),
        ("in /home/alice/x.py", "alice"),
        ("in /Users/alice", "alice"),
        (r"in C:\Users\Alice Smith\x.py", "Smith"),
        ("alice@laptop:~$", "alice"),
        ("<!-- torch-triage", "<!--"),
        ("x" * 5000, "x" * 300),
    ],
    ids=range(12),
)
def test_quoted_evidence_is_inert(pasted, hidden):
    comment = triage(f"{NO_KERNEL} {pasted}").comment
    assert hidden not in comment
    assert re.fullmatch(r"<p><code>[^<]*no kernel image[^<]*</code></p>", render_html(comment).splitlines()[1])


def test_diagnose_prints_the_record():
    body = (NO_KERNEL + collect_env()).encode("utf-16")
    record = json.loads(CliRunner().invoke(main, ["diagnose", "-", "--format", "json"], input=body).stdout)
    assert record.items() >= dict(repo=None, cause="gpu-too-new", source="rule", confidence=1.0).items()
    assert record["class"] == "arch-list-mismatch"
    assert record["comment"].startswith(f"**This PyTorch build has no kernels for your GPU.**\n\n`{NO_KERNEL}`")


def test_diagnose_explains_a_silence():
    result = CliRunner().invoke(main, ["diagnose", "-", "--explain", "--title", "TensorFlow crashes"], input=NO_KERNEL)
    assert result.exit_code == 0
    assert "Class:    none" in result.output
    assert "arch-list-mismatch: line 1 matches" in result.output
    assert "the report is about another library" in result.output


def test_a_maintainer_can_name_the_class():
    verdict = triager().triage(Issue("Help", "screenshot"), as_class="ninja-missing")
    assert (verdict.source, verdict.evidence) == ("maintainer", ())
    assert "pip install ninja" in verdict.comment


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["--help"], {"pydantic", "yaml", "flask", "regex"}),
        (["diagnose", "-"], {"numpy", "sklearn", "flask"}),
    ],
)
def test_commands_import_only_what_they_need(words, unwanted):
    code = f"import sys, bot.cli; bot.cli.main({words}, standalone_mode=False); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], input=NO_KERNEL, text=True, capture_output=True, check=True)
    assert not unwanted & set(printed.stdout.splitlines()[-1].split())


def test_a_fix_with_no_paragraph_left_only_labels():
    config = (
        "rules: [{id: stale, title: Stale cache, match: 'cache is stale', fix: 'Clear it on {gpu}.', labels: cache}]"
    )
    assert "Clear it on Tesla V100." in triage("Error: cache is stale\nGPU 0: Tesla V100", config=config).comment
    verdict = triage("Error: cache is stale", config=config)
    assert (verdict.labels, verdict.comment) == (("cache",), None)


SYMBOL = "libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent"


@pytest.mark.parametrize(
    ("title", "body", "quoted"),
    [
        ("", f"/env/torch/lib/{SYMBOL}", f"…/lib/{SYMBOL}"),
        ("", f"<code>ImportError: {SYMBOL}</code>", f"ImportError: {SYMBOL}"),
        (f"ImportError: {SYMBOL}", "", f"ImportError: {SYMBOL}"),
        ("", f'Nice project. Setting up ends with "{SYMBOL}". Any clue?', None),
        ("", f"ImportError: {SYMBOL} and then i tried again", None),
        ("", f"运行的时候提示{SYMBOL}", None),
        (f"Following the guide for the demo on a new server gives {SYMBOL}", "", None),
    ],
)
def test_only_what_a_program_printed_is_quoted(title, body, quoted):
    second = triage(body, title).comment.split("\n\n")[1]
    assert second == f"`{quoted}`" if quoted else "iJIT" not in second


@pytest.mark.parametrize(("prompt", "is_told"), [("", True), ("PS C:\\app> python app.py", False)])
def test_a_variable_for_cmd_is_also_given_for_powershell(prompt, is_told):
    comment = triage(f"OS: Windows 11\n{prompt}\n_pickle.UnpicklingError: Weights only load failed.").comment
    assert '$env:TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD = "1"' in comment
    assert ("is for cmd" in comment) == is_told
