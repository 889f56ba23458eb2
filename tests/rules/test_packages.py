"""What the comments on missing and mismatched packages name, and tell the reporter to run."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.advice.triager import Triager
from bot.report.issue import Issue

TRIAGER = Triager()
SITE = "/opt/env/lib/python3.11/site-packages"
INSTALL = "python -m pip install "


def answer(body, title="It does not start", repo="acme/torch-painter"):
    return TRIAGER.triage(Issue(title, body, repo))


def traceback(error, *files, function="<module>"):
    frames = "".join(f'  File "{file}", line 1, in {function}\n    go()\n' for file in files)
    return f"```\nTraceback (most recent call last):\n{frames}{error}\n```\n"


def test_a_removed_name_gets_its_release_its_asker_and_a_pin():
    error = (
        f"ImportError: cannot import name 'cached_download' from 'huggingface_hub' ({SITE}/huggingface_hub/__init__.py)"
    )
    verdict = answer(traceback(error, "/proj/app.py", f"{SITE}/diffusers/utils/hub.py") + "huggingface_hub==0.27.1")
    assert "diffusers needs an older huggingface-hub" in verdict.comment
    assert "0.26 removed `huggingface_hub.cached_download`, and you have 0.27.1" in verdict.comment
    assert list(verdict.commands) == [INSTALL + '"huggingface-hub<0.26"']


@pytest.mark.parametrize(
    ("listed", "pin"),
    [
        ("transformers==3.1.0", "transformers>=3.2,<4.51"),
        ("transformers==4.52.1", "transformers<4.51"),
        ("", "transformers>=3.2,<4.51"),
        ("transformers==4.44.2", None),
    ],
)
def test_one_message_means_either_direction(listed, pin):
    error = "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
    verdict = answer(traceback(error, "/proj/train.py") + listed)
    assert list(verdict.commands) == ([f'{INSTALL}"{pin}"'] if pin else [])
    assert (verdict.class_id == "library-api-skew") == bool(pin)


@pytest.mark.parametrize(
    ("error", "command"),
    [
        ("ModuleNotFoundError: No module named 'yaml'", "pyyaml"),
        ("ImportError: cannot import name ‘EncoderDecoderCache’ from ‘transformers’", '"transformers>=4.43,<5"'),
        ("AttributeError: module 'PIL.Image' has no attribute '**ANTIALIAS**'", '"pillow<10.0"'),
        ("AttributeError: 'FreeTypeFont' object has no attribute 'getsize'", '"pillow<10.0"'),
        ("ModuleNotFoundError: No module named 'imghdr'", "standard-imghdr"),
        ("ModuleNotFoundError: No module named 'pyaudioop'", "audioop-lts"),
        ("ModuleNotFoundError: No module named 'pkg_resources'", '"setuptools<82"'),
        ("Disabling PyTorch because PyTorch >= 2.1 is required but found 2.0.1", '"transformers<4.50"'),
        (
            "ValueError: The checkpoint has model type `qwen3` but Transformers does not recognize this architecture.",
            '"transformers>=4.51,<5"',
        ),
        (
            "ImportError: huggingface-hub>=0.30.0,<1.0 is required for a normal functioning of this module, but found"
            " huggingface-hub==1.2.0.",
            '"huggingface-hub>=0.30.0,<1.0"',
        ),
    ],
)
def test_the_first_remedy(error, command):
    assert list(answer(f"```\n{error}\n```").commands) == [INSTALL + command]


def test_a_pin_must_install_on_the_reporters_python():
    failure = traceback("AttributeError: module 'numpy' has no attribute 'float'.", "/proj/app.py")
    assert '"numpy<1.24"' in answer(failure + "Python version: 3.10.4").commands[0]
    verdict = answer(failure + "Python version: 3.12.4")
    assert not verdict.commands
    assert "use `float`" in verdict.comment


def test_a_table_claims_nothing_past_its_end():
    error = "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
    verdict = answer(traceback(error, "/proj/app.py") + "transformers==9.1.0")
    assert "Your transformers 9.1.0 has no" in verdict.comment
    assert not verdict.commands


def test_torch_moves_with_its_companions_and_keeps_its_build():
    failure = traceback("AttributeError: module 'torch.nn' has no attribute 'RMSNorm'", "/proj/app.py")
    (command,) = answer(failure + "PyTorch version: 2.2.1+cpu\nOS: Ubuntu 22.04\nPython version: 3.11.4").commands
    assert "torch==2.4.1+cpu torchvision==0.19.1+cpu" in command


def test_the_traceback_decides_for_a_title_that_repeats_it():
    error = "AttributeError: module 'whisper' has no attribute 'load_model'"
    assert answer(traceback(error, "/proj/app.py"), error).class_id == "wrong-package-same-name"
    verdict = answer(traceback(error, "/proj/whisper.py", "/proj/whisper.py"), error)
    assert verdict.class_id == "local-name-shadowing"
    assert "`whisper.py`" in verdict.comment


@pytest.mark.parametrize(
    ("repo", "expected"), [("haotian-liu/LLaVA", "project-not-installed"), ("acme/chat", "missing-python-dependency")]
)
def test_one_name_is_the_project_here_and_a_dependency_there(repo, expected):
    assert answer("ModuleNotFoundError: No module named 'llava'", repo=repo).class_id == expected


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.from_regex(r"zq[a-z_]{3,12}", fullmatch=True),
    st.sampled_from(
        [
            "ModuleNotFoundError: No module named '{0}'",
            "ModuleNotFoundError: No module named '{0}._C'",
            "ImportError: cannot import name 'load' from '{0}' (" + SITE + "/{0}/__init__.py)",
            "ImportError: {0}>=2 is required for a normal functioning of this module, but found {0}==1.",
            "ImportError: It requires the following packages that were not found in your environment: {0}.",
        ]
    ),
)
def test_no_command_holds_a_name_that_only_the_report_gave(name, error):
    verdict = answer(traceback(error.format(name), "/proj/app.py"))
    assert verdict.class_id
    assert name not in " ".join(verdict.commands)


def test_a_name_that_came_back_as_another_thing_is_no_reason_to_upgrade():
    failure = traceback("AttributeError: module 'numpy' has no attribute 'bool'.", "/proj/app.py")
    assert "numpy 1.24 removed `numpy.bool`" in answer(failure + "numpy==1.26.4").comment


def test_a_library_that_states_a_bound_gets_it():
    verdict = answer("```\nImportError: Please install torch and gguf>=0.10.0 to load a GGUF checkpoint.\n```")
    assert list(verdict.commands) == [INSTALL + '"gguf>=0.10.0"']
