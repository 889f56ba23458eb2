"""Packages, the accelerator and the environment, as logs show them and as people type them."""

import re

import pytest

from tests.reports import NO_CUDA, NO_KERNEL, collect_env, triage

HUB = {"huggingface-hub": "0.26.2"}
PACKAGES = {
    "pip list": ("Package  Version\n-------- -------\nhuggingface_hub  0.26.2\nacme 1.0", HUB | {"acme": "1.0"}),
    "freeze": ("huggingface-hub==0.26.2\nJinja2==3.1.4", HUB | {"jinja2": "3.1.4"}),
    "collect_env": ("[pip3] huggingface_hub==0.26.2\n[conda] mkl 2023.1.0 h213fc3f_46344", HUB | {"mkl": "2023.1.0"}),
    "conda list": (
        "pytorch  2.5.1  py3.11_cpu_0  pytorch\nhuggingface-hub 0.26.2 pypi_0 pypi",
        HUB | {"torch": "2.5.1"},
    ),
    "uv": (" - huggingface-hub==0.20.0\n + huggingface-hub==0.26.2", HUB),
    "pip's log": ("Successfully installed huggingface-hub-0.26.2 py-3to2-1.1\nDone", HUB | {"py-3to2": "1.1"}),
    "satisfied": ("Requirement already satisfied: huggingface-hub>=0.2 in ./env (from peft) (0.26.2)", HUB),
    "pip show": ("Name: huggingface-hub\nVersion: 0.26.2", HUB),
    "a conflict": ("peft 0.1 requires huggingface-hub<0.2, but you have huggingface-hub 0.26.2 which is", HUB),
    "transformers": (
        "- `transformers` version: 4.46.0\n- Huggingface_hub version: 0.26.2",
        HUB | {"transformers": "4.46.0"},
    ),
    "SGLang": (
        "sglang: 0.4.1.post3\nvllm: Module Not Found\nzmq: 26.2.0\ncuda: 12.4",
        {"sglang": "0.4.1.post3", "zmq": "26.2.0"},
    ),
    "a list outranks a requirements file": ("huggingface-hub==0.20.0\n\nbut\n\nhuggingface-hub 0.26.2", HUB),
    "numbers that are no versions": ("loss: 0.12\nacc: 0.91\nlr: 0.001\nUbuntu 22.04", {}),
    "a request": ("pip install huggingface-hub==0.26.2\nPackagesNotFoundError:\n  - pytorch==2.0.1", {}),
}


@pytest.mark.parametrize("form", PACKAGES)
def test_packages(form):
    text, packages = PACKAGES[form]
    assert triage(text).record()["facts"]["packages"] == packages


MACHINES = {
    "amd": [
        *("7900xt", "rx7900XT", "RX 580", "9070 XT", "6750GRE", "780m", "8060S", "mi 300", "MI300X", "amd gpu"),
        *("RDNA 4", "Strix Halo", "AMD显卡", "用a卡", "gfx1100", "--use-zluda", "torch 2.8.0+rocm6.4"),
        *("AMD Radeon GTX 6750", "a 7900 XTX, formerly a GTX 1080", "no Nvidia, only a Radeon"),
    ],
    "intel": ["Intel Arc", "A770", "B580", "锐炫", "--use-ipex", "torch 2.8.0+xpu", "Intel(R) Arc(TM) Graphics"],
    "apple": [
        "MacBookPro",
        "用mac M2运行",
        "M1 max",
        "Apple-M2",
        "Apple Slicon",
        "OSX",
        "苹果电脑",
        "M芯片",
        "/opt/homebrew/lib",
        "an iMac with a Radeon Pro 580",
        "/Users/me/env/lib, where the README asks for an RTX 3090",
    ],
    "ascend": ["Ascend", "昇腾", "910B", "--device npu", "import torch_npu", "华为的卡"],
    "none": [
        "Iris Xe",
        "Intel UHD Graphics 620",
        "--directml",
        "I don't have a GPU",
        "只有CPU",
        "没有显卡",
        "核显",
        "--cpu",
        "There is no cuda on my machine",
        "Can this run on CPU?",
        "我没有cuda",
        "I'm running on CPU and it stops",
        "it is not equipped with a GPU",
    ],
    "nvidia": [
        *("N卡", "a 2070super", "3090", "T4", "V100S", "AMD GTX1650", "Ryzen 7950X3D, Radeon graphics, RTX 4090"),
        *(
            "I only have a GTX 1060",
            "RTX 50xx",
            "50系显卡",
            "sm_120",
            "Radeon RX 6600 and RTX 3060",
            "my MacBook, over ssh to an A100",
        ),
    ],
    None: [
        *("AMD64", "AMD Ryzen 5900x", "AuthenticAMD EPYC", "ROCM used to build PyTorch: N/A", "line 3090"),
        *(
            "rocm=False directml=False zluda=False",
            "not supported in Windows or MacOs",
            "c:/Users/me/",
            "ascending order",
        ),
        "Please check that you have an NVIDIA GPU and installed a driver",
        *("Ignore this if you do not have a GPU", "# throws if there is an error, no GPUs", "mamba-780m"),
        *("If you have an AMD GPU, pass a flag", "it only supports NVIDIA GPUs", "it is fine on an MI300X"),
        *("it works without a GPU", "with --cpu it works", "it works with `--device cpu`"),
        *('<img width="1660">', "shape [2050, 16]", "'port': 3080", "C:/Program Files/NVIDIA GPU Computing Toolkit"),
        *("华为笔记本", "检测苹果", "an Intel NPU", "--cpu-offload-gb 4", "it works on my MacBook"),
    ],
}
NAMED = [(kind, words) for kind, spellings in MACHINES.items() for words in spellings]


