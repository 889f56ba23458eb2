"""Every recommended build was published and runs there, and one is named whenever one exists."""

import csv
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.compat.gpus import find_gpu
from bot.paths import RULES
from tests.reports import NO_CUDA, NO_KERNEL, collect_env, triage


def table(name):
    return list(csv.DictReader((RULES / "compat" / f"{name}.csv").read_text().splitlines()))


def number(text):
    return tuple(map(int, text.split(".")))


RELEASES = {row["torch"]: row for row in table("releases")}
TOOLKITS = {"cu" + row["cuda"].replace(".", ""): row for row in table("toolkits")}
BUILDS = [(torch, row) for row in table("builds") if row["published"] == "yes" for torch in row["torch"].split()]
# Capability, and the first and last driver branch.
GPUS = {
    "Tesla K40c": ((3, 5), 0, 470),
    "Tesla K80": ((3, 7), 0, 470),
    "GeForce GTX 970": ((5, 2), 0, 580),
    "GeForce GTX 1080 Ti": ((6, 1), 0, 580),
    "Tesla V100-SXM2-16GB": ((7, 0), 0, 580),
    "Tesla T4": ((7, 5), 0, 999),
    "NVIDIA GeForce RTX 4090": ((8, 9), 0, 999),
    "NVIDIA H100 PCIe": ((9, 0), 0, 999),
    "NVIDIA B200": ((10, 0), 570, 999),
    "NVIDIA GeForce RTX 5090": ((12, 0), 570, 999),
}
DRIVERS = ["418.67", "470.256.02", "527.10", "570.86.10", "580.65.06"]
PYTHONS = ["3.7", "3.8", "3.10", "3.12", "3.14", "3.15"]


def runnable(gpu, platform, python):
    """An independent reading of the tables: each build that can run, with the driver that it needs."""
    (major, minor), first, last = GPUS[gpu]
    found = {}
    for torch, row in BUILDS:
        pythons = RELEASES[torch][platform].split("-")
        floor = number(TOOLKITS[row["variant"]]["min_driver_" + platform.split("-")[0]])
        if (
            row["platform"] == platform
            and pythons != [""]
            and number(pythons[0]) <= number(python) <= number(pythons[1])
            and any(f"{major}.{lower}" in row["capabilities"].split() for lower in range(minor + 1))
            and floor[0] <= last
        ):
            found[torch, row["variant"]] = max(floor, (first,))
    return found


def assert_best(gpu, platform, driver, python, torch):
    install = triage(NO_CUDA + collect_env(f"{torch}+cpu", "None", gpu, driver, python, platform)).install
    options = runnable(gpu, platform, python)
    assert bool(install) == bool(options)
    if install:
        reachable = max(number(driver), min(options.values()))
        assert options[install.torch, install.variant] <= reachable
        assert number(install.min_driver or driver) == reachable
        versions = {version for (version, _), floor in options.items() if floor <= reachable}
        series = sorted({number(version)[:2] for version in RELEASES})
        steps = {v: abs(series.index(number(v)[:2]) - series.index(number(torch)[:2])) for v in versions}
        assert install.torch == (torch if torch in versions else max(versions, key=lambda v: (-steps[v], number(v))))


@pytest.mark.parametrize("gpu", GPUS)
def test_the_grid(gpu):
    for machine in itertools.product(["linux", "windows", "linux-aarch64"], DRIVERS, PYTHONS):
        assert_best(gpu, *machine, "2.5.1")


@given(*map(st.sampled_from, [list(GPUS), ["linux", "windows"], DRIVERS, PYTHONS, list(RELEASES)]))
def test_any_installed_release(gpu, platform, driver, python, torch):
    assert_best(gpu, platform, driver, python, torch)


def test_the_command_has_only_the_companions_that_the_reporter_has():
    verdict = triage(NO_KERNEL + collect_env(packages=["[pip3] torchvision==0.20.1"]))
    assert verdict.record()["install"] == {"torch": "2.7.1", "variant": "cu128", "min_driver": None}
    index = "--index-url https://download.pytorch.org/whl/cu128"
    assert verdict.commands == (f"python -m pip install torch==2.7.1+cu128 torchvision==0.22.1+cu128 {index}",)
    assert "change it there too" in verdict.comment


def test_pascal_ends_with_cu126():
    verdict = triage(NO_KERNEL + collect_env("2.16.0+cu132", "13.2", "GeForce GTX 1080", "580.65.06"))
    assert (verdict.cause, verdict.install) == ("gpu-too-old", ("2.14.1", "cu126", None))


