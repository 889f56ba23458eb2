"""A repository's own rules and overrides, and what `triage rules` says about them."""

import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from bot.facts import case
from bot.paths import RULES
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.config import Config, parse_config
from bot.rulebook.document import ConfigError
from tests.reports import NO_KERNEL, collect_env, triage

OWN = r"""mode: comment
rules:
  - id: old-plugin
    title: The plugin is older than the host
    match: ['plugin ABI \d+ is not supported']
    fix: Upgrade the plugin.
    labels: [plugin]
    canonical: https://github.com/acme/app/issues/12
    examples:
      match: ['RuntimeError: plugin ABI 3 is not supported']
      no_match: ['Which plugin ABI is supported?']
"""
PLUGIN = "RuntimeError: plugin ABI 3 is not supported"
PATTERN = r"'plugin ABI \d+ is not supported'"


@pytest.fixture
def check(tmp_path):
    def run(text, encoding="utf-8"):
        (path := tmp_path / "triage.yml").write_text(text, encoding)
        result = CliRunner().invoke(main, ["rules", "check", str(path)], catch_exceptions=False)
        return result.exit_code, result.output.replace(f"{tmp_path}/", "")

    return run


def test_an_own_rule_whose_id_now_ships_is_warned_of_and_a_change_is_not(check, caplog):
    assert check("rules: [{id: ninja-missing, title: Install ninja, mode: label}]")[0] == 0
    assert not caplog.text
    assert check(OWN.replace("old-plugin", "ninja-missing"))[0] == 0
    assert "triage.yml:3: ninja-missing: warning: a shipped rule has this id" in caplog.text


def test_a_change_to_a_cause_that_does_not_exist_is_a_mistake(check):
    status, output = check("rules: [{id: library-api-skew, causes: [{id: too-news, mode: label}]}]")
    assert status == 1
    assert "no cause called 'too-news'; did you mean 'too-new'?" in output


def test_the_shipped_rules_and_tables_pass():
    result = CliRunner().invoke(main, ["rules", "check", str(RULES)])
    assert result.output.endswith(f"{len(shipped_rules())} rules, no problems\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_config_passes_however_it_is_saved(check, encoding):
    assert check(OWN.replace("\n", "\r\n"), encoding) == (0, "triage.yml: 1 rule, no problems\n")


@pytest.mark.parametrize("words", ["a找不到指定的模块或者它的依赖项", "не найден указанный модуль", "ab" + "🔥" * 8])
def test_a_long_pattern_in_any_script_passes(check, words):
    assert check(OWN.replace("plugin ABI", words)) == (0, "triage.yml: 1 rule, no problems\n")


MISTAKES = [
    ("labels: [plugin]", "lables: [plugin]", "7: old-plugin: unknown key 'lables'; did you mean 'labels'?"),
    ("no_match", "nomatch", "11: old-plugin: unknown key 'nomatch'; did you mean 'no_match'?"),
    ("mode: comment", "mode: loud", "1: mode: should be 'comment', 'label', 'shadow' or 'off'"),
    ("[plugin]", "[plugin", "8: bad YAML"),
    (PATTERN, PATTERN.replace("'", '"'), "5: bad YAML: found unknown escape character; put patterns in"),
    (PATTERN, "'plugin (ABI'", "5: old-plugin: bad regex: missing )"),
    (PATTERN, "'(a|aa)+$'", "5: old-plugin: runaway regex"),
    (PATTERN, "'(?:a{1000}){1000}'", "5: old-plugin: this pattern is too costly"),
    (PATTERN, "'(a(?1)?)'", "5: old-plugin: bad regex: recursion"),
    (PATTERN, "'plugin|'", "5: old-plugin: this pattern matches empty text"),
    (PATTERN, "'{nothing}'", "5: old-plugin: unknown cue {nothing}"),
    (PATTERN, "'RuntimeError'", "5: old-plugin: it wins an example of"),
    (
        "fix: Upgrade the plugin.",
        "fix: Upgrade {torhc}.",
        "6: old-plugin: unknown placeholder {torhc}; did you",
    ),
    ("labels: [plugin]", "when: {so: windows}", "7: old-plugin: unknown fact 'so'"),
    ("labels: [plugin]", "when: {os: win}", "7: old-plugin: os cannot be 'win'"),
    ("labels: [plugin]", "when: {torch: new}", "7: old-plugin: 'new' is not a version range"),
    ("labels: [plugin]", "title: Twice", "7: the key 'title' is given twice"),
    ("    fix: Upgrade the plugin.\n", "", "3: old-plugin: a rule that comments needs a `title` and a `fix`"),
    ("ABI 3", "ABI three", "10: old-plugin: this example does not match"),
    ("Which plugin ABI is supported?", PLUGIN, "11: old-plugin: this example matches, and must not"),
    (f"['{PLUGIN}']", f"['{NO_KERNEL}']", "10: old-plugin: arch-list-mismatch wins this example"),
    (
        "mode: comment",
        "labels: {usge: question}",
        "1: no rule applies the label 'usge'; did you mean 'usage'?",
    ),
]


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES)
def test_a_mistake_is_named_with_its_line(check, old, new, message):
    status, output = check(OWN.replace(old, new))
    assert status == 1
    assert f"triage.yml:{message}" in output


