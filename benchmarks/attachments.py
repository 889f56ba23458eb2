"""Measures the reading of screenshots and logs: python -m benchmarks.attachments --help"""

import csv
import gzip
import itertools
import json
import random
import re
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import TextIO

import click

from benchmarks.deliveries import running
from bot.advice.triager import Triager
from bot.attachments.reader import read_attachment
from bot.report.issue import Attachment, Issue
from tests.app.harness import BIN, wait_until
from tests.attachments.terminal import MONOSPACE, THEMES, rows, saved, terminal

SCREEN_ROWS = 30
ERROR = "OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.\n"
FRAME = '  File "/home/user/app/.venv/lib/python3.11/site-packages/torch/nn/modules/module.py", line 1736, in _call\n'
TRACEBACK = "Traceback (most recent call last):\n" + f"{FRAME}    return forward_call(*args, **kwargs)\n" * 11 + ERROR


@click.group()
def main() -> None:
    pass


def class_of(triager: Triager, attachment: Attachment) -> str | None:
    """Of a report that says nothing else."""
    return triager.triage(Issue("It does not work", "See below.", attachments=(attachment,))).class_id


@main.command()
@click.argument("dump", type=click.File(encoding="utf-8"))
@click.option("--font", "fonts", multiple=True, default=[MONOSPACE], help="A font's file name. Repeatable.")
@click.option("--count", default=100)
@click.option("--seed", default=0)
def terminals(dump: TextIO, fonts: list[str], count: int, seed: int) -> None:
    """Draw the fenced logs of a JSON Lines dump, and count those that get the class that their text gets."""
    triager, dice = Triager(), random.Random(seed)
    logs = [log for line in dump for log in re.findall(r"(?s)```\w*\r?\n(.*?)```", json.loads(line)["body"] or "")]
    dice.shuffle(logs)
    results: list[str] = []
    for log in logs:
        columns, lines = dice.choice([80, 100, 120, 160]), log.splitlines()[-SCREEN_ROWS:]
        while len(list(rows(text := "\n".join(lines), columns))) > SCREEN_ROWS:
            del lines[0]
        if not (expected := class_of(triager, Attachment("log", "log", text))):
            continue
        look = dict(font=dice.choice(fonts), theme=dice.choice([*THEMES]), size=dice.choice([12, 14, 16, 18, 28]))
        kind = dice.choice(["PNG", "PNG", "PNG", "JPEG"])
        (image,) = read_attachment("image", saved(terminal(text, columns=columns, **look), kind))
        found = class_of(triager, image)
        results.append("same" if found == expected else "other" if found else "none")
        if found != expected:
            click.echo(f"{found} for {expected}, in {columns} columns, {look}, {kind}:\n{image.text}\n", err=True)
        if len(results) == count:
            break
    same, other, none = map(results.count, ["same", "other", "none"])
    click.echo(f"{len(results)} terminals: {same} got their text's class, {other} another and {none} none")


@main.command()
@click.argument("index", type=click.Path(exists=True, path_type=Path))
def screenshots(index: Path) -> None:
    """Score the images beside INDEX, whose tab-separated columns are file, expected (- for none) and also_ok."""
    triager, failures, found, wrong = Triager(), 0, 0, 0
    labelled = list(csv.DictReader(index.read_text("utf-8").splitlines(), delimiter="\t"))
    for row in labelled:
        (image,) = read_attachment(row["file"], (index.parent / row["file"]).read_bytes())
        answer = class_of(triager, image) or "-"
        is_accepted = answer in (row["expected"], *row["also_ok"].split(","))
        failures += row["expected"] != "-"
        found += row["expected"] != "-" and answer != "-" and is_accepted
        wrong += answer != "-" and not is_accepted
        click.echo(f"{row['file']}: {answer}" + ("" if is_accepted else f", not {row['expected']}"), err=True)
    click.echo(f"{len(labelled)} screenshots: {found} of {failures} failures found, {wrong} wrong")


@main.command()
def speed() -> None:
    """Time a 25 MB log through `triage diagnose`, and a screenshot from webhook to comment."""
    steps = (f"2025-01-01 12:00:00 INFO step {step} loss {1 / step:.6f} lr 0.0003\n" for step in itertools.count(1))
    half = "".join(itertools.islice(steps, 220_000))[:12_500_000]
    log = f"{half}\n{TRACEBACK}{half}".encode()
    with tempfile.TemporaryDirectory() as folder:
        for name, data in {"run.log": log, "run.log.gz": gzip.compress(log)}.items():
            Path(folder, name).write_bytes(data)
            click.echo(f"25 MB as {name}: {min(_diagnose(Path(folder, name)) for _ in range(3))}")
    with running() as (github, (server,)):
        seconds = []
        for _ in range(5):
            image = github.uploads.image(saved(terminal(TRACEBACK, columns=120, size=16)))
            issue = github.repo().open("Crash", str(image), days=4)
            started = time.monotonic()
            server.send(*issue.payload())
            wait_until(lambda: issue.comments, seconds=90)  # noqa: B023 (called at once)
            seconds.append(time.monotonic() - started)
    click.echo(f"From webhook to comment, with a screenshot of 24 rows: {statistics.median(seconds):.1f} s")


def _diagnose(log: Path) -> str:
    started, before = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output([BIN / "triage", "diagnose", "-", "--attach", log], input=b"It crashes.")
    seconds, after = time.monotonic() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    if b"omp-duplicate-runtime" not in output:
        raise click.ClickException("the error in the middle of the log was not found")
    return f"{seconds:5.2f} s, {after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime:.2f} s of CPU"


if __name__ == "__main__":
    main()
