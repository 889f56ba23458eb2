"""What the hardware rules tell each kind of machine."""

import pytest

from tests.reports import NO_CUDA, NO_KERNEL, collect_env, triage

INDEX = "--index-url https://download.pytorch.org/whl/"


@pytest.mark.parametrize("error", [NO_CUDA, "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"])
@pytest.mark.parametrize(
    ("machine", "class_id", "says"),
    [
        ("an M2 MacBook", "cuda-on-apple", '.to("mps")'),
        ("an RX 7900 XTX, Ubuntu 24.04", "cuda-on-other-gpu", f"{INDEX}rocm"),
        ("an RX 7900 XTX, Windows 11", "cuda-on-other-gpu", "AMD's wheels"),
        ("an Arc A770", "cuda-on-other-gpu", f"{INDEX}xpu"),
        ("an Ascend 910B", "cuda-on-other-gpu", "transfer_to_npu"),
        ("a laptop without a GPU", "cuda-without-gpu", '.to("cpu")'),
        ("an RTX 3060", "pip-cpu-wheel", f"{INDEX}cu"),
    ],
)
def test_one_message_is_answered_by_the_machine(error, machine, class_id, says):
    verdict = triage(f"I use {machine}.\n\n{error}")
    assert verdict.class_id == class_id
    assert says in verdict.comment


@pytest.mark.parametrize("words", ["my 5090", "a 5070ti", "RTX 50xx", "a 50 series card", "显卡是5080", "sm_120"])
def test_a_number_or_a_series_is_enough_for_a_command(words):
    verdict = triage(f"It fails with {words}.\ntorch version: 2.6.0+cu124\n\n{NO_KERNEL}")
    assert verdict.cause == "gpu-too-new"
    assert verdict.commands[0].endswith(f"{INDEX}cu128")


@pytest.mark.parametrize(
    "words",
    [
        *("line 3090", "port 5090", "a 1080p video", "a 1080x1920 image", "a 4090 MB file", "issue #3060", "v1.3080"),
        *("it works on my 3090", "upgraded from a 1080 Ti", "-gencode arch=compute_120,code=sm_120", "sm_90 sm_120"),
        "on my 4090 everything was fine",
    ],
)
def test_other_numbers_are_no_cards(words):
    assert triage(f"Note: {words}\n\n{NO_KERNEL}").record()["facts"]["gpus"] == []


@pytest.mark.parametrize(("card", "override"), [("RX 6600", "10.3.0"), ("6750xt", "10.3.0"), ("RX 7600 XT", "11.0.0")])
def test_an_amd_cards_name_gives_its_override(card, override):
    verdict = triage(f"My card: {card}\nRuntimeError: HIP error: invalid device function")
    assert list(verdict.commands) == [f'export HSA_OVERRIDE_GFX_VERSION="{override}"']


def test_bitsandbytes_moves_to_the_first_release_for_the_cuda_and_torch_stays():
    error = "RuntimeError: Configured CUDA binary not found at /env/bitsandbytes/libbitsandbytes_cuda128.so"
    verdict = triage(error + collect_env(torch="2.7.1+cu128", cuda="12.8"))
    assert list(verdict.commands) == ['python -m pip install "bitsandbytes>=0.45.3" torch==2.7.1']


def test_xformers_is_matched_to_the_torch_in_its_warning():
    verdict = triage(
        "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:\n"
        "    PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.5.1+cu121)"
    )
    assert "xformers==0.0.28.post3" in verdict.commands[0]
    assert verdict.commands[0].endswith(f"--no-deps {INDEX}cu121")


def test_the_script_that_needs_a_main_guard_is_named_without_its_folder():
    comment = triage(
        "Traceback (most recent call last):\n"
        '  File "<string>", line 1, in <module>\n'
        '  File "C:\\Python311\\Lib\\multiprocessing\\spawn.py", line 122, in spawn_main\n'
        '  File "C:\\Users\\ada\\fit.py", line 9, in <module>\n'
        '  File "C:\\env\\Lib\\site-packages\\torch\\utils\\data\\dataloader.py", line 1040, in __init__\n'
        "RuntimeError:\n"
        "        An attempt has been made to start a new process before the\n"
        "        current process has finished its bootstrapping phase.\n"
    ).comment
    assert "imports `fit.py` again" in comment
    assert "num_workers=0" in comment