def test_a_mistake_in_a_table_is_named(tmp_path):
    (tmp_path / "compat").mkdir()
    (tmp_path / "libraries.csv").write_bytes((RULES / "libraries.csv").read_bytes())
    for table in (RULES / "compat").glob("*.csv"):
        (tmp_path / "compat" / table.name).write_text(table.read_text().replace("linux,cu80", "linux,cu81"))
    result = CliRunner().invoke(main, ["rules", "check", str(tmp_path)])
    assert (result.exit_code, result.output) == (
        1,
        f"{tmp_path}/compat/builds.csv:2: 8.1 is not in toolkits.csv\n",
    )


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
COSTLY = "rules: [{id: a, mode: shadow, match: [" + "'a{4000}'," * 100 + "]}]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 300_000, "larger than"),
        ("[" * 100_000, "nest"),
        (BOMB, "too many values"),
        ("a: &a [*a]", "too many values"),
        (COSTLY, "together are too costly"),
        ("rules: [{id: a, match: '" + "(" * 490 + "a" + ")" * 490 + "'}]", "bad regex"),
        (b"\xff\x00\xfe", "not UTF-8"),
        ("rules: [{id: a, match: [&a '" + "{set_up}" * 125 + "'" + ", *a" * 99 + "]}]", "together are too costly"),
        ("torch: '" + "!=1.1," * 100 + "'", "at most 100 characters"),
        ("just words", "expected keys with values"),
    ],
    ids=range(10),
)
def test_limits(text, message):
    with pytest.raises(ConfigError, match=message):
        parse_config(text, "triage.yml")


