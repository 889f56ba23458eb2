"""Measures `triage backfill` against the fake GitHub: python -m benchmarks.backfill [OPEN_ISSUES...]

Of the open issues, one in twenty has a known failure and two in three have three comments. As many again are closed,
with ten comments each.
"""

import os
import subprocess
import tempfile

import click

from tests.app.harness import BIN, NO_KERNEL, app_settings, environment
from tests.fake_github.server import FakeGitHub

LOG = "Collecting a-package-that-installs-well\n" * 100  # 4 KB


def measure(count: int) -> str:
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder:
        repo = github.repo()
        for number in range(count):
            issue = repo.open("It fails", LOG + (NO_KERNEL if number % 20 == 0 else ""), f"user{number}", days=100)
            closed = repo.open("Solved", "")
            closed.edit(state="closed")
            for reply in range(13):
                if reply < 10 or number % 3:
                    (closed if reply < 10 else issue).comment("Me too. " * 40, f"user{number + reply - 10}")
        command = [BIN / "triage", "backfill", repo.name]
        env = environment(github, **app_settings(github))
        run = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(run.pid, 0)
        assert status == 0
        cpu = usage.ru_utime + usage.ru_stime
        return f"{count:,} open issues: {len(github.calls):,} requests, {cpu:.1f} s of CPU"


@click.command()
@click.argument("counts", nargs=-1, type=int)
def main(counts: tuple[int, ...]) -> None:
    for count in counts or (30, 300):
        click.echo(measure(count))


if __name__ == "__main__":
    main()
