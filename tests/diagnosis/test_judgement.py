"""The bot names the failure that blocks the reporter, or stays silent."""

import re

import pytest

from tests.reports import NO_CUDA, NO_KERNEL, collect_env, rule_examples, triage

OLD_DRIVER = "UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11080)."
NO_LIBCUDA = "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"
NO_NINJA = "RuntimeError: Ninja is required to load C++ extensions"
TRACEBACK = 'Traceback (most recent call last):\n  File "app.py", line 3, in main\n    run()\n'
NO_CV2 = "ModuleNotFoundError: No module named 'cv2'"
FILLER = "loading shard\n" * 100

CASES = {
    "an error outranks a warning": ("", f"{OLD_DRIVER}\n{NO_NINJA}", "ninja-missing"),
    "a warning beside another error": ("CUDA problem", f"{OLD_DRIVER}\nKeyError: 'lm_head'", None),
    "a warning and its result": (
        "",
        f"{OLD_DRIVER}\nRuntimeError: No CUDA GPUs are available",
        "driver-too-old",
    ),
    "a warning in a report on something else": ("Sampling ignores the seed on long prompts", OLD_DRIVER, None),
    "a root cause outranks its wrapper": (
        "",
        "OSError: CUDA_HOME environment variable is not set.\nPyTorch version: 2.1.0+cpu",
        "pip-cpu-wheel",
    ),
    "the title breaks a tie": (NO_NINJA, f"{NO_KERNEL}\n{NO_NINJA}", "ninja-missing"),
    "then the first error": ("", f"{NO_NINJA}\n{NO_KERNEL}", "ninja-missing"),
    "a label-only class comes last": ("", f"RuntimeError: CUDA out of memory.\n{NO_NINJA}", "ninja-missing"),
    "the title names a later, unrelated error": (
        "KeyError: 'model.embed_tokens.weight'",
        f"{NO_NINJA}\n{FILLER}KeyError: 'model.embed_tokens.weight'",
        None,
    ),
    "the collector's own error": (
        "Crash on start",
        f"### Bug\nValueError: bad config\n### Environment\n```\n{NO_LIBCUDA}\n```",
        None,
    ),
    "an error pasted under Environment": ("Cannot import vllm", f"### Environment\n{NO_LIBCUDA}", "no-nvidia-driver"),
    "a past problem": ("Crash", "Earlier I had no kernel image is available, and fixed it.\nKeyError: 'x'", None),
    "a denial": ("Hang", f'This is not the "{NO_KERNEL}" problem.', None),
    "a feature request": ("[Feature] Check the GPU at start-up", f"Users now see `{NO_KERNEL}`.", None),
    "a request for a better message": ("Clearer error for old GPUs", NO_KERNEL, None),
    "a list of failing tests": ("Nightly status", f"- [ ] test_a: {NO_KERNEL}\n- [x] test_b", None),
    "an HTML comment": ("Help", f"<!-- If you see {NO_KERNEL}, read the FAQ -->", None),
    "another library": ("TensorFlow on a 5090", NO_KERNEL, None),
    "another library beside torch": (
        "Import fails",
        'import torch\nFile "/env/site-packages/onnxruntime/capi/_ld_preload.py", line 12\n'
        "OSError: libcublas.so.11: cannot open shared object file",
        None,
    ),
    "not PyTorch at all": ("kubelet fails", "/lib64/libc.so.6: version `GLIBC_2.34' not found", None),
    "facts decide": ("It does not use my GPU", collect_env("2.5.1+cpu", "Could not collect"), "pip-cpu-wheel"),
    "facts need a complaint": ("sort is unstable", collect_env("2.5.1+cpu", "Could not collect"), None),
    "a Mac is another class": (
        "",
        NO_CUDA + collect_env("2.5.1", "None", "No CUDA", "No CUDA", platform="macos"),
        "cuda-on-apple",
    ),
    "AMD is another class": ("", f"{NO_KERNEL}\nPyTorch version: 2.5.1+rocm6.2", "rocm-unsupported-gfx"),
    "a line that stopped nothing": (
        "It crashes",
        "Skipping import of cpp extensions due to incompatible torch version 2.8.0+cpu, as CUDA is not available\n"
        "torch.OutOfMemoryError: CUDA out of memory.",
        "cuda-oom",
    ),
    "CMake needs no help from the title": (
        "Does my TITAN X work",
        "CMake Error at cmake/Cuda.cmake:65 (message):\n  Invalid CUDA_ARCH_NAME, supported values: Kepler",
        "invalid-cuda-arch-name",
    ),
    "a reason that the named error lists": (
        "ImportError: could not load any backend",
        f"ImportError: could not load any backend\n\nTried:\n- {NO_LIBCUDA}",
        "no-nvidia-driver",
    ),
    "a problem that is over": ("GPU resets on long runs", f'I used to get "{NO_KERNEL}".\nKilled', None),
    "a program that runs": ("NaN loss on the GPU", f'I tried double, but that gives "{NO_KERNEL}".', None),
    "the same words about set-up": (
        "It fails on the GPU",
        f'I tried it, but it gives "{NO_KERNEL}".',
        "arch-list-mismatch",
    ),
    "a report of the project's CI": ("[CI] The nightly job is red", NO_NINJA, None),
    "an error that points at the real one": (
        "ValueError: Could not load model acme with any of these classes",
        f"ValueError: Could not load model acme with any of these classes: {'Auto, ' * 40}. See the original errors:\n"
        f"{FILLER}{NO_NINJA}",
        "ninja-missing",
    ),
    "a notice that the program ran past": (
        "Mapping fails",
        f"None of PyTorch, TensorFlow >= 2.0, or Flax have been found.\n{TRACEBACK}pyarrow.lib.ArrowInvalid: overflow",
        None,
    ),
    "a caught error, and its consequence": (
        "The server stops",
        f"WARNING Failed to import the kernels with {NO_LIBCUDA}\n{TRACEBACK}RuntimeError: Failed to infer device type",
        "no-nvidia-driver",
    ),
    "a caught error, and another": (
        "The server stops",
        f"WARNING Failed to import the kernels with {NO_LIBCUDA}\n{TRACEBACK}KeyError: 'lm_head'",
        None,
    ),
    "a regression that the reporter has traced": ("Crash", f"{NO_KERNEL}\n\nI bisected it to the new loader.", None),
    "a module that a failed install left out": (
        "Cannot start",
        f"error: the linker found no entry point\n\n$ python app.py\n{TRACEBACK}{NO_CV2}",
        None,
    ),
    "TensorFlow's noise in an application": (
        "Cannot start",
        f"W tensorflow/core/util/port.cc:113] oneDNN is on\n{TRACEBACK}{NO_CV2}",
        "missing-python-dependency",
    ),
    "a web UI's extension that failed to load": (
        "AssertionError: You do not have CLIP state dict!",
        "*** Error loading script: swap.py\nTraceback (most recent call last):\n"
        f'  File "webui/extensions/swapper/swap.py", line 1, in <module>\n{NO_CV2}\n\n'
        f"{TRACEBACK}AssertionError: You do not have CLIP state dict!",
        None,
    ),
    "an error that is set aside": ("Install notes", f'Later I get "{NO_NINJA}" (a separate matter).', None),
    "an essay that quotes it": (
        "A design for the order in which the loader searches",
        f'We saw "{NO_NINJA}" last year. {"The loader tries each folder in turn. " * 12}',
        None,
    ),
    "a long plea that quotes it": (
        "The build fails",
        f'We get "{NO_NINJA}" each time. {"The loader tries each folder in turn. " * 12}',
        "ninja-missing",
    ),
    "a request by its form": ("Bundle the builder", f"### Feature request\nPeople meet `{NO_NINJA}`.", None),
    "a contributor at work": ("Crash", f"{NO_KERNEL}\n\nWill open a PR.", None),
    "a start-up line that the host went past": (
        "The prompt failed",
        "```\nFailed to open the database: No module named 'yaml'\nTo see the GUI go to: http://127.0.0.1:8188\n```",
        None,
    ),
    "a native frame": ("Crash", "frame #3: ninja::check(Ninja is required to load) + 0x1f", None),
    "a CPU build that was wanted": ("", f"I want to run this on CPU.\n{NO_CUDA}", "cuda-without-gpu"),
}


