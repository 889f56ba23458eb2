"""What a quoted line loses, and what it must keep to be evidence."""

import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.report.redact import redact
from tests.reports import triage

HEX = "0123456789abcdef" * 2 + "01234567"


@pytest.mark.parametrize(
    "line",
    [
        "SECRET_KEY=hunter2",
        "export WANDB_KEY=hunter2",
        "SECRET_KEY_BASE=hunter2",
        "AWS_ACCESS_KEY_ID: hunter2",
        "DB_PASS=hunter2",
        "PGPASSWORD='correct horse hunter2'",
        "os.environ['OPENAI_KEY'] = 'hunter2'",
        '{"accountKey": "hunter2"}',
        "x-api-key: hunter2",
        "Authorization: Basic hunter2aaaaaaaaaaaaaa",
        "Cookie: a=b; session=hunter2",
        "serve --api-key hunter2 --port 80",
        "serve --hf-token=hunter2",
        "X-Amz-Signature=hunter2",
        "Max retries exceeded with url: /model.bin?X-Amz-Date=1&X-Amz-Credential=hunter2&Policy=hunter2",
        "postgresql+psycopg://me:hunter2@db/name",
        "s3://hunter2/model.bin",
        "proxy hunter2:p!ss@proxy.example",
        "AIza" + "hunter2-aaaa_bbbb-cccc_dddd-eeee_ff",
        "hf_" + "hunter2aaaaaaaaaaaaaaaaaa",
        "-----BEGIN RSA PRIVATE KEY----- hunter2",
        "/home/hunter2/run.py",
        "/home/grads/hunter2/",
        "/home/grads/hunter2",
        "/home/grads/h/hunter2.lee",
        "/home/grads/hunter2/envs/hunter2/lib/python3.11/site-packages/torch/_C.so",
        "/nfs/users/lab/hunter2/cuda/bin/nvcc",
        "PATH=/usr/bin:/scratch/hunter2/tools",
        "g++ -I/data2/hunter2/include -L/home/grads/hunter2/lib",
        'File "/vol/bitbucket/hunter2/train.py", line 3',
        "/tmp/torchinductor_hunter2/ab/main.c",
        "../../home/hunter2/x",
        "~hunter2/x",
        "/Users/hunter2/x",
        "/mnt/c/Users/Ann hunter2/x",
        r"C:\Users\Ann hunter2\x",
        r"c:\\users\\hunter2\\x",
        r"\\wsl.localhost\Ubuntu\home\hunter2\x",
        "hunter2@gpu-box:~$ python",
    ],
)
def test_what_is_private_is_masked(line):
    assert "hunter2" not in redact(line)
    verdict = triage(f"```\nOMP: Error #15: Initializing libiomp5md.dll {line}\n```")
    assert "hunter2" not in verdict.comment + verdict.evidence[0].text


def test_a_secret_with_no_name_and_no_known_prefix_is_masked():
    dice = random.Random(1)
    keys = ["".join(dice.choices(string.ascii_letters + string.digits, k=40)) for _ in range(1000)]
    assert sum(key in redact(f"login {key} failed") for key in keys) < 50
    assert redact(f"wandb login {HEX}") == "wandb login <token>"


@pytest.mark.parametrize(
    "line",
    [
        "KeyError: 'state_dict'",
        "Missing key: model.layers.0.weight",
        "ImportError: cannot import name 'hf_hub_download' from 'huggingface_hub'",
        "undefined symbol: _ZN2at4_ops10zeros_like4callERKNS_6TensorEN3c108optionalINS5_10ScalarTypeEEE",
        "undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12",
        "flash_attn-2.7.4+cu12torch2.4cxx11abiFALSE-cp311-cp311-linux_x86_64.whl is not a supported wheel",
        "cannot import name 'Qwen2VLForConditionalGeneration'",
        "/usr/lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.32' not found",
        "No such file or directory: '/usr/local/cuda/bin/nvcc'",
        "POST /v1/chat/completions failed for org/model and I/O",
        "c10::DispatchKey::CUDA with max_tokens=5",
        "Pipeline.from_pretrained(use_auth_token=)",
    ],
)
def test_evidence_is_kept(line):
    assert redact(line) == line


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/home/grads/ann/env/lib/python3.11/site-packages/torch/lib/libc10.so", "…/site-packages/torch/lib/libc10.so"),
        ("/scratch/ann/cuda/bin/nvcc", "…/bin/nvcc"),
        (r"C:\Users\Ann Lee\AppData\fbgemm.dll", r"~\AppData\fbgemm.dll"),
    ],
)
def test_a_path_keeps_its_telling_end(path, shown):
    assert redact(f"Error loading '{path}': no") == f"Error loading '{shown}': no"


@given(st.text())
def test_any_text_becomes_one_printable_line(text):
    assert redact(text).isprintable()
