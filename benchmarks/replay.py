"""Time `triage` on any dump, side by side with a plain loop of regular expressions.

    python benchmarks/replay.py DUMP... [--runs N]

Each time is the best of N runs, taken in turn so that a busy moment costs both sides alike.
It needs a Unix, and room in the temporary folder for eleven copies of the issues.
"""

import compileall
import filecmp
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

import bot
from bot.cli.options import dumps_argument
from bot.replay.dumps import read_issues
from bot.terminal import columns

TRIAGE = str(Path(sys.executable).with_name("triage"))
BASELINE = Path(__file__).with_name("baseline.tsv")
ERRORS = {
    "a rule": "ValueError: Unknown CUDA arch (sm_89) or GPU not supported\n",
    "the names table": "ImportError: cannot import name 'cached_download' from 'huggingface_hub'\n",
}
LOG_BYTES = 25_000_000
LOG_LINES = (
    "2025-03-01 10:00:00,000 INFO [trainer.py:88] step {0} loss 0.{0} lr 3e-05 on cuda:0, memory 11.2 GiB\n"
    "Requirement already satisfied: package{0} in /opt/venv/lib/python3.11/site-packages (1.{0})\n"
    "/opt/venv/lib/python3.11/site-packages/torch/utils/data.py:{0}: UserWarning: this loader is slow\n"
)
HEAVY = {
    "charset_normalizer",
    "sqlalchemy",
    "flask",
    "github",
    "jinja2",
    "markdown_it",
    "numpy",
    "pydantic",
    "regex",
    "rich",
    "sklearn",
    "yaml",
}
SCALE = 10
MET = {True: "met", False: "MISSED", None: ""}