def test_a_driver_is_inferred_from_its_cuda_level():
    error = "RuntimeError: The NVIDIA driver on your system is too old (found version 12040)."
    verdict = triage(error + collect_env("2.12.0+cu130", "13.0", "NVIDIA A10", "Could not collect"))
    assert verdict.install == ("2.12.0", "cu126", None)
    assert "change the pin" not in verdict.comment


def test_under_wsl_the_windows_driver_counts():
    report = NO_CUDA + collect_env("2.8.0+cpu", "None", "Tesla T4", "527.10", platform="wsl")
    assert triage(report).install.variant == "cu118"


def test_pip_does_not_go_on_top_of_conda():
    packages = ["[conda] pytorch 2.5.1 py3.11_cpu_0 pytorch"]
    verdict = triage(NO_CUDA + collect_env("2.5.1", "None", "NVIDIA A10", packages=packages))
    assert verdict.class_id == "conda-cpu-build"
    assert "conda create -y -n torch-new python=3.11 pip" in verdict.comment


def test_a_printed_architecture_list_outranks_the_tables():
    printed = "\nThe current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70."
    report = NO_KERNEL + collect_env(gpu="NVIDIA GeForce RTX 4090")
    assert (triage(report).cause, triage(report).install) == ("extension", None)
    assert (triage(report + printed).cause, triage(report + printed).install.variant) == (
        "gpu-too-new",
        "cu121",
    )


def test_the_repository_bounds_and_replaces_the_command():
    report = NO_KERNEL + collect_env()
    bounded = triage(report, config="torch: '>=2.4,<2.8'")
    assert bounded.install.torch == "2.7.1"
    assert "change the pin" not in bounded.comment
    impossible = triage(report, config="torch: '<2.6'")
    assert impossible.install is None
    assert "This project needs torch `<2.6`, and no build" in impossible.comment
    documented = triage(report, config="install_docs: https://acme.example/install")
    assert documented.install is None
    assert "https://acme.example/install" in documented.comment
    assert "pip install" not in documented.comment


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        (dict(gpu="RTX 4000"), "query-gpu=name,compute_cap"),
        (dict(gpu="NVIDIA Graphics Device"), "query-gpu=name,compute_cap"),
        (dict(torch="2.99.0.dev20250310+cu124"), "too new for this torch's CUDA 12.4"),
        (dict(torch="2.8.0a0+5228986c39.nv25.06"), "get-started"),
        (dict(torch="2.99.0+cu124"), "get-started"),
        (dict(gpu="Orin (nvgpu)"), "JetPack"),
        (dict(python="3.8.10"), "need Python 3.9 to 3.15"),
        (dict(glibc="2.17"), "need a newer Linux"),
        (dict(gpu="Quadro K4200"), "No published build supports your Quadro K4200"),
    ],
)
def test_never_guesses(changes, says):
    verdict = triage(NO_KERNEL + collect_env(**changes))
    assert verdict.install is None
    assert says in verdict.comment


@pytest.mark.parametrize(
    ("name", "capability"),
    [
        *[("T4", (7, 5)), ("NVIDIA T400", (7, 5)), ("A10", (8, 6)), ("a100", (8, 0)), ("rtx3090", (8, 6))],
        *[
            ("Quadro RTX 6000", (7, 5)),
            ("RTX 6000 Ada", (8, 9)),
            ("RTX 6000", None),
            ("GeForce GT 730", None),
        ],
        *[("A100-SXM...", (8, 0)), ("NVIDIA GeForce ...", None), ("RTX 3050 A Laptop GPU", (8, 9))],
    ],
)
def test_gpu_names(name, capability):
    assert getattr(find_gpu(name), "capability", None) == capability


@pytest.mark.parametrize(
    ("machine", "command"),
    [
        (
            dict(gpu="NVIDIA A10\nGPU 1: Tesla T4", nvcc="12.4.131"),
            'export TORCH_CUDA_ARCH_LIST="7.5;8.6+PTX"',
        ),
        (dict(gpu="NVIDIA GeForce RTX 4090", nvcc="11.7.99"), 'export TORCH_CUDA_ARCH_LIST="8.6+PTX"'),
        (dict(nvcc="12.4.131", platform="windows"), 'set "TORCH_CUDA_ARCH_LIST=9.0+PTX"'),
        (dict(gpu="Tesla V100-PCIE-16GB", nvcc="13.0.88"), None),
    ],
)
def test_an_architecture_list_holds_only_what_nvcc_accepts(machine, command):
    comment = triage("arch_list[-1] += '+PTX'\nIndexError: list index out of range" + collect_env(**machine)).comment
    assert command in comment if command else "TORCH_CUDA_ARCH_LIST=" not in comment


