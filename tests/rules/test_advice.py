"""The commands of a comment fit what the report shows, and find out for themselves what it does not."""

import subprocess

import pytest

from tests.reports import NO_CUDA, collect_env, triage

SITE = "/opt/app/lib/python3.12/site-packages"
NUMPY = "UserWarning: Failed to initialize NumPy: _ARRAY_API not found"
NO_OPERATOR = "RuntimeError: operator torchvision::nms does not exist"


def traceback(error, *files):
    frames = "".join(f'  File "{SITE}/{file}", line 7, in <module>\n    load()\n' for file in files)
    return f"Traceback (most recent call last):\n{frames}{error}\n"


def refusal(requirement, offered="none"):
    return f"ERROR: Could not find a version that satisfies the requirement {requirement} (from versions: {offered})\n"


def shell(line, folder, prelude=""):
    return subprocess.run(
        ["bash", "-ec", prelude + line], cwd=folder, capture_output=True, text=True, check=True
    ).stdout


def test_numpy_1_takes_along_the_installed_packages_that_have_left_it(tmp_path):
    (command,) = triage(traceback(NUMPY, "torch/__init__.py")).commands
    freeze = r"opencv-python-headless==5.1\nscipy==1.18.1\nscipy-stubs==1.0\ntqdm==4.0\n"
    pip = f'python() {{ if [ "$3" = freeze ]; then printf "{freeze}"; else echo "$@"; fi; }}; '
    assert shell(command, tmp_path, pip) == "-m pip install numpy<2 opencv-python-headless scipy\n"


def test_on_windows_those_are_taken_from_the_report():
    listed = ["[pip3] numpy==2.1.0", "[pip3] opencv-python-headless==4.12.0.88"]
    verdict = triage(NUMPY + collect_env("2.2.2+cu121", platform="windows", packages=listed))
    assert verdict.commands == ('python -m pip install "numpy<2" opencv-python-headless',)


def test_numpy_1_is_not_offered_to_a_python_that_it_has_no_wheels_for():
    assert not triage(NUMPY + collect_env("2.6.0", python="3.13.1")).commands


@pytest.mark.parametrize(
    ("report", "installs"),
    [
        (traceback(NO_OPERATOR, "torchvision/__init__.py"), "torchvision torch==2.6.0"),
        (
            traceback(f"OSError: {SITE}/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZNK3c105Error4whatEv"),
            "torchaudio<=2.6.0 --force-reinstall --no-deps",
        ),
        (
            traceback(f"OSError: {SITE}/torch_sparse/_version_cuda.so: undefined symbol: _ZN3c1017RegisterOperators"),
            "torch-sparse --force-reinstall --no-deps --no-index --find-links "
            "https://data.pyg.org/whl/torch-2.6.0+cu124.html",
        ),
    ],
)
def test_the_shell_supplies_a_torch_version_that_the_report_lacks(report, installs, tmp_path):
    (tmp_path / "torch.py").write_text("__version__ = '2.6.0+cu124'")
    python = 'python() { if [ "$1" = -c ]; then python3 "$@"; else echo "$@"; fi; }; '
    (command,) = triage(report).commands
    assert shell(command, tmp_path, python) == f"-m pip install {installs}\n"


def test_no_command_needs_a_posix_shell_where_there_may_be_none():
    assert not triage(NO_OPERATOR).commands
    assert not triage(NO_OPERATOR + "\nOS: Windows 11").commands