def test_use_libuv_is_offered_only_where_it_is_read():
    error = "RuntimeError: use_libuv was requested but PyTorch was build without libuv support"
    frame = '  File "C:\\env\\Lib\\site-packages\\torch\\distributed\\{}", line 1, in f\n'
    assert list(triage(frame.format("rendezvous.py") + error).commands) == ['set "USE_LIBUV=0"']
    assert not triage(frame.format("elastic\\rendezvous\\static_tcp_rendezvous.py") + error).commands


def test_the_mps_fallback_is_not_offered_to_someone_who_has_set_it():
    error = (
        "NotImplementedError: The operator 'aten::_fft_r2c' is not currently implemented for the MPS device. As a "
        "temporary fix, you can set the environment variable `PYTORCH_ENABLE_MPS_FALLBACK=1` to use the CPU"
    )
    assert list(triage(error).commands) == ['export PYTORCH_ENABLE_MPS_FALLBACK="1"']
    assert not triage(f"$ PYTORCH_ENABLE_MPS_FALLBACK=1 python app.py\n{error}").commands


def test_torchcodec_comes_with_ffmpeg_and_fits_the_torch():
    error = "ImportError: TorchCodec is required for load_with_torchcodec. Please install torchcodec."
    first, *rest = triage(error + collect_env(torch="2.9.1+cu128", cuda="12.8")).commands
    assert "torchcodec==0.9.*" in first
    assert rest[-1].endswith("ffmpeg")


NO_SUCH_GPU = "RuntimeError: CUDA error: invalid device ordinal"


@pytest.mark.parametrize(
    ("report", "change"),
    [
        ("torchrun --nproc_per_node=8 train.py on my 2x3090", "`--nproc_per_node=8` to `--nproc_per_node=2`"),
        ("torchrun --nproc-per-node 4 train.py\nI have only one GPU.", "`--nproc-per-node 4` to `--nproc-per-node 1`"),
        ("torchrun --nproc_per_node=4 train.py", "`--nproc_per_node=4` to `--nproc_per_node=gpu`"),
        ("CUDA_VISIBLE_DEVICES=4,5 serve \\\n  --tp 4", "`--tp 4` to `--tp 2`"),
        (
            "LLM(name, tensor_parallel_size=2)\nGPU 0: NVIDIA A10",
            "`tensor_parallel_size=2` to `tensor_parallel_size=1`",
        ),
        ('model.to("cuda:1")', "Change `cuda:1` so that it uses only GPU `0`"),
        (
            "CUDA_VISIBLE_DEVICES=2 python run.py --gpu 2",
            "With `CUDA_VISIBLE_DEVICES=2`, the visible GPUs are numbered from 0",
        ),
        ("DataParallel(net, device_ids=[0, 1])", "`device_ids=[0, 1]` to `device_ids=[0]`"),
    ],
)
def test_the_option_that_asks_for_too_many_gpus_is_named(report, change):
    assert change in triage(f"{report}\n{NO_SUCH_GPU}").comment


@pytest.mark.parametrize(
    "report",
    [
        "serve --tp 2\nGPU 0: NVIDIA A10\nGPU 1: NVIDIA A10",
        "serve --tp 16 \\\n  --nnodes 2\nWe have 8x H100 on each.",
        "torchrun --nnodes 2 --nproc_per_node 8 train.py\n>>> torch.cuda.device_count()\n8",
        "serve --tp 4 on a Ray cluster",
        "serve --tp 8 --nnodes 2\nworld_size=8 rank=0\nGPU 0,1,2,3: NVIDIA H20",
        "GPU 0,1,2,3,4,5,6,7: NVIDIA H20",
    ],
)
def test_with_gpus_enough_a_wrong_number_is_the_programs_own_bug(report):
    assert triage(f"{report}\n{NO_SUCH_GPU}").class_id is None


@pytest.mark.parametrize(
    ("command", "change"),
    [
        ("serve acme/Chat-30B-A3B-FP8 --kv-cache-dtype fp8", "The weights of `Chat-30B-A3B-FP8` are fp8"),
        ("serve acme/Chat-8B --kv-cache-dtype fp8_e4m3", "Remove `--kv-cache-dtype fp8_e4m3`"),
        ("serve acme/Chat-8B --kv-cache-dtype fp8_e5m2", "Use weights that are not fp8"),
    ],
)
def test_what_asks_for_fp8_is_named(command, change):
    assert (
        change in triage(f"On an A100: {command}\nValueError: type fp8e4nv not supported in this architecture").comment
    )


