"""The classifier decides what no rule does, abstains otherwise, and can be rebuilt."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

from bot.classifier import training
from bot.classifier.features import terms
from bot.classifier.model import Classifier
from bot.cli import main
from tests.reports import triage

CONDA = "I asked conda for the GPU version and got the CPU one"


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        (CONDA, "", "conda-cpu-build"),
        ("", CONDA, "conda-cpu-build"),
        ("conda 安装 pytorch 总是装成 cpu 版本", "我要的是 gpu 版", "conda-cpu-build"),
        ("pip keeps installing the CPU version of torch", "I have an RTX 3060.", "pip-cpu-wheel"),
        ("I asked conda for the CPU version and got the GPU one", "", None),
        ("CUDA is not available", "Please help.", None),
        (CONDA, "OS: macOS 14.2", None),
        (CONDA, "This is about TensorFlow.", None),
        (CONDA, "KeyError: 'channels'", None),
    ],
)
def test_reports_without_an_error_line(title, body, expected):
    verdict = triage(body, title)
    assert verdict.class_id == expected
    if expected:
        assert verdict.source == "classifier"
        assert "looks like" in verdict.comment


def test_explain_says_how_sure_it_is():
    output = CliRunner().invoke(main, ["diagnose", "-", "--explain"], input=CONDA).output
    assert "sure from the wording that this is conda-cpu-build" in output


def test_format_1_stays_readable(tmp_path):
    """People keep the models that they train: neither the arrays nor the terms may change under them."""
    assert set(terms("Installing GPU\n版本 12").values()) == {
        *("instal", "gpu", "版", "本", "12", "instal gpu", "gpu 版", "版 本", "本 12"),
        *("title: instal", "title: gpu", "instal … gpu"),
    }
    np.savez(
        path := tmp_path / "model.npz",
        format=1,
        classes=["ninja-missing", "none"],
        hashes=np.array([0xBD89F8F2], np.uint32),  # CRC-32 of "gpu".
        idf=np.ones(1, np.float16),
        weights=np.array([[9, 0]], np.float16),
        bias=np.array([0, 1], np.float32),
        thresholds=[0.75, 0.75],
    )
    assert [Classifier.load(path).predict(text)[0] for text in ("GPU", "other")] == ["ninja-missing", "none"]


@pytest.mark.parametrize("content", [b"", b"words", b"PK\x03\x04"])
def test_a_bad_model_is_refused(tmp_path, content):
    (path := tmp_path / "model.npz").write_bytes(content)
    result = CliRunner().invoke(main, ["diagnose", "-", "--model", str(path)], input="")
    assert (result.exit_code, result.output) == (1, f"Error: {path} is not a model made by `triage train`\n")


def test_train_learns_from_a_repositorys_history(tmp_path, monkeypatch):
    few = list(training.shipped_examples())[::8]  # Enough to train on, and quick.
    monkeypatch.setattr(training, "shipped_examples", lambda: few)
    title = "torch frobnicator is sulking"
    rows = [{"number": n, "title": f"{title} {n}", "body": "", "expected": "ninja-missing"} for n in range(30)]
    (dump := tmp_path / "issues.jsonl").write_text("\n".join(map(json.dumps, rows)))
    model = str(tmp_path / "model.npz")
    trained = CliRunner().invoke(main, ["train", str(dump), "-o", model])
    assert "classifier alone  precision" in trained.output
    assert "ninja-missing" in CliRunner().invoke(main, ["diagnose", "-", "--model", model], input=title).output
    assert triage(title).class_id is None