@pytest.mark.parametrize("case", CASES)
def test_judgement(case):
    title, body, expected = CASES[case]
    assert triage(body, title).class_id == expected


def test_a_plug_in_that_failed_to_load_matters_in_its_own_tracker():
    body = f"""Traceback (most recent call last):
  File "ComfyUI/custom_nodes/ComfyUI-Swap/nodes.py", line 1, in <module>
{NO_CV2}

To see the GUI go to: http://127.0.0.1:8188"""
    assert triage(body, "The nodes are red on the canvas", repo="acme/ComfyUI-Swap").comment
    assert not triage(body, "The nodes are red on the canvas", repo="acme/ComfyUI-Paint").comment


def test_only_the_projects_own_ci_is_passed_over():
    body = f"https://github.com/acme/vision/actions/runs/7\n{NO_NINJA}"
    assert triage(body, repo="acme/vision").class_id is None
    assert triage(body, repo="acme/audio").class_id == "ninja-missing"
    assert triage(body.replace("/7", "/7/artifacts/3"), repo="acme/vision").class_id == "ninja-missing"


def test_a_runners_path_shows_ci_in_a_frame_but_not_in_a_wheels_message():
    path = "/Users/runner/work/vision/vision/ops"
    assert triage(f'File "{path}.py", line 3, in build\n{NO_NINJA}', repo="acme/vision").class_id is None
    assert triage(f"(Triggered internally at {path}.cpp:84.)\n{NO_NINJA}", repo="acme/vision").class_id


