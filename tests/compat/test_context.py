"""A comment follows what the report shows of the reporter's own commands, shell and place."""

import pytest

from tests.compat.test_restraint import OTHER_TOOLKIT
from tests.reports import NO_KERNEL, collect_env, script_error, triage
from tests.rules.test_advice import SITE

NO_YAML = "ModuleNotFoundError: No module named 'yaml'"
NO_TORCH = "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'torch'"
MANAGED = "error: externally-managed-environment"
NO_DRIVER = "RuntimeError: Found no NVIDIA driver on your system."
UNION = "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
DISK_FULL = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"
NO_ALIGNER = "ModuleNotFoundError: No module named 'monotonic_align.monotonic_align'"
OLD_NVCC = "nvcc fatal : Unsupported gpu architecture 'compute_{}'"


@pytest.mark.parametrize(
    ("report", "last"),
    [
        (f"$ sudo pip3 install einops timm==1.0.3\n{MANAGED}", "python -m pip install einops timm==1.0.3"),
        (f"$ pip install app\n{MANAGED}", ". .venv/bin/activate"),  # The repository's name may be a stranger's.
        (f"$ pip install -e\n{MANAGED}", ". .venv/bin/activate"),
        (f"$ pip install numpy\n$ python setup.py develop\n{NO_TORCH}", 'export PIP_NO_BUILD_ISOLATION="0"'),
        (
            f"$ pip install numpy\n$ pip install git+https://a.example/b\n{NO_TORCH}",
            'export PIP_NO_BUILD_ISOLATION="0"',
        ),
        (
            "$ pip install yaml vllm --no-deps\nERROR: No matching distribution found for yaml",
            "python -m pip install pyyaml",
        ),
        (f"$ pip install einops stranger\n{MANAGED}", ". .venv/bin/activate"),
        (f"$ pip install einops; rm x\n{MANAGED}", ". .venv/bin/activate"),
        (f"{MANAGED}\n$ pip install einops", ". .venv/bin/activate"),
        (f'$ pip install -e ".[gpu]"\n{NO_TORCH}', 'python -m pip install -e ".[gpu]" --no-build-isolation'),
        (f"$ pip install torch\n{NO_TORCH}", 'export PIP_NO_BUILD_ISOLATION="0"'),
        (
            "$ pip install pytorch numpy stranger\nFailed building wheel for pytorch",
            "python -m pip install torch numpy",
        ),
        (
            "$ pip install yaml tqdm\nERROR: No matching distribution found for yaml",
            "python -m pip install pyyaml tqdm",
        ),
        ("$ pip install -e vendor/a\nERROR: vendor/a is not installable.", "python -m pip install -e vendor/a"),
        (f"$ uv sync --extra compile\n{NO_TORCH}", "uv sync --extra compile --no-build-isolation"),
    ],
)
def test_the_reporters_own_install_is_repeated_if_every_word_of_it_is_known(report, last):
    assert triage(report).commands[-1] == last


def test_a_new_environment_is_filled_by_its_own_python():
    commands = triage(f"$ python3.9 demo.py\n{script_error(UNION)}").commands
    assert "python3.9 -m pip install uv" in commands
    assert commands[-1].endswith("|| python -m pip install -r requirements.txt")


@pytest.mark.parametrize(
    ("context", "first"),
    [
        ("", "[ ! -f requirements.txt ] || python -m pip install -r requirements.txt"),
        ("It broke after git pull.", "python -m pip install -r requirements.txt"),
        ("After updating my NVIDIA driver:", "[ ! -f requirements.txt ] || python -m pip install -r requirements.txt"),
        ("I installed the requirements.", "python -m pip install pyyaml"),
        ("My card is a Radeon RX 7900 XTX.", "python -m pip install pyyaml"),
    ],
)
def test_a_checkout_that_lacks_a_package_gets_its_requirements_unless_they_are_there(context, first):
    commands = triage(f"{context}\n{script_error(NO_YAML, '/app/demo.py')}").commands
    assert (commands[0], commands[-1]) == (first, "python -m pip install pyyaml")


@pytest.mark.parametrize(
    ("context", "command"),
    [
        (r'File "D:\\SD\\venv\\Lib\\site-packages\\a.py"', r"D:\SD\venv\Scripts\python.exe -m pip install pyyaml"),
        (r'File "C:\Users\ada\venv\Lib\site-packages\a.py"', "python -m pip install pyyaml"),
        (r'File "D:\my apps\venv\Lib\site-packages\a.py"', "python -m pip install pyyaml"),
        (
            r"It worked in D:\a\venv\Lib\site-packages, not in /a/venv/lib/site-packages/b",
            "python -m pip install pyyaml",
        ),
        (r'MINGW64 File "D:\SD\venv\Lib\site-packages\a.py"', "python -m pip install pyyaml"),
        (rf'File "D:\ghp_{"a1" * 18}\venv\Lib\site-packages\a.py"', "python -m pip install pyyaml"),
        ("I am not using docker-compose.", "python -m pip install pyyaml"),
        ("It stops (Colab)", "%pip install pyyaml"),
        ("% python3 demo.py", "python3 -m pip install pyyaml"),
        ('Launching Web UI with arguments:\nFile "/content/webui/a.py"', "%pip install pyyaml"),
    ],
)
def test_the_python_that_the_report_shows(context, command):
    assert triage(f"{context}\n{NO_YAML}").commands[-1] == command


