"""One scenario, from the failure to its end."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

from lab.bench import Bench
from lab.scenario import Outcome

_LEAVES_THE_BENCH = re.compile(r"\b(?:sudo|apt-get|apt|dnf|docker)\s|://")


class Result(NamedTuple):
    outcome: Outcome
    reason: str = ""


def attempt(bench: Bench, log: list[str], *, with_bot: bool) -> Result:
    scenario = bench.scenario
    if not (with_bot or scenario.remedy or scenario.edit):
        return Result("skipped", "it has no remedy of its own")
    if lacking := bench.lacks():
        return Result("skipped", f"needs {lacking}")
    built = bench.build()
    log.append(built.text)
    if not built.ok:
        return Result("failed", "the set-up failed")

    failure = bench.shell(scenario.run)
    report = f"```\n$ {scenario.run.strip()}\n{failure.text}```\n"
    if scenario.collect_env:
        report += f"\n```\n{bench.shell('python -m torch.utils.collect_env').text}```\n"
    log.append(report)
    if failure.ok:
        return Result("failed", "nothing went wrong")
    if not with_bot:
        return _mend(bench, [scenario.remedy], log)

    verdict = _diagnose(bench, report)
    log.append(verdict["comment"] or "")
    if verdict["class"] != scenario.class_id:
        return Result("failed", f"the bot's class is {verdict['class']}")
    return _follow(bench, verdict, log)


def _follow(bench: Bench, verdict: dict[str, Any], log: list[str]) -> Result:
    commands = verdict["commands"]
    if edit := bench.scenario.edit:
        if edit.says not in (verdict["comment"] or ""):
            return Result("failed", f"the comment does not say {edit.says}")
        commands = []
    elif not commands:
        return Result("failed", "the comment has no command")
    if any(map(_LEAVES_THE_BENCH.search, commands)):
        return Result("skipped", "its commands would change this machine or use another index")
    return _mend(bench, commands, log)


def _mend(bench: Bench, commands: list[str], log: list[str]) -> Result:
    scenario = bench.scenario
    if edit := scenario.edit:
        file = bench.project / edit.file
        file.write_text(file.read_text(encoding="utf-8").replace(edit.old, edit.new), encoding="utf-8")
    after = bench.shell(*commands, scenario.check or scenario.run)
    log.append(after.text)
    return Result("edited" if edit else "fixed") if after.ok else Result("failed", "it still fails")


def _diagnose(bench: Bench, report: str) -> Any:
    config = bench.project / ".github" / "triage.yml"
    options = ["--title", bench.scenario.title, "--format", "json", *(["--config", str(config)] * config.exists())]
    command = [str(Path(sys.executable).with_name("triage")), "diagnose", "-", *options]
    return json.loads(subprocess.run(command, input=report, capture_output=True, text=True, check=True).stdout)
