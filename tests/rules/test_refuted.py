"""Advice gives way to what the report shows."""

import pytest

from tests.reports import collect_env, triage

NO_KERNELS = "GeForce RTX 3080 with CUDA capability sm_86 is not compatible with the current PyTorch installation.\n"
BROKEN_FLASH = (
    "ImportError: DLL load failed while importing flash_attn_2_cuda: The specified module could not be found."
)
TORCHTEXT = "OSError: /env/torchtext/lib/libtorchtext.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSs\n"


def test_a_build_that_the_tables_only_describe_is_not_denied():
    comment = triage(NO_KERNELS + "Python version: 3.6.9").comment
    assert "torch 1.10.1+cu111 supports your RTX 3080" in comment


def test_an_old_pin_gets_a_torch_for_a_python_of_its_time():
    (command,) = triage(NO_KERNELS + "The project pins torch==1.6.0.").commands
    assert "torch==1.12.1+" in command


def test_a_python_below_a_conda_release_is_told_the_whole_range():
    report = (
        "$ conda install pytorch==2.1.0 -c pytorch\nUnsatisfiableError: The following specifications were found\n"
        "to be incompatible with the existing python installation in your environment:\nYour python: python=3.7"
    )
    assert "is for Python 3.8 to 3.11" in triage(report).comment


@pytest.mark.parametrize(
    ("toolkit", "newest", "toolset"),
    [("9.0", 2017, "14.11`"), ("11.3", 2019, "14.29`"), ("12.1", 2022, "14.39`"), ("12.8", 2022, "` and its number")],
)
def test_the_msvc_toolset_is_the_one_for_that_toolkit(toolkit, newest, toolset):
    report = (
        rf"C:\CUDA\v{toolkit}\include\crt/host_config.h(153): fatal error C1189: #error: -- unsupported Microsoft "
        f"Visual Studio version! Only the versions between 2015 and {newest} (inclusive) are supported!"
    )
    assert f"-vcvars_ver={toolset}" in triage(report, "torch extension does not build").comment


def test_torchtext_takes_the_companions_back_with_torch():
    (command,) = triage(TORCHTEXT).commands
    assert "torchvision==0.18.1 torchaudio==2.3.1" in command


def test_old_code_is_not_sent_to_the_last_torchtext():
    assert "0.18" not in triage("    from torchtext.legacy import data\n" + TORCHTEXT).comment


def test_a_package_that_the_program_needs_is_not_removed():
    assert "uninstall" in triage(BROKEN_FLASH, "torch extension does not load").comment
    earlier = "At first I had:\nModuleNotFoundError: No module named 'flash_attn'\nWith a wheel of it I now get:\n"
    comment = triage(earlier + BROKEN_FLASH, "DLL load failed while importing flash_attn_2_cuda with torch").comment
    assert "flash-attn wheel" in comment
    assert "uninstall" not in comment


def test_a_module_that_was_emptied_first_is_pinned_to_when_it_was_of_use():
    verdict = triage("ModuleNotFoundError: No module named 'pytorch_lightning.utilities.distributed'")
    assert verdict.commands == ('python -m pip install "pytorch-lightning<2.0" "setuptools<82"',)


@pytest.mark.parametrize(
    ("sign", "has_sudo"),
    [("/vllm-workspace/run.py", False), ("torch 2.6.0a0+df5bbc0.nv24.12", False), ("~/workspace/run.py", True)],
)
def test_a_container_gets_no_sudo(sign, has_sudo):
    report = f"With {sign}:\nImportError: libGL.so.1: cannot open shared object file: No such file or directory"
    assert ("sudo" in triage(report).comment) == has_sudo


def test_someone_who_has_torch_is_not_told_to_install_it():
    verdict = triage("torch is already installed.\nERROR: Failed building wheel for pytorch")
    assert "--no-deps" in verdict.comment
    assert not verdict.commands


@pytest.mark.parametrize(("numpy", "kept"), [("1.26.4", ' "numpy<2"'), ("2.1.0", "")])
def test_adding_a_package_keeps_numpy_1(numpy, kept):
    report = "ModuleNotFoundError: No module named 'skimage'\n" + collect_env(packages=[f"[pip3] numpy=={numpy}"])
    (command,) = triage(report).commands
    assert command.endswith(f"install scikit-image{kept}")


def test_a_build_tool_needs_no_numpy_pin():
    report = "RuntimeError: Ninja is required to load C++ extensions\n" + collect_env(packages=["[pip3] numpy==1.26.4"])
    assert triage(report).commands[0].endswith("install ninja")