@pytest.mark.parametrize(("kind", "words"), NAMED)
def test_the_accelerator(kind, words):
    assert triage(f"My machine: {words}").facts.accelerator == kind


def test_what_a_tool_printed_outranks_a_mention():
    assert triage("It is fine on my MacBook." + collect_env()).facts.accelerator == "nvidia"


NVIDIA_ERRORS = [
    NO_CUDA,
    NO_KERNEL,
    "RuntimeError: Found no NVIDIA driver on your system.",
    "OSError: CUDA_HOME environment variable is not set.",
    "RuntimeError: No CUDA GPUs are available",
]


@pytest.mark.parametrize("words", [words for kind, words in NAMED if kind not in ("nvidia", None)])
def test_nobody_without_an_nvidia_card_gets_nvidia_advice(words):
    for error in NVIDIA_ERRORS:
        comment = triage(f"My machine: {words}\n\n{error}").comment or ""
        assert not re.search(r"whl/cu\d|nvidia-smi|(?:nstall|pdate) the (?:NVIDIA|CUDA)|CUDA_ARCH_LIST", comment), error


@pytest.mark.parametrize(
    ("shown", "command", "says"),
    [
        ("", "python -m pip install ninja", "In the Python environment that runs this program"),
        ("/proj/venv/lib/python3.11/site-packages", "python -m pip install ninja", "virtual environment activated"),
        ("/opt/miniconda3/envs/app/lib", "python -m pip install ninja", "conda environment activated"),
        ("/usr/lib/python3/dist-packages/x", "python3 -m pip install ninja", "Run:"),
        (r"D:\ComfyUI_windows_portable\ComfyUI", r".\python_embeded\python.exe -m pip install ninja", "the app closed"),
        (
            r'File "D:\stable-diffusion-webui\venv\lib',
            r".\venv\Scripts\python.exe -m pip install ninja",
            "app's folder",
        ),
        ("/opt/stable-diffusion-webui/venv/lib", "venv/bin/python -m pip install ninja", "app's folder"),
        (r"D:\tools\python\lib\site-packages\torch", r".\python\python.exe -m pip install ninja", "holds `python`"),
        (
            r"Requirement already satisfied: tqdm in c:\users\a\programs\python\python311\lib\site-packages",
            "python -m pip install ninja",
            "that runs this program",
        ),
        (
            r"** Python executable: D:\ui\venv\Scripts\python.exe",
            r"D:\ui\venv\Scripts\python.exe -m pip install ninja",
            "closed",
        ),
        (r"** Python executable: C:\Users\ada\python.exe", "python -m pip install ninja", "that runs this program"),
        ("Cell In[4], line 1", "%pip install ninja", "then restart the kernel"),
        ("$ uv pip install -e .", "uv pip install ninja", "Run:"),
        ("$ uv run demo.py", "uv add ninja", "project's folder"),
        ("~/.cache/pypoetry/virtualenvs/app-py3.11", "poetry add ninja", "project's folder"),
        ("~/.local/share/pipx/venvs/whisperx/lib", "pipx runpip whisperx install ninja", "Run:"),
        ("root@0123456789ab:/app#", "python3 -m pip install ninja", "Dockerfile"),
        ("root@0123456789ab:/app# python3.12 -m acme.serve", "python3.12 -m pip install ninja", "Dockerfile"),
        ("$ python3.10 train.py", "python3.10 -m pip install ninja", "runs this program"),
        ("$ python3.10 -m venv work", "python -m pip install ninja", "runs this program"),
    ],
)
def test_a_command_uses_the_reporters_own_python(shown, command, says):
    verdict = triage(f"{shown}\nRuntimeError: Ninja is required to load C++ extensions")
    assert verdict.record()["commands"] == (command,)
    assert says in verdict.comment