@pytest.mark.parametrize(
    ("report", "command"),
    [
        (refusal("torch==1.13.1", "2.2.0, 2.2.2, 2.3.1"), 'python -m pip install torch==2.2.2 "numpy<2"'),
        (
            "Python 3.13.0\n" + refusal("torchvision==0.16.2", "0.21.0"),
            "python -m pip install torch==2.6.0 torchvision==0.21.0",
        ),
        (
            "$ uv pip install torch==2.1.2\nerror: No solution found when resolving dependencies\n"
            "  cause: Because torch==2.1.2 has no wheels with a matching Python ABI tag (e.g., `cp313`)\n\n"
            "hint: You require CPython 3.13 (`cp313`)",
            "uv pip install torch==2.6.0",
        ),
        (refusal("torch<2.1,>=1.12", "2.2.0, 2.2.2, 2.3.1"), 'python -m pip install torch==2.2.2 "numpy<2"'),
        (refusal("triton==2.1.0", "2.0.0, 2.2.0, 3.0.0"), "python -m pip install triton==2.2.0"),
    ],
)
def test_a_refused_pin_gets_the_nearest_release_that_installs(report, command):
    assert triage(report).commands == (command,)


def test_a_project_that_needs_a_newer_torch_is_not_sent_to_an_older_one():
    verdict = triage("Python 3.7.16\n" + refusal("torch>=2.4", "1.13.0, 1.13.1"))
    assert verdict.cause == "old-python"
    assert verdict.commands[-1] == "python -m uv venv --seed --python 3.12 .venv-3.12"


@pytest.mark.parametrize(
    ("error", "before", "after"),
    [
        (
            refusal("torch==2.1.2", "2.2.2, 2.3.1"),
            "torch==2.1.2\ntorchsde==0.2.6\ntorchvision==0.16.2 ; os_name == 'posix'\n",
            "torch==2.2.2\ntorchsde==0.2.6\ntorchvision==0.17.2 ; os_name == 'posix'\n",
        ),
        (
            "ERROR: Failed building wheel for pytorch",
            "pytorch\npytorch-lightning\npytorch>=2\n",
            "torch\npytorch-lightning\ntorch>=2\n",
        ),
    ],
)
def test_a_requirements_file_is_corrected_and_its_old_text_kept(error, before, after, tmp_path):
    (tmp_path / "requirements.txt").write_text(before)
    edit, install = triage(f"$ pip install -r requirements.txt\n{error}").commands
    shell(edit, tmp_path)
    assert [(tmp_path / name).read_text() for name in ("requirements.txt", "requirements.txt.bak")] == [after, before]
    assert install.endswith("-r requirements.txt")


@pytest.mark.parametrize(
    ("name", "last"),
    [
        ("flash_attn==2.6.3", "python -m pip install flash-attn==2.6.3 --no-build-isolation"),
        ("acme-ops", 'export PIP_NO_BUILD_ISOLATION="0"'),  # It may be a stranger's package.
    ],
)
def test_only_a_known_library_is_built_by_name(name, last):
    log = f"Collecting {name}\n  Getting requirements to build wheel ... error\n  error: subprocess-exited-with-error\n"
    assert triage(log + "ModuleNotFoundError: No module named 'torch'").commands[-1] == last


@pytest.mark.parametrize(
    ("report", "entries"),
    [
        ("ValueError: Unknown CUDA arch (8.0,8.6) or GPU not supported", "8.0;8.6+PTX"),
        ("ValueError: Unknown CUDA arch (sm_89) or GPU not supported", "8.9+PTX"),
        ("TORCH_CUDA_ARCH_LIST=\"6.1;7.0;8.6\"\nnvcc fatal : Unsupported gpu architecture 'compute_61'", "8.6+PTX"),
        ("arch_list[-1] += '+PTX'\nIndexError: list index out of range", "7.5;8.0;8.6+PTX"),
    ],
)
def test_an_architecture_list_needs_no_gpu(report, entries):
    assert triage(report).commands == (f'export TORCH_CUDA_ARCH_LIST="{entries}"',)


def test_the_torch_for_a_toolkit_keeps_its_release():
    error = "RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile"
    (command,) = triage(error + collect_env(gpu="NVIDIA GeForce RTX 3090", nvcc="11.8.89")).commands
    assert "torch==2.5.1+cu118" in command


