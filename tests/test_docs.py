"""The docs agree with the product."""

import re
from pathlib import Path

import pytest

from bot.diagnosis.check import check
from docs.generate import PAGES
from tests.reports import triage

ROOT = Path(__file__).parent.parent
MANUAL = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/*.md"), *ROOT.glob("rules/*/*.md")]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_generated_pages_are_current(path):
    assert path.read_text("utf-8") == PAGES[path](), "run docs/generate.py"


def test_links_lead_somewhere():
    for page in MANUAL:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_config_shown_passes_the_check(tmp_path):
    blocks = [block for page in MANUAL for block in re.findall(r"(?s)```yaml\n(.*?)```", page.read_text("utf-8"))]
    configs = [block for block in blocks if re.search(r"(?m)^rules:", block)]
    assert configs
    for config in configs:
        (tmp_path / "triage.yml").write_text(config, "utf-8")
        assert check([tmp_path / "triage.yml"])[1] == []


def test_the_readme_shows_the_real_comment():
    readme = (ROOT / "README.md").read_text("utf-8")
    issue = re.search(r"(?s)```text\n(.*?)```", readme)[1]
    quoted = "\n".join(line[2:] for line in readme.splitlines() if line.startswith(">"))
    assert quoted == triage(issue).comment
