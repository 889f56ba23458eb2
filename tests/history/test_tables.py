"""The shipped tables, at boundaries that are known from the libraries' own releases."""

import re

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.version import Version

from bot.cli import main
from bot.history import Lifetime, Span, library_of
from bot.history.generator.library import read_libraries
from bot.history.lifetime import read_spans, write_spans
from bot.history.table import TABLES, packages


def find(module, name=None):
    return library_of(module).find(module, name)


@pytest.mark.parametrize(
    ("module", "name", "release"),
    [
        ("huggingface_hub", "cached_download", "0.26"),
        ("huggingface_hub", "HfFolder", "1.0"),
        ("transformers", "AdamW", "4.50"),
        ("transformers.models.llama.modeling_llama", "LlamaFlashAttention2", "4.48"),
        ("diffusers.models.unet_2d_condition", None, "0.29"),
        ("peft", "prepare_model_for_int8_training", "0.10"),
        ("pytorch_lightning.metrics", None, "1.5"),
        ("mmcv", "Config", "2.0"),
        ("numpy", "float", "1.24"),
        ("numpy", "float_", "2.0"),
        ("scipy.linalg", "triu", "1.13"),
        ("scipy.signal", "gaussian", "1.13"),
        ("PIL.Image", "ANTIALIAS", "10.0"),
        ("pydantic", "BaseSettings", "2.0"),
        ("datasets", "load_metric", "3.0"),
        ("gradio", "inputs", "4.0"),
        ("moviepy.editor", None, "2.0"),
        ("torchaudio", "list_audio_backends", "2.9"),
        ("triton.ops", None, "3.2"),
        ("sklearn.utils.linear_assignment_", None, "0.23"),
        ("sklearn.externals", "joblib", "0.23"),
        ("pandas.core.indexes.numeric", None, "2.0"),
        ("matplotlib.cm", "get_cmap", "3.11"),
        ("langchain.text_splitter", None, "1.0"),
        ("mmseg.ops", None, "1.0"),
        ("networkx", "from_numpy_matrix", "3.0"),
        ("altair.vegalite.v4", None, "5.0"),
        ("flask.json", "JSONEncoder", "2.3"),
        ("gym.wrappers", "Monitor", "0.23"),
    ],
)
def test_removed(module, name, release):
    assert find(module, name).removed == Version(release)


@pytest.mark.parametrize(
    ("module", "name", "release"),
    [
        ("transformers", "EncoderDecoderCache", "4.43"),
        ("diffusers", "FluxPipeline", "0.30"),
        ("accelerate.utils.memory", "clear_device_cache", "0.32"),
        ("timm.layers", None, "0.9"),
        ("speechbrain.inference", None, "1.0"),
        ("pydantic", "field_validator", "2.0"),
        ("torch", "xpu", "2.3"),
        ("torch.library", "register_fake", "2.4"),
        ("imageio.v3", None, "2.16"),
        ("omegaconf", "SCMode", "2.1"),
        ("faster_whisper", "BatchedInferencePipeline", "1.1"),
        ("pyannote.audio", "Pipeline", "2.0"),
    ],
)
def test_added(module, name, release):
    lifetime = find(module, name)
    assert (lifetime.spans[0].first, lifetime.removed) == (Version(release), None)
    assert False in lifetime.presence


@pytest.mark.parametrize(
    ("version", "expected"),
    [("1.23.5", True), ("1.26.4", False), ("2.0.0rc1", None), ("2.1.0+mkl", True), ("1.0", None), ("99", None)],
)
def test_a_name_with_a_gap(version, expected):
    assert find("numpy", "bool").has(Version(version)) is expected


def test_the_nearest_span_and_its_pythons():
    lifetime = find("numpy", "bool")
    older = lifetime.nearest(Version("1.24.1"))
    assert (older.last, older.end) == (Version("1.23.5"), Version("1.24"))
    assert lifetime.nearest(Version("1.26.4")).first == Version("2.0")
    assert library_of("numpy").installable(older, Version("3.10"))[-1] == older.last
    assert library_of("numpy").installable(older, Version("3.12")) == []


def test_a_patch_without_a_tag_goes_with_its_series():
    assert find("transformers", "AdamW").has(Version("4.49.1")) is True
    assert find("transformers", "AdamW").has(Version("4.50.0.dev0")) is None


