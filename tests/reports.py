"""Reports to test with, and the short way to a verdict."""

from functools import cache

from bot.advice.triager import Triager
from bot.diagnosis.examples import example_issue, positives
from bot.report.issue import Issue
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.config import parse_config

NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
NO_CUDA = "AssertionError: Torch not compiled with CUDA enabled"
PLATFORMS = {
    "linux": "Linux-6.8.0-45-generic-x86_64-with-glibc2.35",
    "linux-aarch64": "Linux-6.8.0-45-generic-aarch64-with-glibc2.35",
    "wsl": "Linux-5.15.167.4-microsoft-standard-WSL2-x86_64-with-glibc2.35",
    "windows": "Windows-11-10.0.26100-SP0",
    "macos": "macOS-14.5-arm64-arm-64bit",
}


@cache
def triager(config=""):
    return Triager(parse_config(config, "triage.yml"))


def triage(body, title="", config="", repo="acme/app", number=7):
    return triager(config).triage(Issue(title, body, repo, number))


def script_error(error, file="/home/ada/app/run.py"):
    return f'Traceback (most recent call last):\n  File "{file}", line 1, in <module>\n{error}\n'


def collect_env(
    torch="2.5.1+cu124",
    cuda="12.4",
    gpu="NVIDIA GeForce RTX 5090",
    driver="570.86.10",
    python="3.11.7",
    platform="linux",
    nvcc="Could not collect",
    glibc="2.35",
    packages=(),
):
    return "\n".join(
        [
            "",
            "Collecting environment information...",
            f"PyTorch version: {torch}",
            "Is debug build: False",
            f"CUDA used to build PyTorch: {cuda}",
            "ROCM used to build PyTorch: N/A",
            "",
            f"Libc version: glibc-{glibc}" if "linux" in platform else "Libc version: N/A",
            "",
            f"Python version: {python} (main, Dec 15 2023, 18:12:31) [GCC 11.2.0] (64-bit runtime)",
            f"Python platform: {PLATFORMS[platform]}",
            "Is CUDA available: True",
            f"CUDA runtime version: {nvcc}",
            f"GPU models and configuration: GPU 0: {gpu}",
            f"Nvidia driver version: {driver}",
            "",
            "Versions of relevant libraries:",
            *packages,
        ]
    )


def rule_examples():
    """Each shipped rule's id, with each report that must get it however it is pasted."""
    rules = shipped_rules().values()
    prose = {sign.example for rule in rules for sign in rule.match if sign.regions}
    return [(rule.id, example_issue(text)) for rule in rules for _, text, _ in positives(rule) if text not in prose]