@pytest.mark.parametrize(
    ("report", "change"),
    [
        ('os.environ["CUDA_VISIBLE_DEVICES"] = "3"', "is set to `3`"),
        ("docker run -it acme/app", "Add `--gpus all`"),
        ("I submit it with sbatch.", "add `--gres=gpu:1`"),
        ("It runs on Kubernetes.", "nvidia.com/gpu: 1"),
        ("$ bash train.sh\nOS: Ubuntu 22.04", "grep -rnI CUDA_VISIBLE_DEVICES"),
    ],
)
def test_a_hidden_gpu_gets_the_one_remedy_for_how_it_was_started(report, change):
    assert change in triage(f"{report}\nRuntimeError: No CUDA GPUs are available").comment


@pytest.mark.parametrize(
    "error",
    [
        "MisconfigurationException: No supported gpu backend found!",
        "AssertionError: CUDA unavailable, invalid device 0",
    ],
)
@pytest.mark.parametrize(
    ("machine", "class_id"),
    [
        ("an M2 MacBook", "cuda-on-apple"),
        ("an RX 6800", "cuda-on-other-gpu"),
        ("a laptop without a GPU", "cuda-without-gpu"),
        ("an RTX 3060", "cuda-not-available"),
    ],
)
def test_another_librarys_words_are_answered_by_the_machine_too(error, machine, class_id):
    assert triage(f"I train with torch on {machine}.\n\n{error}").class_id == class_id


def test_an_old_bitsandbytes_is_not_moved_so_far_that_torch_would_be_replaced():
    verdict = triage("RuntimeError: CUDA Setup failed despite GPU being available.")
    assert list(verdict.commands) == ["python -m pip install bitsandbytes==0.45.5"]


@pytest.mark.parametrize(
    ("report", "class_id"),
    [
        ("RuntimeError: No accelerator (CUDA, XPU, HPU, NPU) is available.", "cuda-not-available"),
        ("On macOS:\nRuntimeError: Unsloth currently only works on NVIDIA, AMD and Intel GPUs.", "cuda-on-apple"),
    ],
)
def test_a_programs_list_of_what_it_supports_is_not_the_reporters_hardware(report, class_id):
    assert triage(report).class_id == class_id


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--tp 4 --pp-size 2", "`--tp 4` to `--tp 2`"),
        ("--tp 2 --dp 4", "`--tp 2` to `--tp 1`"),
        ("--tp 8 --dp 2 --enable-dp-attention", "`--tp 8` to `--tp 4`"),
        ("--tp 1 --pp 8", "starts 8, and this machine shows 4"),
    ],
)
def test_stages_and_replicas_take_gpus_too(options, says):
    assert says in triage(f"CUDA_VISIBLE_DEVICES=0,1,2,3 serve {options}\n{NO_SUCH_GPU}").comment


def test_the_old_launcher_is_given_no_word_for_a_number():
    comment = triage(f"python -m torch.distributed.launch --nproc_per_node=4 train.py\n{NO_SUCH_GPU}").comment
    assert "Lower `--nproc_per_node=4`" in comment


NO_GPUS = "RuntimeError: No CUDA GPUs are available"
NO_SET_DEVICE = "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"


@pytest.mark.parametrize(
    ("report", "says"),
    [
        (f'On Kubernetes:\nCMD ["serve", "--tensor-parallel-size", "2"]\n{NO_GPUS}', "`nvidia.com/gpu: 2`"),
        (f"srun torchrun --nproc_per_node=4 train.py\n{NO_GPUS}", "`--gres=gpu:4`"),
        (f"On my MacBook:\n{NO_SET_DEVICE}", "Delete the `torch.cuda.set_device` call"),
        (f"On a laptop without a GPU:\n{NO_SET_DEVICE}", "Delete the `torch.cuda.set_device` call"),
        (
            "On an Ascend 910B:\nfatal error: cuda_runtime.h: No such file\nERROR: Failed building wheel for fast_ops",
            "`fast-ops` compiles",
        ),
        (
            "pipe.enable_xformers_memory_efficient_attention()\nxFormers wasn't build with CUDA support",
            "Delete the `enable_xformers",
        ),
        ("On Windows 11:\nERROR: Failed building wheel for vllm", "not run on native Windows"),
    ],
)
def test_the_fix_is_in_the_reports_own_terms(report, says):
    comment = triage(report).comment
    assert says in comment
    assert "vLLM and SGLang" not in comment
