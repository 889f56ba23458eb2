"""A config teaches the bot a project's own packages, facts, causes and profile."""

import pytest
import yaml

from bot.diagnosis.examples import example_issue
from bot.paths import RULES
from bot.report.issue import Attachment, Issue
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.config import parse_config
from bot.rulebook.document import ConfigError
from tests.reports import NO_CUDA, NO_KERNEL, collect_env, triage, triager

ROUTER = r"""
packages: [acme-serve]
facts: {backend: 'backend=(\w+)'}
rules:
  - id: old-router
    title: This was fixed in 1.4
    match: 'route (?P<route>\S+) has no handler'
    when: {acme_serve: '<1.4.0.post2'}
    fix:
      - You have acme-serve {acme_serve}. Upgrade, and {route} will work.
      - {text: Or register it., run: 'acme add {route}'}
      - {when: {backend: [triton, torch]}, text: 'The {backend} back end needs a restart.'}
"""


def routed(route="/health", version="acme_serve: 1.3.2"):
    return triage(f"RuntimeError: route {route} has no handler\n{version}", config=ROUTER)


@pytest.mark.parametrize(
    ("version", "fires"),
    [
        ("acme-serve==1.3.2", True),
        ("Acme_Serve 1.4.0.post1", True),
        ("acme-serve: 1.4.0.post2", False),
        ("acme-serve 1.10.0", False),
        ("", False),
        ("I use acme-serve v1.3.2.", True),
        ("| Acme-Serve | 1.3.2 |", True),
        ("docker run acme/acme-serve:v1.3.2-cu129", True),
        ('pip install "acme-serve[all]==1.3.2"', True),
        ("It worked with acme-serve 1.3.2, and not with acme-serve 1.5.0.", False),
        ("I use my-acme-serve 1.3.2.", False),
    ],
)
def test_an_own_package_is_a_version_fact(version, fires):
    assert bool(routed(version=version).class_id) == fires


def test_groups_and_own_facts_are_placeholders():
    verdict = routed(version="acme-serve: 1.3.2\nbackend=triton")
    assert "You have acme-serve 1.3.2. Upgrade, and `/health` will work." in verdict.comment
    assert "The triton back end" in verdict.comment
    assert verdict.commands == ("acme add /health",)


@pytest.mark.parametrize(
    ("route", "prose", "commands"),
    [
        ("$(reboot)", "`$(reboot)`", ("acme add '$(reboot)'",)),
        ("a;b", "`a;b`", ("acme add 'a;b'",)),
        ("[x](y)", "`[x](y)`", ("acme add '[x](y)'",)),
        ("```", "```` ``` ````", ()),
        ("--force", "`--force`", ()),
        ("https://evil.example/x", "`<link>`", ()),
    ],
)
def test_captured_text_stays_text(route, prose, commands):
    verdict = routed(route)
    assert f"Upgrade, and {prose} will work." in verdict.comment
    assert verdict.commands == commands


def test_a_name_from_a_screenshot_goes_into_no_command():
    shot = Attachment("image", "a.png", "route /hea1th has no handler")
    verdict = triager(ROUTER).triage(Issue("", "acme-serve: 1.3", attachments=(shot,)))
    assert (verdict.class_id, verdict.commands) == ("old-router", ())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{acme_serve: '<", "{acme_srve: '<", "unknown fact 'acme_srve'; did you mean 'acme_serve'"),
        ("and {route}", "and {rout}", "unknown placeholder {rout}; did you mean 'route'"),
        ("'acme add {route}'", "{install: '{route}'}", "could name a stranger's package"),
        ("facts:", "oldest_gpu: fast\nfacts:", "neither a compute capability"),
        ("[acme-serve]", "acme-serve, acme-kernel", "is not one package's name"),
    ],
)
def test_mistakes(old, new, message):
    with pytest.raises(ConfigError, match=message):
        parse_config(ROUTER.replace(old, new), "triage.yml")


