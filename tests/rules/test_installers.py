"""What the comments about installers, system packages and downloads name, and the commands that they give."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.specifiers import SpecifierSet

from bot.report.environment import environment_in
from tests.reports import triage

NO_FFMPEG = "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
NO_NINJA = "RuntimeError: Ninja is required to load C++ extensions"
NO_GL = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
CONFLICT = "ERROR: Cannot install app because these package versions have conflicting dependencies.\n"


def not_found(requirement, versions="none"):
    return f"ERROR: Could not find a version that satisfies the requirement {requirement} (from versions: {versions})"


@pytest.mark.parametrize(
    ("context", "command"),
    [
        ("", "sudo apt-get install -y ffmpeg"),
        ("OS: Ubuntu 24.04", "sudo apt-get install -y ffmpeg"),
        ("root@box:~# python app.py", "apt-get install -y ffmpeg"),
        ("This is in Docker.", "apt-get install -y ffmpeg"),
        ("I run it on Colab.", "!apt-get install -y ffmpeg"),
        ("OS: Fedora Linux 41", "sudo dnf install -y ffmpeg-free"),
        ("OS: Ubuntu 22.04\nThe cluster's other nodes have CentOS.", "sudo apt-get install -y ffmpeg"),
        ("OS: macOS 15", "brew install ffmpeg"),
        ("OS: Windows 11", "winget install -e --id Gyan.FFmpeg"),
        (r"D:\ComfyUI_windows_portable>run_nvidia_gpu.bat", "winget install -e --id Gyan.FFmpeg"),
        ("OS: Windows 11\nconda activate asr", "conda install -y -c conda-forge ffmpeg"),
    ],
)
def test_a_system_package_is_installed_as_that_system_does_it(context, command):
    assert triage(f"{context}\n{NO_FFMPEG}").commands[-1] == command


def test_another_distribution_gets_no_apt():
    verdict = triage(f"OS: Arch Linux\n{NO_FFMPEG}")
    assert (verdict.class_id, verdict.commands) == ("missing-system-library", ())


def test_the_headers_are_those_of_the_python_in_the_build():
    log = "gcc -I/usr/include/python3.12 -c op.c\nop.c:1:10: fatal error: Python.h: No such file or directory"
    assert triage(log).commands[-1] == "sudo apt-get install -y python3.12-dev"


@pytest.mark.parametrize(
    ("installed", "wanted"),
    [
        ("opencv-python==4.8.1.78", "opencv-python-headless==4.8.1.78"),
        ("opencv-contrib-python==4.10.0.84", "opencv-contrib-python-headless==4.10.0.84"),
        ("numpy==1.26.4", '"opencv-python-headless<4.12"'),
    ],
)
def test_headless_opencv_replaces_every_other_and_leaves_numpy_alone(installed, wanted):
    removal, install = triage(f"import cv2\n{NO_GL}\n\n{installed}").commands
    assert "uninstall -y opencv-python " in removal
    assert install == f"python -m pip install {wanted} --no-deps"


@pytest.mark.parametrize(
    "log",
    [
        f"{CONFLICT}The user requested torch==2.5.1\ntorchvision 0.21.0 depends on torch==2.6.0",
        "error: No solution found when resolving dependencies\n  cause: Because torchvision==0.21.0 depends on\n"
        "  torch==2.6.0 and you require torch==2.5.1, we can conclude that your requirements are unsatisfiable.",
    ],
)
def test_a_companion_moves_to_the_torch_that_was_asked_for(log):
    assert triage(log).commands[0].endswith("install torch==2.5.1 torchvision==0.20.1")


@pytest.mark.parametrize(
    ("log", "old", "new"),
    [
        (
            f"{CONFLICT}The user requested torch==2.5.1\ntorchvision 0.21.0 depends on torch==2.6.0",
            "torchvision == 0.21.0  # images",
            "torchvision==0.20.1  # images",
        ),
        (not_found("PIL"), "PIL\r", "pillow\r"),
        (not_found("av==9.0.0", "11.0.0"), 'av==9.0.0; os_name == "posix"', 'av==11.0.0; os_name == "posix"'),
    ],
)
def test_the_repinning_command_changes_only_that_line(tmp_path, log, old, new):
    others = "torch==2.5.1\ntorchvision-extra==1\navro\n"
    file = tmp_path / "requirements.txt"
    file.write_bytes(f"{others}{old}\n".encode())
    edit, install = triage(f"$ pip install -r requirements.txt\n{log}").commands
    subprocess.run(["sh", "-c", edit], cwd=tmp_path, check=True)
    assert file.read_bytes().decode() == f"{others}{new}\n"
    assert install == "python -m pip install -r requirements.txt"


def test_a_distributions_package_is_named_for_the_python_series():
    log = "Python version: 3.12.3\nModuleNotFoundError: No module named 'tkinter'"
    assert triage(log).commands[-1] == "sudo apt-get install -y python3.12-tk"


def test_poetry_names_both_sides():
    log = "Because lib (1.2.0) depends on base (<2) and app depends on base (2.1.0), version solving failed."
    comment = triage(log, repo="acme/painter").comment
    assert "`lib 1.2.0` needs `base<2`, and app needs `base==2.1.0`" in comment


BOUNDS = st.builds(
    "{}{}.{}".format, st.sampled_from(["==", "<", "<=", ">", ">="]), st.integers(1, 2), st.integers(0, 2)
)


@given(BOUNDS, BOUNDS)
def test_two_ranges_clash_exactly_when_no_version_meets_both(one, other):
    versions = [f"{major}.{minor}.{patch}" for major in range(4) for minor in range(4) for patch in range(2)]
    is_met = any(SpecifierSet(f"{one},{other}").filter(versions))
    verdict = triage(f"{CONFLICT}app 1.0 depends on base{one}\nlib 1.0 depends on base{other}")
    assert verdict.class_id == ("requirement-not-found" if is_met else "pip-resolver-conflict")


@pytest.mark.parametrize(
    "log",
    [
        not_found("stranger==1.1", "1.0, 1.2"),
        not_found("stranger==0.1", "1.0, 1.2"),
        f"{CONFLICT}The user requested stranger==2.0\napp 1.0 depends on stranger<2",
    ],
)
def test_a_name_that_only_the_report_gave_is_never_installed(log):
    verdict = triage(log)
    assert "stranger" in verdict.comment
    assert verdict.commands == ()


@pytest.mark.parametrize(
    ("log", "command"),
    [
        (not_found("cv2"), "python -m pip install opencv-python"),
        (not_found("av==11.5.0", "11.0.0, 12.0.0rc1, 12.0.0"), "python -m pip install av==12.0.0"),
        (not_found("numpy==1.25.5", "1.25.2, 1.26.0"), "python -m pip install numpy==1.26.0"),
    ],
)
def test_a_known_library_gets_the_nearest_release_under_its_real_name(log, command):
    assert triage(log).commands == (command,)


@pytest.mark.parametrize("name", ["torch", "triton", "einops"])
def test_a_failed_download_explains_what_was_then_not_found(name):
    retry = "WARNING: Retrying (Retry(total=0)) after connection broken by 'ConnectTimeoutError': /simple/x/"
    missing = f"Traceback (most recent call last):\nModuleNotFoundError: No module named '{name}'"
    assert triage(f"{retry}\n{not_found(name)}\n{missing}").class_id == "download-failed"


def test_a_refused_wheel_is_compared_with_the_reporters_python():
    log = "ERROR: flash_attn-2.7.4+cu12torch2.5-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform."
    comment = triage(f"Python version: 3.12.3\n{log}").comment
    assert "for Python 3.10, and you have 3.12" in comment
    assert "`flash_attn-2.7.4+cu12torch2.5-cp312-cp312-linux_x86_64.whl`" in comment


@pytest.mark.parametrize(
    ("context", "command"),
    [("", 'set "PYTHONUTF8=1"'), ("OS: Windows 11\nPS C:\\app> python app.py", '$env:PYTHONUTF8 = "1"')],
)
def test_utf8_mode_is_set_for_a_windows_shell(context, command):
    assert triage(f"{context}\nUnicodeDecodeError: 'gbk' codec can't decode byte 0x9a").commands == (command,)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("/home/u/miniconda3/lib/python3.11/runpy.py\n/home/u/app/.venv/lib/python3.11/site-packages/a.py", "venv"),
        ("/home/u/app/fooocus_env/lib/python3.10/site-packages/a.py", "venv"),
        ("/home/u/miniconda3/envs/venv/lib/python3.10/site-packages/a.py", "conda"),
        (r"C:\Users\u\anaconda3\envs\my_env\Lib\site-packages\a.py", "conda"),
        ("/home/u/.pyenv/versions/3.11.7/lib/python3.11/runpy.py", "unknown"),
        ("It works fine on Colab, but not on my laptop.", "unknown"),
        ("It is not working on Colab.", "colab"),
        ("It works in Docker, but not here.", "unknown"),
        ("I have a problem in Docker.", "docker"),
    ],
)
def test_which_python_it_is(text, name):
    assert environment_in(text).name == name


@pytest.mark.parametrize(
    ("path", "installer"),
    [
        (r"D:\app\python_embedded\Lib", r".\python_embedded\python.exe -m pip install"),
        (r"C:\Users\u\AppData\Local\Programs\Python\Python310\lib", "py -3.10 -m pip install"),
        ("/home/u/.pyenv/versions/3.11.7/lib/python3.11", '"$(pyenv root)/versions/3.11.7/bin/python" -m pip install'),
        (r"C:\Users\u\AppData\Roaming\uv\tools\asr\Lib", r'uv pip install --python "$(uv tool dir)\asr"'),
    ],
)
def test_a_command_uses_the_python_that_holds_the_packages(path, installer):
    slash = "/" if "/" in path else "\\"
    assert triage(f'File "{path}{slash}site-packages{slash}a.py", line 1\n{NO_NINJA}').commands == (
        f"{installer} ninja",
    )


def test_the_nearest_triton_is_spelt_as_pip_lists_it():
    error = "ERROR: Could not find a version that satisfies the requirement triton==1.1.1"
    verdict = triage(f"{error} (from versions: 2.0.0a2, 2.0.0.post1, 2.1.0)")
    assert verdict.commands == ("python -m pip install triton==2.0.0.post1",)


@pytest.mark.parametrize(
    ("log", "old", "new"),
    [
        (not_found("mkl-fft==1.3.1"), "mkl-fft==1.3.1\nmkl_random==1.2\nmkl-devel==1\n", "mkl-devel==1\n"),
        (
            f"{CONFLICT}The user requested torch==2.3.1\nvllm 0.8.5 depends on torch==2.6.0",
            "torch==2.3.1\ntorchvision == 0.18.1  # images\ntorchsde==0.2.6\n",
            "torch \ntorchvision # images\ntorchsde==0.2.6\n",
        ),
        (not_found("pickle"), "pickle\npickleshare\n", "pickleshare\n"),
        (not_found("faiss-gpu==1.7.2"), "faiss-gpu==1.7.2\n", "faiss-cpu\n"),
        (
            f"OS: macOS 15\n{not_found('nvidia-cublas-cu12==12.1.3.1')}",
            "nvidia-cublas-cu12==12.1.3.1\nnvidia-ml-py\ntriton==2.1.0\n",
            "nvidia-ml-py\n",
        ),
        (
            "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: "
            "'/croot/six_1644875935023/work'",
            "six @ file:///croot/six_1644875935023/work\ntqdm==4.66.0\n",
            "six\ntqdm==4.66.0\n",
        ),
    ],
)
def test_the_command_that_edits_the_requirements_leaves_the_rest(tmp_path, log, old, new):
    file = tmp_path / "requirements.txt"
    file.write_text(old)
    edit, _ = triage(f"$ pip install -r requirements.txt\n{log}").commands
    subprocess.run(["sh", "-c", edit], cwd=tmp_path, check=True)
    assert file.read_text() == new


def test_a_pin_moves_past_the_releases_that_would_have_to_be_built():
    log = "Python version: 3.11.7\nERROR: Ignored the following versions: 1.21.6 Requires-Python >=3.7,<3.11\n"
    verdict = triage(log + not_found("numpy==1.21.6", "1.21.1, 1.22.0, 1.23.2, 1.26.4"))
    assert verdict.commands == ("python -m pip install numpy==1.23.2",)


def test_a_pin_moves_with_the_package_that_refused_it():
    log = f"{CONFLICT}The user requested huggingface-hub==0.19\ntransformers 4.44.0 depends on huggingface-hub>=0.23"
    assert triage(log).commands == ('python -m pip install transformers==4.44.0 "huggingface-hub>=0.23"',)


def test_a_package_whose_every_release_was_passed_over_needs_another_python():
    passed_over = "ERROR: Ignored the following versions: 0.9 Requires-Python <3.9; 1.0 Requires-Python >=3.9, <3.12\n"
    assert "needs Python `<3.12,>=3.9`" in triage(f"$ pip install acme\n{passed_over}{not_found('acme')}").comment
    assert triage(f"Collecting scipy\n{passed_over}{not_found('acme')}").comment is None


OLD_PINS = """
rules:
  - id: old-pin
    title: '{wheelless} has no wheel'
    match: 'Failed to build'
    when: {wheelless: true}
    outranks: python-too-new
    fix: 'Move to `{wheel_pin}`, or to Python {last_wheel_python}.'