@pytest.mark.parametrize(
    ("report", "said"),
    [
        (f"services:\n  app:\n    image: app\n{NO_DRIVER}", "`gpus: all`"),
        (f"In my Slurm job:\n{NO_DRIVER}", "--gres=gpu:1"),
        ("docker build fails:\nin _get_cuda_arch_flags\nIndexError: list index out of range", "`ENV TORCH_CUDA_ARCH"),
        (f"I swapped my 3070 for a 5080.\n{NO_KERNEL}", "+cu128"),
        (f"worker-1  | {NO_DRIVER}", "`gpus: all`"),
        ("#9 1.20 in _get_cuda_arch_flags\n#9 1.21 IndexError: list index out of range", "`ENV TORCH_CUDA_ARCH"),
        ("Downloading a-1-cp310-cp310-win_amd64.whl\n" + DISK_FULL, 'set "TMPDIR'),
        ("Raspberry Pi, armv7l\nERROR: No matching distribution found for torch==2.0.1", "64-bit edition"),
        (script_error(NO_ALIGNER, "/content/a.py"), "%cd monotonic_align\n!mkdir monotonic_align\n!python setup.py"),
        ("It works in the terminal, but not under systemd.\nModuleNotFoundError: No module named 'torch'", "A service"),
        (f"I have no root.\n{OTHER_TOOLKIT}", "Keep the toolkit that you have"),
        (
            "The conflict is caused by:\nThe user requested huggingface_hub==0.19.4\n"
            "diffusers 0.27.2 depends on huggingface-hub>=0.20.2",
            '"huggingface-hub>=0.20.2,<0.26"',
        ),
        (f"I don't have root.\n{OTHER_TOOLKIT}", "Keep the toolkit that you have"),
        (f"I install on D: which has room.\n{DISK_FULL}", 'set "TMPDIR'),
        (f"In Colab:\n{script_error(UNION)}", "A hosted notebook"),
        ("In Colab:\nfatal error: THC/THC.h: No such file or directory", "\n!grep "),
        (
            script_error(
                "AttributeError: module 'torch' has no attribute 'float8_e5m2'", "/app/models/transformers/a.py"
            ),
            "Upgrade torch",
        ),
        (
            "transformers 4.37.2 (required by my other program)\n"
            + script_error(
                "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'", f"{SITE}/peft/a.py"
            ),
            "version, install an older peft",
        ),
        (
            script_error(
                f"OSError: {SITE}/torch_sparse/_a.so: undefined symbol: _ZN3c104cudaEi", f"{SITE}/torch_sparse/a.py"
            )
            + "PyTorch version: 2.1.0",
            "data.pyg.org",
        ),
        ("Intel Mac\nAttributeError: module 'torch.nn' has no attribute 'RMSNorm'", "The last torch for Intel Macs"),
        ("I have no admin rights.\nOSError: [WinError 206] The filename or extension is too long", "-m venv C:\\v\n"),
        (
            "Failed to build `ops`\n" + script_error("ModuleNotFoundError: No module named 'torch'", "<string>"),
            "isolation",
        ),
        (f"Launching Web UI with arguments:\n{NO_YAML}", r"On Windows, write `.\venv\Scripts\python.exe`"),
        (f"The official Colab notebook stops.\n{NO_YAML}", "%pip install"),
        (f"torch fails to build:\n{OLD_NVCC.format(89)}", '"8.6+PTX"'),
        (f"torch fails to build with CUDA 10.2:\n{OLD_NVCC.format(86)}", '"7.5+PTX"'),
        (
            "ImportError: This modeling file requires the following packages that were not found in your environment: "
            "einops, timm, xformers.",
            "pip install einops timm\n",
        ),
        (
            "RuntimeError: Failed to import transformers.x because of the following error (look up to see it):\n"
            f"{SITE}/flash_attn_2_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi",
            "pip install flash-attn --force-reinstall",
        ),
        (
            "Getting requirements to build wheel ... error\n"
            + script_error("FileNotFoundError: [Errno 2] No such file or directory: 'cmake'", "<string>"),
            "apt-get install -y cmake",
        ),
    ],
)
def test_the_advice_uses_what_the_report_shows(report, said):
    assert said in triage(report).comment