KEYS = st.sampled_from(["id", "rules", "match", "when", "fix", "causes", "torch", "labels", "first", "pattern"])
VALUES = st.recursive(
    st.none() | st.text("a(){}[\\1*", max_size=5) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(VALUES)
def test_any_yaml_is_a_config_or_a_clear_error(value):
    try:
        assert isinstance(parse_config(yaml.safe_dump({"rules": [value]}), "triage.yml"), Config)
    except ConfigError as error:
        assert str(error).startswith("triage.yml:")


def test_an_own_rule_comments_and_outranks_the_shipped_ones():
    verdict = triage(f"{NO_KERNEL}\n{PLUGIN}", config=OWN)
    assert (verdict.class_id, verdict.labels) == ("old-plugin", ("plugin",))
    assert "Upgrade the plugin.\n\nMore on this: #12" in verdict.comment
    assert triage(PLUGIN).class_id is None


def test_a_rule_matches_a_mere_warning_only_if_it_says_so():
    title, body = "Hooks are skipped in the second epoch", "WARNING: plugin ABI 3 is not supported\nKeyError: 'hook'"
    assert triage(body, title, OWN).class_id is None
    assert triage(body, title, OWN.replace("    fix", "    warning: true\n    fix")).class_id == "old-plugin"


def test_a_draft_in_shadow_silences_nothing():
    verdict = triage(f"{PLUGIN}\n{NO_KERNEL}", config=OWN.replace("    fix", "    mode: shadow\n    fix"))
    assert (verdict.class_id, verdict.shadow) == ("arch-list-mismatch", "old-plugin")


@pytest.mark.parametrize(("mode", "shadow"), [("off", None), ("shadow", "arch-list-mismatch")])
def test_a_shipped_rule_can_be_silenced(mode, shadow):
    verdict = triage(NO_KERNEL, config=f"rules: [{{id: arch-list-mismatch, mode: {mode}}}]")
    assert (verdict.class_id, verdict.comment, verdict.shadow) == (None, None, shadow)


def test_an_overridden_link_holds_for_every_cause():
    link = "https://github.com/acme/app/issues/3"
    verdict = triage(NO_KERNEL + collect_env(), config=f"rules: [{{id: arch-list-mismatch, canonical: '{link}'}}]")
    assert (verdict.cause, verdict.canonical) == ("gpu-too-new", link)


def test_a_blank_key_is_as_good_as_absent():
    assert triage(NO_KERNEL, config="torch:\nlabels:\nrules:\n").comment == triage(NO_KERNEL).comment


def test_the_time_for_one_issue_is_shared(monkeypatch):
    monkeypatch.setattr(case, "SECONDS_PER_ISSUE", -1)
    assert triage(PLUGIN, config=OWN).timeouts == ("old-plugin",)


def test_labels_can_be_mapped_or_dropped():
    assert triage(NO_KERNEL, config="labels: {'install: wrong build': cuda}").labels == ("cuda",)
    assert triage(NO_KERNEL, config="labels: {'install: wrong build': null}").labels == ()


def test_a_timeout_is_reported(monkeypatch):
    monkeypatch.setattr(case, "SECONDS_PER_SEARCH", 0.05)
    verdict = triage(f"{NO_KERNEL}\n" + "a" * 5000 + "!", config=OWN.replace(PATTERN, "'(a|aa)+$'"))
    assert (verdict.class_id, verdict.timeouts) == ("arch-list-mismatch", ("old-plugin",))


def test_the_json_schema_accepts_what_the_code_does():
    def schema(*options):
        return json.loads(CliRunner().invoke(main, ["rules", "schema", *options]).output)

    jsonschema.validate(yaml.safe_load(OWN), schema())
    jsonschema.validate(yaml.safe_load("rules: [{id: cuda-oom, mode: 'off'}]"), schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(OWN.replace("labels", "lables")), schema())
    validator = jsonschema.Draft202012Validator(schema("--rule-file"))
    for path in RULES.glob("*.yml"):
        validator.validate(yaml.safe_load(path.read_bytes()))


def test_list_and_show(tmp_path):
    (config := tmp_path / "triage.yml").write_text(OWN)

    def run(*words):
        return CliRunner().invoke(main, ["rules", *words, "--config", str(config)]).output

    assert len(run("list").splitlines()) == len(shipped_rules()) + 1
    assert "Upgrade the plugin." in run("show", "old-plugin")
    assert run("show", "cuda-oom") == (RULES / "cuda-oom.yml").read_text()
    assert "did you mean 'cuda-oom'" in run("show", "cuda-om")


@pytest.mark.parametrize(("rules", "passes"), [(60, True), (70, False)])
def test_the_check_allows_patterns_the_same_cost_as_loading_does(tmp_path, rules, passes):
    entries = [{"id": f"r{n}", "title": "T", "match": f"zq{n} x{{1500}}", "fix": "Do it."} for n in range(rules)]
    (tmp_path / "triage.yml").write_text(yaml.safe_dump({"rules": entries}))
    result = CliRunner().invoke(main, ["rules", "check", str(tmp_path / "triage.yml")])
    assert (result.exit_code == 0) == passes
    assert ("too costly" in result.output) != passes