@pytest.mark.parametrize("title", ["[CI] The job is red", "The server hangs"])
def test_a_projects_own_rule_may_be_about_its_ci_or_a_running_program(title):
    config = "rules: [{id: stuck, title: Stuck, match: 'watchdog fired', fix: Raise the timeout.}]"
    assert triage("All I see is that the watchdog fired.", title, config=config).class_id == "stuck"


@pytest.mark.parametrize(
    ("title", "words", "comments"),
    [
        ("Build fails", "`pip install ninja` fixed it for me.", False),
        ("[Solved] Build fails", "", False),
        ("Build fails", "## Proposed fix\nList ninja among the build requirements.", False),
        ("The installer should bring ninja", "", False),
        ("Build fails", "### Proposed fix\n\n_No response_\n\n### Anything else that we ought to know?", True),
        ("Build fails", "Downgrading setuptools fixed the build.", False),
        ("Build fails (fix included)", "", False),
        ("Please drop ninja from the build", "", False),
        ("Build fails", "It works once ninja is on the path.", False),
        ("Build fails", "装上 ninja 就可以了", False),
        ("Build fails", "### 🔧 Workaround\nInstall ninja by hand, and then build again.", False),
        ("Build fails", "## Diagnosis\nThe recipe does not list ninja among its needs.", False),
        ("Build fails", "It only builds if I install ninja first.", False),
        ("What should I install?", "", True),
        ("The demo should build, but does not", "", True),
        ("Fixed-size build fails", "Nothing fixed it for me.\nEdit: fixed the formatting", True),
        ("Build fails", "Root Cause:\n[0]:\ntime: 2021-10-09", True),
        ("Build fails", "Downgrading setuptools has not fixed the build. Is there a workaround?", True),
        ("Build fails", "There was an nvcc error. I fixed it by updating, but now there is this.", True),
    ],
)
def test_someone_who_has_the_answer_gets_a_label_alone(title, words, comments):
    verdict = triage(f"{NO_NINJA}\n\n{words}", title)
    assert (verdict.class_id, bool(verdict.comment)) == ("ninja-missing", comments)