"""


@pytest.mark.parametrize(
    ("python", "archive", "fix"),
    [
        ("Python version: 3.12.3", "PyYAML-5.4.1", "`pyyaml~=6.0.1`, or to Python 3.9"),
        ("Python version: 3.13.1", "numpy-1.26.4", "`numpy~=2.1.0`, or to Python 3.12"),
        ("", "numpy-1.24.4", "`numpy~=1.26.0`, or to Python 3.11"),
        ("Python version: 3.11.7", "numpy-1.24.4", None),
        ("Python version: 3.12.3", "stranger-0.1", None),
    ],
)
def test_a_release_from_before_the_reporters_python_has_no_wheel(python, archive, fix):
    log = f"{python}\nDownloading {archive}.tar.gz\nERROR: Failed to build '{archive.split('-')[0]}'"
    verdict = triage(log, config=OLD_PINS)
    assert fix in verdict.comment if fix else verdict.class_id != "old-pin"


NOT_RECOGNISED = {
    "cp850": 'Der Befehl "{}" ist entweder falsch geschrieben oder\nkonnte nicht gefunden werden.',
    "cp863": "'{}' n'est pas reconnu en tant que commande interne",
    "cp860": "'{}' não é reconhecido como um comando interno",
    "cp866": '"{}" не является внутренней или внешней',
    "cp932": "'{}' は、内部コマンドまたは外部コマンド、",
    "cp936": "'{}' 不是内部或外部命令，也不是可运行的程序",
    "cp949": "'{}'은(는) 내부 또는 외부 명령, 실행할 수 있는 프로그램",
    "cp950": "'{}' 不是內部或外部命令、可執行的程式或批次檔。",
}


@pytest.mark.parametrize("code_page", NOT_RECOGNISED)
@pytest.mark.parametrize(("program", "package"), [("git", "Git.Git"), ("ffmpeg", "Gyan.FFmpeg")])
def test_cmd_is_understood_in_any_language_and_when_garbled(code_page, program, package):
    message = NOT_RECOGNISED[code_page].format(program)
    for text in (message, message.encode(code_page).decode(errors="replace")):
        assert triage(f"```\nupdate.bat\n{text}\n```", "It does not start").commands == (
            f"winget install -e --id {package}",
        )


CUT_OFF = "RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory"


def test_a_damaged_file_in_torchs_cache_is_deleted_without_naming_the_reporter():
    download = 'Downloading: "https://example.com/s3fd.pth" to /home/ada/.cache/torch/hub/checkpoints/s3fd.pth'
    assert triage(f"OS: Ubuntu 22.04\n{download}\n{CUT_OFF}").commands == (
        "rm ~/.cache/torch/hub/checkpoints/s3fd.pth",
    )


def test_any_other_damaged_file_is_named_and_left_to_the_reporter():
    error = "ValueError: Error while deserializing header: MetadataIncompleteBuffer"
    verdict = triage(f"Loaded vae.safetensors\n{error}\nFile path: D:\\my models\\xl_v8.safetensors")
    assert "Delete `xl_v8.safetensors`" in verdict.comment
    assert verdict.commands == ()


@pytest.mark.parametrize(
    ("folder", "commands"), [("app-main", ("git clone --recursive https://github.com/acme/app",)), ("other-main", ())]
)
def test_only_a_zip_of_this_repository_gets_its_url(folder, commands):
    assert triage(f"/src/{folder}/a.h:1:10: fatal error: glm/glm.hpp: No such file or directory").commands == commands


def test_pyenvs_python_is_built_again_after_the_headers():
    frame = 'File "/home/u/.pyenv/versions/3.10.6/lib/python3.10/lzma.py", line 27, in <module>'
    commands = triage(f"{frame}\nModuleNotFoundError: No module named '_lzma'").commands
    assert commands[-2:] == ("sudo apt-get install -y liblzma-dev", "pyenv install --force 3.10.6")


def test_a_retry_after_which_the_program_carries_on_is_no_failed_download():
    retry = (
        "ReadTimeoutError(\"HTTPSConnectionPool(host='huggingface.co', port=443): Read timed out.\")\nRetrying in 1s"
    )
    assert triage(retry, "Resuming repeats examples").class_id is None


@pytest.mark.parametrize(
    ("collected", "commands"),
    [
        ("Collecting opencv-python\nCollecting numpy (from opencv-python)", ("python -m pip install opencv-python",)),
        ("Collecting opencv-python\nCollecting pillow", ()),
        ("Collecting stranger", ()),
    ],
)
def test_an_install_that_met_a_locked_file_is_repeated_only_if_all_of_it_is_known(collected, commands):
    error = "ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: 'cv2.pyd'"
    verdict = triage(f"{collected}\n{error}")
    assert (verdict.class_id, verdict.commands) == ("windows-file-in-use", commands)


def test_no_shell_is_guessed_for_a_proxy():
    retry = "WARNING: Retrying after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/acme/\n"
    log = retry + "ERROR: Could not find a version that satisfies the requirement acme (from versions: none)"
    assert triage(log).cause == "proxy"
    assert not triage(log).commands
    assert triage(f"OS: Windows 11\n{log}").commands == ('set "no_proxy=*"',)


@pytest.mark.parametrize(
    ("error", "sign", "aside"),
    [
        (
            "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'",
            "I ran pip install ffmpeg.",
            "do not contain the program",
        ),
        ("ModuleNotFoundError: No module named '_lzma'", "I compiled this Python myself.", "build it again"),
        ("SafetensorError: Error while deserializing header: HeaderTooLarge", "I renamed it.", "was renamed"),
    ],
)
def test_an_aside_needs_a_sign_that_it_applies(error, sign, aside):
    assert aside not in triage(error).comment
    assert aside in triage(f"{sign}\n\n{error}").comment


@pytest.mark.parametrize(
    "origin",
    [
        "Collecting numpy!=1.22.0,<1.25 (from plots==2.0->-r requirements.txt (line 3))\n"
        "Downloading numpy-1.24.4.tar.gz\nERROR: Failed building wheel for numpy",
        "error: Failed to build `numpy==1.24.4`\n"
        "hint: `numpy` (v1.24.4) was included because `plots` (v2.0) depends on `numpy`",
    ],
)
def test_a_dependencys_pin_is_not_sought_in_the_requirements(origin):
    comment = triage(f"Python version: 3.12.3\n$ pip install -r requirements.txt\n{origin}").comment
    assert "plots pins numpy 1.24.4" in comment
    assert "sed " not in comment


def test_the_stand_in_imports_beside_numpy_2():
    log = not_found("onnxruntime==1.14.0", "1.17.0, 1.18.0, 1.19.2, 1.20.0")
    assert triage(log).commands == ("python -m pip install onnxruntime==1.19.2",)


@pytest.mark.parametrize(("wanted", "moves"), [("scipy==1.14.0", True), ("scipy>=1.14.0", False)])
def test_only_an_exact_pin_is_moved_down(wanted, moves):
    verdict = triage(f"OS: Ubuntu 20.04\n$ pip install -r requirements.txt\n{not_found(wanted, '1.9.3, 1.10.1')}")
    assert any("==1.10.1" in command for command in verdict.commands) == moves


def test_a_bound_on_the_asker_is_no_pin():
    log = "No solution found when resolving dependencies:\nBecause scipy>=1.9 depends on numpy<1.27 and you require "
    (command,) = triage(f"{log}numpy==2.0, we can conclude that your requirements are unsatisfiable.").commands
    assert "numpy<1.27" in command
    assert "scipy==" not in command


def test_blank_lines_around_a_conflict_do_not_cost_the_verdict():
    log = (
        "The conflict is caused by:\nThe user requested numpy==2.0\nplots 2.0 depends on numpy<2\nResolutionImpossible"
    )
    blank = "\n" * 30_000
    assert triage(f"Log:{blank}{log}{blank}end").cause == "one-pin"


@pytest.mark.parametrize(
    ("line", "never"),
    [
        ("state = torch.load(options.ckpt)", "`options.ckpt`"),
        ('state = torch.load("runs/last.pt")', "Delete `last.pt`"),
        ('Downloading: "https://example.com/a.pth" to /srv/.cache/torch/hub/checkpoints/a.pth', "rm ~"),
    ],
)
def test_no_file_is_deleted_on_a_guess(line, never):
    error = "RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory"
    assert never not in triage(f"OS: Ubuntu 22.04\n{line}\n{error}").comment


@pytest.mark.parametrize("wanted", ["torch", "diffusers[torch]==0.30.0"])
def test_a_locked_install_is_not_repeated_without_its_index_or_extras(wanted):
    error = r"ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: 'D:\env\a.dll'"
    verdict = triage(f"Collecting {wanted}\n{error}")
    assert (verdict.class_id, verdict.commands) == ("windows-file-in-use", ())


@pytest.mark.parametrize(("system", "manager"), [("CentOS Linux 7 (Core)", "yum"), ("CentOS Stream 9", "dnf")])
def test_a_red_hat_system_from_before_dnf_gets_yum(system, manager):
    [command] = triage(f"OS: {system}\n/bin/sh: 1: c++: not found").commands
    assert command.startswith(f"sudo {manager} install -y gcc")