def test_the_package_behind_a_second_exception_is_named():
    first = traceback("OSError: libcudart.so.12: cannot open shared object file", "torch/_ops.py")
    second = traceback("OSError: Could not load this library", "torchaudio/__init__.py", "torch/_ops.py")
    chain = f"{first}\nThe above exception was the direct cause of the following exception:\n\n{second}"
    assert "torchaudio was built for CUDA 12" in triage(chain).comment


def test_uv_upgrades_one_package_and_leaves_torch():
    report = "uv pip install timm\n" + traceback("ModuleNotFoundError: No module named 'torch._six'", "timm/a.py")
    assert triage(report).commands == ("uv pip install timm --upgrade-package timm",)


def test_an_environment_with_neither_pip_nor_conda_gets_uv():
    report = collect_env(packages=["[pip3] Could not collect", "[conda] Could not collect"])
    assert triage("RuntimeError: Ninja is required to load C++ extensions" + report).commands == (
        "uv pip install ninja",
    )


@pytest.mark.parametrize(("python", "command"), [("3.11.7", "install xformers==0.0.25.post1"), ("3.12.1", "uninstall")])
def test_no_xformers_is_offered_that_has_no_wheel_for_this_python(python, command):
    warning = "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:\n"
    versions = f"PyTorch 2.5.1+cu121 with CUDA 1201 (you have 2.2.2+cu121)\nPython  3.10.7 (you have {python})"
    assert triage(warning + versions).commands[0].startswith(f"python -m pip {command}")


def test_a_release_that_serves_several_torches_comes_from_the_index_of_the_installed_cuda():
    warning = "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions."
    assert triage(warning + collect_env("2.10.0+cu128", "12.8")).commands[0].endswith("--no-deps")
    assert triage(warning + collect_env("2.14.1+cu130", "13.0")).commands[0].endswith("/whl/cu130")


def test_a_project_s_first_package_brings_back_the_torch_of_its_others():
    error = traceback(f"ImportError: {SITE}/acme_ops/_C.so: undefined symbol: _ZN3c105ErrorC2E")
    verdict = triage(error + collect_env(packages=["[pip3] acme==1.4.0"]), config="packages: [acme, acme-ops]")
    assert verdict.commands == ("python -m pip install acme==1.4.0 --force-reinstall",)


@pytest.mark.parametrize(
    ("card", "build"), [("RX 7900 XT", "2.5.1+rocm6.2"), ("RX 9070 XT", "2.8.0+rocm6.4"), ("8060S", "2.14.1+rocm7.14")]
)
def test_an_amd_card_is_not_sent_to_a_rocm_that_may_lack_it(card, build):
    report = f"Ubuntu 24.04 with a Radeon {card}, and torch 2.5.1+cpu.\n{NO_CUDA}"
    assert f"torch=={build}" in triage(report).commands[0]


def test_a_notebook_is_not_given_a_shell_command_beside_pip():
    verdict = triage(
        'Python version: 3.12.3\n$ pip install -r requirements.txt\nFile "/content/demo.py"\n'
        "ERROR: Could not find a version that satisfies the requirement torch==2.1.2 (from versions: 2.2.0, 2.2.1)"
    )
    (command,) = verdict.commands
    assert command.startswith('%pip install torch==2.2.2 "numpy<2" ')


def test_a_file_that_hides_a_module_is_renamed():
    verdict = triage(
        'File "/home/ada/work/ffmpeg.py", line 1, in <module>\nFile "/home/ada/work/ffmpeg.py", line 2, in <module>\n'
        "AttributeError: module 'ffmpeg' has no attribute 'input'"
    )
    assert verdict.commands == ("mv -i ffmpeg.py my_ffmpeg.py",)


def test_cuda_operators_are_not_rebuilt_without_an_nvidia_card():
    verdict = triage("On a MacBook M2.", title="Failed to load custom C++ ops. Running on CPU mode Only!")
    assert verdict.cause == "groundingdino"
    assert "CUDA_HOME" not in verdict.comment
    assert verdict.commands == ()