@pytest.mark.parametrize(
    ("title", "class_id"), [("The samples of my faces come out blurry", None), ("Build fails", "ninja-missing")]
)
def test_an_error_that_is_told_in_brackets_is_an_aside(title, class_id):
    body = "It took some days to get going (I had `Ninja is required to load C++ extensions` at first)."
    assert triage(body, title).class_id == class_id


@pytest.mark.parametrize(
    ("words", "later", "class_id"),
    [
        ("After fixing that, I get:", "OMP: Error #15: Initializing libiomp5md.dll", "omp-duplicate-runtime"),
        ("After a workaround for it, there is:", "ValueError: the config has no heads", None),
        ("After that, I tried again:", NO_NINJA, "ninja-missing"),
        ("The log goes on:", "OMP: Error #15: Initializing libiomp5md.dll", "ninja-missing"),
    ],
)
def test_an_error_that_the_reporter_got_past_gives_way(words, later, class_id):
    assert triage(f"{NO_NINJA}\n\n{words}\n\n{later}", "Build fails").class_id == class_id


@pytest.mark.parametrize(
    ("words", "comments"),
    [
        ("I already tried `mkl < 2024.1`.", False),
        ("I have mkl 2025.0.", True),
        ("```\nCollecting mkl<2026\n```", True),
    ],
)
def test_a_pin_that_the_reporter_names_is_not_given_back(words, comments):
    verdict = triage(f"ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent\n\n{words}")
    assert (verdict.class_id, bool(verdict.comment)) == ("mkl-ijit-symbol", comments)


def test_a_cure_told_before_the_error_was_that_of_another():
    assert triage(f"There was a CUDA error, and a new driver fixed it.\n\n{NO_NINJA}").comment


def test_the_reporters_own_sentence_is_not_read_back():
    verdict = triage(f'When I start my script it says "{NO_NINJA}".')
    assert "my script" in verdict.evidence[0].text
    assert "my script" not in verdict.comment


def test_comfyuis_error_report_is_one_failure_with_its_frames():
    body = """## Error Details
- **Exception Type:** ImportError
- **Exception Message:** cannot import name 'cached_download' from 'huggingface_hub'
## Stack Trace
```
  File "/env/site-packages/diffusers/utils/hub.py", line 3, in <module>
    from huggingface_hub import cached_download
```"""
    verdict = triage(body)
    assert verdict.evidence[0][:2] == (3, "ImportError: cannot import name 'cached_download' from 'huggingface_hub'")
    assert verdict.comment.startswith("**diffusers needs")


def test_out_of_memory_only_labels_unless_the_repository_asks():
    body = "torch.OutOfMemoryError: CUDA out of memory."
    assert (triage(body).labels, triage(body).comment) == (("out of memory",), None)
    assert "batch" in triage(body, config="rules: [{id: cuda-oom, mode: comment}]").comment


def test_a_fatal_error_keeps_its_class_under_a_neutral_title():
    for name, issue in rule_examples():
        if not issue.title and re.search(r"(?m)^[\w.]+Error: ", issue.body):
            assert triage(issue.body, "Trying the demo for the first time", repo=issue.repo).class_id == name, issue


def test_the_error_is_quoted_and_not_the_code_that_raised_it():
    body = (
        f'File "ext.py", line 9, in verify\n    raise RuntimeError(f"Ninja is required to load {{what}}")\n{NO_NINJA}'
    )
    assert triage(body).evidence[0].text == NO_NINJA
    assert triage(body.partition("\n")[2]).evidence[0].text == NO_NINJA


def test_the_reporter_can_move_on_to_another_error_in_the_same_words():
    first, second = (f"```\nERROR: No matching distribution found for {pin}\n```\n" for pin in ("python", "pytorch"))
    assert triage(f"{first}After fixing that:\n{second}").class_id == "pip-wrong-package-name"