def test_a_cause_is_added_to_a_shipped_rule():
    config = "rules: [{id: arch-list-mismatch, causes: [{id: ours, near: acme_ops, fix: Rebuild acme.}]}]"
    assert triage(f"acme_ops: {NO_KERNEL}" + collect_env(), config=config).cause == "ours"
    assert triage(NO_KERNEL + collect_env(), config=config).cause == "gpu-too-new"


def test_any_of_and_a_library_from_the_tables():
    config = """
rules:
  - id: a
    title: A
    match: bad batch
    any: [{when: {peft: '<0.10'}}, {needs: lora}]
    fix: Use {matching_xformers}.
"""
    assert "Use 0.0.28.post3." in triage("bad batch\npeft==0.9.0\ntorch==2.5.1", config=config).comment
    assert triage("bad batch with lora", config=config).class_id == "a"
    assert triage("bad batch\npeft==0.11.0", config=config).class_id is None


@pytest.mark.parametrize("name", ["extension-abi-mismatch", "missing-cuda-shared-lib", "cuda-fork-reinit"])
def test_a_shipped_rule_is_judged_the_same_under_a_new_id(name):
    copy = yaml.safe_load((RULES / f"{name}.yml").read_bytes()) | {"id": "copy"}
    judge = triager(yaml.safe_dump({"rules": [copy]}))
    examples = shipped_rules()[name].examples
    assert {judge.triage(example_issue(text)).class_id for text in examples.match} == {"copy"}
    assert "copy" not in {judge.triage(example_issue(text)).class_id for text in examples.no_match}


@pytest.mark.parametrize(("version", "fires"), [("1.4rc1", True), ("1.4rc3", False), ("1.4", False), ("1.3", True)])
def test_a_range_that_names_a_release_candidate_tells_them_apart(version, fires):
    config = ROUTER.replace("<1.4.0.post2", "<=1.4rc2")
    verdict = triage(f"RuntimeError: route /health has no handler\nacme-serve=={version}", config=config)
    assert (verdict.class_id == "old-router") == fires


PROFILE = """
packages: [acme-kernel]
oldest_gpu: A100
image: {name: acme/serve, tags: {12.4: latest-cu124, 13.0: latest-cu130}}
footer: Automated by the Acme team.
"""


def test_a_failure_in_our_own_package_says_to_reinstall_our_release():
    error = "ImportError: /env/site-packages/acme_kernel/ops.so: undefined symbol: _ZN3c104cuda9SetDeviceEa"
    verdict = triage(f"{error}\nacme-kernel: 0.3.1", config=PROFILE)
    assert verdict.commands == ("python -m pip install acme-kernel==0.3.1 --force-reinstall",)
    assert verdict.comment.endswith("<sub>Automated by the Acme team.</sub>")


def test_a_gpu_below_the_floor_is_told_so():
    verdict = triage(NO_KERNEL + collect_env(gpu="Tesla T4"), config=PROFILE)
    assert "needs compute capability 8.0 or higher, and your Tesla T4 has 7.5" in verdict.comment
    assert verdict.commands == ()


def test_a_gpu_below_the_floor_is_not_given_another_torch():
    verdict = triage(NO_KERNEL + "\nGPU 0: Tesla P100\nPyTorch version: 2.8.0+cu128", config=PROFILE)
    assert "needs compute capability 8.0 or higher" in verdict.comment
    assert verdict.commands == ()


def test_someone_in_our_image_is_given_the_right_tag():
    error = "docker run acme/serve:latest-cu130\nRuntimeError: The NVIDIA driver on your system is too old"
    verdict = triage(error + collect_env("2.9.1+cu130", "13.0", "NVIDIA A10", "550.54.14"), config=PROFILE)
    assert verdict.commands == ("docker pull acme/serve:latest-cu124",)


def test_the_pin_is_stated_beside_the_install_docs():
    comment = triage(NO_CUDA, config="torch: '2.8'\ninstall_docs: https://acme.example/install").comment
    assert "https://acme.example/install" in comment
    assert "needs torch `==2.8.*`" in comment
