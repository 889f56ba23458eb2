"""Configs on disk that extend one another, and slips that must not pass for something else."""

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.rulebook.config import load_config, parse_config
from bot.rulebook.document import ConfigError

OWN = "acme/app/.github/triage.yml"
OWNERS = "acme/.github/.github/triage.yml"


@pytest.fixture
def write(tmp_path):
    def write_files(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path / next(iter(files))

    return write_files


def test_it_follows_checkouts_beside_this_one(write):
    files = {
        OWN: "_extends: .github\nskip_labels: own",
        OWNERS: "_extends: other/shared:base.yaml\nskip_labels: owners\nmode: shadow",
        "other/shared/base.yaml": "mode: label\nask_for_environment: true",
    }
    config = load_config(write(files))
    assert (config.skip_labels, config.mode, config.ask_for_environment) == (["own"], "shadow", True)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({OWN: "_extends: .github", OWNERS: "\n\nmod: shadow"}, f"{OWNERS}:3: unknown key 'mod'"),
        ({OWN: "_extends: .github", OWNERS: "\nmode:"}, f"{OWNERS}:2: mode is blank"),
        ({OWN: "_extends: .github", OWNERS: "- shadow"}, f"{OWNERS}:1: the file: expected keys"),
        ({OWN: "_extends: .github", OWNERS: "_extends: app"}, f"{OWNERS}:1: _extends: this leads back to {OWN}"),
        ({OWN: "\n_extends: .github"}, f"{OWN}:2: _extends: there is no {OWNERS}; clone .github there"),
        ({OWN: "_extends:"}, f"{OWN}:1: _extends: give a repository"),
        ({OWN: "_extends: app:../../x.yml"}, f"{OWN}:1: _extends: give a repository"),
        ({OWN: "", OWN.replace("yml", "yaml"): ""}, f"{OWN}:1: there is a triage.yaml beside it"),
        (
            {OWN: "_extends: app:0.yml"} | {f"acme/app/{n}.yml": f"_extends: app:{n + 1}.yml" for n in range(9)},
            "acme/app/3.yml:1: _extends: more than 5 files",
        ),
    ],
)
def test_a_mistake_is_named_in_the_file_that_has_it(write, tmp_path, files, message):
    result = CliRunner().invoke(main, ["rules", "check", str(write(files))], catch_exceptions=False)
    assert result.exit_code == 1
    assert message in result.output.replace(f"{tmp_path}/", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("_extends: .github", "1: _extends cannot be followed from here"),
        ("rules:\n- id: cuda-oom\n  mode:", "3: cuda-oom: mode is blank"),
        ("labels:\n\tusage: bug", "2: bad YAML: indent with spaces"),
        ("mode: false", "1: mode: should be"),
        ("labels: {usage: true}", "1: 'true' is no label"),
        ("rules:\n- id: cuda-oom\n  labels: none", "3: cuda-oom: this would apply a label called 'none'"),
        ("rules:\n- id: cuda-oom\n  labels: bug, memory", "3: cuda-oom: .* write \\[bug, memory\\]"),
        ("mode: 'label\n\n\ntorch: <3\n", "1: bad YAML: the quote that opens on this line is not closed"),
        ("rules:\n- id: a\n  match: 'abc\n  title: x\n  fix: 'y z'\n", "3: bad YAML: the quote that opens"),
        ("rules:\n- id: a\n  match: ['abc]\n  title: x\n  fix: ['y z']\n", "3: bad YAML: the quote that opens"),
    ],
)
def test_a_slip_is_an_error_that_names_it(text, message):
    with pytest.raises(ConfigError, match=f"^triage.yml:{message}"):
        parse_config(text, "triage.yml")