def test_the_build_that_the_reporter_has_is_no_way_out():
    error = "RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match"
    assert "keep your toolkit" not in triage(error + collect_env("2.3.1+cu121", "12.1", "A10", nvcc="12.4.1")).comment


@pytest.mark.parametrize(
    ("title", "remark"),
    [
        ("Feature request: an example of this", ""),
        ("Please publish a release that works", ""),
        ("It fails", "Could you loosen the pin?"),
        ("It fails", "Would you accept a PR that adds it?"),
    ],
)
def test_who_asks_for_a_change_in_the_project_gets_a_label_alone(title, remark):
    verdict = triage(f"{script_error(NO_YAML)}{remark}", title)
    assert (verdict.class_id, verdict.comment) == ("missing-python-dependency", None)


@pytest.mark.parametrize(("repo", "python"), [("ada/ComfyUI-Paint", r".\python_embeded\python.exe"), ("a/b", "python")])
def test_portable_means_comfyuis_in_the_repository_of_a_node(repo, python):
    assert triage(f"I use the portable one.\n{NO_YAML}", repo=repo).commands == (f"{python} -m pip install pyyaml",)


@pytest.mark.parametrize(("installed", "is_answered"), [("4.1.0", True), ("3.6.0", False)])
def test_an_install_that_would_change_nothing_is_not_advised(installed, is_answered):
    verdict = triage(f"[pip3] datasets=={installed}\nRuntimeError: Dataset scripts are no longer supported")
    assert (verdict.class_id, bool(verdict.comment)) == ("library-api-skew", is_answered)


def test_a_name_that_holds_the_projects_is_not_sought_in_the_librarys_releases():
    report = script_error("ImportError: cannot import name 'BrushNetModel' from 'diffusers'")
    assert triage(report).commands
    assert not triage(report, repo="acme/BrushNet").comment


@pytest.mark.parametrize("title", ["Feature extraction fails", "Tracking demo stops", "Tracker cannot start"])
def test_a_word_that_tags_requests_may_also_open_a_report(title):
    assert triage(NO_YAML, title).comment
    assert not triage(NO_YAML, title.replace(" ", ": ", 1)).comment


@pytest.mark.parametrize(
    ("title", "remark"),
    [
        ("It fails", "Would you take a look?"),
        ("It fails", "Please keep in mind that I am a beginner."),
        ("It fails", "Could you please drop a hint?"),
        ("Docs example crashes", ""),
        ("Tracker.py crashes", ""),
    ],
)
def test_a_polite_word_is_no_request_for_a_change(title, remark):
    assert triage(f"{script_error(NO_YAML)}{remark}", title).comment


@pytest.mark.parametrize("remark", ["I am not using the portable one.", "It is on a portable SSD.", "Portable, Ubuntu"])
def test_other_things_are_portable_too(remark):
    assert "python_embeded" not in triage(f"{remark}\n{NO_YAML}", repo="ada/ComfyUI-Paint").comment


FROM_FILE = "Collecting {0} (from -r requirements.txt (line 1))\n"


def test_an_installers_hint_is_not_taken_for_the_reporters_own_option():
    build = script_error(
        "ModuleNotFoundError: No module named 'pip'", "/cache/builds-v0/.tmp1/setuptools/build_meta.py"
    )
    hint = "or `uv pip install pip` into the environment and re-run with `--no-build-isolation`."
    commands = triage(f"$ uv pip install -r requirements.txt\n{build}{hint}").commands
    assert commands[-1] == "uv pip install -r requirements.txt --no-build-isolation"


def test_an_install_that_pip_refused_is_repeated_with_the_older_pip():
    report = FROM_FILE.format("omegaconf==2.0.6") + "ERROR: No matching distribution found for omegaconf==2.0.6"
    assert triage(report).commands == ('python -m pip install "pip<24.1"', "python -m pip install -r requirements.txt")


@pytest.mark.parametrize("name", ["opencv-python", "opencv-python-headless", "opencv-contrib-python"])
def test_every_build_of_opencv_is_moved_to_a_release_that_imports(name):
    listed = "(from versions: 3.4.18.65, 4.3.0.38, 4.10.0.84, 4.11.0.86)"
    error = f"ERROR: Could not find a version that satisfies the requirement {name}==4.1.2.30 {listed}"
    assert "==4.10.0.84" in triage(f"$ pip install -r requirements.txt\n{error}").commands[0]


def test_a_cuda_build_that_finds_no_gpu_is_not_called_the_cpu_build():
    report = "Windows 10, RTX 3070.\n>>> torch.__version__\n'2.5.1+cu124'\n>>> torch.cuda.is_available()\nFalse"
    assert "CPU-only" not in (triage(report, "only cpu is detected").comment or "")