def test_what_no_table_can_say():
    assert library_of("unheard_of.module") is library_of("../kept/torch") is library_of("pil") is None
    assert find("mmcv._ext") is find("numpy", "flaot") is find("torch", "nn") is None
    assert find("speechbrain.pretrained").has(Version("1.0.2")) is None  # It redirects, with a warning.


@pytest.mark.parametrize(
    ("package", "function", "name", "release", "instead"),
    [
        ("sklearn", "OneHotEncoder.__init__", "sparse", "1.4", "sparse_output"),
        ("pandas", "read_csv", "error_bad_lines", "2.0", "on_bad_lines"),
        ("pyannote", "Pipeline.from_pretrained", "use_auth_token", "4.0", "token"),
        ("supervision", "BoxAnnotator.annotate", "labels", "0.22", "supervision.LabelAnnotator"),
    ],
)
def test_replaced_keywords(package, function, name, release, instead):
    lifetime = library_of(package).keyword(function, name)
    assert (lifetime.removed, lifetime.instead) == (Version(release), instead)


def test_a_release_without_a_wheel_is_not_offered():
    span = find("sklearn.datasets", "load_boston").spans[-1]
    assert library_of("sklearn").installable(span, Version("3.11")) == [Version("1.1.3")]
    assert library_of("sklearn").installable(span, Version("3.12")) == []


def test_moves():
    diffusers = library_of("diffusers")
    assert diffusers.moved_to("diffusers.utils", "randn_tensor", Version("0.30")) == "diffusers.utils.torch_utils"
    unet = diffusers.moved_to("diffusers.models.unet_2d_condition", None, Version("0.30"))
    assert unet == "diffusers.models.unets.unet_2d_condition"


def test_keywords_attributes_and_model_types():
    transformers = library_of("transformers")
    keyword = transformers.keyword("TrainingArguments.__init__", "evaluation_strategy")
    assert (keyword.spans[0].first, keyword.removed, keyword.instead) == (
        Version("3.2"),
        Version("4.51"),
        "eval_strategy",
    )
    assert transformers.keyword("__init__", "evaluation_strategy") == keyword
    assert transformers.keyword("Other.__init__", "evaluation_strategy") is None
    assert transformers.attribute("DynamicCache", "get_max_length").removed == Version("4.49")
    assert transformers.model_type("qwen3").spans[0].first == Version("4.51")
    assert transformers.model_type("openvla") is None


@pytest.mark.parametrize("file", sorted(TABLES.glob("kept/*.tsv")), ids=lambda file: file.stem)
def test_each_kept_row_is_found(file):
    history = library_of(file.stem)
    look_up = {"module": history.find, "keyword": history.keyword, "attribute": history.attribute}
    sections = re.findall(r"\[(\w+) (\S+)\]\n([^[]+)", file.read_text("utf-8"))
    assert sections
    for kind, owner, rows in sections:
        for row in rows.splitlines():
            spans, names, *_ = row.split("\t")
            for name in names.split():
                lifetime = look_up[kind](owner, None if name == "." else name)
                assert lifetime.presence == read_spans(spans, history.releases)
                assert False in lifetime.presence, row


def test_the_tables_are_whole_and_small():
    assert set(read_libraries(TABLES / "libraries.toml")) <= packages()
    assert sum(file.stat().st_size for file in TABLES.rglob("*.tsv")) < 5_000_000
    for history in map(library_of, packages()):
        assert history.first < history.last
        assert history.installable(Span(history.releases, None), Version("3.10"))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([True, False, None])).filter(lambda presence: True in presence))
def test_spans_are_read_as_written(presence):
    releases = tuple(Version(f"1.{minor}") for minor in range(len(presence)))
    lifetime = Lifetime(releases, read_spans(write_spans(tuple(presence), releases), releases))
    assert [lifetime.has(release) for release in releases] == presence
    assert all(lifetime.has(each) for release in releases for each in lifetime.nearest(release).releases)


def test_show():
    result = CliRunner().invoke(main, ["history", "show", "huggingface_hub", "cached_download"])
    assert "Gone in 0.26.0." in result.output
    assert "No table covers" in CliRunner().invoke(main, ["history", "show", "unheard_of"]).output
