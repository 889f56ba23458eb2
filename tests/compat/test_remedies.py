"""The remedy turns on who pins torch, which GPU fails and what is installed, and changes as little as will work."""

import sys

import pytest

from bot.compat.shell import Shell
from tests.reports import NO_CUDA, NO_KERNEL, collect_env, script_error, triage
from tests.rules.test_advice import SITE, shell, traceback

SGLANG, VLLM = "sgl-project/sglang", "vllm-project/vllm"
SYMBOL = "undefined symbol: _ZN3c104cuda9SetDeviceEa"
INVALID_FUNCTION = "RuntimeError: HIP error: invalid device function"
ENSURE_PIP = "python -m pip -V || python -m ensurepip"
NO_HOME = "OSError: CUDA_HOME environment variable is not set."


def missing(library, *files):
    return traceback(f"ImportError: {library}: cannot open shared object file: No such file or directory", *files)


def too_new(gpu, sm, supported):
    return (
        f"NVIDIA GeForce {gpu} with CUDA capability sm_{sm} is not compatible with the current PyTorch installation.\n"
        f"The current PyTorch install supports CUDA capabilities {supported}."
    )


@pytest.mark.parametrize(
    ("report", "build"),
    [
        (too_new("RTX 3090", 86, "sm_37 sm_50 sm_60 sm_70"), "1.12.1+cu116"),
        (too_new("RTX 5070", 120, "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"), "2.11.0+cu128"),
        (NO_KERNEL + collect_env("2.7.0.dev20250310+cu124"), "2.7.1+cu128"),
        (
            "The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch (11.3).",
            "2.1.2+cu121",
        ),
    ],
)
def test_a_torch_with_no_release_number_is_still_not_moved_far(report, build):
    assert f"torch=={build}" in triage(report).commands[-1]


def test_an_engine_gets_back_the_torch_that_it_pins():
    error = traceback(f"ImportError: {SITE}/vllm/_C.abi3.so: {SYMBOL}", "vllm/__init__.py")
    assert triage(error + collect_env(gpu="NVIDIA A10", packages=["[pip3] vllm==0.6.3"])).commands == (
        "python -m pip uninstall -y torch torchvision torchaudio",
        "python -m pip install vllm==0.6.3",
    )


def test_a_checkout_of_an_engine_is_installed_again_where_it_is():
    error = (
        f'File "/src/sglang/python/sglang/a.py", line 1, in <module>\nImportError: {SITE}/sgl_kernel/ops.so: {SYMBOL}'
    )
    assert triage(error, repo=SGLANG).commands == ('python -m pip install -e "python[all]"',)


@pytest.mark.parametrize(("release", "pin"), [("0.4.9", '"sglang[srt]==0.4.9"'), ("0.5.4", "sglang==0.5.4")])
def test_an_engine_is_named_with_the_extra_that_holds_its_pins(release, pin):
    machine = collect_env(gpu="NVIDIA A10", packages=[f"[pip3] sglang=={release}"])
    symbol = traceback(f"ImportError: {SITE}/sgl_kernel/ops.so: {SYMBOL}", "sglang/a.py", "sgl_kernel/a.py")
    assert triage(symbol + machine, repo=SGLANG).commands[-1] == f"python -m pip install {pin}"


@pytest.mark.parametrize(
    "machine",
    [
        collect_env("2.8.0.dev20250401+cu128", "12.8"),
        collect_env("2.4.0+cu118", "11.8", "NVIDIA A10"),
        collect_env(gpu="NVIDIA A10", packages=["[pip3] vllm==0.6.4.dev12+g1a2b3c4"]),
        "\nI installed vllm-0.4.0+cu118-cp310-cp310-manylinux1_x86_64.whl",
        "\nPyTorch version: 2.5.1+rocm6.2",
    ],
    ids=["nightly", "other CUDA", "self-built", "other wheel", "ROCm"],
)
def test_an_engine_that_was_set_up_for_the_machine_is_not_replaced(machine):
    verdict = triage(traceback(f"ImportError: {SITE}/vllm/_C.abi3.so: {SYMBOL}", "vllm/a.py") + machine, repo=VLLM)
    assert "against this torch" in verdict.comment
    assert not verdict.commands