# A child's peak memory starts at its parent's size, so a small process stands in between.
MEASURE = """
import os, subprocess, sys, time
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(sys.argv[1])])
with open(sys.argv[2], "wb") as out:
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[3:], stdout=out).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


class Row(NamedTuple):
    work: str
    measured: str
    compared_with: str
    result: str = ""
    target: str = ""
    met: bool | None = None


def run(*command: str | Path, cores: int = 1, output: str | Path = os.devnull) -> Cost:
    done = subprocess.run([sys.executable, "-c", MEASURE, str(cores), output, *command], capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return Cost(*map(float, done.stdout.split()))


def replay(dumps: Sequence[Path], cores: int = 1, output: str | Path = os.devnull) -> Cost:
    jobs = ["--jobs", "1"] if cores == 1 else []
    return run(TRIAGE, "replay", "--format", "jsonl", *jobs, *dumps, cores=cores, output=output)


def baseline(texts: list[str]) -> Cost:
    """The first pattern that matches anywhere decides. Its start-up and reading are not counted."""
    patterns = [re.compile(line.split("\t")[1]) for line in BASELINE.read_text().splitlines()]
    start = time.perf_counter()
    for text in texts:
        any(pattern.search(text) for pattern in patterns)
    return Cost(time.perf_counter() - start)


def best_of(runs: int, *works: Callable[[], Cost]) -> list[Cost]:
    rounds = [[work() for work in works] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def speed(dumps: Sequence[Path], texts: list[str], scratch: Path, runs: int) -> list[Row]:
    serial, parallel = scratch / "serial.out", scratch / "parallel.out"
    loop, one, two = best_of(
        runs, lambda: baseline(texts), lambda: replay(dumps, 1, serial), lambda: replay(dumps, 2, parallel)
    )
    same = filecmp.cmp(serial, parallel, shallow=False)
    lead, gain = loop.seconds / one.seconds, one.seconds / two.seconds

    def rate(cost: Cost) -> str:
        return f"{cost.seconds:.2f} s, {len(texts) / cost.seconds:,.0f}/s"

    return [
        Row("replay, one core", rate(one), f"baseline: {rate(loop)}", f"{lead:.2f}x", "5x", lead >= 5),
        Row(
            "replay, two cores",
            rate(two),
            f"one core: {rate(one)}",
            f"{gain:.2f}x, {'same' if same else 'OTHER'} output",
            "1.7x, same output",
            gain >= 1.7 and same,
        ),
    ]


def growth(shape: str, records: list[str], scratch: Path, runs: int) -> Row:
    start, between, end = ("[", ",", "]") if shape == "JSON array" else ("", "\n", "\n")
    once, many, joined = scratch / "once.json", scratch / "many.json", between.join(records)
    once.write_text(start + joined + end)
    with many.open("w") as file:
        file.writelines([start, *[joined, between] * (SCALE - 1), joined, end])
    small, large = best_of(runs, lambda: replay([once]), lambda: replay([many]))
    ratio = large.seconds / small.seconds
    return Row(
        f"{SCALE}x the issues, {shape}",
        f"{large.seconds:.2f} s, {large.megabytes:.0f} MB",
        f"1x: {small.seconds:.2f} s, {small.megabytes:.0f} MB",
        f"{ratio:.1f}x",
        "11x, flat under 300 MB",
        ratio <= 11 and large.megabytes < min(300, 1.25 * small.megabytes),
    )


def diagnose(scratch: Path, body: str, *options: str | Path) -> Cost:
    (scratch / "report.md").write_text(body)
    command = (TRIAGE, "diagnose", "--format", "json", scratch / "report.md", *options)
    return run(*command, output=scratch / "verdict.json")


def was_diagnosed(scratch: Path) -> bool:
    return json.loads((scratch / "verdict.json").read_text())["source"] == "rule"


def cold_start(needs: str, scratch: Path, runs: int) -> Row:
    ours, theirs = best_of(
        runs, lambda: diagnose(scratch, ERRORS[needs]), lambda: run(sys.executable, "-c", "import sklearn.linear_model")
    )
    ratio, found = ours.seconds / theirs.seconds, was_diagnosed(scratch)
    compared = f"import sklearn.linear_model: {theirs.seconds:.2f} s"
    result = f"{ratio:.2f}x" if found else "NOT diagnosed"
    return Row(
        f"diagnose, cold, by {needs}", f"{ours.seconds:.2f} s", compared, result, "under 0.5x", found and ratio < 0.5
    )


def long_log(scratch: Path, runs: int) -> Row:
    """The error is in the middle, so the whole log must be searched."""
    log = scratch / "long.log"
    half = "".join(map(LOG_LINES.format, range(LOG_BYTES // len(LOG_LINES))))[: LOG_BYTES // 2]
    log.write_text(f"{half}\n{ERRORS['a rule']}{half}")
    (ours,) = best_of(runs, lambda: diagnose(scratch, "The log is attached.", "--attach", log))
    found = was_diagnosed(scratch)
    measured, result = f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB", "diagnosed" if found else "NOT diagnosed"
    return Row(f"a {LOG_BYTES // 10**6} MB attached log", measured, "", result, "under 2 s", found and ours.seconds < 2)


def small_and_large(command: str, dumps: Sequence[Path], records: list[str], scratch: Path, runs: int) -> Row:
    few = scratch / "few.jsonl"
    few.write_text("\n".join(records[:100]))
    small, large = best_of(
        runs,
        lambda: run(TRIAGE, *command.split(), few, cores=2),
        lambda: run(TRIAGE, *command.split(), *dumps, cores=2),
    )
    return Row(command, f"{large.seconds:.2f} s, {large.megabytes:.0f} MB", f"100 issues: {small.seconds:.2f} s")


def help_imports(runs: int) -> Row:
    ours, bare = best_of(runs, lambda: run(TRIAGE, "--help"), lambda: run(sys.executable, "-c", ""))
    log = subprocess.run([sys.executable, "-X", "importtime", TRIAGE, "--help"], capture_output=True, text=True)
    heavy = sorted(HEAVY & set(re.findall(r"\| +(\w+)", log.stderr)))
    result, compared = ", ".join(heavy) or "nothing heavy", f"bare Python: {bare.seconds:.2f} s"
    return Row("--help", f"{ours.seconds:.2f} s", compared, result, "nothing heavy", not heavy)


@click.command(help=__doc__)
@dumps_argument
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
def main(dumps: tuple[Path, ...], runs: int) -> None:
    compileall.compile_dir(Path(bot.__file__).parent, quiet=1)  # As installing the package does.
    issues = [entry.issue for entry in read_issues(dumps)]
    texts = [f"{issue.title}\n{issue.body}" for issue in issues]
    records = [json.dumps({"number": issue.number, "title": issue.title, "body": issue.body}) for issue in issues]
    print(f"{len(issues):,} issues, {sum(map(len, texts)) / 1e6:.1f} million characters\n", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        rows = [
            *speed(dumps, texts, scratch, runs),
            growth("JSON Lines", records, scratch, runs),
            growth("JSON array", records, scratch, runs),
            *(cold_start(needs, scratch, runs) for needs in ERRORS),
            long_log(scratch, runs),
            small_and_large("replay --format html", dumps, records, scratch, runs),
            small_and_large("discover", dumps, records, scratch, runs),
            help_imports(runs),
        ]
    header = ["Work", "Measured", "Compared with", "Result", "Target", ""]
    print(columns([header, *([*row[:-1], MET[row.met]] for row in rows)], "<" * 6), end="")


if __name__ == "__main__":
    main()
