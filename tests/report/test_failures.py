"""Failures are read into objects, whatever printed them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.report.failures.failure import Standing
from bot.report.issue import Issue
from bot.report.report import Report

MESSAGE = "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
ENV = "/env/lib/python3.11/site-packages"
PLAIN = f"""Traceback (most recent call last):
  File "app.py", line 1, in <module>
    import peft
  File "{ENV}/peft/__init__.py", line 5, in <module>
    import diffusers
  File "<frozen importlib._bootstrap>", line 1147, in _find_and_load
  File "{ENV}/diffusers/utils/hub.py", line 28, in <module>
    from huggingface_hub import cached_download
{MESSAGE}"""
TRACEBACKS = {
    "plain": PLAIN,
    "on Windows": PLAIN.replace(ENV, "C:/env/Lib/site-packages").replace("/", "\\"),
    "flattened": PLAIN.replace("\n", " "),
    "ComfyUI": f"!!! Exception during processing !!!\n{PLAIN}",
    "notebook": f"""ImportError                               Traceback (most recent call last)
Cell In[3], line 1
----> 1 import peft

File {ENV}/peft/__init__.py:5
      4 import os
----> 5 import diffusers

File {ENV}/diffusers/utils/hub.py:28, in load(name)
     27 raise ValueError("not this one")
---> 28 from huggingface_hub import cached_download

{MESSAGE}""",
    "pytest": f"""_____ ERROR collecting tests/test_app.py _____
tests/test_app.py:1: in <module>
    import peft
{ENV}/peft/__init__.py:5: in <module>
    import diffusers
{ENV}/diffusers/utils/hub.py:28: in <module>
    from huggingface_hub import cached_download
E   {MESSAGE}""",
    "Rich": f"""╭──── Traceback (most recent call last) ────╮
│ {ENV}/peft/__init__.py:5 in <module>       │
│ ❱  5 import diffusers                      │
│ {ENV}/diffusers/utils/hub.py:28 in load    │
│ ❱ 28 from huggingface_hub import cached_download │
╰────────────────────────────────────────────╯
{MESSAGE}""",
}


def failures(body, repo=None):
    return Report(Issue("", body, repo)).failures


@pytest.mark.parametrize("style", TRACEBACKS)
def test_a_traceback_knows_who_raised_it_and_who_called(style):
    failure = failures(TRACEBACKS[style])[-1]
    assert (failure.kind, failure.exception, failure.headline) == ("traceback", "ImportError", MESSAGE)
    assert (failure.raised_by, failure.called_by, failure.standing) == ("diffusers", "peft", Standing.STOPPED)


def test_each_link_of_a_chain_has_its_own_frames():
    last = f'Traceback (most recent call last):\n  File "{ENV}/trl/lazy.py", line 2, in get\nRuntimeError: no trainer'
    first, second = failures(
        f"{PLAIN}\n\nThe above exception was the direct cause of the following exception:\n\n{last}"
    )
    assert (first.raised_by, second.packages) == ("diffusers", ["trl"])
    assert first.may_have_caused(second)
    assert not second.may_have_caused(first)


@pytest.mark.parametrize(
    ("line", "kind", "is_wrapper"),
    [
        ("ERROR: No matching distribution found for decord", "installer", False),
        ("  × No solution found when resolving dependencies:", "installer", False),
        ("ERROR: Failed building wheel for apex", "installer", True),
        ("op.cpp:4:10: fatal error: THC/THC.h: No such file or directory", "compiler", False),
        ("op.obj : error LNK2001: unresolved external symbol", "compiler", False),
        ("CMake Error at cmake/Cuda.cmake:12 (message):", "cmake", False),
        ("Segmentation fault (core dumped)", "line", False),
        ("subprocess.CalledProcessError: Command 'ninja' returned non-zero exit status 1.", "line", True),
    ],
)
def test_errors_without_a_traceback(line, kind, is_wrapper):
    assert [(failure.kind, failure.is_wrapper) for failure in failures(line)] == [(kind, is_wrapper)]


@pytest.mark.parametrize(
    "text",
    [
        "frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7f in /env/libc10.so)",
        '     27 raise ValueError("not this one")',
        'if broken:\n    raise ValueError("not this one")',
        "UserWarning: the last error was harmless",
        "Here is the error:",
        "### Error logs",
        "except requests.exceptions.RequestException:",
        'show(f"[{tag}] ERROR: {reason}")',
    ],
)
def test_what_is_not_an_error(text):
    assert failures(text) == []


NODE = f"{PLAIN}\n\nCannot import /ComfyUI/custom_nodes/Fancy-Nodes module for custom nodes: no luck"


@pytest.mark.parametrize(
    ("body", "standing"),
    [
        (f"Ignore import error when loading x: {MESSAGE}", Standing.CAUGHT),
        (f"Exception ignored in: <function close>\n{PLAIN}", Standing.CAUGHT),
        (PLAIN.replace("app.py", "collect_env.py"), Standing.CAUGHT),
        (f"Skipping import of cpp extensions\n{PLAIN}", Standing.STOPPED),
        (f"Earlier I had {MESSAGE}", Standing.ASIDE),
        (f"When I start it, I get {MESSAGE}", Standing.TOLD),
        (f"### Environment\n{PLAIN}", Standing.TOLD),
        (NODE, Standing.ASIDE),
        (f"{PLAIN}\n\nDuring handling of the above exception:\n\n" + NODE.replace("cached", "x"), Standing.ASIDE),
        (f"{PLAIN}\nloading\n\nImport times for custom nodes:", Standing.ASIDE),
        (NODE.replace("Fancy-Nodes", "our-nodes"), Standing.STOPPED),
    ],
    ids=range(11),
)
def test_whether_it_stopped_the_program(body, standing):
    assert failures(body, "acme/Our-Nodes")[0].standing == standing


def test_a_binary_in_the_message_is_the_one_that_failed():
    error = f"ImportError: {ENV}/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c10"
    assert failures(PLAIN.replace(MESSAGE, error))[0].packages == ["flash-attn", "diffusers", "peft"]


LINES = st.sampled_from([line for text in TRACEBACKS.values() for line in text.split("\n")] + ["```", "", "raise E("])


@given(st.lists(LINES | st.text(max_size=8), max_size=25).map("\n".join), st.data())
def test_any_place_in_any_text_reads_as_a_failure_or_as_none(body, data):
    report = Report(Issue("", body))
    offset = data.draw(st.integers(0, len(report.body.text) - 1))
    for failure in filter(None, [report.failure_at(report.body, offset), *report.failures]):
        assert 0 <= failure.start <= failure.span[0] <= failure.span[1] <= len(report.body.text)