def test_an_engine_that_was_compiled_in_place_is_built_again():
    verdict = triage(f"ImportError: /srv/vllm/vllm/_C.abi3.so: {SYMBOL}", repo=VLLM)
    assert verdict.commands == ("python -m pip install -e .",)


def test_an_engine_is_upgraded_for_a_new_card_and_its_torch_is_never_replaced_alone():
    assert triage(NO_KERNEL + collect_env(), repo=VLLM).commands == ("python -m pip install vllm --upgrade",)
    old_card = triage(NO_KERNEL + collect_env("2.16.0", "13.2", "Tesla V100-SXM2-16GB"), repo=VLLM)
    assert "vLLM is compiled for one torch" in old_card.comment
    assert not old_card.commands


@pytest.mark.parametrize(
    ("report", "advice"),
    [
        (
            "RuntimeError: BatchDecodeWithPagedKVCache failed with error no kernel image is available",
            "--attention-backend",
        ),
        ("RuntimeError: RMSNorm failed with error code no kernel image is available", "need a newer card"),
    ],
)
def test_only_a_kernel_that_can_be_switched_off_gets_a_flag(report, advice):
    assert advice in triage(report + collect_env(gpu="Tesla T4"), repo=SGLANG).comment


@pytest.mark.parametrize(
    ("report", "command"),
    [
        (
            missing("libnvrtc.so.12", "sgl_kernel/a.py")
            + collect_env("2.9.1+cu130", "13.0", packages=["sgl-kernel==0.3.21"]),
            "sgl-kernel==0.3.21 --force-reinstall --no-deps --index-url https://docs.sglang.ai/whl/cu130/",
        ),
        (
            missing("libcudart.so.12", "acme/a.py") + collect_env("2.9.1+cu130", "13.0", driver="580.95.05"),
            "torch==2.9.1+cu128",
        ),
        (missing("libcudart.so.12", "acme/a.py") + collect_env("2.16.0", "13.2"), "nvidia-cuda-runtime-cu12"),
    ],
)
def test_a_package_for_another_cuda_is_met_without_changing_the_torch_release(report, command):
    assert command in triage(report).commands[0]


def test_the_library_path_gains_the_wheels_and_no_empty_entry(tmp_path):
    (tmp_path / "nvidia/cublas/lib").mkdir(parents=True)
    (command,) = triage(missing("libcublas.so.12", "acme/a.py") + collect_env()).commands
    prelude = f'unset LD_LIBRARY_PATH; python() {{ "{sys.executable}" -S "$@"; }}; '
    assert shell(command + '; echo "$LD_LIBRARY_PATH"', tmp_path, prelude).endswith("nvidia/cublas/lib\n")


@pytest.mark.parametrize(
    ("report", "command"),
    [
        (
            "rocBLAS error: Cannot read /a/TensileLibrary.dat: No such file or directory for GPU arch : gfx1032\n"
            '"/a/TensileLibrary_lazy_gfx942.dat"',
            'export HSA_OVERRIDE_GFX_VERSION="10.3.0"',
        ),
        (f"Name: gfx1102\nName: gfx1036\n{INVALID_FUNCTION}", 'export HSA_OVERRIDE_GFX_VERSION="11.0.0"'),
        (f"OS: Windows 11\nName: gfx1036\nName: gfx1201\n{INVALID_FUNCTION}", 'set "HIP_VISIBLE_DEVICES=1"'),
        (f"RX 9070 XT\nPyTorch version: 2.5.1+rocm6.2\n{INVALID_FUNCTION}", "torch==2.8.0+rocm6.4"),
    ],
)
def test_an_amd_remedy_is_for_the_gpu_that_fails(report, command):
    assert command in triage(report).commands[0]


