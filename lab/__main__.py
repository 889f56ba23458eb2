"""The lab's command."""

import fcntl
import time
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

import click

from lab.bench import Bench
from lab.scenario import Outcome, record, scenarios
from lab.trial import attempt


@click.command()
@click.argument("names", nargs=-1)
@click.option("--light", is_flag=True, help="Only the scenarios that need no torch and take seconds.")
@click.option("--record", "records", is_flag=True, help="Write the outcomes to lab/results.csv.")
@click.option("--remedies", is_flag=True, help="Test the scenarios: follow their own remedies, not the bot.")
@click.option("--folder", type=click.Path(path_type=Path), default=".cache/lab", help="For downloads and logs.")
def main(names: tuple[str, ...], light: bool, records: bool, remedies: bool, folder: Path) -> None:
    """Run the scenarios, or those whose name or class matches one of NAMES, such as 'numpy*'."""
    if records and remedies:
        raise click.UsageError("--record is for the bot's results, so it cannot go with --remedies.")
    chosen = {
        name: scenario
        for name, scenario in scenarios().items()
        if (scenario.light or not light)
        and any(fnmatch(name, pattern) or fnmatch(scenario.class_id, pattern) for pattern in names or "*")
    }
    if not chosen:
        raise click.UsageError("No scenario matches.")
    logs = folder.resolve() / "logs"
    logs.mkdir(parents=True, exist_ok=True)
    outcomes: dict[str, Outcome] = {}
    for name, scenario in chosen.items():
        with (folder / "bench.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # A folder has one bench, so runs that share it take turns.
            start, bench = time.monotonic(), Bench(logs.parent, scenario)
            log: list[str] = []
            try:
                outcomes[name], reason = attempt(bench, log, with_bot=not remedies)
            finally:
                bench.clear()
                (logs / f"{name}.md").write_text("\n\n".join(log), encoding="utf-8")
        click.echo(f"{outcomes[name]:8}{name:44}{time.monotonic() - start:4.0f} s  {reason}".rstrip())
        if records:
            record(outcomes)

    counts = Counter(outcomes.values())
    click.echo(
        f"\n{counts['fixed']} fixed by commands, {counts['edited']} by an edit that the comment names, "
        f"{counts['failed']} failed, {counts['skipped']} skipped. Logs are in {logs}."
    )
    raise SystemExit(bool(counts["failed"]))


main()