def test_a_driver_that_does_not_start_is_the_cause_of_what_bitsandbytes_says():
    log = (
        "UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet "
        "initialized\nThe installed version of bitsandbytes was compiled without GPU support.\n"
    )
    assert triage(log, "No GPU on a new node").class_id == "cuda-init-failed"


@pytest.mark.parametrize(
    ("said", "is_answered"),
    [
        ("See https://github.com/acme/app/blob/main/app/build.py#L12", False),
        ("See https://github.com/other/tool/blob/main/build.py#L12", True),
        ("I followed https://github.com/acme/app/blob/main/README.md#L12", True),
        ("```diff\n-old\n+new\n```", False),
        ("The README should name that tool.", False),
        ("The README should name that tool. How do I get it?", True),
        ("It should work, as I followed the README.", True),
        ("EDIT: an older release makes it go away", False),
    ],
)
def test_a_reporter_who_has_found_the_change_gets_a_label_alone(said, is_answered):
    verdict = triage(f"RuntimeError: Ninja is required to load C++ extensions\n\n{said}")
    assert (verdict.class_id, bool(verdict.comment)) == ("ninja-missing", is_answered)


def test_a_name_is_not_called_new_where_the_table_cannot_read_the_earlier_releases():
    verdict = triage("ModuleNotFoundError: No module named 'numpy.core._multiarray_umath'\nPython version: 3.7.1")
    assert "2.0" not in (verdict.comment or "")


def test_a_jetson_of_no_stated_model_is_not_sent_to_the_wheels_for_pcs():
    report = "RuntimeError: CUDA driver version is insufficient for CUDA runtime version\ntorch 1.8 on JetPack 4.4"
    assert "NVIDIA makes for its JetPack" in triage(report).comment


def test_a_new_environment_gets_what_the_old_one_had_unless_the_project_says(tmp_path):
    error = "ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)"
    (record,) = (
        line for line in triage(f'File "/a/run.py", line 1, in <module>\n{error}').commands if "freeze" in line
    )
    pip = r'python() { printf "torch==2.5.1+cu124\nclip @ git+https://example.org/clip\n"; }; '
    shell(record, tmp_path, pip)
    assert (tmp_path / "requirements.txt").read_text() == "torch<=2.5.1\nclip @ git+https://example.org/clip\n"
    (tmp_path / "requirements.txt").write_text("timm")
    shell(record, tmp_path, pip)
    assert (tmp_path / "requirements.txt").read_text() == "timm"


def test_of_two_requirements_that_disagree_the_one_that_lags_moves_on(tmp_path):
    log = "$ pip install -r requirements.txt\nThe conflict is caused by:\n"
    log += "chat 1.58.1 depends on httpx<1 and >=0.23.0\ntranslate 4.0 depends on httpx==0.13.3\n"
    (tmp_path / "requirements.txt").write_text("translate==4.0\nchat==1.58.1\n")
    shell(triage(log).commands[0], tmp_path)
    assert (tmp_path / "requirements.txt").read_text() == "translate>4.0\nchat==1.58.1\n"


@pytest.mark.parametrize(("pin", "remedy"), [("5.49.1", "--python 3.12"), ("4.45.0", "==4.44.1")])
def test_a_pin_that_needs_a_later_python_is_not_moved_back_a_major_version(pin, remedy):
    log = f"$ pip install -r requirements.txt\nERROR: Ignored the following versions: {pin} Requires-Python >=3.10\n"
    assert remedy in "".join(triage(log + refusal(f"gradio=={pin}", "4.44.0, 4.44.1")).commands)


def test_a_pinned_torch_gets_a_python_that_has_it_without_a_question():
    log = "$ pip install torch==1.13.1\n" + refusal("torch==1.13.1")
    assert triage(log).commands[-3:] == (
        "python -m uv venv --seed --python 3.10 .venv-3.10",
        ". .venv-3.10/bin/activate",
        "python -m pip install torch==1.13.1",
    )