IN_VENV = 'Traceback (most recent call last):\n  File "/p/venv/lib/python3.12/site-packages/foo/a.py", line 1, in f\n'
CONFLICT = """$ pip install -r requirements.txt
Collecting numba==0.56.0 (from librosa==0.9.1->-r requirements.txt (line 1))
ERROR: Cannot install librosa and scipy because these package versions have conflicting dependencies.
The conflict is caused by:
    scipy 1.14.0 depends on numpy>=1.23.5
"""
NO_YAML = "ModuleNotFoundError: No module named 'yaml'\n"


def wanting(requirement):
    conflict = f"(x 1 (/env/site-packages), Requirement.parse('{requirement}'), {{'foo'}})"
    name = requirement.rstrip("<=.*0123456789")
    return f"{IN_VENV}pkg_resources.ContextualVersionConflict: {conflict.replace('x 1', f'{name} 9.0')}"


@pytest.mark.parametrize(
    ("report", "said", "unsaid"),
    [
        (wanting("opencv-python<4.12"), '"opencv-python<4.12"', "numpy"),
        (wanting("pandas==2.*"), '"pandas==2.*"', "numpy"),
        (wanting("flask<2.3"), '"werkzeug<3"', "werkzeug<2.1"),
        (f"I installed torch 2.5.1.\n{IN_VENV}ImportError: No module named 'torchvision'", "pip install", "another"),
        (CONFLICT + "    numba 0.56.0 depends on numpy<1.23 and >=1.18", "disagree", "sed"),
        (CONFLICT + "    The user requested (constraint) numpy==1.20.0", "disagree", "sed"),
        (f"torch 2.7.1+cu128\n{IN_VENV}ModuleNotFoundError: No module named 'imp'", "Python 3.11", "freeze"),
        ("A desktop (not a Jetson), torch 2.1.0+cpu, NVIDIA.\nTorch not compiled with CUDA enabled", "cu121", "Jet"),
        (
            "$ pip install -r requirements/dev.txt\nPython 3.12.1 on Ubuntu 22.04\n"
            "ERROR: No matching distribution found for Torch==2.0.1",
            "requirements/*.txt",
            "pip install torch",
        ),
        (f"The paper used torch 1.7.1, pyyaml 5.4.\n{NO_YAML}", "pip install pyyaml", "that you installed"),
        (f"我没有安装过 pyyaml\n{NO_YAML}", "pip install pyyaml", "that you installed"),
        (f"The README says you have to run main.py.\n{NO_YAML}", "pip install pyyaml", "that you installed"),
        (f"--> 1 install the requirements\n{NO_YAML}", "pip install pyyaml", "%pip"),
        (f'File "D:\\p\\py310\\Lib\\site-packages\\foo\\a.py", line 1\n{NO_YAML}', "pyyaml", "python.exe"),
        (
            "torch 2.5.1+cu124\n$ which nvcc\n/usr/local/cuda-11.8/bin/nvcc\n"
            "OSError: CUDA_HOME environment variable is not set.",
            "12.4",
            "cuda-11.8",
        ),
        (
            "CUDA toolkit version 11.0\nRuntimeError: Could not find MSVC/GCC/CLANG installation on this computer.",
            "VisualStudio.2019",
            "VisualStudio.2022",
        ),
        (
            "In Git Bash on Windows 10, installing deepspeed:\nAssertionError: Unable to pre-compile async_io",
            "export DS_BUILD_OPS",
            'set "',
        ),
        (
            "An HPC without root.\nImportError: libGL.so.1: cannot open shared object file: No such file",
            "administrator",
            "sudo",
        ),
        (
            "Collecting numpy==1.22.0 (from foo==1.0)\n  Downloading numpy-1.22.0.zip\n"
            "Getting requirements to build wheel ... error\n"
            'File "/tmp/pip-build-env-a/overlay/lib/python3.12/site-packages/pkg_resources/__init__.py", line 2\n'
            "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'",
            "Python 3.10",
            "3.11",
        ),
        (
            "torch 2.1.2+cu118\nImportError: /env/site-packages/mmcv/_ext.so: undefined symbol: _ZN2at4_ops3add4callE",
            '"mmcv<2.2"',
            "mmcv-full",
        ),
    ],
)
def test_advice_fits_the_rest_of_the_report(report, said, unsaid):
    comment = triage(report).comment
    assert said in comment
    assert unsaid not in comment