def test_a_vendor_s_torch_is_paired_as_its_release_is():
    listed = collect_env("2.9.1+rocm7.2.0.git7e19", packages=["[pip3] torchvision==0.25.0+rocm7.2.0"])
    assert "`torchvision==0.24.1`" in triage("RuntimeError: operator torchvision::nms does not exist" + listed).comment


@pytest.mark.parametrize(
    ("report", "command"),
    [
        (collect_env("2.14.1+cu130", "13.0"), 'python -m pip install "cuda-toolkit[nvcc,cccl]==13.0.*"'),
        ("\n$ conda activate a" + collect_env(), "conda install -y -c conda-forge cuda-toolkit=12.4"),
        (
            "\n$ conda activate a" + collect_env("2.1.2+cu118", "11.8"),
            "conda install -y -c nvidia/label/cuda-11.8.0 cuda-toolkit",
        ),
    ],
)
def test_the_toolkit_comes_from_the_reporter_s_own_installer(report, command):
    assert triage(NO_HOME + report).commands[0] == command


def test_an_old_extension_is_ported_and_its_old_text_kept(tmp_path):
    old = "#include <THC/THC.h>\nextern THCState *state;\nTHCudaCheck(cudaGetLastError());\n"
    (tmp_path / "op.cu").write_text(old)
    (command,) = triage("op.cu:1:10: fatal error: THC/THC.h: No such file or directory").commands
    shell(command, tmp_path)
    assert (
        tmp_path / "op.cu"
    ).read_text() == "#include <ATen/cuda/CUDAContext.h>\nAT_CUDA_CHECK(cudaGetLastError());\n"
    assert (tmp_path / "op.cu.bak").read_text() == old


@pytest.mark.parametrize(
    ("context", "advice"),
    [
        ("Caught RuntimeError in DataLoader worker process 0.", "`num_workers=0`"),
        ("I start it with celery -A app worker.", "`--pool=solo`"),
        ("I call set_start_method('spawn') already.", "loading the model inside the worker"),
    ],
)
def test_a_fork_is_ended_where_it_is_made(context, advice):
    assert advice in triage(f"{context}\nRuntimeError: Cannot re-initialize CUDA in forked subprocess.").comment


def test_a_driver_that_has_the_function_is_not_blamed():
    error = f"ImportError: {SITE}/sgl_kernel/ops.so: undefined symbol: cuGreenCtxDestroy"
    assert "driver to 550 or later" in triage(error + collect_env(gpu="NVIDIA A10", driver="535.54.03")).comment
    assert triage(error + collect_env(gpu="NVIDIA A10")).class_id is None


def test_a_line_of_a_requirements_file_is_found_however_it_spells_the_name(tmp_path):
    (tmp_path / "r.txt").write_text("Huggingface_Hub[cli]==0.19 # old\nhuggingface-hub-extra==1\n")
    commands = Shell(triage("OS: Ubuntu 24.04").facts).replace_requirement(
        "r.txt", "huggingface-hub", "huggingface-hub>=0.30"
    )
    shell(commands.splitlines()[0], tmp_path)
    assert (tmp_path / "r.txt").read_text() == "huggingface-hub[cli]>=0.30 # old\nhuggingface-hub-extra==1\n"


@pytest.mark.parametrize(
    ("folder", "said", "commands"),
    [
        (".venv", "", (ENSURE_PIP, "python -m pip install ninja")),
        (".venv", "I ran pip install torch.\n", ("python -m pip install ninja",)),
        (".venv", "Get it with:\n\npip install ninja\n", (ENSURE_PIP, "python -m pip install ninja")),
        ("env", "", ("python -m pip install ninja",)),
    ],
)
def test_an_environment_that_uv_may_have_made_is_given_pip_first(folder, said, commands):
    frame = f'File "/a/{folder}/lib/python3.12/site-packages/torch/utils/cpp_extension.py", line 1, in load\n'
    assert triage(f"{said}{frame}RuntimeError: Ninja is required to load C++ extensions").commands == commands