@pytest.mark.parametrize(("gpu", "flags"), [("Tesla K80", "=Kepler"), ("Tesla T4", '=Manual -DCUDA_ARCH_BIN="75"')])
def test_the_cmake_name_fits_the_gpu(gpu, flags):
    error = "Invalid CUDA_ARCH_NAME, supported values: Kepler, Maxwell, Pascal, Volta,\n  All, Manual.  Got Auto"
    assert f"-DCUDA_ARCH_NAME{flags}" in triage(error + collect_env(gpu=gpu)).comment


@pytest.mark.parametrize(
    ("error", "says"),
    [
        (
            "RuntimeError: operator torchvision::nms does not exist",
            "torchvision==0.20.1 --force-reinstall --no-deps\n",
        ),
        ("RuntimeError: Could not load libtorchcodec.", "goes with torchcodec 0.1."),
        ("libtorchtext.so: undefined symbol: _ZN5torch3jit", "torch==2.3.1 torchtext==0.18.0"),
        ("AttributeError: _ARRAY_API not found", "works with NumPy 2, so the package built for NumPy 1 is"),
        ("#error -- unsupported GNU version!\nCuda compilation tools, release 11.8", 'CC="gcc-11"'),
    ],
)
def test_versions_that_belong_together(error, says):
    assert says in triage(error + collect_env()).comment


def test_a_release_without_a_wheel_for_this_python():
    error = "ERROR: No matching distribution found for torch==2.0.1\nOS: Ubuntu 24.04\nPython version: 3.12.3"
    comment = triage(error).comment
    assert "has wheels for Python 3.8 to 3.11, and you have 3.12" in comment
    assert 'pip install torch==2.2.2 "numpy<2" $(python -m pip freeze' in comment
    assert "up to Python 3.15, and you have 3.16" in triage(error.replace("3.12.3", "3.16.0")).comment


def test_an_integrated_gpu_does_not_hide_the_card():
    assert triage(NO_KERNEL + collect_env(gpu="AMD Radeon Graphics\nGPU 1: NVIDIA GeForce RTX 5090")).install


def test_gpus_that_no_one_build_serves():
    comment = triage(NO_KERNEL + collect_env(gpu="NVIDIA GeForce RTX 5090\nGPU 1: GeForce GTX 1080")).comment
    assert "No single published build supports all" in comment


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        ("torch==1.7.1+cu110\nLibc version: glibc-2.27\nOS: Ubuntu 18.04", "missing-index"),
        ("torch==2.8.0\nLibc version: glibc-2.27\nOS: Ubuntu 18.04", "old-glibc"),
        ("torch>=2.4 (from versions: 2.2.1, 2.2.2)\nOS: Windows 11", None),
    ],
)
def test_why_pip_found_nothing(report, cause):
    assert triage(f"ERROR: No matching distribution found for {report}").cause == cause


def test_the_torch_that_was_refused_outranks_the_installed_one():
    comment = triage(
        "ERROR: No matching distribution found for torch==2.1.2" + collect_env("2.3.1", python="3.12.3")
    ).comment
    assert "`torch==2.1.2` has wheels for Python 3.8 to 3.11, and you have 3.12" in comment


@pytest.mark.parametrize(
    ("report", "install", "assumes"),
    [
        (
            "On my RTX 5070, with torch 2.6.0+cpu",
            ("2.7.1", "cu128"),
            "needs driver 570 or later and Python 3.9 to 3.13",
        ),
        ("GTX 1060, Windows 11, Python 3.12.3", ("2.14.1", "cu126"), "needs driver 528 or later."),
        ("PyTorch version: 2.5.1+cpu\nPython version: 3.11", ("2.5.1", "cu124"), "card from Maxwell to Hopper"),
    ],
)
def test_a_command_states_what_it_assumes_instead_of_asking(report, install, assumes):
    verdict = triage(f"{report}\n{NO_CUDA}")
    assert verdict.install[:2] == install
    assert assumes in verdict.comment
    assert "torchvision==" in verdict.commands[0]  # With no package list, it may well be installed.


def test_a_value_in_the_failure_outranks_one_elsewhere():
    error = "rocBLAS error: Cannot read /opt/TensileLibrary.dat: No such file or directory for GPU arch : gfx90a"
    comment = triage(f"$ ls\ngfx942\n{error}").comment
    assert "`gfx90a`" in comment
    assert "gfx942" not in comment
