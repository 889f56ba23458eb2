"""However a report was pasted, and whatever surrounds it, the answer is the same."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.report.text import clean
from tests.reports import NO_KERNEL, rule_examples, triage


def prefixed(prefix):
    return lambda text: "\n".join(prefix + line for line in text.splitlines())


def wrapped(text):
    return "\n".join(textwrap.fill(line, 70, break_long_words=False) for line in text.splitlines())


WAYS = {
    "fenced": lambda text: f"```text\n{text}\n```",
    "details": lambda text: f"<details><summary>Log</summary>\n\n{text}\n</details>",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "doubled spaces": lambda text: text.replace(" ", "  "),
    "curly quotes": lambda text: text.replace("'", "’").replace('"', "”"),
    "colours": lambda text: text.replace("Error", "\x1b[1;31mError\x1b[0m"),
    "colours without escapes": lambda text: text.replace("Error", "[1;31mError[0m"),
    "notebook": lambda text: '{\n\t"stack": ' + json.dumps(f"Traceback\n{text}") + "\n}",
    "wrapped": wrapped,
    "wrapped under CI": lambda text: prefixed("2026-02-17T09:01:58.2419518Z ")(wrapped(text)),
    "quoted": prefixed("> "),
    "indented": prefixed("    "),
    "Docker": prefixed("#12 3.456 "),
    "Compose": prefixed("worker-1  | "),
    "rank": prefixed("[rank3]: "),
    "vLLM": prefixed("(EngineCore_DP0 pid=120905) ERROR 03-02 19:49:00 [core.py:783] "),
    "pytest": prefixed("E   "),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_way_of_pasting_does_not_matter(way):
    answers = [
        (name, triage(WAYS[way](issue.body), issue.title, repo=issue.repo).class_id) for name, issue in rule_examples()
    ]
    assert [answer for answer in answers if answer[0] != answer[1]] == []


@pytest.mark.parametrize("prefix", ["gemma-3-server  | ", "2024-02-08 09:56:{:02} | ERROR | stderr | ", "node{}: "])
def test_any_prefix_that_a_traceback_shows_is_dropped(prefix):
    error = "ImportError: Please install gguf to load this file."
    log = [
        "Traceback (most recent call last):",
        '  File "/a/load.py", line 3, in load',
        f'    raise {error[:11]}("{error[13:]}")',
        error,
    ]
    verdict = triage("\n".join(prefix.format(second) + line for second, line in enumerate(log)))
    assert [(line.line, line.text) for line in verdict.evidence] == [(4, error)]


@pytest.mark.parametrize("column", range(27, len(NO_KERNEL)))
def test_a_terminal_may_wrap_inside_a_word(column):
    assert triage(f"{NO_KERNEL[:column]}\n{NO_KERNEL[column:]}").class_id == "arch-list-mismatch"


def test_evidence_has_the_line_number_of_the_body():
    body = f'one\r\n<!-- two\nthree -->\n"four\\nstill four"\n50%\r100%\n> \x1b[31m{NO_KERNEL}\x1b[0m'
    assert triage(body).record()["evidence"] == [{"line": 6, "text": NO_KERNEL, "source": "body", "position": None}]
    assert triage("", title=NO_KERNEL).record()["evidence"] == [
        {"line": 0, "text": NO_KERNEL, "source": "title", "position": None}
    ]


def test_a_windows_path_is_not_an_escaped_string():
    line = r'File "C:\new\torch\nn\functional.py", line 1'
    assert clean(line) == line


FLOODS = [
    "a",
    " ",
    "\n",
    ">",
    "> ",
    "```\n",
    "<!--",
    "GPU 0:",
    "\ud800",
    "\\",
    "\\n",
    "[",
    "\x1b[",
    "/a",
    "1.",
    "@a",
]
FLOODS += ["Error: x\n", "torch ", "WinError 126 ", "DLL load failed\n", "+cpu ", "- [ ] "]


@pytest.mark.parametrize("unit", FLOODS, ids=ascii)
def test_an_error_is_found_among_256_kib_of_anything(unit):
    half = unit * (128 * 1024 // len(unit))
    verdict = triage(f"{half}\n\n{NO_KERNEL}\n{half}", title="It crashes")
    assert (verdict.class_id, verdict.timeouts) == ("arch-list-mismatch", ())


def test_an_oversized_body_keeps_its_end_and_its_line_numbers():
    assert triage("noise\n" * 400_000 + NO_KERNEL).evidence[0].line == 400_001


PIECES = st.sampled_from([*FLOODS, "-->", "\r", "\v", '\\"', "\\u000a", NO_KERNEL, "PyTorch version: 2.", "RTX 5090"])
TEXTS = st.lists(PIECES | st.text(max_size=5), max_size=30).map("".join)


@given(TEXTS, TEXTS)
def test_any_text_gets_a_verdict_and_keeps_its_lines(title, body):
    assert clean(body).count("\n") == body.count("\n")
    record = json.loads(json.dumps(triage(body, title).record()))
    assert all(0 <= quote["line"] <= body.count("\n") + 1 for quote in record["evidence"])