def test_the_release_that_was_refused_is_not_offered_again():
    assert not triage("Python 3.12.3\nERROR: No matching distribution found for torch==2.6.0").commands


def test_a_project_that_pins_no_torch_is_not_reinstalled_for_one():
    error = traceback(f"ImportError: {SITE}/mmcv/_ext.so: {SYMBOL}") + collect_env("2.1.0+cu118", "11.8")
    assert triage(error, repo="open-mmlab/mmcv").commands[0].endswith("cu118/torch2.1.0/index.html")


def test_an_engine_needs_the_toolkit_where_an_extension_can_take_an_older_architecture():
    error = "nvcc fatal : Unsupported gpu architecture 'compute_120'\n$ conda activate a"
    report = error + collect_env("2.9.1+cu128", "12.8", nvcc="12.4.131")
    assert triage(report).commands == ('export TORCH_CUDA_ARCH_LIST="9.0+PTX"',)
    assert triage(report, repo=SGLANG).commands[0].endswith("cuda-toolkit=12.8")


def test_mmcv_1_is_replaced_under_its_own_name():
    error = traceback(f"ImportError: {SITE}/mmcv/_ext.so: {SYMBOL}")
    listed = collect_env("1.12.1+cu113", "11.3", python="3.9.1", packages=["[pip3] mmcv-full==1.7.0"])
    assert triage(error + listed).commands[0].startswith("python -m pip install mmcv-full ")


def test_flash_attn_is_compiled_where_its_wheel_needs_a_newer_glibc():
    error = f"ImportError: /lib/libc.so.6: version `GLIBC_2.32' not found (required by {SITE}/flash_attn_2_cuda.so)"
    assert triage(error).commands[0] == 'export FLASH_ATTENTION_FORCE_BUILD="TRUE"'


@pytest.mark.parametrize(
    ("script", "is_given_pip"), [("/home/ada/demo.py", True), ("/app/demo.py", False), (r"C:\\demo.py", False)]
)
def test_an_environment_that_no_frame_shows_may_be_uvs_too(script, is_given_pip):
    verdict = triage(f"File \"{script}\", line 1, in <module>\nModuleNotFoundError: No module named 'yaml'")
    assert (verdict.commands[0] == ENSURE_PIP) == is_given_pip
    assert verdict.commands[-1] == "python -m pip install pyyaml"


def test_a_variable_in_a_notebook_comes_with_a_restart():
    verdict = triage(f"Cell In[2], line 1\n{INVALID_FUNCTION}\nMy card is a gfx1031.")
    assert verdict.commands == ("%env HSA_OVERRIDE_GFX_VERSION=10.3.0",)
    assert "and run that before any import" in verdict.comment


@pytest.mark.parametrize(("installed", "kept"), [("1.26.4", " numpy==1.26.4"), ("2.2.6", "")])
def test_a_new_package_leaves_an_unseen_numpy_1_in_place(installed, kept, tmp_path):
    command = triage(script_error("ModuleNotFoundError: No module named 'cv2'")).commands[-1]
    pip = f'python() {{ if [ "$3" = freeze ]; then echo numpy=={installed}; else echo "$@"; fi; }}; '
    assert shell(command, tmp_path, pip) == f"-m pip install opencv-python-headless{kept}\n"


def test_a_python_that_has_no_numpy_1_needs_no_such_care():
    report = script_error("ModuleNotFoundError: No module named 'scipy'") + "Python version: 3.13.1"
    assert triage(report).commands[-1] == "python -m pip install scipy"


@pytest.mark.parametrize(("asker", "upgrades"), [("attrdict", False), ("jinja2", True)])
def test_a_library_with_no_later_release_is_not_upgraded(asker, upgrades):
    verdict = triage(traceback("ImportError: cannot import name 'Mapping' from 'collections'", f"{asker}/a.py"))
    assert verdict.class_id == "python-too-new"
    assert (f"{asker} --upgrade" in verdict.comment) == upgrades


