"""What the comments on missing and mismatched packages name, and tell the reporter to run."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.advice.triager import Triager
from bot.report.issue import Issue
from tests.reports import triage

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
    verdict = answer(traceback(error, "app.py", f"{SITE}/diffusers/utils/hub.py") + "huggingface_hub==0.27.1")
    assert "diffusers needs an older huggingface-hub" in verdict.comment
    assert "0.26 removed `huggingface_hub.cached_download`, and you have 0.27.1" in verdict.comment
    assert list(verdict.commands) == [INSTALL + '"huggingface-hub<0.26"']


def test_a_library_that_would_refuse_the_older_release_steps_back_with_it():
    error = "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
    verdict = answer(traceback(error, f"{SITE}/diffusers/utils/hub.py") + "transformers==5.0.0")
    assert list(verdict.commands) == [INSTALL + '"huggingface-hub<0.26" transformers']


@pytest.mark.parametrize(
    ("listed", "pin"),
    [
        ("transformers==3.1.0", "transformers>=3.2,<4.51"),
        ("transformers==4.52.1", "transformers<4.51"),
        ("", "transformers<4.51"),
        ("transformers==4.44.2", None),
    ],
)
def test_one_message_means_either_direction(listed, pin):
    error = "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
    verdict = answer(traceback(error, "train.py") + listed)
    assert list(verdict.commands) == ([f'{INSTALL}"{pin}"'] if pin else [])
    assert (verdict.class_id == "library-api-skew") == bool(pin)


@pytest.mark.parametrize(
    ("error", "command"),
    [
        ("ModuleNotFoundError: No module named 'yaml'", "pyyaml"),
        ("ModuleNotFoundError: No module named 'google.generativeai'", "google-generativeai"),
        ("TypeError: mel() takes 0 positional arguments but 5 were given", '"librosa<0.10" "setuptools<82"'),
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
    failure = traceback("AttributeError: module 'numpy' has no attribute 'float'.", "app.py")
    assert '"numpy<1.24"' in answer(failure + "Python version: 3.10.4").commands[0]
    verdict = answer(failure + "Python version: 3.12.4")
    assert not verdict.commands
    assert "use `float`" in verdict.comment


def test_an_early_release_without_a_limit_is_no_way_round_a_later_ones():
    error = "ImportError: cannot import name 'greycomatrix' from 'skimage.feature'"
    verdict = answer(traceback(error, "app.py") + "Python version: 3.11.4")
    assert not verdict.commands
    assert "use Python 3.10 or older" in verdict.comment


def test_a_table_claims_nothing_past_its_end():
    error = "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
    verdict = answer(traceback(error, "app.py") + "transformers==9.1.0")
    assert "5.0, the last that this bot knows, has" in verdict.comment
    assert "removed" not in verdict.comment
    assert list(verdict.commands) == [INSTALL + "-r requirements.txt"]


def test_torch_moves_with_its_companions_and_keeps_its_build():
    failure = traceback("AttributeError: module 'torch.nn' has no attribute 'RMSNorm'", "app.py")
    (command,) = answer(failure + "PyTorch version: 2.2.1+cpu\nOS: Ubuntu 22.04\nPython version: 3.11.4").commands
    assert "torch==2.4.1+cpu torchvision==0.19.1+cpu" in command


def test_the_traceback_decides_for_a_title_that_repeats_it():
    error = "AttributeError: module 'whisper' has no attribute 'load_model'"
    assert answer(traceback(error, "app.py"), error).class_id == "wrong-package-same-name"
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
    verdict = answer(traceback(error.format(name), "app.py"))
    assert verdict.class_id
    assert name not in " ".join(verdict.commands)


def test_a_name_that_came_back_as_another_thing_is_no_reason_to_upgrade():
    failure = traceback("AttributeError: module 'numpy' has no attribute 'bool'.", "app.py")
    assert "numpy 1.24 removed `numpy.bool`" in answer(failure + "numpy==1.26.4").comment


@pytest.mark.parametrize(
    ("error", "pin"),
    [
        ("TypeError: LoraConfig.__init__() got an unexpected keyword argument 'eva_config'", "peft>=0.14,<0.18"),
        ("TypeError: Blocks.launch() got an unexpected keyword argument 'app_kwargs'", "gradio>=3.32,<4"),
        ("AttributeError: 'LlamaAttention' object has no attribute 'num_heads'", "transformers<4.48"),
        ("AttributeError: Qwen2Tokenizer has no attribute all_special_tokens_extended", "transformers<5.0"),
        ("AttributeError: 'PaintForCausalLM' object has no attribute 'generate'", "transformers<4.50"),
        ("AttributeError: Can't get attribute 'C3k2' on <module 'ultralytics.nn.modules.block'", "ultralytics>=8.3"),
        ("ImportError: cannot import name 'url_quote' from 'werkzeug.urls'", "werkzeug<3.0"),
        ("ImportError: cannot import name 'TypeIs' from 'typing_extensions'", "typing-extensions>=4.10"),
        ("ImportError: cannot import name 'OpenAI' from 'openai'", "openai>=1.0,<2"),
        ("ModuleNotFoundError: No module named 'torchdata.datapipes'", "torchdata<0.10"),
    ],
)
def test_keywords_attributes_and_pickled_classes_have_a_direction(error, pin):
    (command,) = answer(traceback(error, "app.py")).commands
    assert command.startswith(f'{INSTALL}"{pin}"')


def test_a_config_from_a_later_release_is_named_as_that():
    error = "TypeError: LoraConfig.__init__() got an unexpected keyword argument 'eva_config'"
    assert "saved by a newer peft" in answer(traceback(error, f"{SITE}/peft/config.py")).comment


def test_of_several_missing_packages_the_known_ones_are_installed_together():
    error = "ImportError: It requires these packages that were not found in your environment: einops, zqbad, tiktoken."
    assert answer(traceback(error, "app.py")).commands == (INSTALL + "einops tiktoken",)


def test_a_decorator_is_not_the_one_who_asked():
    error = "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'dataset_text_field'"
    wrapper = f'  File "{SITE}/transformers/utils/deprecation.py", line 1, in wrapped_func\n'
    comment = answer(traceback(wrapper + error, "train.py") + "trl==0.13.0").comment
    assert "This code needs an older trl" in comment
    assert "`SFTConfig.dataset_text_field`" in comment


def test_a_library_that_passes_itself_a_dropped_keyword_has_a_bug():
    error = "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
    assert answer(traceback(error, f"{SITE}/transformers/trainer.py", function="train")).class_id is None


def test_a_pin_must_have_the_name_as_well_as_its_module():
    module = "pytorch_lightning.utilities.distributed"
    failure = traceback(f"ModuleNotFoundError: No module named '{module}'", "app.py")
    verdict = answer(failure.replace("go()", f"from {module} import rank_zero_only"))
    assert verdict.commands == (INSTALL + '"pytorch-lightning<2.0" "setuptools<82"',)


def test_a_function_without_its_class_needs_the_library_in_the_report():
    error = "TypeError: __init__() got an unexpected keyword argument 'layer_replication'"
    assert answer(traceback(error, "app.py")).class_id is None
    assert answer(traceback(error, f"{SITE}/peft/config.py")).commands == (
        INSTALL + '"peft>=0.10,<0.18" "transformers<5"',
    )


def test_where_no_release_with_the_name_installs_the_asker_moves_on():
    failure = traceback("AttributeError: module 'numpy' has no attribute 'int'.", f"{SITE}/pycocotools/cocoeval.py")
    assert answer(failure.replace("3.11", "3.12")).commands == (INSTALL + "pycocotools --upgrade",)


@pytest.mark.parametrize(
    ("asker", "commands"),
    [
        (f"{SITE}/gradio/components.py", ["gradio-client --upgrade", "gradio --upgrade"]),
        (f"{SITE}/vllm/serve.py", ["vllm==0.9.1"]),
        ("app.py", ["-r requirements.txt"]),
        ("/ComfyUI/custom_nodes/torch-painter/nodes.py", ["-r custom_nodes/torch-painter/requirements.txt"]),
    ],
)
def test_without_a_table_the_remedy_goes_by_who_asked(asker, commands):
    error = f"ImportError: cannot import name 'media_data' from 'gradio_client' ({SITE}/gradio_client/__init__.py)"
    verdict = answer(traceback(error, asker) + "vllm==0.9.1")
    assert list(verdict.commands) == [INSTALL + command for command in commands]


def test_one_of_a_projects_packages_may_be_written_for_another_release_of_the_next():
    error = f"ImportError: cannot import name 'quant' from 'acme_kernel' ({SITE}/acme_kernel/__init__.py)"
    body = traceback(error, f"{SITE}/acme_serve/quant.py") + "acme-serve: 0.5.2\nacme-kernel: 0.3.16"
    assert triage(body, config="packages: [acme-serve, acme-kernel]").commands == (INSTALL + "acme-serve==0.5.2",)


def test_a_third_librarys_need_for_another_triton_does_not_touch_torchs():
    error = "AttributeError: module 'triton.language' has no attribute 'constexpr_function'"
    verdict = answer(traceback(error, f"{SITE}/fast_kernels/matmul.py"))
    assert not verdict.commands
    assert "release of fast-kernels that was made for your torch" in verdict.comment


def test_a_developers_checkout_of_a_library_gets_only_a_label():
    error = "AttributeError: module 'sgl_kernel' has no attribute 'allreduce'"
    verdict = answer(traceback(error, "/work/sglang/python/sglang/ops.py"), repo="sgl-project/sglang")
    assert (verdict.class_id, verdict.comment) == ("library-api-skew", None)


def test_an_image_that_ships_torch_is_not_told_to_install_it():
    verdict = answer("In rocm/pytorch:latest:\n```\nModuleNotFoundError: No module named 'torch'\n```")
    assert verdict.cause == "another-python"


def test_a_reporter_who_names_a_release_with_the_name_is_not_told_to_upgrade():
    error = "ImportError: cannot import name 'Params4bit' from 'bitsandbytes.nn.modules'\n"
    assert answer(error).class_id == "library-api-skew"
    assert answer(error + "This is bitsandbytes 0.43.1 on a server.").class_id is None


def test_sglang_is_installed_with_the_extra_that_holds_its_pins():
    error = "ImportError: cannot import name 'quant' from 'sgl_kernel'"
    verdict = answer(traceback(error, f"{SITE}/sglang/srt/quant.py") + "sglang==0.5.2")
    assert verdict.commands == (INSTALL + '"sglang[srt]==0.5.2"',)


def test_a_namespace_is_read_by_the_line_that_imports_from_it():
    failure = traceback("ModuleNotFoundError: No module named 'google'", f"{SITE}/sentencepiece/model_pb2.py")
    assert answer(failure.replace("go()", "from google.protobuf import message")).commands == (INSTALL + "protobuf",)


def test_an_exact_demand_is_installed_exactly():
    error = "SystemError: The installed pydantic-core version (2.41.5) is incompatible with the current pydantic"
    verdict = answer(traceback(error + " version, which requires 2.41.4. If you", "app.py"))
    assert verdict.commands == (INSTALL + "pydantic-core==2.41.4",)


def test_a_node_gets_its_own_requirements_in_the_portable_python():
    node = r"D:\ComfyUI_windows_portable\ComfyUI\custom_nodes\torch-painter\nodes.py"
    (command,) = answer(traceback("ModuleNotFoundError: No module named 'quokka'", node)).commands
    assert command.endswith(r"python.exe -m pip install -r ComfyUI\custom_nodes\torch-painter\requirements.txt")


def test_a_library_that_states_a_bound_gets_it():
    verdict = answer("```\nImportError: Please install torch and gguf>=0.10.0 to load a GGUF checkpoint.\n```")
    assert list(verdict.commands) == [INSTALL + '"gguf>=0.10.0"']


@pytest.mark.parametrize(
    ("asker", "pins"),
    [
        ("app.py", '"peft>=0.14,<0.18" "transformers<5"'),
        ("/env/site-packages/transformers/integrations/peft.py", '"peft>=0.14"'),
    ],
)
def test_an_upgrade_of_a_0_x_library_stays_with_its_neighbours_unless_one_of_them_asks(asker, pins):
    error = "ImportError: cannot import name 'EvaConfig' from 'peft'"
    assert answer(traceback(error, asker)).commands == (INSTALL + pins,)
