"""Facts, as the JSON record gives them, from each layout."""

import pytest

from tests.reports import collect_env, triage

UNKNOWN = dict(torch=None, torch_cuda=None, toolkit=None, python=None, os=None, gpus=[], driver=None)
FULL = dict(
    torch="2.5.1+cu124",
    torch_cuda="12.4",
    toolkit="11.8.89",
    python="3.11.7",
    os="linux",
    gpus=["NVIDIA GeForce RTX 5090"],
    driver="570.86.10",
)
REPORT = collect_env(nvcc="11.8.89")

LAYOUTS = {
    "collect_env": (REPORT, FULL),
    "quoted": (REPORT.replace("\n", "\r\n> "), FULL),
    "flattened": (REPORT.replace("\n", " "), FULL),
    "padded": (REPORT.replace(": ", "        : ").replace("0        :", "0:"), FULL),
    "outranks typed values": ("PyTorch version: 1.2\nPython version: 3.6\nOS: Windows 10\n" + REPORT, FULL),
    "collect_env of 2019": (
        "PyTorch version: 1.0.0\nIs debug build: No\nCUDA used to build PyTorch: 9.0.176\n\n"
        "OS: Mac OSX 10.14\nGCC version: Could not collect\nPython version: 3.7\nIs CUDA available: No\n"
        "GPU models and configuration: No CUDA\nNvidia driver version: No CUDA\nIt works on an RTX 2080.",
        dict(torch="1.0.0", torch_cuda="9.0.176", python="3.7", os="macos"),
    ),
    "torch does not import": (
        "PyTorch version: N/A\nIs debug build: N/A\n[pip3] pytorch-lightning==2.1.0\n[pip3] torch==2.4.0",
        dict(torch="2.4.0"),
    ),
    "several GPUs": (
        "GPU models and configuration:\nGPU 0: Tesla T4\nGPU 1: Tesla T4\nGPU 2: NVIDIA A10G\n",
        dict(gpus=["Tesla T4", "NVIDIA A10G"]),
    ),
    "GPUs without names": ("GPU 0:\nGPU 1:\nGPU 2:\n", {}),
    "ROCm": (
        "GPU models and configuration: AMD Radeon PRO W6800NoGCNArchNameOnOldPyTorch\n",
        dict(gpus=["AMD Radeon PRO W6800"]),
    ),
    "ROCm's form": (
        "### Operating System\n\nWindows 11\n\n### GPU\n\nAMD Radeon RX 9060 XT\n",
        dict(os="windows", gpus=["AMD Radeon RX 9060 XT"]),
    ),
    "SGLang": (
        "Python: 3.12.3 (main) [GCC 13.3.0]\nCUDA available: True\nGPU 0,1: NVIDIA H20\n"
        "GPU 0,1 Compute Capability: 9.0\nCUDA_HOME: /usr/local/cuda\n"
        "NVCC: Cuda compilation tools, release 12.8, V12.8.93\nCUDA Driver Version: 570.124.06\n"
        "PyTorch: 2.9.1+cu129\nsglang: 0.5.9",
        dict(torch="2.9.1+cu129", torch_cuda="12.9", toolkit="12.8", python="3.12.3", os="linux")
        | dict(gpus=["NVIDIA H20"], driver="570.124.06"),
    ),
    "detectron2": (
        "sys.platform     linux\nPython           3.8.5 (default)\nPyTorch          1.7.1 @/env/torch\n"
        "GPU 0,1          GeForce RTX 3090 (arch=8.6)\nDriver version   460.32.03\n  - CUDA Runtime 11.0",
        dict(torch="1.7.1", torch_cuda="11.0", python="3.8.5", os="linux")
        | dict(gpus=["GeForce RTX 3090"], driver="460.32.03"),
    ),
    "mmengine": (
        "sys.platform: win32\nPython: 3.9.16 (main)\nGPU 0: NVIDIA RTX A4000\nPyTorch: 2.0.1\n"
        "PyTorch compiling details: PyTorch built with:\n  - CUDA Runtime 11.7",
        dict(torch="2.0.1", torch_cuda="11.7", python="3.9.16", os="windows", gpus=["NVIDIA RTX A4000"]),
    ),
    "transformers": (
        "- Platform: Windows-10-10.0.19045-SP0\n- Python version: 3.10.6\n"
        "- PyTorch version (GPU?): 2.1.0+cu118 (True)\n- GPU type: NVIDIA L4\n",
        dict(torch="2.1.0+cu118", torch_cuda="11.8", python="3.10.6", os="windows", gpus=["NVIDIA L4"]),
    ),
    "Lightning": (
        "* CUDA:\n\t- GPU:\n\t\t- Tesla T4\n\t- available:   True\n\t- version:   11.7\n* Packages:\n"
        "\t- pytorch-lightning: 2.0.4\n\t- torch:   2.0.1\n* System:\n\t- OS:   Linux\n\t- python:   3.10.12",
        dict(torch="2.0.1", torch_cuda="11.7", python="3.10.12", os="linux", gpus=["Tesla T4"]),
    ),
    "Ultralytics": (
        "Ultralytics 8.3.0 🚀 Python-3.10.12 torch-2.4.1+cu121 CUDA:0 (Tesla T4, 15102MiB)\n\n"
        "OS          Linux-6.1.85+-x86_64-with-glibc2.35",
        dict(torch="2.4.1+cu121", torch_cuda="12.1", python="3.10.12", os="linux", gpus=["Tesla T4"]),
    ),
    "DeepSpeed": (
        "torch version ........ 2.1.2\ntorch cuda version ........ 12.1\nnvcc version ........ 11.8\n"
        "deepspeed wheel compiled w. ...... torch 1.13, cuda 11.7",
        dict(torch="2.1.2", torch_cuda="12.1", toolkit="11.8"),
    ),
    "bitsandbytes": (
        "Platform: Linux-6.8\nPython: 3.12.3\nPyTorch: 2.6.0\n  CUDA: 12.4\n  HIP: N/A",
        dict(torch="2.6.0", torch_cuda="12.4", python="3.12.3", os="linux"),
    ),
    "typed template": (
        " - PyTorch Version (e.g., 1.0): 1.3\n - OS (e.g., Linux): Windows 10\n - Python version: 3.7\n"
        " - CUDA/cuDNN version: 10.1\n - GPU models and configuration: 2x GTX 1080 Ti",
        dict(torch="1.3", python="3.7", os="windows", gpus=["GTX 1080 Ti"]),
    ),
    "a prompt": (r"(env) D:\app>pip install .", dict(os="windows")),
    "a typed system": ("OS: Windows 11, arch x64 (no WSL)", dict(os="windows")),
    "the GPU that works": ("It works on my RTX 3090, but not on the new card.", {}),
    "unfilled template": (" - PyTorch Version (e.g., 1.0):\n - OS (e.g., Linux):\n - Python version:\n", {}),
    "HTML comment": (f"<!-- For example:{REPORT}\n-->", {}),
    "nvidia-smi": (
        "| NVIDIA-SMI 550.54.14   Driver Version: 551.61   CUDA Version: 12.4 |",
        dict(driver="551.61"),
    ),
    "nvidia-smi from 610": (
        "| NVIDIA-SMI 610.43.02   KMD Version: 610.43.02   CUDA UMD Version: 13.3 |",
        dict(driver="610.43.02"),
    ),
    "nvidia-smi query": (
        "name, compute_cap, driver_version\nNVIDIA RTX 4000, 8.9, 550.54.14",
        dict(gpus=["NVIDIA RTX 4000"], driver="550.54.14"),
    ),
    "pip list": ("torchvision   0.20.1\ntorch         2.5.1\nfacenet-pytorch  2.6.0", dict(torch="2.5.1")),
    "conda list": ("pytorch   1.12.1   py3.9_cuda11.3_cudnn8.3.2_0   pytorch", dict(torch="1.12.1", python="3.9")),
    "a plan is no installation": ("pytorch  pytorch/linux-64::pytorch-1.9.0-py3.9_cpu_0", {}),
    "a request is no installation": ("No matching distribution found for torch==1.4.0", {}),
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_reads_the_layout(layout):
    text, facts = LAYOUTS[layout]
    record = triage(text).record()["facts"]
    assert {name: record[name] for name in UNKNOWN} == UNKNOWN | facts


@pytest.mark.parametrize(
    ("typed", "packages"),
    [
        (
            "Kaggle. transformers 4.53.1, PyTorch 2.7.1+cu126, driver 575.57",
            {"transformers": "4.53.1", "torch": "2.7.1+cu126"},
        ),
        ("It works with torch 2.1.0, timm 0.9.2", {}),
        ("torch 2.1.0, timm 0.9.2\ntorch 2.4.0, timm 0.9.2", {"timm": "0.9.2"}),
        ("torch 2.1.0, timm 0.9.2\n[pip3] timm==1.0.3", {"torch": "2.1.0", "timm": "1.0.3"}),
    ],
)
def test_versions_typed_in_a_row_are_the_installed_ones(typed, packages):
    assert triage(typed).facts.packages == packages