def test_a_demanded_extra_is_installed():
    report = "ModuleNotFoundError: Requirement 'jsonargparse[signatures]>=4.27.7' not met."
    assert triage(report).commands[-1] == 'python -m pip install "jsonargparse[signatures]>=4.27.7"'


@pytest.mark.parametrize(
    ("context", "python"),
    [
        ("I use ComfyUI portable.", r".\python_embeded\python.exe"),
        ("- **Embedded Python:** true", r".\python_embeded\python.exe"),
        (r"ComfyUI portable does the same as C:\app\venv\Lib\site-packages\a.py", r"C:\app\venv\Scripts\python.exe"),
        ("RuntimeError: Couldn't install clip.\nOS: Windows 11", r".\venv\Scripts\python.exe"),
    ],
)
def test_an_app_that_is_named_without_a_path_gets_its_own_python(context, python):
    verdict = triage(f"{context}\nModuleNotFoundError: No module named 'einops'")
    assert verdict.commands == (f"{python} -m pip install einops",)


def test_who_asked_a_cuda_index_is_not_given_the_cpu_build():
    report = (
        "Looking in indexes: https://download.pytorch.org/whl/cu121\n"
        "ERROR: No matching distribution found for torch\nOS: Windows 11\nPython version: 3.13.1"
    )
    assert "--index-url https://download.pytorch.org/whl/cu" in triage(report).commands[-1]


def test_an_upgrade_keeps_the_cuda_that_is_known_to_run():
    report = "AttributeError: module 'torch.library' has no attribute 'custom_op'\npytorch version: 2.1.2+cu118"
    assert "torch==2.4.1+cu118" in triage(report).commands[-1]


def test_a_demanded_floor_stops_short_of_the_next_major_release():
    report = "ImportError: transformers>=4.45 is required for a normal functioning of this module, but found 4.40."
    assert triage(report).commands == ('python -m pip install "transformers>=4.45,<5"',)


@pytest.mark.parametrize(("system", "is_shown"), [("", True), ("OS: Ubuntu 22.04", False)])
def test_a_variable_is_also_spelt_for_windows_where_the_system_is_unknown(system, is_shown):
    comment = triage(f"_pickle.UnpicklingError: Weights only load failed.\n{system}").comment
    assert ('set "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1"' in comment) == is_shown


def test_a_card_that_opens_the_title_is_read():
    assert "+cu128" in triage(NO_KERNEL, title="5060显卡不能用").commands[-1]


@pytest.mark.parametrize(
    ("told", "is_answered"),
    [
        ("It was not on the path, and adding it solved the problem.", False),
        ("I installed it, which solved it, but now it is back.", True),
        ("I installed it twice. Nothing fixed it.", True),
    ],
)
def test_a_denial_before_the_cure_does_not_undo_it(told, is_answered):
    assert bool(triage(f"RuntimeError: Ninja is required to load C++ extensions\n\n{told}").comment) == is_answered


def test_a_bundle_gets_a_torch_for_the_python_that_it_ships():
    (command,) = triage(f"RTX 5060\nD:\\RVC\\runtime\\python.exe\n{NO_KERNEL}").commands
    assert command.startswith(r".\runtime\python.exe -m pip install torch==2.8.0+cu128")


def test_another_torch_names_the_packages_that_were_compiled_for_the_old_one():
    listed = ["[pip3] xformers==0.0.28.post3", "[pip3] flash-attn==2.7.0", "[pip3] torchvision==0.20.1"]
    assert "the old torch: flash-attn, xformers." in triage(NO_KERNEL + collect_env(packages=listed)).comment


def test_an_optional_flash_attn_is_removed_rather_than_built():
    error = "ImportError: Requires Flash-Attention version >=2.7.1,<=2.8.2 but got 2.8.3."
    assert triage(traceback(error, "xformers/ops/fmha/flash.py")).commands == ("python -m pip uninstall -y flash-attn",)


