"""A comment keeps what the project pins, and says nothing that the report contradicts."""

import pytest

from tests.compat.test_remedies import NO_HOME, SGLANG, SYMBOL, VLLM, missing, too_new
from tests.reports import NO_CUDA, NO_KERNEL, collect_env, triage
from tests.rules.test_advice import SITE, refusal, traceback

T4 = collect_env("2.3.0+cu121", "12.1", "Tesla T4")
FLASHINFER = "RuntimeError: BatchDecodeWithPagedKVCache failed with error no kernel image is available"
OTHER_TOOLKIT = "The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch (11.3)."
IN_CONDA = 'File "/home/a/miniconda3/envs/b/lib/python3.9/site-packages/torch/a.py", line 1, in f\n'
FORKED = "RuntimeError: Cannot re-initialize CUDA in forked subprocess."


@pytest.mark.parametrize(
    ("repo", "report", "said", "unsaid"),
    [
        (SGLANG, f"{FLASHINFER}{T4}\n[pip3] sglang==0.2.9", "newer card", "--attention-backend"),
        (VLLM, f"LLM(path, enable_lora=True)\n{NO_KERNEL}{T4}", "merge_and_unload", "31285"),
        (VLLM, NO_KERNEL + collect_env(gpu="Tesla P40"), "older than Volta", "options that do not use"),
        (VLLM, NO_KERNEL, "nvidia-smi -L", "torch version"),
        (VLLM, NO_KERNEL + collect_env("2.4.0+cu118", "11.8"), "new environment", "--upgrade"),
        (
            None,
            "D:\\app\\_internal\\torch\\cuda\\a.py:1: UserWarning:\n" + too_new("RTX 5080", 120, "sm_80 sm_90"),
            "packaged with its own torch",
            "pip install",
        ),
        (
            None,
            f"conda env create with\n  - pytorch=1.7.1\n  - cudatoolkit=10.1\n{NO_CUDA}",
            "`=*cuda*`",
            "pip install",
        ),
        (None, f"conda install pytorch==1.7.1 cudatoolkit=11.3\n{NO_CUDA}", "pytorch=1.7.1=*cuda*", "pip install"),
        (None, "The NVIDIA driver on your system is too old (found version 7050).", "keep your torch", "pip install"),
        (None, f"{IN_CONDA}RuntimeError: {OTHER_TOOLKIT}", "cuda-toolkit", "install torch"),
        (None, traceback(NO_HOME, "torch/a.py") + "Mine is for CUDA 12.6.", "archive", "cu13"),
        (
            None,
            "With CUDA 9.2:\nUnknown CUDA Architecture Name 3.0x",
            "compute capability of each GPU",
            "7.5",
        ),
        (
            None,
            f"modules/launch_utils.py fails with Python 3.13.1\n{refusal('torch==2.1.2', '2.6.0')}",
            "Install Python 3.10",
            "environment with Python 3.11",
        ),
        (None, refusal("torch==2.6.0.dev20241001+rocm6.2"), "previous-versions", "out of the index"),
        (None, f"<ipython-input-3-ab12> in <module>\n{FORKED}", "Restart the kernel", "__main__"),
        (None, "_pickle.UnpicklingError: Weights only load failed.", "Only if you trust", "add_safe_globals"),
        (None, "Could not load library cudnn_cnn_infer64_8.dll. Error code 126", "same torch release", "torch=="),
        (
            None,
            "torch sees no GPU.\nrocminfo: libc.so.6: version `GLIBC_2.34' not found (required by /opt/rocm/lib/a.so)",
            "amdgpu-uninstall",
            "from source",
        ),
        (
            None,
            "RuntimeError: Cannot find a working triton installation." + collect_env("2.1.2", platform="windows"),
            "needs a later torch",
            "README",
        ),
        (None, "$ uv sync\n$ uv run a.py\n" + missing("libcudart.so.12", "torchaudio/a.py"), "--no-sync", "conda"),
        (
            None,
            traceback(f"ImportError: {SITE}/flash_attn_2_cuda.so: {SYMBOL}", "flash_attn/a.py"),
            "FLASH_ATTENTION_FORCE_BUILD",
            "uninstall",
        ),
    ],
)
def test_the_advice_fits_the_report(repo, report, said, unsaid):
    comment = triage(report, **({"repo": repo} if repo else {})).comment
    assert said in comment
    assert unsaid not in comment


@pytest.mark.parametrize(("release", "name"), [("2.1.0", '"mmcv<2.2"'), ("1.7.2", "mmcv-full")])
def test_the_stated_release_chooses_between_the_names_of_mmcv(release, name):
    error = traceback(f"ImportError: {SITE}/mmcv/_ext.so: {SYMBOL}", "mmcv/a.py")
    machine = collect_env("2.1.0+cu121", "12.1", "NVIDIA A10", packages=[f"[pip3] mmcv=={release}"])
    assert f"install {name} --" in triage(f"I once had mmcv-full.\n{error}{machine}").commands[0]


def test_one_engine_is_not_given_the_torch_of_another():
    verdict = triage(traceback(f"ImportError: {SITE}/vllm/_C.abi3.so: {SYMBOL}", "vllm/a.py"), repo=SGLANG)
    assert "do not install vLLM" in verdict.comment
    assert not verdict.commands


def test_the_cuda_13_compiler_is_not_offered_to_a_driver_that_cannot_run_it():
    error = traceback(NO_HOME, "torch/a.py")
    assert "cu13" in triage(error).comment
    assert "cu13" not in triage(error + "Driver version: 535.104.05").comment


def test_a_projects_rule_names_the_python_of_a_new_environment():
    config = """
rules:
  - id: other-python
    title: This needs another Python
    match: [{pattern: 'unsupported interpreter', with: {working_python: '3.10'}}]
    fix: {include: new-environment}
"""
    assert "Python 3.10" in triage("RuntimeError: unsupported interpreter", config=config).comment


@pytest.mark.parametrize(
    "error",
    [
        "ImportError: cannot import name 'fused_thing' from 'sgl_kernel'",
        "ImportError: cannot import name 'default_cache_dir' from 'triton.runtime.cache'",
        "AttributeError: module 'torch.library' has no attribute 'custom_op'",
        "ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize",
    ],
)
def test_no_class_puts_the_published_engine_over_a_nightly_torch(error):
    machine = collect_env("2.3.0.dev20240110+cu121", "12.1", "NVIDIA A10", packages=["[pip3] sglang==0.4.9"])
    verdict = triage(traceback(error, "sglang/srt/a.py") + machine, repo=SGLANG)
    assert verdict.class_id
    assert not any("sglang" in command for command in verdict.commands)