def test_a_release_that_is_only_mentioned_is_not_told_to_upgrade_to_itself():
    title = "cannot import name 'EncoderDecoderCache' from 'transformers'"
    assert triage("It will not start.", title).commands
    assert not triage("It will not start with transformers 4.45.0 here.", title).commands


def test_a_rocm_error_on_an_nvidia_card_gets_no_radeon_advice():
    assert triage("hipErrorNoBinaryForGpu: Unable to find code object\nGPU: GeForce RTX 3050").comment is None


def test_imports_of_torch_six_are_rewritten_in_the_checkout_alone(tmp_path):
    names = "inf", "string_classes", "int_classes", "container_abcs", "inf, string_classes"
    old = "".join(f"from torch._six import {name}\n" for name in names)
    (tmp_path / "site-packages").mkdir()
    for file in ("util.py", "site-packages/other.py"):
        (tmp_path / file).write_text(old)
    error = "    from torch._six import inf\nModuleNotFoundError: No module named 'torch._six'"
    shell(triage(script_error(error)).commands[0], tmp_path)
    assert (tmp_path / "util.py").read_text().splitlines() == [
        "from torch import inf",
        "string_classes = str",
        "int_classes = int",
        "import collections.abc as container_abcs",
        "from torch._six import inf, string_classes",
    ]
    assert (tmp_path / "site-packages/other.py").read_text() == old


@pytest.mark.parametrize(("typed", "target"), [("submodules/knn", "submodules/knn"), ("-e .", "-e ."), (".", ".")])
def test_a_folder_that_cannot_see_torch_is_built_again(typed, target):
    report = f"$ pip install {typed}\nGetting requirements to build wheel ... error\nNo module named 'torch'"
    assert triage(report).commands[-1] == f"python -m pip install {target} --no-build-isolation"


def test_a_wish_for_support_with_the_error_pasted_is_answered():
    body = f"### The feature, motivation and pitch\n```\n{too_new('RTX 5070', 120, 'sm_50 sm_90')}\n```"
    assert triage(body, "Please add support for my card").class_id == "arch-list-mismatch"


def test_who_cannot_go_back_is_told_to_move_the_asker_on():
    report = traceback("ImportError: cannot import name 'cached_download' from 'huggingface_hub'", "diffusers/a.py")
    assert triage(f"{report}\nI cannot downgrade it.").commands == ("python -m pip install diffusers --upgrade",)


def test_poetry_builds_without_isolation_through_pip():
    report = "$ poetry add flash-attn\n- Installing flash-attn (2.8.3): Failed\nget_requires_for_build_wheel\n"
    last = triage(f"{report}No module named 'torch'").commands[-1]
    assert last == "poetry run python -m pip install flash-attn --no-build-isolation"


@pytest.mark.parametrize(
    ("report", "advice"),
    [
        (
            "No solution found when resolving dependencies:\n"
            "Because torch==2.1.2 has no wheels with a matching Python ABI tag (e.g., `cp312`)",
            "and you have 3.12",
        ),
        (
            "error: Distribution `torch==2.7.0 @ registry+x` can't be installed because it doesn't have a source "
            "distribution or wheel for the current platform\nhint: You're on Linux (`manylinux_2_17_x86_64`)",
            "uv add torch==2.6.0",
        ),
        ("On an Intel MacBook:\nUnable to find installation candidates for torch (2.5.1)", "torch==2.2.2"),
        (f"{NO_CUDA}\nRTX 3090\npytorch 2.1.2 py3.9_cpu_0 pytorch", "torch-new python=3.9 "),
        (
            "RuntimeError: Detected that PyTorch and torch_scatter were compiled with different CUDA versions.",
            "torch-scatter was compiled",
        ),
        ("On a Jetson Nano:\nSyntaxError: future feature annotations is not defined", "JetPack's own Python"),
        ("error: `flash-attn@2.7.4.post1` depends on `torch`, but doesn't declare it as a build dependency", "@"),
    ],
)
def test_what_a_tool_says_of_the_machine_reaches_the_advice(report, advice):
    assert advice in triage(report).comment
